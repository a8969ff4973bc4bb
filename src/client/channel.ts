import type { Answer, Request, RequestId, ServerEvent } from '../protocol/messages.ts';
import { parsePrintable, printable } from './printable.ts';
import type { RoomEvent } from './rooms/membership.ts';
import type { Loss, OpenTransport, Transport } from './transport.ts';

/** Pings also find a dead connection, so they are not left until the server needs one. */
const MAX_PING_INTERVAL_MS = 15_000;

const SILENT: Loss = { retry: true, message: 'The server did not answer in time. Check the address and your network.' };
const GARBLED: Loss = { retry: false, message: 'The server sent something that is not Hangman. Check the address.' };

type Timer = ReturnType<typeof setTimeout>;
type Incoming = ServerEvent | ({ id: RequestId } & Answer);

export interface ChannelListener {
  opened(): void;
  heard?(event: RoomEvent): void;
  /** Called once at most, and not after `close`. Requests that were waiting are never answered. */
  lost(loss: Loss): void;
}

/** All that a server says passes through here, so no screen has to distrust it. */
function parse(text: string): Incoming | undefined {
  const message = parsePrintable(text) as { event?: unknown; ok?: unknown; error?: { message?: unknown } } | undefined;
  return message?.event || message?.ok === true || message?.error?.message ? (message as Incoming) : undefined;
}

/** Requests and replies over one transport, for as long as it lasts. */
export class Channel {
  readonly #transport: Transport;
  readonly #timeoutMs: number;
  readonly #listener: ChannelListener;
  readonly #asked = new Map<RequestId, { timer: Timer; onAnswer(answer: Answer): void }>();
  #lastId = 0;
  #pings: ReturnType<typeof setInterval> | undefined;
  #closed = false;

  constructor(open: OpenTransport, timeoutMs: number, listener: ChannelListener) {
    this.#timeoutMs = timeoutMs;
    this.#listener = listener;
    this.#transport = open({
      opened: () => {
        if (this.#closed) return;
        this.keepAlive(Number.POSITIVE_INFINITY);
        listener.opened();
      },
      received: (text) => this.#receive(text),
      closed: (loss) => this.drop(loss),
    });
  }

  ask(request: Request, onAnswer: (answer: Answer) => void): void {
    if (this.#closed) return;
    const id = ++this.#lastId;
    this.#asked.set(id, { onAnswer, timer: setTimeout(() => this.drop(SILENT), this.#timeoutMs) });
    this.#transport.send(JSON.stringify({ id, ...request }));
  }

  /** Pings often enough for a server that allows this much silence. */
  keepAlive(silenceMs: number): void {
    clearInterval(this.#pings);
    const ping = (): void => this.ask({ type: 'ping' }, () => {});
    this.#pings = setInterval(ping, Math.min(silenceMs / 3, MAX_PING_INTERVAL_MS));
  }

  /** Closes, and tells the listener why. */
  drop({ message, retry }: Loss): void {
    if (this.#closed) return;
    this.close();
    this.#listener.lost({ message: printable(message), retry });
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#pings);
    for (const { timer } of this.#asked.values()) clearTimeout(timer);
    this.#asked.clear();
    this.#transport.close();
  }

  #receive(text: string): void {
    if (this.#closed) return;
    const message = parse(text);
    if (!message) {
      this.drop(GARBLED);
    } else if ('event' in message) {
      // A newer server may send events that this client does not know.
      if (message.event === 'closing') this.drop({ message: String(message.message), retry: message.retry });
      else if (['room', 'room.left', 'ball'].includes(message.event)) this.#listener.heard?.(message);
    } else {
      const { id, ...answer } = message;
      const asked = this.#asked.get(id);
      this.#asked.delete(id);
      clearTimeout(asked?.timer);
      asked?.onAnswer(answer);
    }
  }
}
