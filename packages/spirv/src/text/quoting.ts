/** Browsers, workers and Node all have it, but the language's own type library does not. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** A backslash only protects the next character: `\n` is the letter n. */
export function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(.)/gs, '$1');
}

export function encodeString(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  const words = new Array<number>((bytes.length >>> 2) + 1).fill(0);
  bytes.forEach((byte, index) => (words[index >>> 2] += byte * 256 ** (index & 3)));
  return words;
}
