// Runs the soak test from a checkout. It is bundled outside dist/, so it is no part of the package.
import './setup.js';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './fingerprint.js';

// Not there before the set-up has run.
const { build } = await import('esbuild');
const outfile = join(root, 'node_modules/.cache/hangman/soak.mjs');
await build({
  ...{ absWorkingDir: root, entryPoints: ['test/soak/main.ts'], outfile },
  ...{ bundle: true, platform: 'node', format: 'esm', packages: 'external' },
});
const { main } = await import(pathToFileURL(outfile).href);
await main(root, process.argv.slice(2));
