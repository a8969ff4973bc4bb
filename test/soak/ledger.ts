/** What players were told and what went wrong for them. It knows nothing of servers, and judges only at the end. */
export class Ledger {
  counts = {};
  #results = new Map();
  #unanswered = new Set();
  #troubles = [];
  #faults = [];
  #findings = [];

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** `check` is `lost`, `doubled`, `changed`, `bystander`, `memory` or `stalled`. */
  find(check, message) {
    this.#findings.push({ check, message });
  }

  /** A reply has ended a solo game. */
  result({ gameId, playerId, won, saved, score }) {
    if (this.#results.has(gameId)) this.find('doubled', `Game ${gameId} ended twice.`);
    this.#results.set(gameId, { playerId, won, saved, score });
    this.count(saved ? 'results saved' : 'results delayed');
    if (!saved) this.trouble('unsaved', { who: playerId, what: 'was told that a result is not saved' });
  }

  /** The player never heard how this game ended, so the store may have it or not. */
  inDoubt(gameId) {
    this.#unanswered.add(gameId);
  }

  /**
   * `kind` is `disconnected`, `changed` (what the player had is gone or different), `refused`, `unsaved` or `logged`.
   * It happened between `since` and `at`. A lost connection also has its local `port` and its `openedAt`.
   */
  trouble(kind, { at = Date.now(), since = at, ...details }) {
    this.#troubles.push({ kind, at, since, ...details });
  }

  /** Until `end` is called, `excuses[kind](trouble)` says which troubles this fault accounts for. */
  fault(name, excuses = {}) {
    const fault = { name, excuses, from: Date.now(), to: Number.POSITIVE_INFINITY };
    this.#faults.push(fault);
    const end = () => {
      fault.to = Date.now();
    };
    return { excuses, end };
  }

  /** All findings, given the store's `games` (`{id, playerId, won}`, and a run's `score` with its latest) and `players` (`{id, played, won}`). */
  audit(stored) {
    return [...this.#findings, ...this.#checkResults(stored), ...this.#troubles.flatMap((one) => this.#judge(one))];
  }

  #judge(trouble) {
    const { kind, who, what, since, at } = trouble;
    const during = this.#faults.filter(({ from, to }) => from <= at && since <= to);
    if (during.some(({ excuses }) => excuses[kind]?.(trouble))) return [];
    const when = `${new Date(at).toISOString()}, ${during.map(({ name }) => name).join(' and ') || 'no fault'}`;
    return { check: kind === 'changed' ? 'changed' : 'bystander', message: `${who} ${what} (${when})` };
  }

  *#checkResults({ games, players }) {
    const seen = new Set();
    const totals = new Map(players.map(({ id }) => [id, { played: 0, won: 0 }]));
    for (const { id, playerId, won, score } of games) {
      const told = this.#results.get(id);
      if (seen.has(id) || !(told || this.#unanswered.has(id))) {
        yield { check: 'doubled', message: `The store has game ${id} more often than it was played.` };
      } else if (told && (told.won !== won || told.playerId !== playerId)) {
        yield { check: 'lost', message: `The store has another player or outcome for game ${id}.` };
      } else if (told && typeof score === 'number' && score !== told.score) {
        const message = `The store has ${score} points after game ${id}, not ${told.score}.`;
        yield { check: score > told.score ? 'doubled' : 'lost', message };
      }
      seen.add(id);
      const total = totals.get(playerId) ?? { played: 0, won: 0 };
      total.played++;
      total.won += Number(won);
    }
    for (const [id, { saved }] of this.#results) {
      if (!seen.has(id)) yield { check: 'lost', message: `Game ${id} (saved: ${saved}) is not in the store.` };
    }
    for (const { id, played, won } of players) {
      const total = totals.get(id);
      if (played === total.played && won === total.won) continue;
      yield {
        check: played > total.played || won > total.won ? 'doubled' : 'lost',
        message: `Player ${id} is credited with ${won} of ${played} games, but won ${total.won} of ${total.played}.`,
      };
    }
  }
}
