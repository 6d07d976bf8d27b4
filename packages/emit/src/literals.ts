/** The shortest decimal that reads back as a finite float, always with a point or an exponent. */
export function formatFloat(value: number, bits: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 65536 && !Object.is(value, -0)) return `${value}.0`;
  let shortest = value;
  // Every f16 is an f32 too, and the digits that single out that f32 also single out the f16.
  if (bits < 64 && Math.fround(value) === value && !(Number.isInteger(value * 16) && Math.abs(value) < 65536)) {
    // Most literals have few decimals, and rounding finds those much sooner than printing does.
    const units = Math.round(value * 1e4);
    shortest = units / 1e4;
    if (Math.abs(value) <= 100 && readsAs(shortest, value)) return formatTenThousandths(units);
    for (let digits = 6; !readsAs(shortest, value) || (digits === 6 && Math.abs(value) > 100); digits++) {
      shortest = Number(value.toPrecision(digits));
    }
  }
  if (Object.is(shortest, -0)) return '-0.0';
  const text = Math.abs(shortest) >= 1e9 ? shortest.toExponential() : String(shortest);
  return Number.isInteger(shortest) && Math.abs(shortest) < 1e9 ? `${text}.0` : text;
}

/** V8 prints small integers far sooner than fractions. */
function formatTenThousandths(units: number): string {
  const size = Math.abs(units);
  let fraction = size % 1e4;
  const zeros = fraction < 10 ? '000' : fraction < 100 ? '00' : fraction < 1000 ? '0' : '';
  while (fraction > 0 && fraction % 10 === 0) fraction /= 10;
  return `${units < 0 ? '-' : ''}${Math.floor(size / 1e4)}.${zeros}${fraction}`;
}

/**
 * Whether the digits of a double give this f32. If the double lies halfway between two, a compiler that rounds the
 * digits once may pick the other.
 */
function readsAs(candidate: number, value: number): boolean {
  const mirrored = 2 * candidate - value;
  return Math.fround(candidate) === value && (candidate === value || Math.fround(mirrored) !== mirrored);
}

/** An unsigned integer: in hexadecimal if it is large, since then it is most often a mask. */
export function formatUnsigned(value: number | bigint): string {
  return value >= 0xff_ffff ? `0x${value.toString(16)}` : String(value);
}
