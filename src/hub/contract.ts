import type { Dismissal } from '../protocol/dismissals.ts';
import type { Request } from '../protocol/messages.ts';

/** What a session may ask of the hub: a request that is valid, with its text cleaned. A worker answers pings itself. */
export type HubRequest = Exclude<Request, { type: 'ping' }>;

/** A connection, as the hub sees it: only the current way to reach a player. */
export interface Caller {
  readonly id: number;
  /** What the per-address limits count it as; undefined if it is exempt. */
  readonly origin: string | undefined;
  /** False once the connection has gone. */
  readonly open: boolean;
}

/** How the hub reaches sessions when they have not asked. */
export interface Outlet {
  dismiss(caller: Caller, dismissal: Dismissal): void;
}
