import { type FastifyInstance, fastify } from 'fastify';
import { type AdminParts, adminApi } from '../admin/api.ts';
import { servePages } from './pages.ts';
import { upgradeHandler, type WebSocketParts } from './websockets.ts';

const REQUEST_TIMEOUT_MS = 10_000;
const MAX_BODY_BYTES = 16 * 1024;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

export interface SiteParts extends WebSocketParts {
  /** The link that others can open, if there is one. */
  readonly link: () => string | undefined;
  readonly admin: AdminParts;
}

/** Everything on the HTTP port. It is ready for `app.server` to listen. */
export async function buildSite(parts: SiteParts): Promise<FastifyInstance> {
  const app = fastify({
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: REQUEST_TIMEOUT_MS,
    bodyLimit: MAX_BODY_BYTES,
  });
  app.addHook('onRequest', async (_, reply) => void reply.headers(HEADERS));
  app.setNotFoundHandler((_, reply) => reply.code(404).type('text/plain').send('There is no such page.\n'));
  app.get('/healthz', () => ({ ok: true }));
  // A host who has opened localhost must show the class another address. Nobody else needs to learn it.
  app.get('/site.json', ({ hostname }) => ({
    link: (/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(hostname) && parts.link()) || null,
  }));
  servePages(app);
  app.register((scope) => adminApi(scope, parts.admin));
  app.server.on('upgrade', upgradeHandler(parts));
  await app.ready();
  return app;
}
