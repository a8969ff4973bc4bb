import envPaths from 'env-paths';
import type { Options } from 'yargs';
import { someText } from './command.ts';

export const dataDirOption = {
  type: 'string',
  describe: 'The folder that holds players and scores',
  defaultDescription: 'your user data folder',
  coerce: someText('--data-dir'),
} as const satisfies Options;

export function defaultDataDir(): string {
  return envPaths('hangman-hall', { suffix: '' }).data;
}
