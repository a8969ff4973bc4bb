import { parseAddress } from './address.ts';
import { defineCommand, last, someText, wholeNumber } from './command.ts';

export const play = defineCommand({
  usage: 'play [host] [port]',
  summary: 'Play Hangman in the terminal',
  options: {
    host: {
      type: 'string',
      describe: 'The server, as host or host:port (the local one, or else a private one)',
      coerce: someText('The host'),
    },
    port: { type: 'string', describe: 'Its port (4000)', coerce: wholeNumber('The port', 1, 65535) },
    classic: { type: 'boolean', describe: 'Speak only the two-line protocol' },
    plain: { type: 'boolean', describe: 'Print lines without drawing, for pipes and screen readers' },
    name: { type: 'string', describe: 'Who is playing (whoever played last)', coerce: someText('--name') },
    place: { type: 'string', describe: 'Their town, school or team', coerce: (value) => String(last(value)) },
    'timeout-ms': {
      type: 'string',
      default: 10_000,
      describe: 'How long to wait for an answer from the server',
      coerce: wholeNumber('--timeout-ms', 1),
    },
  },
  async run({ host, port, classic, plain, name, place, 'timeout-ms': timeoutMs }) {
    const address = parseAddress(host, port);
    if (classic) {
      const { playClassic } = await import('../terminal/classic.ts');
      return playClassic(address, timeoutMs);
    }
    const { runGame } = await import('./play-run.ts');
    return runGame({ address, orPrivate: host === undefined, plain, name, place, timeoutMs });
  },
});
