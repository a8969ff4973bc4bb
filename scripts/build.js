// Builds dist/. npm runs this after an install and before packing.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fingerprint, root } from './fingerprint.js';

/** @type {import('esbuild').BuildOptions} */
const forNode = { absWorkingDir: root, bundle: true, platform: 'node', format: 'esm', target: 'node20.19' };

/** @returns {Promise<void>} */
async function buildCode() {
  // Old chunks stay: a server that is running may still load them.
  await build({
    ...forNode,
    entryPoints: { hangman: 'src/cli/main.ts', 'session-worker': 'workers/session.ts' },
    outdir: 'dist',
    splitting: true,
    packages: 'external',
  });
  chmodSync(join(root, 'dist/hangman.js'), 0o755);
}

/** @returns {Promise<void>} */
async function buildPacks() {
  const outfile = join(root, 'node_modules/.cache/hangman/words.mjs');
  await build({ ...forNode, entryPoints: ['words/build.ts'], outfile, packages: 'external' });
  const recipes = await import(pathToFileURL(outfile).href);
  await recipes.buildPacks(join(root, 'words'), join(root, 'dist/packs'));
}

/** @type {(name: Parameters<typeof fingerprint>[0], work?: () => Promise<void>) => Promise<void>} */
async function step(name, work) {
  const { done, stamp, hash } = fingerprint(name);
  if (done) return;
  await work?.();
  writeFileSync(stamp, hash);
}

const command = process.env.npm_command;
if (command === 'ci' || command === 'install') await step('install');
// A package must not carry the chunks of earlier builds.
if (command === 'pack' || command === 'publish') rmSync(join(root, 'dist'), { recursive: true, force: true });
await step('code', buildCode);
await step('packs', buildPacks);
