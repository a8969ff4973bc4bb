import { test } from 'vitest';
import { findProgram, notFound } from '../../bench/services/programs.ts';

/**
 * Finds a program that some tests need. Returns its `path`, and the `test` for those tests.
 * Without the program they are skipped, with a warning. In CI, or if the variable is wrong, they fail.
 */
export function needs(title, variable, names, folders = []) {
  const program = { title, variable, names, folders };
  const path = findProgram(program);
  if (path) return { path, test };

  if (process.env.CI || process.env[variable]) throw new Error(notFound(program));
  // Vitest shows no console output of a file whose tests are all skipped.
  process.stderr.write(`Skipping the tests that need ${title}: ${notFound(program)}\n`);
  return { path, test: test.skip };
}
