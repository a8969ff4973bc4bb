import * as z from 'zod';
import { hallFields } from './bingo-views.ts';
import { ROOM_KINDS } from './terms.ts';
import { gameSchema } from './views.ts';

/** One line of a room's standings. */
export const seatSchema = z.strictObject({
  id: z.string(),
  /** Unique in the room: a second Ada is `Ada (2)`. */
  name: z.string(),
  score: z.int(),
  /** False while the seat is held for someone who has dropped. */
  online: z.boolean(),
  /** In a race, for those who are in the round: counts, never letters. `gained` is the round's points. */
  progress: z
    .strictObject({
      found: z.int(),
      letters: z.int(),
      lives: z.int(),
      status: gameSchema.shape.status,
      gained: z.int(),
    })
    .optional(),
  /** In a hall: their cards in this game, and whether false claims have put them out of it. */
  cards: z.int().optional(),
  out: z.boolean().optional(),
});

/** Only a hall has a countdown, or is closed. */
export const stateSchema = z.enum(['waiting', 'countdown', 'playing', 'over', 'closed']);

const placingSchema = z.strictObject({ rank: z.int(), id: z.string(), name: z.string(), score: z.int() });

const common = {
  code: z.string(),
  /** That of the room's latest event. */
  seq: z.int(),
  state: stateSchema,
  /** The host's id. A quick match and the public hall have none. */
  host: z.string().nullable(),
  hostOnline: z.boolean(),
  listed: z.boolean(),
  locked: z.boolean(),
  /** Best first: the first 50, then the viewer if they are further down. */
  players: z.array(seatSchema),
  playerCount: z.int(),
  watcherCount: z.int(),
  /** `rank` is shared on a tie, and missing for a watcher. */
  you: z.strictObject({ id: z.string(), name: z.string(), watching: z.boolean(), rank: z.int().optional() }),
  /** What is left on the clock, if one is running. */
  endsInMs: z.int().optional(),
  /** Once it is over: the ids of those who came first. */
  winners: z.array(z.string()).optional(),
  /** Once it is over: the first three places, with those who have left since. */
  podium: z.array(placingSchema).optional(),
};

const duelSchema = z.strictObject({
  ...common,
  kind: z.literal('duel'),
  language: z.string(),
  anyWord: z.boolean(),
  target: z.int(),
  clockMs: z.int(),
  /** From 1; 0 before the duel. */
  round: z.int(),
  /** While playing. */
  phase: z.enum(['setting', 'guessing']).optional(),
  setter: z.string().optional(),
  guesser: z.string().optional(),
  /** While guessing: the guesser's board, which everyone sees. */
  game: gameSchema.optional(),
  /** The round before. It has no `game` if the clock ran out before there was a word. */
  last: z
    .strictObject({ winner: z.string(), reason: z.enum(['solved', 'hanged', 'clock']), game: gameSchema.optional() })
    .optional(),
  /** Once it is over: whether that is because a player left, and who has asked for a rematch. */
  forfeit: z.boolean().optional(),
  rematch: z.array(z.string()).optional(),
});

const raceSchema = z.strictObject({
  ...common,
  kind: z.literal('race'),
  /** The pack's name; null for the host's own list. */
  pack: z.string().nullable(),
  language: z.string(),
  rounds: z.int(),
  lives: z.int(),
  clockMs: z.int(),
  clues: z.boolean(),
  /** From 1; 0 before the race. */
  round: z.int(),
  /** While playing. `held` is a break that lasts until the host is back. */
  phase: z.enum(['round', 'break', 'held']).optional(),
  /** The round's word with nothing guessed, as watchers see it. It gains `word` when the round has ended for all. */
  puzzle: gameSchema.optional(),
  /** How many are in the round, and how many of them have solved it or are still at it. */
  tally: z.strictObject({ racing: z.int(), solved: z.int(), guessing: z.int() }).optional(),
  /** The viewer's own board, if they are in the round. */
  game: gameSchema.optional(),
});

const hallSchema = z.strictObject({ ...common, kind: z.literal('bingo'), ...hallFields });

export const roomSchema = z.discriminatedUnion('kind', [duelSchema, raceSchema, hallSchema]);

export const roomReply = z.strictObject({ room: roomSchema });

export const listingSchema = z.strictObject({
  code: z.string(),
  kind: z.enum(ROOM_KINDS),
  state: stateSchema,
  hostName: z.string().optional(),
  playerCount: z.int(),
  maxPlayers: z.int(),
});

/** One player on one word. `seconds` runs to the solve, the last life or the end of the round. */
export const raceResultSchema = z.strictObject({
  round: z.int(),
  word: z.string(),
  name: z.string(),
  solved: z.boolean(),
  misses: z.int(),
  seconds: z.number(),
  points: z.int(),
});

export type Seat = z.infer<typeof seatSchema>;
export type Placing = z.infer<typeof placingSchema>;
export type RoomState = z.infer<typeof stateSchema>;
export type RoomView = z.infer<typeof roomSchema>;
export type DuelView = z.infer<typeof duelSchema>;
export type RaceView = z.infer<typeof raceSchema>;
export type HallView = z.infer<typeof hallSchema>;
export type Listing = z.infer<typeof listingSchema>;
export type RaceResult = z.infer<typeof raceResultSchema>;
