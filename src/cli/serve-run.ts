import { availableParallelism } from 'node:os';
import { UsageError } from '../errors.ts';
import { invocation } from '../invocation.ts';
import { banner } from '../server/banner.ts';
import { canTransferSockets, type Handoff } from '../server/handoff.ts';
import { LogWriter } from '../server/log-writer.ts';
import { type ServerOptions, startServer } from '../server/server.ts';
import { loadPack } from '../words/load.ts';
import type { Pack } from '../words/pack.ts';
import type { Arguments } from './command.ts';
import type { serveOptions } from './serve-options.ts';

type ServeArguments = Arguments<typeof serveOptions>;

const THREAD_PER_SESSION_CAP = 64;

/** One core is left to the main thread, but there are always two workers, so that one's death is not everyone's. */
const poolSize = (): number => Math.min(Math.max(availableParallelism() - 1, 2), 16);

function chooseHandoff(wanted: Handoff | 'auto'): Handoff {
  if (wanted === 'relay') return wanted;
  if (canTransferSockets()) return 'transfer';
  if (wanted === 'auto') return 'relay';
  throw new UsageError(
    `Node ${process.versions.node} cannot transfer sockets. Use --handoff relay, or Node 26.10 or later.`,
  );
}

function loadAndReport(source: string, language: string | undefined): Pack {
  const { pack, skipped } = loadPack(source, language);
  if (skipped.length > 0) {
    const show = invocation(`words show ${JSON.stringify(source)}`);
    process.stderr.write(`Lines skipped in ${source}: ${skipped.length}. See why with: ${show}\n`);
  }
  return pack;
}

function serverOptions(args: ServeArguments, writeLog: (line: string) => void): ServerOptions {
  if (args.language && !args.words) throw new UsageError('--language describes a word list: add --words FILE.');
  const [classicPack = loadPack('classic').pack] = (args.words ?? []).map((source) =>
    loadAndReport(source, args.language),
  );
  return {
    host: args.host,
    port: args.port,
    model: args.model,
    handoff: chooseHandoff(args.handoff),
    workers: args.workers ?? (args.model === 'pool' ? poolSize() : THREAD_PER_SESSION_CAP),
    admission: {
      maxSessions: args['max-sessions'],
      maxSessionsPerAddress: args['max-sessions-per-address'],
      limitLoopback: args['limit-loopback'],
    },
    limits: {
      maxLineBytes: args['max-line-bytes'],
      maxOutputBytes: args['max-output-bytes'],
      messageBurst: args['message-burst'],
      messageRate: args['message-rate'],
      silenceMs: args['silence-ms'],
    },
    classicPack,
    logLevel: args['log-level'],
    writeLog,
  };
}

/** Settles at the first SIGINT or SIGTERM. A second one ends the process at once. */
function stopSignal(): Promise<void> {
  // npm passes on a Ctrl-C that the terminal has already sent us, so under npm one key press arrives twice.
  const echoMs = process.env.npm_lifecycle_event ? 500 : 0;
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    const onSignal = (): void => {
      if (firstAt !== undefined && performance.now() - firstAt >= echoMs) process.exit(1);
      firstAt ??= performance.now();
      resolve();
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  });
}

export async function runServer(args: ServeArguments): Promise<void> {
  const pretty = process.stdout.isTTY
    ? (await import('pino-pretty')).prettyFactory({ singleLine: true, colorize: process.stdout.hasColors() })
    : undefined;
  const logs = new LogWriter(process.stdout, pretty);
  const options = serverOptions(args, (line) => logs.write(line));
  const stopRequested = stopSignal();

  const server = await startServer(options);
  await logs.finish();
  process.stderr.write(banner(options, server));

  await stopRequested;
  await server.stop();
  await logs.finish();
  // A log pipe that nobody reads would otherwise keep the process alive.
  process.exit(0);
}
