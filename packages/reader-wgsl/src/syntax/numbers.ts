// Scans numeric literals. Whether a value fits the type that its suffix names is for the resolver to say.
import { Char, isDigit, lowerCase } from './characters.js';
import { type Lexeme, Token } from './tokens.js';

const hexadecimal = /0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?/iy;
/** So many digits make an integer that a double holds exactly, as it does their power of ten. */
const exactDigits = 15;
/** Digits past these cannot change a double, except by being there. */
const keptHexDigits = 20;

/** Scans the number at a lexeme's start, where there is a digit, or a period and a digit. */
export function scanNumber(text: string, lexeme: Lexeme): void {
  const { start } = lexeme;
  lexeme.suffix = lexeme.value = 0;
  const mayBeHexadecimal = text.charCodeAt(start) === Char.Zero && lowerCase(text.charCodeAt(start + 1)) === Char.X;
  if (!mayBeHexadecimal || !scanHexadecimal(text, lexeme)) scanDecimal(text, lexeme);
  if (lexeme.value === Infinity) invalid(lexeme, 'this number is too large');
}

function scanDecimal(text: string, lexeme: Lexeme): void {
  const { start } = lexeme;
  let end = start;
  let digits = 0;
  let scale = 1;
  let code = text.charCodeAt(end);
  for (; isDigit(code); code = text.charCodeAt(++end)) digits = digits * 10 + (code - Char.Zero);
  const integerEnd = end;
  if (code === Char.Period) {
    for (code = text.charCodeAt(++end); isDigit(code); code = text.charCodeAt(++end)) {
      digits = digits * 10 + (code - Char.Zero);
      scale *= 10;
    }
  }
  const isShort = end - start <= exactDigits;
  const significandEnd = end;
  if (lowerCase(code) === Char.E) code = text.charCodeAt((end = skipExponent(text, end)));

  const isWhole = end === integerEnd;
  lexeme.token = isWhole && code !== Char.F && code !== Char.H ? Token.Integer : Token.Float;
  lexeme.end = end;
  if (isShort && end === significandEnd) lexeme.value = digits / scale;
  else if (lexeme.token === Token.Float) lexeme.value = Number(text.slice(start, end));
  else setInteger(lexeme, text.slice(start, end));
  takeSuffix(lexeme, code);
  if (isWhole && end - start > 1 && text.charCodeAt(start) === Char.Zero)
    invalid(lexeme, 'an integer cannot start with 0');
}

function skipExponent(text: string, letter: number): number {
  const sign = text.charCodeAt(letter + 1);
  let end = sign === Char.Plus || sign === Char.Minus ? letter + 2 : letter + 1;
  if (!isDigit(text.charCodeAt(end))) return letter;
  while (isDigit(text.charCodeAt(end))) end++;
  return end;
}

function scanHexadecimal(text: string, lexeme: Lexeme): boolean {
  hexadecimal.lastIndex = lexeme.start;
  const match = hexadecimal.exec(text) as (string | undefined)[] | null;
  if (!match) return false;
  const [whole, integer = '', fraction, exponent] = match;
  const isInteger = fraction === undefined && exponent === undefined;
  lexeme.token = isInteger ? Token.Integer : Token.Float;
  lexeme.end = hexadecimal.lastIndex;
  // Without an exponent, a float has no suffix: an f would be one of its digits.
  if (isInteger || exponent) takeSuffix(lexeme, text.charCodeAt(lexeme.end));
  if (isInteger) setInteger(lexeme, whole as string);
  else setHexadecimalFloat(lexeme, integer + (fraction ?? ''), Number(exponent ?? 0) - 4 * (fraction?.length ?? 0));
  return true;
}

function setInteger(lexeme: Lexeme, digits: string): void {
  const nearest = Number(digits);
  if (Number.isSafeInteger(nearest)) lexeme.value = nearest;
  else lexeme.value = nearest <= 2 ** 63 && BigInt(digits) < 2n ** 63n ? BigInt(digits) : Infinity;
}

/** The value is `digits`, as an integer, times two to the power of `exponent`. */
function setHexadecimalFloat(lexeme: Lexeme, digits: string, exponent: number): void {
  const significant = digits.replace(/^0+/, '');
  if (!significant) return;
  const dropped = significant.slice(keptHexDigits);
  const significand = BigInt(`0x${significant.slice(0, keptHexDigits)}`) | (/[^0]/.test(dropped) ? 1n : 0n);
  // The power alone may be out of range where the product is not.
  const power = exponent + 4 * dropped.length;
  const half = Math.trunc(power / 2);
  lexeme.value = Number(significand) * 2 ** half * 2 ** (power - half);
  const isExact = lexeme.value !== 0 && BigInt(Number(significand)) === significand;
  if (lexeme.suffix && !isExact) invalid(lexeme, 'this number has more digits than its type holds');
}

function takeSuffix(lexeme: Lexeme, code: number): void {
  const fits = lexeme.token === Token.Integer ? code === Char.I || code === Char.U : code === Char.F || code === Char.H;
  if (!fits) return;
  lexeme.suffix = code;
  lexeme.end++;
}

export function invalid(lexeme: Lexeme, problem: string): void {
  lexeme.token = Token.Invalid;
  lexeme.problem = problem;
}
