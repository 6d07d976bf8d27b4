import { structPacker } from './struct.js';

const pack = structPacker({ address: () => 0x500000004n });
const wordsOf = (buffer) => [...new Uint32Array(buffer.buffer, buffer.byteOffset, buffer.length / 4)];

test('wide fields, nested structs and array elements are aligned as in C', () => {
  expect(wordsOf(pack({ a: 1, b: 2n, c: -1, d: Buffer.alloc(1), e: null }))).toEqual([
    1, 0, 2, 0, 0xffffffff, 0, 4, 5, 0, 0,
  ]);
  expect(wordsOf(pack({ a: 1, narrow: { b: 2, c: 3 }, wide: { d: 4, e: 5n } }))).toEqual([1, 2, 3, 0, 4, 0, 5, 0]);
  expect(wordsOf(pack([1n, 3n].map((handle) => ({ handle, tail: 2 }))))).toEqual([1, 0, 2, 0, 3, 0, 2, 0]);
});
