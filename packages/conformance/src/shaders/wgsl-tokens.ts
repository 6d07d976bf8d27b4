// Splits WGSL into tokens with no help from our reader, which is what is being judged.

export interface Token {
  readonly kind: 'word' | 'number' | 'symbol';
  readonly text: string;
  readonly start: number;
}

const word = String.raw`[_\p{XID_Start}]\p{XID_Continue}*`;
const hexadecimal = String.raw`0[xX][\da-fA-F]*\.?[\da-fA-F]*(?:[pP][+-]?\d+)?`;
const decimal = String.raw`(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?`;
const symbol = String.raw`<<=?|>>=?|&&|\|\||\+\+|--|->|[-+*/%&|^=!<>]=|\S`;
const tokenSource = String.raw`//.*|/\*|(${word})|((?:${hexadecimal}|${decimal})[iufh]?)|(${symbol})`;

/** `>>` is one token even where it closes two template lists. */
export function tokenize(text: string): Token[] {
  const pattern = new RegExp(tokenSource, 'gu');
  const tokens: Token[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const kind = match[1] ? 'word' : match[2] ? 'number' : match[3] ? 'symbol' : undefined;
    if (kind) tokens.push({ kind, text: match[0], start: match.index });
    else if (match[0] === '/*') pattern.lastIndex = endOfComment(text, match.index);
  }
  return tokens;
}

function endOfComment(text: string, start: number): number {
  let depth = 0;
  for (const { 0: mark, index } of text.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark === '/*' ? 1 : -1;
    if (depth === 0) return start + index + mark.length;
  }
  return text.length;
}
