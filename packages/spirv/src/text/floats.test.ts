import * as fc from 'fast-check';
import { floatFormat, formatFloatBits, parseFloatBits } from './floats.js';

test.each([
  [32, '1', 0x3f800000n],
  [32, '-0.0', 0x80000000n],
  [32, '.5e1', 0x40a00000n],
  [32, '1e-45', 1n],
  [32, '3.4028235e38', 0x7f7fffffn],
  // Just above a tie, which a double would round down to the tie.
  [32, '1.000000059604644775390625000001', 0x3f800001n],
  [32, '1.000000059604644775390625', 0x3f800000n],
  [32, '0x1p+128', 0x7f800000n],
  [32, '-0x1.8p+128', 0xffc00000n],
  [32, '0x1p+200', 0x7f800000n],
  [32, '0x1p-149', 1n],
  [16, '0.3', 0x34ccn],
  [16, '0x1.ffcp+15', 0x7bffn],
  [64, '0.1', 0x3fb999999999999an],
  [32, '1e39', undefined],
  [16, '70000', undefined],
  [32, 'nan', undefined],
  [32, '.', undefined],
  [32, '0x10', undefined],
])('%i-bit %s', (width, text, bits) => {
  expect(parseFloatBits(text, floatFormat(width))).toBe(bits);
});

test.each([
  [32, 0x3dcccccdn, '0.1'],
  [32, 0x80000000n, '-0'],
  [32, 0x7fc00001n, '0x1.800002p+128'],
  [32, 3n, '0x1.8p-148'],
  [16, 0x3e00n, '0x1.8p+0'],
  [64, 0x0010000000000000n, '2.2250738585072014e-308'],
])('%i-bit %s prints as %s', (width, bits, text) => {
  expect(formatFloatBits(bits, floatFormat(width))).toBe(text);
});

test.each([16, 32, 64])('every %i-bit pattern survives printing', async (width) => {
  const format = floatFormat(width);
  const patterns = fc.bigInt(0n, 2n ** BigInt(width) - 1n);
  const survives = (bits) => expect(parseFloatBits(formatFloatBits(bits, format), format)).toBe(bits);
  await fc.assert(fc.property(patterns, survives), { numRuns: 1000 });
});
