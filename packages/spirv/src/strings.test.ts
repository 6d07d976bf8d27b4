import * as fc from 'fast-check';
import { readString, stringWordCount } from './index.js';
import { encodeString } from './text/quoting.js';

test.each(['binary-ascii', 'binary'])('any %s string reads back from between other words', async (unit) => {
  const texts = fc.string({ unit }).filter((text) => !text.includes('\0'));
  await fc.assert(
    fc.property(texts, (text) => {
      const words = Uint32Array.of(0xffffffff, ...encodeString(text), 0x41414141);
      expect(readString(words, 1, words.length)).toBe(text);
      expect(stringWordCount(words, 1, words.length)).toBe(words.length - 2);
    }),
  );
});

test('bytes are packed from the low end', () => {
  expect(readString(Uint32Array.of(0x6e69616d, 0xa9c3), 0, 2)).toBe('mainé');
});

test('a string with no terminator stops at the end given', () => {
  const words = Uint32Array.of(0x6e69616d, 0xa9c3a9c3, 0x41414141);
  expect(readString(words, 0, 1)).toBe('main');
  expect(readString(words, 0, 2)).toBe('mainéé');
  expect(stringWordCount(words, 0, 2)).toBe(2);
});
