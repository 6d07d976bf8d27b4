// Built-in functions of the bits of 32-bit integers. A result may have either sign, and the caller wraps it.

export function countOneBits(word: number): number {
  let count = 0;
  for (let rest = word | 0; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The highest bit that differs from the sign, which for a u32 is never negative. -1 if there is none. */
export function firstLeadingBit(word: number): number {
  return 31 - Math.clz32(word < 0 ? ~word : word);
}

export function firstTrailingBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function reverseBits(word: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((word >>> bit) & 1);
  return reversed;
}

export function extractBits(word: number, offset: number, count: number, isSigned: boolean): number {
  if (count === 0) return 0;
  const atTop = word << (32 - offset - count);
  return isSigned ? atTop >> (32 - count) : atTop >>> (32 - count);
}

export function insertBits(word: number, bits: number, offset: number, count: number): number {
  const mask = (2 ** count - 1) << offset;
  return (word & ~mask) | ((bits << offset) & mask);
}

/** Fills a u32 with the low bits of two or four integers, the first lowest. */
export function pack(fields: readonly number[]): number {
  const width = 32 / fields.length;
  return fields.reduce((word, field, index) => insertBits(word, field, index * width, width), 0) >>> 0;
}

export function unpack(word: number, count: number, isSigned: boolean): number[] {
  const width = 32 / count;
  return Array.from({ length: count }, (_, index) => extractBits(word, index * width, width, isSigned));
}
