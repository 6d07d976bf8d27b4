// prettier-ignore
export enum Char {
  Null = 0, Tab = 9, LineFeed = 10, CarriageReturn = 13, Space = 32, Bang = 33, Percent = 37, And = 38, OpenParen = 40,
  CloseParen = 41, Star = 42, Plus = 43, Comma = 44, Minus = 45, Period = 46, Slash = 47, Zero = 48, Nine = 57,
  Colon = 58, Semicolon = 59, Less = 60, Equal = 61, Greater = 62, At = 64, OpenBracket = 91, CloseBracket = 93,
  Caret = 94, Underscore = 95, A = 97, E = 101, F = 102, H = 104, I = 105, U = 117, X = 120, Z = 122, OpenBrace = 123,
  Bar = 124, CloseBrace = 125, Tilde = 126, LastAscii = 127,
}

/** The lower-case form of an ASCII letter. No other character gives a letter. */
export function lowerCase(code: number): number {
  return code | 0x20;
}

export function isDigit(code: number): boolean {
  return code >= Char.Zero && code <= Char.Nine;
}

export function isAsciiWordStart(code: number): boolean {
  const lower = lowerCase(code);
  return (lower >= Char.A && lower <= Char.Z) || code === Char.Underscore;
}

function isLineBreak(code: number): boolean {
  if (code <= Char.LastAscii) return code >= Char.LineFeed && code <= Char.CarriageReturn;
  return code === 0x85 || code === 0x2028 || code === 0x2029;
}

export function isBlank(code: number): boolean {
  return code === Char.Space || code === Char.Tab || isLineBreak(code) || code === 0x200e || code === 0x200f;
}
