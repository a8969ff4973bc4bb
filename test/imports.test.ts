import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/cli.ts';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints one planted file under a copy of the project's configuration. */
function lint(path: string, source: string) {
  const folder = scratch();
  copyFileSync(new URL('../biome.json', import.meta.url), join(folder, 'biome.json'));
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), `${source}\n`);
  const args = [BIOME, 'lint', '--vcs-enabled=false', '--error-on-warnings', '--colors=off', path];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return { status, report: stdout + stderr };
}

const importing = (from: string) => `import { thing } from '${from}';\nthing();`;
const breaking = (rule: string) => ({ status: 1, report: expect.stringContaining(`lint/style/${rule}`) });

test.each([
  ['src/games/a.ts', 'node:fs'],
  ['src/games/a.ts', 'pino'],
  ['src/games/a.ts', '../words/load.ts'],
  ['src/games/duel/a.ts', 'node:fs/promises'],
  ['src/games/duel/a.ts', '../../server/pool.ts'],
  ['src/protocol/a.ts', 'node:net'],
  ['src/protocol/a.ts', '../session/session.ts'],
  ['src/words/letters.ts', './load.ts'],
  ['src/client/a.ts', 'node:net'],
  ['src/client/a.ts', '../games/hangman.ts'],
  ['src/client/a.ts', '../terminal/classic.ts'],
  ['src/client/screens/a.ts', '../../hub/hub.ts'],
  ['src/terminal/a.ts', '../server/server.ts'],
  ['src/terminal/a.ts', '../session/session.ts'],
  ['src/terminal/a.ts', '../link/link.ts'],
  ['src/terminal/a.ts', '../cli/main.ts'],
  ['src/web/a.tsx', '../hub/hub.ts'],
  ['src/web/screens/a.tsx', '../../store/store.ts'],
  ['src/server/a.ts', '../cli/command.ts'],
  ['workers/a.ts', '../src/cli/command.ts'],
  ['bench/a.ts', '../src/cli/command.ts'],
])('%s may not import %s', (path, from) => {
  expect(lint(path, importing(from))).toEqual(breaking('noRestrictedImports'));
});

test.each([
  ['src/games/a.ts', ['./draw.ts', './duel/rules.ts', '../protocol/classic.ts', '../words/letters.ts']],
  ['src/games/duel/a.ts', ['./view.ts', '../hangman.ts', '../../protocol/classic.ts', '../../words/letters.ts']],
  ['src/protocol/a.ts', ['zod', './classic.ts', '../games/hangman.ts']],
  ['src/client/a.ts', ['./screens/game.ts', '../protocol/classic.ts']],
  ['src/client/screens/a.ts', ['../state.ts', '../../protocol/classic.ts']],
  ['src/terminal/a.ts', ['node:net', '../client/state.ts', '../protocol/classic.ts']],
  ['src/web/a.tsx', ['../client/state.ts']],
  ['src/cli/a.ts', ['./command.ts', '../server/server.ts', '../terminal/classic.ts']],
])('%s may import %j', (path, sources) => {
  const source = sources.map((from, at) => `import { thing as t${at} } from '${from}';\nt${at}();`).join('\n');
  expect(lint(path, source)).toEqual({ status: 0, report: expect.stringContaining('Checked 1 file') });
});

test.each([
  "await import('../server/pool.ts');",
  "export * from '../server/pool.ts';",
  "export { thing } from '../server/pool.ts';",
  "import '../server/pool.ts';",
])('the rules may not say %s', (source) => {
  expect(lint('src/games/a.ts', source)).toEqual(breaking('noRestrictedImports'));
});

test.each(['src/games/duel/a.ts', 'src/protocol/a.ts'])('%s may not do I/O through a global', (path) => {
  expect(lint(path, "process.stdout.write('hello');")).toEqual(breaking('noRestrictedGlobals'));
});
