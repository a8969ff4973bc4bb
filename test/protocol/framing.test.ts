import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineFramer, TOO_LONG } from '../../src/protocol/framing.ts';

function frame(packets, framer = new LineFramer(16)) {
  const lines = [];
  for (const packet of packets) {
    framer.push(packet);
    for (let line = framer.next(); line !== undefined; line = framer.next()) {
      lines.push(line);
      if (line === TOO_LONG) return lines;
    }
  }
  return lines;
}

test.each([
  [['a\nb\r\nc\r\0d\re\n'], ['a', 'b', 'c', 'd', 'e']],
  [
    ['a\r', '\n', '\r', '\r\n'],
    ['a', '', ''],
  ],
  [['\xc3', '\xa8\n'], ['è']],
  [['\xff\xfd\x03\xff', '\xfb\x1fs\n'], ['s']],
  [['\xff\xfa\x1f\x00\n\xff\xff', '\r\xff', '\xf0s\n'], ['s']],
  [[`${'x'.repeat(16)}\r\n`], ['x'.repeat(16)]],
  [['x'.repeat(17)], [TOO_LONG]],
  [[`\xff\xfa${'x'.repeat(17)}`], [TOO_LONG]],
])('%j', (packets, lines) => {
  expect(frame(packets)).toEqual(lines);
});

test.each([
  ['s', true],
  ['\xc3\xa8', true],
  ['\xe5\xad', false],
  ['{"id"', false],
  ['a\ns', false],
  ['\xff\xfd\x03', false],
])('%j may rest into a line: %s', (bytes, expected) => {
  const framer = new LineFramer(16);
  frame([bytes], framer);
  expect(framer.mayRest).toBe(expected);
});

test('any split of the same bytes gives the same lines', () => {
  const bytes = fc.string({ unit: fc.constantFrom(...'ab\r\n\0\xff\xfa\xf0\xfd\xc3\xa8'), maxLength: 9 });
  fc.assert(
    fc.property(fc.array(bytes), (packets) => {
      expect(frame(packets)).toEqual(frame([packets.join('')]));
    }),
    { seed: 1, numRuns: 500 },
  );
});
