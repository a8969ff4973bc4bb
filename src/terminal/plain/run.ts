import type { GameClient } from '../../client/client.ts';
import { type ClientState, hasEnded } from '../../client/state.ts';
import { RECONNECTING } from '../../client/wording.ts';
import { Prompter } from '../prompter.ts';
import { type Question, questionFor, respond } from './questions.ts';
import { screenLines } from './screens.ts';

/** The game as questions and answers. It reads a line only when the last has been dealt with, so a pipe loses none. */
export async function runPlain(client: GameClient): Promise<void> {
  const prompter = new Prompter();
  // It stays to the end: under npm, one Ctrl-C arrives twice.
  process.on('SIGINT', () => void client.quit());
  try {
    await new Conversation(client, prompter).run();
  } finally {
    prompter.close();
  }
}

class Conversation {
  readonly #client: GameClient;
  readonly #prompter: Prompter;
  /** What has been said so far. */
  #told: Partial<ClientState> = {};
  #question: Question;
  #asking = false;
  #onChange: (() => void) | undefined;

  constructor(client: GameClient, prompter: Prompter) {
    this.#client = client;
    this.#prompter = prompter;
    this.#question = questionFor(client);
  }

  async run(): Promise<void> {
    const client = this.#client;
    this.#say(['Hangman Hall', client.state.serverNote ?? '']);
    const unsubscribe = client.subscribe(() => this.#changed());
    let followUp: Question | undefined;
    for (;;) {
      await this.#until(({ busy }) => !busy);
      this.#tellNews();
      if (hasEnded(client.state)) break;
      this.#pose(followUp ?? questionFor(client));
      const line = await this.#read();
      const next = line === undefined ? client.quit() : respond(client, this.#question, line);
      followUp = next instanceof Promise ? undefined : next;
    }
    unsubscribe();
  }

  /** Undefined if the input or the game has ended. */
  async #read(): Promise<string | undefined> {
    this.#asking = true;
    const ended = this.#until(hasEnded).then(() => undefined);
    const line = await Promise.race([this.#prompter.ask(this.#question.prompt), ended]);
    this.#asking = false;
    return line;
  }

  #until(condition: (state: ClientState) => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = (): void => {
        if (condition(this.#client.state)) resolve();
      };
      this.#onChange();
    });
  }

  /** Some news cannot wait for the player's next line: a lost connection, or a game that the server has lost. */
  #changed(): void {
    const { state } = this.#client;
    this.#onChange?.();
    const reconnecting = state.connection === 'reconnecting';
    const connectionNews = !hasEnded(state) && reconnecting !== (this.#told.connection === 'reconnecting');
    if (connectionNews) this.#say([reconnecting ? RECONNECTING : 'Reconnected.']);
    this.#told = { ...this.#told, connection: state.connection };

    if (!this.#asking || state.busy || hasEnded(state)) return;
    const moved = state.screen !== this.#told.screen;
    const news = connectionNews || moved || state.feedback !== this.#told.feedback;
    this.#tellNews();
    if (moved) this.#pose(questionFor(this.#client));
    if (news) this.#prompter.prompt(this.#question.prompt);
  }

  #tellNews(): void {
    const { state } = this.#client;
    const { screen, feedback } = state;
    if (screen !== this.#told.screen) this.#prompter.say('');
    if (feedback && feedback !== this.#told.feedback) this.#say([feedback.text]);
    if (screen !== this.#told.screen) this.#say(screenLines(state));
    this.#told = state;
  }

  #pose(question: Question): void {
    this.#question = question;
    this.#say(question.lines);
  }

  #say(lines: readonly string[]): void {
    for (const line of lines) if (line) this.#prompter.say(line);
  }
}
