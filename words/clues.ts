import { type Blocklist, isBlocked } from '../src/words/blocklist.ts';
import { BLANK, blanked, definitionsIn, sharesStem, shortened, substance } from './gloss.ts';
import type { Sense, Synset, WordNet } from './wordnet.ts';

const MAX_CLUE_LENGTH = 119;

// The offsets of WordNet's usage labels: disparagement, ethnic slur and obscenity.
const OFFENSIVE_USAGE = [6730109, 6731706, 7139048];
// Many offensive senses have no label, and say so only in their gloss.
const OFFENSIVE_GLOSS =
  /\b(?:offensive|derogatory|disparaging|pejorative|vulgar|obscene|insulting|contemptuous) (?:\w+ )?(?:term|name|word|slang|reference)|\((?:[^)]* )?(?:offensive|derogatory|pejorative|vulgar|slur)|street names?|terms? of (?:abuse|contempt)/;
// Wording that has aged badly.
const DATED_GLOSS =
  /mentally (?:irregular|deficient)|retardation|subnormal|Indians|uncivilized|deformed|primitive (?:people|tribe)/;

function isOffensive({ pointers, gloss }: Synset): boolean {
  const labelled = pointers.some(({ symbol, offset }) => symbol === ';u' && OFFENSIVE_USAGE.includes(offset));
  return labelled || OFFENSIVE_GLOSS.test(gloss) || DATED_GLOSS.test(gloss.replace(/".*/, ''));
}

/**
 * Breaks a tie between counts, where WordNet's own order is arbitrary: its first `chess` is a weed, and its first
 * `tiger` a person. A well-known sense tends to have more links to others.
 */
function prominence({ part, rank }: Sense, { pointers, isAnimal }: Synset): number {
  return pointers.length + (part === 'noun' ? 1 : 0) + (rank === 1 ? 2 : 0) + (isAnimal ? 4 : 0);
}

/** Chooses clues for English words from their definitions. */
export class ClueWriter {
  readonly #wordNet: WordNet;
  readonly #blocked: Blocklist;

  constructor(wordNet: WordNet, blocked: Blocklist) {
    this.#wordNet = wordNet;
    this.#blocked = blocked;
  }

  clueFor(answer: string): string | undefined {
    for (const sense of this.#byFrequency(answer)) {
      const synset = this.#wordNet.synset(sense);
      // A name such as `Bush` is spelled with its capital here.
      if (!synset.words.includes(answer) || isOffensive(synset)) continue;
      const plain = this.#define(synset, answer, MAX_CLUE_LENGTH);
      if (!plain) continue;
      if (substance(plain) >= (plain.includes(BLANK) ? 3 : 1)) return plain;
      const clue = this.#defineByRoot(synset, answer) ?? (substance(plain) > 1 && plain);
      if (clue) return clue;
    }
    return undefined;
  }

  #byFrequency(lemma: string): Sense[] {
    const weight = (sense: Sense): number => prominence(sense, this.#wordNet.synset(sense));
    const senses = [...(this.#wordNet.senses.get(lemma) ?? [])];
    return senses.sort((a, b) => b.count - a.count || weight(b) - weight(a) || a.rank - b.rank);
  }

  #allowedDefinitions({ gloss }: Synset): string[] {
    const definitions = definitionsIn(gloss);
    // What follows the first definition often only adds to it, and makes no sense alone.
    const firstBlocked = definitions.findIndex((text) => isBlocked(text, this.#blocked));
    return firstBlocked < 0 ? definitions : definitions.slice(0, firstBlocked);
  }

  /** As many of the definitions as fit, with the answer's stem blanked. */
  #define(synset: Synset, answer: string, limit: number): string | undefined {
    const [first, ...others] = this.#allowedDefinitions(synset).map((text) => hide(text, answer));
    let clue = first && shortened(first, limit);
    if (!clue) return undefined;
    for (const other of others) {
      if (clue.endsWith('…') || `${clue}; ${other}`.length > limit) break;
      clue = `${clue}; ${other}`;
    }
    return clue;
  }

  /** `in a ___ manner` is no clue, so the blanked word is defined in its turn. */
  #defineByRoot(synset: Synset, answer: string): string | undefined {
    const [definition] = this.#allowedDefinitions(synset);
    if (!definition) return undefined;
    const start = hide(definition, answer);
    if (!start.includes(BLANK)) return undefined;
    const root = definition.match(/[a-z]+/g)?.find((word) => sharesStem(word, answer)) ?? '';
    const room = MAX_CLUE_LENGTH - `${start} (${BLANK} = )`.length;
    for (const source of room < 40 ? [] : this.#sensesOfRoot(synset, root)) {
      const meaning = !isOffensive(source) && this.#define(source, answer, room);
      if (meaning && !meaning.includes(BLANK)) return `${start} (${BLANK} = ${meaning})`;
    }
    const synonyms = synset.words.filter((word) => hide(word, answer) === word && !isBlocked(word, this.#blocked));
    return synonyms.length > 0 ? shortened(`${start}; ${synonyms.slice(0, 3).join(', ')}`, MAX_CLUE_LENGTH) : undefined;
  }

  /** The senses that the answer is derived from, then the root's most frequent one. `root` may be inflected. */
  #sensesOfRoot({ pointers }: Synset, root: string): Synset[] {
    const stem = root.replace(/(?:ing|ed|e?s)$/, '');
    const lemmas = [root, root.replace(/s$/, ''), `${stem}e`, stem, stem.slice(0, -1), stem.replace(/i$/, 'y')];
    const senses = lemmas.flatMap((lemma) => this.#byFrequency(lemma));
    const linked = senses.filter(({ part, offset }) => pointers.some((to) => to.part === part && to.offset === offset));
    return [...linked, ...senses.slice(0, 1)].map((sense) => this.#wordNet.synset(sense));
  }
}

function hide(text: string, answer: string): string {
  return blanked(text, (word) => sharesStem(word, answer));
}
