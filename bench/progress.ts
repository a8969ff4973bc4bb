import type { WriteStream } from 'node:tty';

const BAR_WIDTH = 24;
const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** A moving bar on a terminal, and one plain line per step anywhere else. */
export class Progress {
  readonly #stream: WriteStream;
  #total = 1;
  #step = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(stream: WriteStream) {
    this.#stream = stream;
  }

  plan(steps: number): void {
    this.#total = steps;
  }

  /** Starts the next step, which should take about `seconds`. */
  step(label: string, seconds: number): void {
    this.stop();
    const text = `${++this.#step}/${this.#total} ${label}`;
    if (!this.#stream.isTTY || process.env.TERM === 'dumb') {
      this.#stream.write(`${text}\n`);
      return;
    }
    const start = performance.now();
    const draw = (): void => {
      const part = Math.min((performance.now() - start) / (seconds * 1000), 1);
      const filled = Math.round(((this.#step - 1 + part) / this.#total) * BAR_WIDTH);
      const line = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${text}`;
      // A line that wraps could not be cleared.
      this.#stream.write(CLEAR_LINE + line.slice(0, (this.#stream.columns || 80) - 1));
    };
    draw();
    this.#timer = setInterval(draw, REDRAW_MS).unref();
  }

  warn(text: string): void {
    this.stop();
    this.#stream.write(`Warning: ${text}\n`);
  }

  stop(): void {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#stream.write(CLEAR_LINE);
  }
}
