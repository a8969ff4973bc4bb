import { invocation } from '../invocation.ts';
import type { RunningServer, ServerOptions } from './server.ts';

/** What a host reads at start-up: what is running, how to change it, and how to connect. */
export function banner(
  { host, model, handoff, workers, classicPack, library }: Omit<ServerOptions, 'store'>,
  { port, maxSessions }: RunningServer,
  dataDir: string,
): string {
  const everywhere = host === '0.0.0.0' || host === '::';
  const address = everywhere ? '127.0.0.1' : host;
  const threads =
    model === 'pool'
      ? `sessions share ${workers} worker thread${workers === 1 ? '' : 's'}; switch with --model thread-per-session`
      : `a thread for each session, up to ${maxSessions}; switch with --model pool`;
  const lines = [
    'Hangman Hall is running. Stop it with Ctrl-C.',
    `  Model     ${model}: ${threads}`,
    `  Hand-off  ${handoff}`,
    `  Words     ${classicPack.name} for classic games, ${library.find(undefined).name} for the rest`,
    `  Scores    ${dataDir}`,
    `  Play      ${invocation(`play ${address} ${port}`)}   or   nc ${address} ${port}`,
  ];
  if (/^(127\.|::1$|localhost$)/.test(host))
    lines.push('  Only this computer can connect. To let others in, add --host 0.0.0.0');
  return `\n${lines.join('\n')}\n\n`;
}
