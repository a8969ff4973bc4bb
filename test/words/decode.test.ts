import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Failure } from '../../src/errors.ts';
import { decodeList } from '../../src/words/decode.ts';

const bytes = (text) => Buffer.from(text, 'latin1');

test.each(['crème\ncœur\n', 'ox', 'кошка\r\nсобака', '一月\n上海\n', 'ねこ\nいぬ\n'])(
  '%j reads the same in UTF-8 and UTF-16, with or without a byte-order mark',
  (text) => {
    for (const marked of [text, `\ufeff${text}`]) {
      expect(decodeList(Buffer.from(marked))).toBe(text);
      expect(decodeList(Buffer.from(marked, 'utf16le'))).toBe(text);
      expect(decodeList(Buffer.from(marked, 'utf16le').swap16())).toBe(text);
    }
  },
);

test('Windows-1252 is not Latin-1, and may be mixed with lines of UTF-8', () => {
  expect(decodeList(bytes('c\x9cur\nl\x92\xe9t\xe9\ncr\xc3\xa8me'))).toBe('cœur\nl’été\ncrème');
});

test('a stray NUL does not make a file UTF-16', () => {
  expect(decodeList(bytes('cat\nbird\nhen\0\n'))).toBe('cat\nbird\nhen\0\n');
});

test.each(
  [
    ['a workbook', bytes('PK\x03\x04words'), /\.xlsx/],
    ['a PDF', bytes('%PDF-1.7\n'), /PDF/],
    ['an image', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01'), /binary/],
    ['Windows-1251', bytes('\xea\xee\xf8\xea\xe0\n'), /not text in UTF-8/],
    ['more than 64 MiB', Buffer.alloc(64 * 2 ** 20 + 1), /64 MiB/],
  ].map(([name, data, cause]) => ({ name, data, cause })),
)('$name is refused', ({ data, cause }) => {
  expect(() => decodeList(data)).toThrow(cause);
});

test('a list of exactly 64 MiB is read', () => {
  expect(decodeList(Buffer.alloc(64 * 2 ** 20, 'cat\n')).length).toBe(64 * 2 ** 20);
});

test('any bytes are refused with a reason, or give well-formed text', () => {
  const start = fc.constantFrom('', '\xff\xfe', '\xfe\xff', '\xef\xbb\xbf', 'cat\ndog\n');
  const property = fc.property(start, fc.uint8Array({ size: 'medium' }), (head, rest) => {
    let text;
    try {
      text = decodeList(Buffer.concat([bytes(head), rest]));
    } catch (error) {
      expect(error).toBeInstanceOf(Failure);
      return;
    }
    expect(text.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
