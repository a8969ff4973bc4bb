import { type CheckId, type Evidence, LIVES } from './checks.ts';
import type { Findings } from './findings.ts';
import { changedNothing, evidenceOf, type Game } from './game.ts';
import { judge } from './referee.ts';
import { judgeWording } from './wording.ts';

const showsLetters = ({ first }: Game): boolean => first.cells.some((cell) => /\p{L}/u.test(cell ?? ''));

/** Signs that a game began with the state of earlier ones, in which the letters `used` were guessed. */
function leftovers(game: Game, used: ReadonlySet<string>, lives: number): Evidence | undefined {
  if (game.first.lives !== lives || showsLetters(game)) {
    return game.evidence(`a hidden word and ${lives} lives, as the first client got`);
  }
  const [first] = game.turns;
  const shown = first?.after?.kind === 'board' ? first.after.cells : [];
  if (shown.some((cell) => cell && cell !== first?.guess && used.has(cell))) {
    return game.evidence('no letter that only an earlier client guessed', first);
  }
  const again = game.turns.filter((turn) => used.has(turn.guess) && turn.after);
  if (again.length < 3 || !again.every(changedNothing)) return undefined;
  return game.evidence('a hit or a miss: only an earlier client had guessed this letter', again[0]);
}

/** False if the game inherited state from `earlier` ones, which would make every other rule look broken. */
export function markStart(findings: Findings, game: Game, earlier: readonly Game[]): boolean {
  const [first] = earlier;
  const sound = first && !showsLetters(first) && findings.holds('miss') && !findings.failed('hit');
  const inherited = sound && leftovers(game, new Set(earlier.flatMap(({ tried }) => [...tried])), first.first.lives);
  if (inherited) {
    findings.fail('isolation', inherited);
    return false;
  }
  if (game.first.lives !== LIVES || showsLetters(game)) {
    findings.fail('opening', game.evidence(`every letter hidden, and ${LIVES} lives`));
  }
  judgeWording(findings, game);
  return true;
}

/** A `trial` answers for the faults that plain games did not have. */
export function markTurns(findings: Findings, game: Game, trial?: CheckId): void {
  const blame = (suspects: readonly CheckId[], evidence: Evidence): void => {
    if (trial || suspects.length > 1) findings.suspect(trial ? [...suspects, trial] : suspects, evidence);
    else if (suspects[0]) findings.fail(suspects[0], evidence);
  };
  for (const turn of game.turns) judgeWording(findings, game, turn);
  if (game.unasked) {
    const kind = game.unasked.reading?.meaning.kind ?? 'board';
    const evidence = evidenceOf(game.wire.id, 'one reply to each guess, and no more', game.unasked);
    blame([kind === 'board' ? 'replies' : kind], { ...evidence, sent: game.turns.map(({ guess }) => guess) });
    return;
  }
  for (const verdict of judge(game)) {
    if ('held' in verdict) findings.pass(verdict.held);
    else blame(verdict.suspects, game.evidence(verdict.expected, verdict.turn));
  }
}
