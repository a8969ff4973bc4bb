import * as z from 'zod';
import { BINGO_MESSAGES, ballEvent } from './bingo-messages.ts';
import { ERROR_CODES, type ErrorCode } from './errors.ts';
import { key, nothing, text } from './fields.ts';
import { ROOM_EVENTS, ROOM_MESSAGES } from './room-messages.ts';
import { roomSchema } from './room-views.ts';
import { DIFFICULTY_NAMES, PERIODS } from './terms.ts';
import {
  boardRowSchema,
  flawSchema,
  gameSchema,
  outcomeSchema,
  packSchema,
  playerSchema,
  statisticsSchema,
} from './views.ts';

/** On a reply that ends a solo game: whether its result is on disk. */
const saved = z.boolean().optional();

const standings = {
  board: z.array(boardRowSchema),
  /** The player's own row, wherever it ranks, if they are on this board. */
  own: boardRowSchema.optional(),
};

/** Every request, with its reply. Unknown fields of a request are dropped; a reply has none. */
export const MESSAGES = {
  hello: {
    request: z.object({ protocol: z.int(), name: text, place: text.optional(), token: text.optional() }),
    reply: z.strictObject({
      token: z.string(),
      player: playerSchema,
      score: z.int(),
      statistics: statisticsSchema,
      /** The first is the default. */
      packs: z.array(packSchema),
      /** How long the server lets a client be silent. */
      silenceMs: z.int(),
      /** The unfinished game, when resuming. */
      game: gameSchema.optional(),
      /** The room that the player is still in. */
      room: roomSchema.optional(),
    }),
  },
  start: {
    request: z.object({ difficulty: z.enum(DIFFICULTY_NAMES), pack: text.optional(), key }),
    /** `forfeited` is the game that was left for this one, and so lost. */
    reply: z.strictObject({ game: gameSchema, score: z.int(), forfeited: gameSchema.optional(), saved }),
  },
  guess: {
    request: z.object({ text, gameId: text.optional(), key }),
    reply: z.strictObject({
      outcome: outcomeSchema,
      flaw: flawSchema.optional(),
      game: gameSchema,
      score: z.int(),
      saved,
    }),
  },
  hint: {
    request: z.object({ gameId: text.optional(), key }),
    reply: z.strictObject({ game: gameSchema, score: z.int(), saved }),
  },
  scores: {
    request: z.object({ place: text.optional(), period: z.enum(PERIODS).optional() }),
    /** `statistics` and `own` need a `hello` first; the board does not. */
    reply: z.strictObject({ ...standings, statistics: statisticsSchema.optional() }),
  },
  quit: {
    request: z.object({ key }),
    reply: z.strictObject({
      /** Of the run that has just ended. */
      score: z.int(),
      /** Of the player's best run, on the all-time board for everyone. */
      rank: z.int().nullable(),
      topTen: z.boolean(),
      ...standings,
      forfeited: gameSchema.optional(),
      saved,
    }),
  },
  ping: { request: nothing, reply: nothing },
  ...ROOM_MESSAGES,
  ...BINGO_MESSAGES,
} as const;

export const errorSchema = z.strictObject({ code: z.enum(ERROR_CODES), message: z.string() });

export const eventSchema = z.discriminatedUnion('event', [
  z.strictObject({ event: z.literal('closing'), reason: z.string(), retry: z.boolean(), message: z.string() }),
  ...ROOM_EVENTS,
  ballEvent,
]);

export type RequestType = keyof typeof MESSAGES;
export type Fields<Type extends RequestType> = z.infer<(typeof MESSAGES)[Type]['request']>;
export type Result<Type extends RequestType> = z.infer<(typeof MESSAGES)[Type]['reply']>;
export type Request<Type extends RequestType = RequestType> = { [T in Type]: { type: T } & Fields<T> }[Type];
export type RequestId = number | string | null;

/** A reply, less its `id`. */
export type Answer<Type extends RequestType = RequestType> =
  ({ ok: true } & Result<Type>) | { ok: false; error: { code: ErrorCode; message: string } };

export type ServerEvent = z.infer<typeof eventSchema>;
