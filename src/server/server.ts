import { setTimeout as sleep } from 'node:timers/promises';
import { type Level, pino } from 'pino';
import { errorMessage } from '../errors.ts';
import { Hub, type HubLimits } from '../hub/hub.ts';
import type { Library } from '../hub/library.ts';
import type { SessionLimits } from '../session/context.ts';
import type { Store } from '../store/store.ts';
import type { Blocklist } from '../words/blocklist.ts';
import type { Pack } from '../words/pack.ts';
import { Acceptor } from './acceptor.ts';
import type { AdminParts } from './admin/api.ts';
import { serverStatus } from './admin/status.ts';
import { tokenGuard } from './admin/token.ts';
import { Admission, type AdmissionLimits } from './admission.ts';
import { capacity, openFileLimit } from './capacity.ts';
import type { Handoff } from './handoff.ts';
import { lanAddress, ownAddress, webLink } from './http/link.ts';
import { buildSite } from './http/site.ts';
import { clientAddress, type Trust } from './http/visitor.ts';
import { listen, PortInUse } from './listen.ts';
import { type Model, WorkerPool } from './pool.ts';
import { Switchboard } from './switchboard.ts';

/** Longer than a closed socket lingers, so it runs out only if a worker is stuck. */
const STOP_DEADLINE_MS = 5000;

const USUAL_HTTP_PORT = 4080;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** Without one it takes the usual port, or a free one if another server has that. */
  readonly httpPort: number | undefined;
  readonly publicUrl: string | undefined;
  readonly trust: Trust;
  readonly adminToken: string;
  readonly wrongTokensPerHour: number;
  readonly model: Model;
  readonly handoff: Handoff;
  readonly workers: number;
  readonly admission: AdmissionLimits;
  readonly limits: SessionLimits;
  readonly hubLimits: HubLimits;
  readonly classicPack: Pack;
  readonly library: Library;
  readonly blocklist: Blocklist;
  readonly store: Store;
  readonly logLevel: Level;
  readonly writeLog: (line: string) => void;
}

export interface RunningServer {
  readonly port: number;
  readonly httpPort: number;
  /** What this computer can open. */
  readonly ownLink: string;
  /** What others can open in a browser, if they can. */
  readonly link: string | undefined;
  readonly maxSessions: number;
  /** Settles once there has been no connection for this long. */
  idle(ms: number): Promise<void>;
  stop(): Promise<void>;
}

/** Puts the main thread's parts together, and starts listening. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, model, handoff, workers, limits, classicPack, blocklist, store, library, logLevel, writeLog } = options;
  const log = pino({ level: logLevel, base: null }, { write: writeLog });
  const {
    sessions: maxSessions,
    advice,
    boundByFiles,
  } = capacity(model, workers, options.admission.maxSessions, openFileLimit());
  if (boundByFiles) log.warn({ maxSessions, advice }, 'session cap lowered');

  const switchboard: Switchboard = new Switchboard({
    log,
    writeLog,
    handle: (caller, request) => hub.handle(caller, request),
    disconnect: (caller) => hub.disconnect(caller),
  });
  const hub = await Hub.open({
    store,
    library,
    outlet: switchboard,
    limits: options.hubLimits,
    silenceMs: limits.jsonSilenceMs,
    log,
  });
  const pool = await WorkerPool.start({
    model,
    workers,
    maxSessions,
    setup: { limits, classicPack, blocklist, logLevel },
    log,
    onWorker: (offer) => switchboard.addWorker(offer),
  });
  const admission = new Admission({ ...options.admission, maxSessions });
  const acceptor = new Acceptor({
    admission,
    pool,
    switchboard,
    log,
    handoff,
    maxOutputBytes: limits.maxOutputBytes,
    adviceWhenFull: advice,
  });

  const port = await listen(acceptor.listener, host, options.port, '--port');
  const { trust, adminToken, wrongTokensPerHour } = options;
  const admin: AdminParts = {
    guard: tokenGuard(adminToken, wrongTokensPerHour, ({ raw }) => admission.originOf(clientAddress(raw, trust))),
    status: (sample) => serverStatus({ switchboard, hub, model, handoff, maxSessions }, sample),
    hub,
    log,
  };
  const site = await buildSite({ acceptor, limits, trust, log, admin, link: () => link() });
  const listenForHttp = (wanted: number): Promise<number> => listen(site.server, host, wanted, '--http-port');
  const httpPort = await listenForHttp(options.httpPort ?? USUAL_HTTP_PORT).catch((error: unknown) => {
    if (options.httpPort !== undefined || !(error instanceof PortInUse)) throw error;
    return listenForHttp(0);
  });
  const link = (): string | undefined => {
    const address = lanAddress(host);
    return options.publicUrl ?? (address && webLink(address, httpPort));
  };
  for (const listener of [acceptor.listener, site.server]) {
    listener.on('error', (error) => log.error({ cause: errorMessage(error) }, 'cannot accept'));
  }
  // Programs wait for this line, so it is written at every log level.
  log.child({}, { level: 'info' }).info({ host, port, httpPort, model, handoff, workers }, 'listening');

  return {
    port,
    httpPort,
    ownLink: webLink(ownAddress(host), httpPort),
    link: link(),
    maxSessions,
    idle: (ms) => acceptor.idle(ms),
    async stop(): Promise<void> {
      log.info('stopping');
      site.server.close();
      const drained = Promise.all([acceptor.close(), switchboard.stopWorkers()]);
      await Promise.race([drained, sleep(STOP_DEADLINE_MS, undefined, { ref: false })]);
      await pool.destroy();
      await hub.close();
      log.info('stopped');
    },
  };
}
