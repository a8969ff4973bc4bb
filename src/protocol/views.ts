import * as z from 'zod';
import { DIFFICULTY_NAMES } from './terms.ts';

export const playerSchema = z.strictObject({ id: z.string(), name: z.string(), place: z.string() });

export const statisticsSchema = z.strictObject({
  played: z.int(),
  won: z.int(),
  /** Wins in a row, up to the latest game. */
  streak: z.int(),
  bestStreak: z.int(),
  averageMisses: z.number(),
});

export const packSchema = z.strictObject({ name: z.string(), title: z.string(), language: z.string(), size: z.int() });

export const outcomeSchema = z.enum(['hit', 'miss', 'repeat', 'invalid']);
export const flawSchema = z.enum(['empty', 'not-letters', 'not-in-alphabet', 'wrong-length', 'game-over']);

/** One Hangman board, in a solo game or in a room. */
export const gameSchema = z.strictObject({
  id: z.string(),
  mask: z.array(z.string().nullable()),
  lives: z.int(),
  maxLives: z.int(),
  /** Letters and whole words, folded, oldest first. */
  tried: z.array(z.string()),
  /** Those of `tried` that cost a life. */
  missed: z.array(z.string()),
  status: z.enum(['playing', 'won', 'lost']),
  language: z.string(),
  /** The letters that may be guessed. Empty if there are too many to show, as in Chinese. */
  alphabet: z.array(z.string()),
  /** The entry's clue or definition: after a hint, and once the game is over. */
  clue: z.string().optional(),
  /** Once the game is over. */
  word: z.string().optional(),

  // Solo games only.
  difficulty: z.enum(DIFFICULTY_NAMES).optional(),
  pack: z.string().optional(),
  canHint: z.boolean().optional(),
  /** The letter that a hint revealed, where the entry has no clue. */
  hintLetter: z.string().optional(),
  /** Once the game is over: what it did to the score. */
  points: z.int().optional(),
});

export const boardRowSchema = z.strictObject({ rank: z.int(), name: z.string(), place: z.string(), score: z.int() });

export type Player = z.infer<typeof playerSchema>;
export type Statistics = z.infer<typeof statisticsSchema>;
export type PackView = z.infer<typeof packSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Flaw = z.infer<typeof flawSchema>;
export type GameView = z.infer<typeof gameSchema>;
export type BoardRow = z.infer<typeof boardRowSchema>;
