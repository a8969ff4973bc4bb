import { createServer, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { errorMessage } from '../errors.ts';
import { formatReply } from '../protocol/classic.ts';
import { closingLine, type Dismissal, serverFull, unavailable } from '../protocol/dismissals.ts';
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

export interface Arrival {
  readonly address: string;
  readonly port: number | undefined;
  readonly connection: Connection;
  /** Of a TCP client, who starts in the classic protocol. A WebSocket has none to hand over. */
  readonly socket?: Socket;
}

const lastWords = (dismissal: Dismissal, { socket }: Arrival): string =>
  socket ? formatReply(dismissal.lines) : closingLine(dismissal);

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
      // A client that has already reset the connection has no address.
      if (!socket.remoteAddress) return void socket.destroy();
      const connection = new SocketConnection(socket, parts.maxOutputBytes);
      this.admit({ address: plainAddress(socket.remoteAddress), port: socket.remotePort, connection, socket });
    });
  }

  admit(arrival: Arrival): void {
    const served: Promise<void> = this.#serve(arrival).finally(() => this.#live.delete(served));
    this.#live.add(served);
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

  async #serve(arrival: Arrival): Promise<void> {
    const { admission, pool, switchboard, log, handoff, adviceWhenFull } = this.#parts;
    const { address, connection, socket } = arrival;
    const peer = withPort(address, arrival.port);

    const refusal = await admission.enter(address);
    if (refusal) {
      const advice = refusal === serverFull ? adviceWhenFull : undefined;
      log.warn({ peer, reason: refusal.reason, advice }, 'session refused');
      connection.write(lastWords(refusal, arrival));
      return connection.close();
    }

    const id = ++this.#lastId;
    const transfer = socket && handoff === 'transfer';
    switchboard.addSession(id, admission.originOf(address), transfer ? undefined : connection);
    try {
      await pool.run(transfer ? { id, peer, socket } : { id, peer, json: !socket });
    } catch (error) {
      log.warn({ session: id, peer, reason: 'worker-died', cause: errorMessage(error) }, 'session ended');
      // A TCP session that was under way is owed no line, so only one that never began is told.
      if (!socket || (!socket.destroyed && socket.bytesWritten === 0))
        connection.write(lastWords(unavailable, arrival));
      connection.close();
    } finally {
      switchboard.removeSession(id);
      admission.leave(address);
    }
  }
}
