import { expect, test } from 'vitest';
import { isBlocked, loadBlocklist } from '../../src/words/blocklist.ts';

// As a worker thread receives it.
const blocklist = structuredClone(loadBlocklist());

test.each([
  [
    'names',
    "Dickens, Dick Van Dyke, Fanny, Wang, Gay, Dong, Bích, Phúc, Kshitij, Lolita, Jesús, Nazi, Zoë, O'Neil, 李雷",
  ],
  ['surnames', 'Cockburn, De Cock, Butt, Hooker, Cummings, Coon, Kuntz, Fuchs, Pinto, Concha, Takeshita, Weiner, Porn'],
  ['places', 'Scunthorpe, Penistone, Sussex, New York, Niger, Río Negro, Bitche, Twatt, Troia, Chorlton-cum-Hardy'],
  ['words', 'assassin, cocktail, shiitake, cracker, banana, lesbian, Jew, stupid, bite, cono, =1+1, <b>, '],
])('ordinary %s pass', (_, list) => {
  expect(list.split(', ').filter((text) => isBlocked(text, blocklist))).toEqual([]);
});

test.each([
  'fuck',
  'FÜCK',
  'Mr Shit Jr.',
  'xX_bitch_99',
  'ｆｕｃｋ',
  '𝐅𝐔𝐂𝐊',
  'fu\u200dck',
  'faggot',
  'Heil-Hitler',
  'big  DICK',
  'va te faire foutre',
  'SCHEISSE',
  'cabron',
  'Хуй',
])('%s is blocked', (text) => {
  expect(isBlocked(text, blocklist)).toBe(true);
});

test('no entry is too long to match', () => {
  expect([...blocklist].filter((phrase) => !isBlocked(phrase, blocklist))).toEqual([]);
});
