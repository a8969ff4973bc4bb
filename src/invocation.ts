/** A command as this user can type it: in a checkout there is no `hangman` on the path. */
export function invocation(args: string): string {
  return process.env.npm_package_name === 'hangman-hall' ? `npm run hangman -- ${args}` : `hangman ${args}`;
}
