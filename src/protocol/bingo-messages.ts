import * as z from 'zod';
import { cardSchema, hallChangeSchema, paperCardSchema } from './bingo-views.ts';
import { key, text } from './fields.ts';
import { roomReply, stateSchema } from './room-views.ts';
import { BINGO, PATTERNS } from './terms.ts';

const plain = { request: z.object({ key }), reply: roomReply };

const paperNumber = z.int().min(1).max(BINGO.maxPaperCards);

const verdict = z.strictObject({
  won: z.boolean(),
  /** `no-game` and `out` cost nothing; the others count as a false claim. */
  reason: z.enum(['no-game', 'out', 'forged', 'not-yours', 'stale', 'incomplete']).optional(),
  message: z.string(),
});

export const BINGO_MESSAGES = {
  'bingo.status': {
    request: z.object({ code: text.optional() }),
    reply: z.strictObject({ state: stateSchema, gameNumber: z.int(), status: z.string() }),
  },
  'bingo.claim': { request: z.object({ card: cardSchema, key }), reply: verdict },

  // The host's.
  'bingo.set': { request: hallChangeSchema.extend({ holdClaims: z.boolean().optional(), key }), reply: roomReply },
  'bingo.pause': plain,
  'bingo.resume': plain,
  'bingo.call': plain,
  'bingo.stop': plain,
  'bingo.begin': plain,
  'bingo.continue': { request: z.object({ pattern: z.enum(PATTERNS).optional(), key }), reply: roomReply },
  'bingo.paper': {
    request: z.object({ count: paperNumber, key }),
    reply: z.strictObject({ paper: z.array(paperCardSchema) }),
  },
  'bingo.check': { request: z.object({ number: paperNumber, key }), reply: verdict },
} as const;

/** `count` is the ball's place among this game's calls, from 1. */
export const ballEvent = z.strictObject({ event: z.literal('ball'), seq: z.int(), number: z.int(), count: z.int() });
