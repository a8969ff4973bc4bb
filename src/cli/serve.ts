import { defineCommand } from './command.ts';
import { serveOptions } from './serve-options.ts';

export const serve = defineCommand({
  usage: 'serve',
  summary: 'Run the server',
  options: serveOptions,
  run: async (args) => (await import('./serve-run.ts')).runServer(args),
});
