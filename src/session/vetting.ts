import type { HubRequest } from '../hub/contract.ts';
import { Refusal } from '../protocol/errors.ts';
import { MAX_NAME_LENGTH, MAX_PLACE_LENGTH } from '../protocol/terms.ts';
import { type Blocklist, isBlocked } from '../words/blocklist.ts';
import { graphemes } from '../words/letters.ts';
import { cleanText } from '../words/names.ts';

/** Cleans and checks text that others will see. It is slow work, so it is done here and not on the main thread. */
export function vet(request: HubRequest, blocklist: Blocklist): HubRequest | Refusal {
  if (request.type !== 'hello') return request;
  const name = cleanText(request.name);
  const place = request.place === undefined ? undefined : cleanText(request.place);
  if (name === '') return new Refusal('bad-name', 'A name needs at least one visible character.');
  return (
    objection('name', name, MAX_NAME_LENGTH, blocklist) ??
    objection('place', place ?? '', MAX_PLACE_LENGTH, blocklist) ?? { ...request, name, place }
  );
}

function objection(
  field: 'name' | 'place',
  text: string,
  maxLength: number,
  blocklist: Blocklist,
): Refusal | undefined {
  const code = `bad-${field}` as const;
  if (graphemes(text).length > maxLength) return new Refusal(code, `A ${field} has at most ${maxLength} characters.`);
  if (isBlocked(text, blocklist)) return new Refusal(code, `That ${field} has a word that is not allowed here.`);
  return undefined;
}
