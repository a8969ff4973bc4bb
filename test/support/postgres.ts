import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { startDaemon } from './daemon.ts';
import { freePort } from './ports.ts';
import { needs } from './programs.ts';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

export const PASSWORD = 'pg-s3cret';

export const postgres = needs(
  'PostgreSQL',
  'POSTGRES',
  ['postgres'],
  existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [],
);

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** One PostgreSQL on loopback for the tests of a file. Each can have an empty database of its own. */
export function usePostgres() {
  let folder;
  let port;
  let daemon;
  let databases = 0;
  // It refuses to run as root.
  const asUser = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const urlOf = (name) => `postgres://hangman:${PASSWORD}@127.0.0.1:${port}/${name}`;
  const server = {
    async start() {
      const args = ['-D', 'data', '-p', String(port), '-h', '127.0.0.1', '-k', ''];
      daemon = await startDaemon(postgres.path, args, /ready to accept connections/, { ...asUser, cwd: folder });
    },
    /** As a crash would. */
    stop: () => daemon?.stop('SIGQUIT'),
    async newDatabase() {
      const name = `test${++databases}`;
      await runSql(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
  };
  beforeAll(async () => {
    if (!postgres.path) return;
    [folder, port] = [mkdtempSync(join(tmpdir(), 'hangman-postgres-')), await freePort()];
    if (asUser.uid) chownSync(folder, NOBODY, NOBODY);
    writeFileSync(join(folder, 'password'), PASSWORD);
    const args = '-D data -U hangman --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync'.split(' ');
    execFileSync(join(dirname(realpathSync(postgres.path)), 'initdb'), args, { ...asUser, cwd: folder });
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    if (folder) rmSync(folder, { recursive: true, force: true });
  });
  return server;
}
