/** The shortest decimal that reads back as a finite float, always with a point or an exponent. */
export function formatFloat(value: number, bits: number): string {
  let shortest = value;
  // Every f16 is an f32 too, and the digits that single out that f32 also single out the f16.
  if (bits < 64 && !(Number.isInteger(value * 16) && Math.abs(value) < 65536)) {
    for (let digits = 6; digits <= 9; digits++) {
      shortest = Number(value.toPrecision(digits));
      if (Math.fround(shortest) === value) break;
    }
  }
  if (Object.is(shortest, -0)) return '-0.0';
  const text = Math.abs(shortest) >= 1e9 ? shortest.toExponential() : String(shortest);
  return Number.isInteger(shortest) && Math.abs(shortest) < 1e9 ? `${text}.0` : text;
}

/** An unsigned integer: in hexadecimal if it is large, since then it is most often a mask. */
export function formatUnsigned(value: number | bigint): string {
  return value >= 0xff_ffff ? `0x${value.toString(16)}` : String(value);
}
