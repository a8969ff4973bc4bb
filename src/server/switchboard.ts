import type { Logger } from 'pino';
import { Link, MAIN_THREAD_TURN } from '../link/link.ts';
import type { LinkOffer, ToMain, ToWorker } from '../link/messages.ts';
import { Relay } from '../link/relay.ts';
import type { Connection } from '../session/connection.ts';

/** The main thread's ends of all links: it routes what workers send to the right socket, and to the log. */
export class Switchboard {
  readonly #log: Logger;
  readonly #writeLog: (line: string) => void;
  /** Each link, with a promise that settles when its worker has no more to say. */
  readonly #links = new Map<Link<ToMain, ToWorker>, Promise<void>>();
  readonly #relays = new Map<number, Relay>();
  #stopping = false;

  constructor(log: Logger, writeLog: (line: string) => void) {
    this.#log = log;
    this.#writeLog = writeLog;
  }

  addWorker({ thread, port }: LinkOffer): void {
    let markQuiet: () => void;
    const link: Link<ToMain, ToWorker> = new Link<ToMain, ToWorker>(
      port,
      {
        open: (id) => this.#relays.get(id)?.attach(link),
        write: (id, text) => this.#relays.get(id)?.connection.write(text),
        consumed: (id, bytes) => this.#relays.get(id)?.consumed(bytes),
        close: (id) => this.#relays.get(id)?.connection.close(),
        log: (_, line) => this.#writeLog(line),
        stopped: () => markQuiet(),
      },
      MAIN_THREAD_TURN,
    );
    this.#links.set(
      link,
      new Promise((resolve) => {
        markQuiet = resolve;
      }),
    );
    this.#log.info({ thread }, 'worker started');
    port.on('close', () => {
      this.#links.delete(link);
      markQuiet();
      if (!this.#stopping) this.#log.info({ thread }, 'worker ended');
    });
    if (this.#stopping) link.send('stop', 0, undefined);
  }

  addRelay(id: number, connection: Connection): void {
    this.#relays.set(id, new Relay(connection, id));
  }

  removeSession(id: number): void {
    this.#relays.delete(id);
  }

  /** Has every worker end its sessions. Settles once their last log lines are in. */
  async stopWorkers(): Promise<void> {
    this.#stopping = true;
    for (const link of this.#links.keys()) link.send('stop', 0, undefined);
    await Promise.all(this.#links.values());
  }
}
