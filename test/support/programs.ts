import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'vitest';

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Finds a program that some tests need: the one that the environment `variable` names, or the first of `names` on the
 * PATH or in `folders`. Returns its `path`, and the `test` for those tests.
 * Without the program they are skipped, with a warning. In CI, or if the variable is wrong, they fail.
 */
export function needs(title, variable, names, folders = []) {
  const named = process.env[variable];
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  const candidates = named ? [named] : names.flatMap((name) => searched.map((folder) => join(folder, name)));
  const path = candidates.find(isExecutable);
  if (path) return { path, test };

  const problem = `${title} was not found. Install it, or set ${variable} to its path.`;
  if (process.env.CI || named) throw new Error(problem);
  // Vitest shows no console output of a file whose tests are all skipped.
  process.stderr.write(`Skipping the tests that need ${title}: ${problem}\n`);
  return { path, test: test.skip };
}
