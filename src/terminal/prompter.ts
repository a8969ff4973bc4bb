import { Failure } from '../errors.ts';
import { readLines } from './lines.ts';

/** Questions and answers on standard input and output. A terminal does its own line editing. */
export class Prompter {
  readonly #lines = readLines(process.stdin, () => new Failure('A line of input is too long. Give one guess a line.'));
  #atPrompt = false;

  say(text: string): void {
    this.#leavePrompt();
    process.stdout.write(`${text}\n`);
  }

  /** Shows a question. By itself, it is for one that is still open after something else was said. */
  prompt(question: string): void {
    this.#leavePrompt();
    process.stdout.write(question);
    this.#atPrompt = true;
  }

  /** The answer, or undefined when the input has ended. */
  async ask(question: string): Promise<string | undefined> {
    this.prompt(question);
    const answer = (await this.#lines.next()).value;
    if (answer === undefined) return undefined;
    // Only a terminal echoes what was typed.
    if (!process.stdin.isTTY || !process.stdout.isTTY) process.stdout.write(`${answer}\n`);
    this.#atPrompt = false;
    return answer.trim();
  }

  close(): void {
    this.#leavePrompt();
    process.stdin.destroy();
  }

  #leavePrompt(): void {
    if (this.#atPrompt) process.stdout.write('\n');
    this.#atPrompt = false;
  }
}
