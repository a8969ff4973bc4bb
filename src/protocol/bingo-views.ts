import * as z from 'zod';
import { setting, text } from './fields.ts';
import { HALL_SETTINGS, PATTERNS } from './terms.ts';

/** Five rows of five, with 0 in the centre. */
const face = z.array(z.array(z.int()).length(5)).length(5);

/** The signature is the notary's, over the other four fields. */
export const cardSchema = z.object({ numbers: face, hall: text, gameNumber: z.int(), owner: text, signature: text });

export const paperCardSchema = z.strictObject({ number: z.int(), numbers: face });

export const hallChangeSchema = z.object({
  ballDelayMs: setting(HALL_SETTINGS.ballDelayMs),
  countdownMs: setting(HALL_SETTINGS.countdownMs),
  maxPlayers: setting(HALL_SETTINGS.maxPlayers),
  maxCards: setting(HALL_SETTINGS.maxCards),
  pattern: z.enum(PATTERNS).optional(),
});

export const hallSettingsSchema = hallChangeSchema.required();

/** A paper card's `id` is `paper-` and its number. */
const winSchema = z.strictObject({ id: z.string(), name: z.string(), numbers: face, pattern: z.enum(PATTERNS) });

/** A change in a player's status. `number` counts up, so that a client can tell what it has not yet shown. */
const newsSchema = z.strictObject({
  number: z.int(),
  id: z.string(),
  name: z.string(),
  status: z.enum(['joined', 'left', 'false-claim', 'out', 'won']),
});

export const hallFields = {
  gameNumber: z.int(),
  /** The state of the hall, as a sentence. */
  status: z.string(),
  /** This game's, and those that the next will have. */
  settings: hallSettingsSchema,
  nextSettings: hallSettingsSchema,
  /** While playing. In `claims` the draw has stopped, and a valid claim still shares the win. */
  phase: z.enum(['calling', 'claims']).optional(),
  /** The clock stands still, with `endsInMs` left. */
  paused: z.boolean(),
  /** Whether the clock pauses by itself for claims and at the end of a game. */
  holdClaims: z.boolean(),
  /** No more games after this one. */
  closing: z.boolean(),
  /** In the order of the calls. */
  called: z.array(z.int()),
  /** The first ten winning cards of this game, or between games of the last, and how many there are in all. */
  wins: z.array(winSchema),
  winCount: z.int(),
  /** The latest ten, oldest first. */
  news: z.array(newsSchema),
  paperCards: z.int(),
  /** The paper card that the host has checked since the last ball. */
  checked: paperCardSchema.extend({ won: z.boolean() }).optional(),

  /** The viewer's own. There are none for a watcher, or for a player who waits for the next game. */
  cards: z.array(cardSchema),
  falseClaims: z.int(),
  won: z.boolean(),
};

export type Card = z.infer<typeof cardSchema>;
export type PaperCard = z.infer<typeof paperCardSchema>;
export type HallChange = z.infer<typeof hallChangeSchema>;
export type HallSettings = z.infer<typeof hallSettingsSchema>;
export type Win = z.infer<typeof winSchema>;
export type News = z.infer<typeof newsSchema>;
