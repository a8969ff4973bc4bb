import { createServer, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { errorMessage } from '../errors.ts';
import { formatReply } from '../protocol/classic.ts';
import { type Dismissal, serverFull, unavailable } from '../protocol/dismissals.ts';
import type { Connection } from '../session/connection.ts';
import { SocketConnection } from '../session/socket-connection.ts';
import { plainAddress, withPort } from './addresses.ts';
import type { Admission } from './admission.ts';
import type { Handoff } from './handoff.ts';
import type { WorkerPool } from './pool.ts';
import type { Switchboard } from './switchboard.ts';

export interface AcceptorParts {
  readonly admission: Admission;
  readonly pool: WorkerPool;
  readonly switchboard: Switchboard;
  readonly log: Logger;
  readonly handoff: Handoff;
  readonly maxOutputBytes: number;
  /** What the host can do about a full server. */
  readonly adviceWhenFull: string;
}

/** Hands each connection to a worker, as one Piscina task. */
export class Acceptor {
  readonly listener: Server;
  readonly #parts: AcceptorParts;
  readonly #live = new Set<Promise<void>>();
  #lastId = 0;

  constructor(parts: AcceptorParts) {
    this.#parts = parts;
    // Only a socket that has not been read can be transferred; a half-closed client still gets its replies.
    this.listener = createServer({ pauseOnConnect: true, allowHalfOpen: true, noDelay: true }, (socket) => {
      const served: Promise<void> = this.#accept(socket).finally(() => this.#live.delete(served));
      this.#live.add(served);
    });
  }

  /** Settles once there has been no connection for this long. */
  async idle(ms: number): Promise<void> {
    for (;;) {
      const lastId = this.#lastId;
      await Promise.all(this.#live);
      await sleep(ms);
      if (this.#lastId === lastId) return;
    }
  }

  /** Stops accepting, and settles when every connection has been seen off. */
  async close(): Promise<void> {
    this.listener.close();
    await Promise.all(this.#live);
  }

  async #accept(socket: Socket): Promise<void> {
    const { admission, pool, switchboard, log, handoff, maxOutputBytes } = this.#parts;
    // A client that has already reset the connection has no address.
    if (!socket.remoteAddress) return void socket.destroy();
    const address = plainAddress(socket.remoteAddress);
    const peer = withPort(address, socket.remotePort);
    const connection = new SocketConnection(socket, maxOutputBytes);

    const refusal = await admission.enter(address);
    if (refusal) return this.#refuse(connection, peer, refusal);

    const id = ++this.#lastId;
    switchboard.addSession(id, admission.originOf(address), handoff === 'relay' ? connection : undefined);
    try {
      await pool.run(handoff === 'relay' ? { id, peer } : { id, peer, socket });
    } catch (error) {
      log.warn({ session: id, peer, reason: 'worker-died', cause: errorMessage(error) }, 'session ended');
      // A session that was under way is owed no line, so only one that never began is told.
      if (!socket.destroyed && socket.bytesWritten === 0) connection.write(formatReply(unavailable.lines));
      connection.close();
    } finally {
      switchboard.removeSession(id);
      admission.leave(address);
    }
  }

  #refuse(connection: Connection, peer: string, refusal: Dismissal): void {
    const advice = refusal === serverFull ? this.#parts.adviceWhenFull : undefined;
    this.#parts.log.warn({ peer, reason: refusal.reason, advice }, 'session refused');
    connection.write(formatReply(refusal.lines));
    connection.close();
  }
}
