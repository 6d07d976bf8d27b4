import { formatFloat, formatUnsigned } from './literals.js';

const view = new DataView(new ArrayBuffer(8));

function f32Of(bits: number): number {
  view.setUint32(0, bits);
  return view.getFloat32(0);
}

it.each([
  [1, 32, '1.0'],
  [-0, 32, '-0.0'],
  [Math.fround(0.1), 32, '0.1'],
  [16777216, 32, '16777216.0'],
  [1e10, 32, '1e+10'],
  [Math.fround(1e-10), 32, '1e-10'],
  [f32Of(0x7f7fffff), 32, '3.4028235e+38'],
  [Math.fround(0.1), 64, '0.10000000149011612'],
  [65504, 16, '65504.0'],
])('%p at %d bits is %s', (value, bits, text) => expect(formatFloat(value, bits)).toBe(text));

it.each([32, 64])('random floats of %d bits read back the same, and never as integers', (bits) => {
  let state = 0x2545f491;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    return (state ^= state << 5) >>> 0;
  };
  const values = Array.from({ length: 20000 }, () => {
    view.setUint32(0, next());
    view.setUint32(4, next());
    return bits === 32 ? view.getFloat32(0) : view.getFloat64(0);
  });
  const wrong = values.filter(Number.isFinite).filter((value) => {
    const text = formatFloat(value, bits);
    return !/[.e]/.test(text) || !Object.is(bits === 32 ? Math.fround(Number(text)) : Number(text), value);
  });
  expect(wrong).toEqual([]);
});

// Read straight into an f32, 7.038531e-26 is 0x15ae43fd. Read through a double, it is 0x15ae43fe.
it('avoids digits whose value depends on how a compiler rounds', () => {
  expect([0x15ae43fd, 0x15ae43fe].map((bits) => formatFloat(f32Of(bits), 32))).not.toContain('7.038531e-26');
});

it('writes large unsigned integers in hexadecimal', () => {
  expect([65536, 0xffff_ffff, 1n << 40n].map(formatUnsigned)).toEqual(['65536', '0xffffffff', '0x10000000000']);
});
