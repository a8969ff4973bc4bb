import { cleanText as withoutInvisibles } from './clean.ts';

// ECMA-48 sequences, in their 7-bit and 8-bit forms. Removing the escape alone would leave `[2J` in a name.
const CONTROL_SEQUENCE = '(?:\x1b\\[|\x9b)[0-?]*[ -/]*[@-~]';
const CONTROL_STRING = '(?:\x1b[\\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c]*(?:\x07|\x1b\\\\|\x9c)';
const SHORT_ESCAPE = '\x1b[!-/]*[0-~]';
const ESCAPE = new RegExp(`${CONTROL_SEQUENCE}|${CONTROL_STRING}|${SHORT_ESCAPE}`, 'g');

// The empty Braille cell and the null notehead draw nothing, but Unicode does not class them as invisible.
const BLANK = /[\u2800\u{1d159}]/gu;
// Only a lone joiner does any joining, and only between two characters. After a virama it may also end a word.
const STRAY_JOINER = /(?<=\p{Join_C})(?:\p{Join_C}|\ufe0f)+|(?<!\p{M})\p{Join_C}(?:\p{Join_C}|\ufe0f)*(?= |$)/gu;
// No script puts more than five marks on a letter; a taller pile would draw over other lines.
const MARK_PILE = /((?:\p{M}\p{Join_C}?){5})[\p{M}\p{Join_C}]+/gu;
const MARKS_ON_NOTHING = /(?<=^| )[\p{M}\p{Join_C}]+/gu;

/** A name, place or word as others will see it. The caller bounds the length first. */
export function cleanText(text: string): string {
  const visible = withoutInvisibles(text.replace(ESCAPE, '').replace(BLANK, ' '));
  const tidy = visible.replace(MARKS_ON_NOTHING, '').replace(STRAY_JOINER, '').replace(MARK_PILE, '$1');
  return withoutInvisibles(tidy);
}
