import { connect, type Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';
import type { Reply } from '../../src/protocol/classic.ts';
import type { Address } from '../../src/terminal/address.ts';
import { connectionFailure, serverSilent, serverVanished } from '../../src/terminal/connection-errors.ts';

const MAX_REPLY = 4096;

// All sockets read into one buffer and skip Node's streams, which leaves more of the machine to the server.
const buffer = Buffer.alloc(MAX_REPLY);

/** One connection of the load generator. Unlike a player's client, it takes anything out of turn as an error. */
export class Session {
  readonly #socket: Socket;
  readonly #timer: NodeJS.Timeout;
  readonly #decoder = new StringDecoder();
  #text = '';
  #error: Error | undefined;
  #waiter: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(address: Address, timeoutMs: number) {
    const callback = (length: number): boolean => {
      this.#receive(this.#decoder.write(buffer.subarray(0, length)));
      return true;
    };
    this.#socket = connect({ ...address, noDelay: true, onread: { buffer, callback } })
      .on('error', (error) => this.#fail(connectionFailure(address, error)))
      .on('end', () => this.#fail(serverVanished(address)));
    this.#timer = setTimeout(() => {
      if (this.#waiter) this.#fail(serverSilent(address, timeoutMs));
    }, timeoutMs);
  }

  reply(): Promise<Reply> {
    if (this.#error) return Promise.reject(this.#error);
    this.#timer.refresh();
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
    });
  }

  guess(letter: string): Promise<Reply> {
    if (!this.#error) this.#socket.write(`${letter}\n`);
    return this.reply();
  }

  close(): void {
    clearTimeout(this.#timer);
    // A closed socket keeps its port for a while. Linux reuses those; elsewhere only a reset saves us running out.
    if (process.platform === 'linux' || this.#socket.readyState !== 'open') this.#socket.destroy();
    else this.#socket.resetAndDestroy();
  }

  #receive(text: string): void {
    this.#text += text;
    const [first = '', second = '', ...rest] = this.#text.split('\n');
    const waiter = this.#waiter;
    if (!waiter || rest.length > 1 || rest[0] || this.#text.length > MAX_REPLY) {
      this.#fail(new Error(`a reply should be two short lines: got ${JSON.stringify(this.#text.slice(0, 200))}`));
    } else if (rest.length === 1) {
      this.#text = '';
      this.#waiter = undefined;
      waiter.resolve([first.trimEnd(), second.trimEnd()]);
    }
  }

  #fail(error: Error): void {
    this.#error ??= error;
    this.#socket.destroy();
    this.#waiter?.reject(this.#error);
  }
}
