import * as z from 'zod';
import { cardSchema, hallChangeSchema } from './bingo-views.ts';
import { key, nothing, setting, text } from './fields.ts';
import { listingSchema, raceResultSchema, roomReply as room, roomSchema, seatSchema } from './room-views.ts';
import { RACE_SETTINGS, ROOM_KINDS } from './terms.ts';

/** How many a player wants in a hall. More than it allows gives its maximum. */
const cards = z.int().min(1).optional();

/** Checked by hand: a schema would describe every wrong element, which takes long when there are thousands. */
const isTextOrLines = (value: unknown): boolean => [value].flat().every((line) => typeof line === 'string');

/** Each kind of room reads the options that concern it. */
const optionsSchema = z.object({
  ...hallChangeSchema.shape,
  cards,

  listed: z.boolean().optional(),
  /** The host watches, and takes no seat. */
  watch: z.boolean().optional(),
  /** Of a duel, or of a race's `words`. */
  language: z
    .string()
    .regex(/^[a-z]{2,3}$/, 'Expected a language code such as en')
    .optional(),
  clockMs: setting(RACE_SETTINGS.clockMs),

  anyWord: z.boolean().optional(),

  pack: text.optional(),
  /** The text of a word list, or its lines. */
  words: z.custom<string | string[]>(isTextOrLines, 'Expected a string or an array of strings').optional(),
  rounds: setting(RACE_SETTINGS.rounds),
  lives: setting(RACE_SETTINGS.lives),
  pauseMs: setting(RACE_SETTINGS.pauseMs),
  clues: z.boolean().optional(),
});

/** What became of a pasted list. `skipped` holds the first hundred of `skippedCount`. */
const listReportSchema = z.strictObject({
  words: z.int(),
  duplicates: z.int(),
  skippedCount: z.int(),
  skipped: z.array(z.strictObject({ line: z.int(), text: z.string(), reason: z.string() })),
});

/** In a hall, the player's cards too, and a sentence if they are not what was asked for. */
const entered = room.extend({ cards: z.array(cardSchema).optional(), notice: z.string().optional() });

const offset = z.int().min(0).optional();
/** The `offset` of the next page, if there is one. */
const next = z.int().optional();

export const ROOM_MESSAGES = {
  'room.create': {
    request: z.object({ kind: z.enum(ROOM_KINDS), options: optionsSchema.optional(), key }),
    reply: entered.extend({ list: listReportSchema.optional() }),
  },
  'room.join': { request: z.object({ code: text, watch: z.boolean().optional(), cards, key }), reply: entered },
  'room.quick': { request: z.object({ key }), reply: room },
  'room.list': { request: nothing, reply: z.strictObject({ rooms: z.array(listingSchema) }) },
  'room.sync': { request: nothing, reply: room },
  'room.roster': {
    request: z.object({ offset, watchers: z.boolean().optional() }),
    reply: z.strictObject({ players: z.array(seatSchema), playerCount: z.int(), next }),
  },
  'room.leave': { request: z.object({ key }), reply: nothing },

  // The host's.
  'room.start': { request: z.object({ key }), reply: room },
  'room.lock': { request: z.object({ locked: z.boolean().optional(), key }), reply: room },
  'room.advertise': { request: z.object({ listed: z.boolean().optional(), key }), reply: room },
  'room.kick': { request: z.object({ playerId: text, key }), reply: room },
  'room.handover': { request: z.object({ playerId: text, key }), reply: room },
  'room.close': { request: z.object({ key }), reply: nothing },
  'race.results': {
    request: z.object({ offset }),
    reply: z.strictObject({ results: z.array(raceResultSchema), next }),
  },

  'duel.word': { request: z.object({ text, key }), reply: room },
  'duel.rematch': { request: z.object({ key }), reply: room },
} as const;

export const ROOM_EVENTS = [
  z.strictObject({ event: z.literal('room'), seq: z.int(), room: roomSchema }),
  /** The player is out of the room, and did not ask to be. */
  z.strictObject({
    event: z.literal('room.left'),
    seq: z.int(),
    code: z.string(),
    reason: z.enum(['kicked', 'closed']),
    message: z.string(),
  }),
] as const;

export type RoomOptions = z.infer<typeof optionsSchema>;
export type ListReport = z.infer<typeof listReportSchema>;
