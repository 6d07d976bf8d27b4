import type { Buffer } from './model/memory.js';

const wordsPerLine = 10;

function directive(head: string, words: readonly string[]): string {
  const lines = Array.from({ length: Math.ceil(words.length / wordsPerLine) }, (_, line) =>
    words.slice(line * wordsPerLine, (line + 1) * wordsPerLine).join(' '),
  );
  return `//> ${head}: ${lines.join('\n//>   ')}\n`;
}

function spell(bits: number): string {
  return bits < 0x10000 ? String(bits) : `0x${bits.toString(16)}`;
}

/** The directives that make a case of a program. It writes only to the first buffer, which must end as `results`. */
export function caseHeader(buffers: readonly Buffer[], results?: readonly number[]): string {
  const inputs = buffers.map(({ kind, words }, binding) =>
    directive(
      `${kind} ${binding}`,
      words.map((word) => (word ? spell(word.bits) : '_')),
    ),
  );
  const expected = buffers[0].words.map((word, index) => {
    if (!word) return '_';
    const bits = results?.[index] ?? word.bits;
    // Neither language says which sign a zero has.
    return word.isFloat && bits << 1 === 0 ? '+-0' : spell(bits);
  });
  return [...inputs, directive('expect 0', expected)].join('');
}
