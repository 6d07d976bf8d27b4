// A literal string is UTF-8, packed into words from the low byte up, and ends with a zero byte.

/** Browsers, workers and Node all have it, but the language's own type library does not. */
declare const TextDecoder: new (
  label: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/** The string that starts at word `start`. One with no terminator stops at word `end`. */
export function readString(words: Uint32Array, start: number, end: number): string {
  let text = '';
  for (let index = start; index < end; index++) {
    const word = words[index];
    if ((word & 0x80808080) !== 0) return readUtf8(words, start, end);
    const first = word & 0xff;
    const second = (word >>> 8) & 0xff;
    const third = (word >>> 16) & 0xff;
    const fourth = word >>> 24;
    if (first === 0) return text;
    if (second === 0) return text + String.fromCharCode(first);
    if (third === 0) return text + String.fromCharCode(first, second);
    if (fourth === 0) return text + String.fromCharCode(first, second, third);
    text += String.fromCharCode(first, second, third, fourth);
  }
  return text;
}

/** How many words the string at `start` takes, its terminator included; at most `end - start`. */
export function stringWordCount(words: Uint32Array, start: number, end: number): number {
  for (let index = start; index < end; index++) {
    if (hasZeroByte(words[index])) return index - start + 1;
  }
  return Math.max(end - start, 0);
}

function hasZeroByte(word: number): boolean {
  return (word & 0xff) === 0 || (word & 0xff00) === 0 || (word & 0xff0000) === 0 || word >>> 24 === 0;
}

function readUtf8(words: Uint32Array, start: number, end: number): string {
  const bytes = new Uint8Array(stringWordCount(words, start, end) * 4);
  for (let index = 0; index < bytes.length; index++) bytes[index] = words[start + (index >>> 2)] >>> (8 * (index & 3));
  const length = bytes.indexOf(0);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(length < 0 ? bytes : bytes.subarray(0, length));
}
