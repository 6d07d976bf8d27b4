import { magicNumber, toWords } from './index.js';

const words = Uint32Array.of(magicNumber, 0x10300, 0, 7, 0, 0x80402010);
const bytes = () => new Uint8Array(words.slice().buffer);

test('aligned native input is viewed, not copied', () => {
  const input = bytes();
  for (const form of [input, input.buffer, new Uint32Array(input.buffer)]) {
    expect(toWords(form)).toEqual(words);
    expect(toWords(form).buffer).toBe(input.buffer);
  }
});

test.each([1, 2, 3, 4])('a view at byte offset %i gives only its own words', (offset) => {
  const padded = new Uint8Array(40).fill(0xff);
  padded.set(bytes(), offset);
  expect(toWords(padded.subarray(offset, offset + 24))).toEqual(words);
});

test('the other byte order is swapped in a copy', () => {
  const input = Buffer.from(bytes()).swap32();
  const before = [...input];
  expect(toWords(input)).toEqual(words);
  expect([...input]).toEqual(before);
});

test.each([
  [new Uint8Array(0), 'it has 0 bytes'],
  [bytes().subarray(0, 16), 'it has 16 bytes'],
  [bytes().subarray(0, 22), '22 bytes, is not a multiple of 4'],
  [new Uint32Array(5).fill(0xabc), 'it starts with 0x00000abc'],
  [null, 'must be given as'],
  ['text', 'must be given as'],
])('bad input %# says what is wrong', (input, message) => {
  const error = { name: 'ShaderError', code: 'invalid', message: expect.stringContaining(message) };
  expect(() => toWords(input)).toThrow(expect.objectContaining(error));
});
