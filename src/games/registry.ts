import type { RoomKind } from '../protocol/terms.ts';
import { bingoRules } from './bingo/bingo.ts';
import { duelRules } from './duel/duel.ts';
import { raceRules } from './race/race.ts';
import type { RoomGame, RoomRules } from './room/rules.ts';

/** Every game that is played in a room. */
export const ROOM_GAMES: Readonly<Record<RoomKind, RoomRules<RoomGame, unknown>>> = {
  duel: duelRules,
  race: raceRules,
  bingo: bingoRules,
};
