import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText } from '../../src/words/names.ts';

test.each([
  'New York',
  'Zoë',
  "O'Neil",
  '李雷',
  '<b>',
  '=1+1',
  'Nguyễn',
  'علی\u200cرضا',
  'ශ්\u200dරී',
  'അവന്\u200d',
  'น้ำผึ้ง',
  '👩\u200d💻',
  '❤\ufe0f\u200d🔥',
  '1\ufe0f\u20e3',
])('%s stays as it is', (name) => {
  expect(cleanText(name)).toBe(name);
});

test.each([
  ['spaces', ' Ada \t\n\u00a0Lovelace\u3000', 'Ada Lovelace'],
  ['a combining accent', 'Zoe\u0308', 'Zoë'],
  ['a zero-width space', 'A\u200bda', 'Ada'],
  ['a change of direction', '\u202eAda\u2066\u200f', 'Ada'],
  ['control characters', 'A\0d\x07a\x7f\x85', 'Ada'],
  ['colours and cursor moves', '\x1b[1;31mA\x1b[2Jd\x9b?25la\x1b(B\x1bc', 'Ada'],
  ['a window title and a link', '\x1b]0;title\x07A\x1b]8;;file:x\x1b\\da', 'Ada'],
  ['fillers and blanks', '\u3164\u115f\u1160\uffa0\u2800', ''],
  ['joiners that join nothing', '\u200dA\u200dda\u200c 李\u200d', 'Ada 李'],
  ['half a surrogate pair', 'Ada\ud83d', 'Ada'],
  ['marks on nothing', '\u0301\u0301 Ada', 'Ada'],
  ['a pile of marks', `x${'\u0301'.repeat(200)}`, `x${'\u0301'.repeat(5)}`],
])('a name with %s is cleaned', (_, name, cleaned) => {
  expect(cleanText(name)).toBe(cleaned);
});

test('any text comes out as one line in NFC, without controls, and cleaning it again changes nothing', () => {
  const unit = fc.constantFrom(...'ae1 [];m李👩\n\x07\x1b\x9b\u0301\u094d\u200b\u200c\u200d\u202e\u2800\u3164\ufe0f');
  const property = fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (text) => {
    const cleaned = cleanText(text);
    expect(cleaned).not.toMatch(/[\p{Cc}\u200b\u202e\u3164]|^ | $| {2}/u);
    expect(cleaned.normalize('NFC')).toBe(cleaned);
    expect(cleanText(cleaned)).toBe(cleaned);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
