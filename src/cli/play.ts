import { parseAddress } from './address.ts';
import { defineCommand, someText, wholeNumber } from './command.ts';

export const play = defineCommand({
  usage: 'play [host] [port]',
  summary: 'Play Hangman in the terminal',
  options: {
    host: { type: 'string', describe: 'The server, as host or host:port (127.0.0.1)', coerce: someText('The host') },
    port: { type: 'string', describe: 'Its port (4000)', coerce: wholeNumber('The port', 1, 65535) },
    classic: { type: 'boolean', describe: 'Speak only the two-line protocol' },
    'timeout-ms': {
      type: 'string',
      default: 10_000,
      describe: 'How long to wait for an answer from the server',
      coerce: wholeNumber('--timeout-ms', 1),
    },
  },
  async run(args) {
    const address = parseAddress(args.host, args.port);
    const { playClassic } = await import('../terminal/classic.ts');
    await playClassic(address, args['timeout-ms']);
  },
});
