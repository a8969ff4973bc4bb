import { formatReply, type Reply } from '../protocol/classic.ts';
import { type Dismissal, lineTooLong, silence } from '../protocol/dismissals.ts';
import { LineFramer, TOO_LONG } from '../protocol/framing.ts';
import type { Pack } from '../words/pack.ts';
import { ClassicDialogue } from './classic-dialogue.ts';
import type { Connection, Reader } from './connection.ts';
import type { SessionLimits } from './limits.ts';
import { TokenBucket } from './token-bucket.ts';

/** How long text without a line end must rest to count as a line. */
const REST_MS = 150;

export interface SessionContext {
  readonly limits: SessionLimits;
  readonly classicPack: Pack;
}

/** The session loop: bytes become lines, and each line gets one reply, in order and within the limits. */
export class Session implements Reader {
  readonly #connection: Connection;
  readonly #limits: SessionLimits;
  readonly #onDone: (reason: string) => void;
  readonly #framer: LineFramer;
  readonly #allowance: TokenBucket;
  readonly #dialogue: ClassicDialogue;

  #heardAt = performance.now();
  #silenceTimer: NodeJS.Timeout | undefined;
  /** Runs out when a throttled client may go on, or when unfinished text has rested. */
  #wakeTimer: NodeJS.Timeout | undefined;
  #held = false;
  #inputEnded = false;
  #endReason: string | undefined;

  constructor(connection: Connection, { limits, classicPack }: SessionContext, onDone: (reason: string) => void) {
    this.#connection = connection;
    this.#limits = limits;
    this.#onDone = onDone;
    this.#framer = new LineFramer(limits.maxLineBytes);
    this.#allowance = new TokenBucket(limits.messageBurst, limits.messageRate, this.#heardAt);
    this.#dialogue = new ClassicDialogue(classicPack);
  }

  start(): void {
    this.#watchSilence();
    this.#send(this.#dialogue.reply);
    this.#connection.open(this);
  }

  /** Tells the client why, and closes. */
  dismiss({ reason, lines }: Dismissal): void {
    if (this.#endReason) return;
    this.#send(lines);
    this.#close(reason);
  }

  onData(bytes: string): void {
    if (this.#endReason) return;
    this.#framer.push(bytes);
    if (!this.#held) this.#pump();
  }

  onEnd(): void {
    this.#inputEnded = true;
    if (!this.#held) this.#pump();
  }

  onClose(cause: string | undefined): void {
    this.#endReason ??= cause ?? 'client-closed';
    clearTimeout(this.#silenceTimer);
    clearTimeout(this.#wakeTimer);
    this.#onDone(this.#endReason);
  }

  /** Answers every line that has arrived, as far as the client's allowance goes. */
  #pump(): void {
    clearTimeout(this.#wakeTimer);
    while (this.#framer.backlog > 0 && !this.#endReason && !this.#held) {
      const now = performance.now();
      const wait = this.#allowance.wait(now);
      if (wait > 0) {
        this.#hold();
        this.#wakeTimer = setTimeout(() => this.#release(), wait);
      } else {
        this.#answer(this.#framer.next(), now);
      }
    }
    if (this.#endReason || this.#held) return;
    if (this.#inputEnded) {
      this.#answer(this.#framer.flush(), performance.now());
      this.#close('client-closed');
    } else if (this.#framer.mayRest) {
      this.#wakeTimer = setTimeout(() => this.#answer(this.#framer.flush(), performance.now()), REST_MS);
    }
  }

  #answer(line: string | typeof TOO_LONG | undefined, now: number): void {
    if (line === undefined) return;
    if (line === TOO_LONG) {
      this.dismiss(lineTooLong(this.#framer.maxBytes));
      return;
    }
    this.#heardAt = now;
    this.#allowance.take();
    const reply = this.#dialogue.answer(line);
    if (reply) this.#send(reply);
    else this.#close('finished');
  }

  #hold(): void {
    this.#held = true;
    this.#connection.pause();
  }

  #release(): void {
    this.#held = false;
    this.#pump();
    // Reading resumes only once the backlog is gone, so the backlog cannot grow without bound.
    if (!this.#held) this.#connection.resume();
  }

  /** One timer per silence period, not per line. Only whole lines count, so dripping bytes does not help. */
  #watchSilence(): void {
    const left = this.#heardAt + this.#limits.silenceMs - performance.now();
    if (left > 0) this.#silenceTimer = setTimeout(() => this.#watchSilence(), Math.ceil(left));
    else this.dismiss(silence(this.#limits.silenceMs));
  }

  #send(reply: Reply): void {
    this.#connection.write(formatReply(reply, this.#framer.lineEnd));
  }

  #close(reason: string): void {
    this.#endReason ??= reason;
    clearTimeout(this.#wakeTimer);
    this.#connection.close();
  }
}
