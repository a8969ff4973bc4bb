import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './fingerprint.js';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** @type {(folder: string) => string} */
function notice(folder) {
  const { name, version, license, author, homepage } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `By ${author?.name ?? author}. The package has no licence file; see ${homepage}`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/**
 * @param {string[]} files The sources of a bundle.
 * @returns {string} The licence of every package that has code in the bundle.
 */
export function thirdPartyNotices(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER) ?? []));
  const notices = [...folders].map((folder) => notice(resolve(root, folder))).sort();
  return ['Hangman Hall includes code from these packages.\n', ...new Set(notices)].join(`\n${'-'.repeat(80)}\n\n`);
}
