/** The order in which every scripted player guesses. */
export const COMMONEST_FIRST = 'eaisrntolcdupmghbyfvkwzxqj';

export function nextLetter(tried: readonly string[]): string {
  return COMMONEST_FIRST.charAt(tried.length);
}
