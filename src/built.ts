import { fileURLToPath } from 'node:url';

/** The path of a file in dist/. This module is one level below the root both as source and when bundled. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
