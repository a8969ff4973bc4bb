import type { Difficulty, Period } from '../protocol/terms.ts';
import type { RoomControls } from './rooms/controls.ts';
import type { Lobby } from './rooms/lobby.ts';
import type { BoardScope, ClientState } from './state.ts';

/**
 * The game, without a user interface. Actions run one at a time, in the order they were asked for.
 * Each settles once `state` shows its outcome, and none rejects: what went wrong is in `state` too.
 */
export interface GameClient {
  readonly state: ClientState;
  /** Calls the listener after every change, until the returned function is called. It needs no `this`. */
  readonly subscribe: (listener: () => void) => () => void;

  /** A name among `state.profiles` is that player again, and keeps their place unless one is given. */
  signIn(name: string, place?: string): Promise<void>;
  /** For a name that may be new. If it is a remembered player's, the sign-in screen gets a `namesake` instead. */
  signUp(name: string, place?: string): Promise<void>;
  /** Ends this player's run, and goes back to the sign-in screen. */
  switchPlayer(): Promise<void>;

  /** A game in progress waits there: `play` goes back to it. */
  showMenu(): Promise<void>;
  showRules(): Promise<void>;
  /** All time and everyone, unless told otherwise. */
  showBoard(period?: Period, scope?: BoardScope): Promise<void>;

  /** Goes back to the game in progress, or else to the setup screen. This is also "play again". */
  play(): Promise<void>;
  start(difficulty: Difficulty, pack?: string): Promise<void>;
  /** A letter or the whole word. Guesses still waiting when their game ends are dropped. */
  guess(text: string): Promise<void>;
  hint(): Promise<void>;

  /** Playing with others: the ways into a room, and what can be done in `state.room`. */
  readonly lobby: Lobby;
  readonly room: RoomControls;

  /** Ends the run, leaves any room, and leads to the goodbye screen. It does not wait long for a server that is out of reach. */
  quit(): Promise<void>;
  /** For Ctrl-C, which cannot ask first: `quit`, unless that would forfeit a duel or lose a host their race. Then it only hangs up. */
  interrupt(): Promise<void>;
}
