import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program that is looked for on the PATH and in `folders`, unless the environment `variable` names it. */
export interface Program {
  readonly title: string;
  readonly variable: string;
  readonly names: readonly string[];
  readonly folders?: readonly string[];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findProgram({ variable, names, folders = [] }: Program): string | undefined {
  const named = process.env[variable];
  const searched = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return (named ? [named] : names.flatMap((name) => searched.map((folder) => join(folder, name)))).find(isExecutable);
}

export const notFound = ({ title, variable }: Program): string =>
  `${title} was not found. Install it, or set ${variable} to its path.`;
