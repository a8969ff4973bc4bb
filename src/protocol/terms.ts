// Plain values that clients need. They stand apart from the schemas, so that no client has to load zod.

export const PROTOCOL_VERSION = 1;

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

export const DIFFICULTIES: Readonly<Record<Difficulty, { readonly lives: number; readonly points: number }>> = {
  easy: { lives: 9, points: 1 },
  normal: { lives: 7, points: 2 },
  hard: { lives: 5, points: 3 },
};

/** A win with a word of more letters than this earns one more point. */
export const LONG_WORD_LETTERS = 6;

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const BOARD_SIZE = 10;
export const MAX_NAME_LENGTH = 24;
export const MAX_PLACE_LENGTH = 40;

/** The longest guess, name or entry, in UTF-16 units. Checked first, because splitting long text into letters is slow. */
export const MAX_TEXT_LENGTH = 256;

export const ROOM_KINDS = ['duel', 'race', 'bingo'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/** No 0, O, 1, I or L, and no vowels to spell a word with. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 6;

/** A room's code as it is stored, from however it was typed. */
export const roomCode = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

/** Players in one view, besides the viewer. */
export const VIEW_PLAYERS = 50;

/** A pasted word list, in UTF-8. */
export const MAX_LIST_BYTES = 48 * 1024;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly usual: number;
}

const CLOCK = { min: 100, max: 3_600_000 } as const;

export const DUEL = { lives: 7, target: 5 } as const;
export const DUEL_SETTINGS = { clockMs: { ...CLOCK, usual: 60_000 } } as const;

export const RACE = { maxPlayers: 500, solvePoints: 10, bonuses: [5, 3, 1] } as const;
export const RACE_SETTINGS = {
  rounds: { min: 1, max: 50, usual: 5 },
  lives: { min: 1, max: 10, usual: 7 },
  clockMs: { ...CLOCK, usual: 90_000 },
  /** Between rounds, while the word is shown. */
  pauseMs: { min: 0, max: 600_000, usual: 5000 },
} as const;

/** The public Bingo hall's code. */
export const HALL_CODE = 'HALL';

export const PATTERNS = ['line', 'corners', 'blackout'] as const;
export type Pattern = (typeof PATTERNS)[number];

export const BINGO = { balls: 75, graceMs: 2000, falseClaims: 3, maxPaperCards: 500 } as const;
export const HALL_SETTINGS = {
  ballDelayMs: { min: 10, max: 600_000, usual: 5000 },
  countdownMs: { min: 0, max: 3_600_000, usual: 30_000 },
  maxPlayers: { min: 1, max: 10_000, usual: 100 },
  maxCards: { min: 1, max: 6, usual: 3 },
} as const;
