import { availableParallelism } from 'node:os';
import { UsageError } from '../errors.ts';
import { banner } from '../server/banner.ts';
import { canTransferSockets, type Handoff } from '../server/handoff.ts';
import { LogWriter } from '../server/log-writer.ts';
import { type ServerOptions, startServer } from '../server/server.ts';
import { openSqliteStore } from '../store/sqlite/open.ts';
import { loadBlocklist } from '../words/blocklist.ts';
import { ensureToken } from './admin/token-file.ts';
import { type Arguments, wholeNumber } from './command.ts';
import { defaultDataDir } from './data-dir.ts';
import type { serveOptions } from './serve-options.ts';
import { loadShelf } from './serve-words.ts';
import { leaveNote, removeNote } from './server-note.ts';

type ServeArguments = Arguments<typeof serveOptions>;

const THREAD_PER_SESSION_CAP = 64;
/** A client that reconnects, or switches player, is without a session for a moment. */
const LINGER_MS = 2000;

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

/** Hosting platforms name the port in `PORT`. Whoever asks for any free TCP port has no use for a fixed HTTP one. */
function chooseHttpPort(args: ServeArguments): number | undefined {
  if (args['http-port'] !== undefined) return args['http-port'];
  if (process.env.PORT) return wholeNumber('PORT', 0, 65535)(process.env.PORT);
  return args.port === 0 ? 0 : undefined;
}

function serverOptions(
  args: ServeArguments,
  writeLog: (line: string) => void,
): Omit<ServerOptions, 'store' | 'adminToken'> {
  return {
    ...loadShelf(args.words, args.language),
    blocklist: loadBlocklist(),
    host: args.host,
    port: args.port,
    httpPort: chooseHttpPort(args),
    publicUrl: args['public-url'],
    trust: {
      proxies: args['trust-proxy'] ? args['proxy-hops'] : 0,
      origins: [args['public-url'] ?? [], args['allow-origin'] ?? []].flat().map((url) => new URL(url).origin),
    },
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
      maxJsonLineBytes: args['max-json-line-bytes'],
      maxOutputBytes: args['max-output-bytes'],
      messageBurst: args['message-burst'],
      messageRate: args['message-rate'],
      silenceMs: args['silence-ms'],
      jsonSilenceMs: args['json-silence-ms'],
    },
    hubLimits: {
      awayMs: args['away-ms'],
      newPlayersPerHour: args['new-players-per-hour'],
      maxRooms: args['max-rooms'],
      wrongCodesPerHour: args['wrong-codes-per-hour'],
    },
    wrongTokensPerHour: args['wrong-tokens-per-hour'],
    logLevel: args['log-level'],
    writeLog,
  };
}

/** Settles at the first SIGINT or SIGTERM. A second signal exits at once. */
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

/** Settles when a parent that holds an IPC channel goes. */
function parentGone(): Promise<void> {
  return new Promise((resolve) => {
    process.on('disconnect', resolve);
    if (process.send && !process.connected) resolve();
  });
}

export async function runServer(args: ServeArguments): Promise<void> {
  const pretty = process.stdout.isTTY
    ? (await import('pino-pretty')).prettyFactory({ singleLine: true, colorize: process.stdout.hasColors() })
    : undefined;
  const logs = new LogWriter(process.stdout, pretty);
  const options = serverOptions(args, (line) => logs.write(line));
  const signalled = stopSignal();
  const orphaned = parentGone();

  const dataDir = args['data-dir'] ?? defaultDataDir();
  const store = await openSqliteStore(dataDir);
  try {
    const server = await startServer({ ...options, store, adminToken: args['admin-token'] ?? ensureToken(dataDir) });
    leaveNote(dataDir, { port: server.port, url: server.ownLink });
    await logs.finish();
    process.stderr.write(banner(options, server, dataDir));
    await Promise.race([signalled, args.linger ? orphaned.then(() => server.idle(LINGER_MS)) : orphaned]);
    removeNote(dataDir);
    await server.stop();
  } finally {
    await store.close();
  }
  await logs.finish();
  // A log pipe that nobody reads would otherwise keep the process alive.
  process.exit(0);
}
