import type { ClientState, GameScreen } from '../../client/state.ts';
import {
  boardTitle,
  describePoints,
  describeStatistics,
  EMPTY_BOARD,
  FULL_RULES,
  GOODBYE,
  goodbyeLines,
  livesLeft,
  NOT_SAVED,
  SHORT_RULES,
  welcome,
} from '../../client/wording.ts';
import type { GameView } from '../../protocol/views.ts';
import { boardLines } from '../board-table.ts';

/** What the screen says. Its feedback comes before this, and its question after. */
export function screenLines(state: ClientState): string[] {
  const { screen, player, statistics, game } = state;
  switch (screen.kind) {
    case 'sign-in':
    case 'setup':
    case 'failed':
      return [];
    case 'menu':
      return [
        ...(screen.welcome && player ? [welcome(player.name, screen.welcome)] : []),
        ...(screen.welcome === 'new' ? SHORT_RULES : []),
        ...(statistics?.played ? [describeStatistics(statistics)] : []),
      ];
    case 'rules':
      return FULL_RULES.flatMap(({ title, lines }) => [`${title}:`, ...lines]);
    case 'game':
      return game ? gameLines(game, screen, state.score) : [];
    case 'board':
      return [
        boardTitle(screen, player),
        ...(screen.board.length > 0 ? boardLines([...screen.board], screen.own) : [EMPTY_BOARD]),
      ];
    case 'goodbye': {
      const { board = [], own } = screen.summary ?? {};
      return [...goodbyeLines(state), ...(board.length > 0 ? boardLines(board, own) : []), GOODBYE];
    }
  }
}

function gameLines(game: GameView, { saved }: GameScreen, score: number): string[] {
  const tried = game.tried.length > 0 ? [`Tried: ${game.tried.join(', ')}`] : [];
  if (game.status !== 'playing') {
    return [
      ...(game.clue ? [`Meaning: ${game.clue}`] : []),
      ...tried,
      describePoints(game, score),
      ...(saved === false ? [NOT_SAVED] : []),
    ];
  }
  const cells = game.mask.map((cell) => (cell === ' ' ? '/' : (cell ?? '_')));
  // A screen reader may skip underscores, so they are counted in words too.
  const hidden = game.mask.filter((cell) => cell === null).length;
  return [
    `Word: ${cells.join(' ')} (${hidden} to find, ${livesLeft(game.lives)})`,
    ...(game.clue ? [`Clue: ${game.clue}`] : []),
    ...tried,
  ];
}
