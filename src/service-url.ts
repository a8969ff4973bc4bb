/** The part of a database's or Redis's URL that may be shown. A password can be in its query, as well as before its host. */
export function withoutSecrets(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}
