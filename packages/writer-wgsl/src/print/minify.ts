// The names are short already. The code has no comments or strings, so what is left to drop is plain to see in its tokens.
import type { Namer } from '@shader/emit';

/** A mark of a source position, a number, a word, an operator between blanks, or any other character. */
const tokenPattern = /\uE000.*?\uE001|\d[\w.]*(?:(?<=\de)[+-]\d+h?)?|\w+|(?<= )[-+*/%&|^<>=!]{1,3}(?= )|--|\S/g;

/** Pairs of operators that would read as another token, or as a comment. */
const fusingPairs = ['--', '&&', '/*'];

const wholeNumber = /^\d{1,7}(\.0|u)$/;
/** Calls whose arguments all have one scalar type, which the callee or some argument that is no literal settles. */
const settlesArguments = /^(vec\d[fu]|mat\dx\df|min|max|clamp|mix|pow|step|smoothstep|atan2|fma)$/;
const shortType = /^(vec\d[fhiu]|mat\dx\d[fh]|[fiu]32|bool|sampler|sampler_comparison)$/;

export function minify(code: string, namer: Namer): string {
  const tokens = dropNeedless([...code.matchAll(tokenPattern)], code);
  let text = '';
  let last = '';
  for (const token of withAliases(tokens, namer)) {
    text += /^\w\w/.test(last + token[0]) || fusingPairs.includes(last + token[0]) ? ` ${token}` : token;
    last = token[token.length - 1];
  }
  return text;
}

/** Drops brackets around conditions, commas that end lists, and the parts of numbers that say nothing. */
function dropNeedless(matches: readonly RegExpExecArray[], code: string): string[] {
  const at = (index: number): string => matches[index]?.[0] ?? '';
  const isBinary = (index: number): boolean =>
    /^[-+*/%&|^<>=!]/.test(at(index)) &&
    code[matches[index].index - 1] === ' ' &&
    code[matches[index].index + at(index).length] === ' ';
  const tokens: string[] = [];
  /** For each open bracket, the token before it. */
  const openers: string[] = [];
  /** Whether what stands around a literal gives it its type. One that is shifted, or declares a name, has only its own. */
  const isSettled = (index: number): boolean => {
    const before = at(index - 1) === '-' && !isBinary(index - 1) ? index - 2 : index - 1;
    if (before < index - 1 && at(index) === '0.0') return false;
    if (isBinary(index + 1)) return !/^(<<|>>)$/.test(at(index + 1));
    if (at(before) === '=') return !/^(let|var|const)$/.test(at(before - 2));
    if (isBinary(before) || at(before) === 'return') return true;
    return /^[(,]$/.test(at(before)) && settlesArguments.test(openers[openers.length - 1]);
  };
  for (const [index, [token]] of matches.entries()) {
    // The condition of a `break if` has no brackets of its own.
    if (token === '(' || token === '[') openers.push(token === '(' && at(index - 2) !== 'break' ? at(index - 1) : '');
    const opener = token === ')' || token === ']' ? openers.pop() : token === '(' ? openers.at(-1) : '';
    if (opener === 'if' || opener === 'while' || opener === 'switch') continue;
    if (token === ',' && /^[)}]$/.test(at(index + 1))) continue;
    if (wholeNumber.test(token) && isSettled(index)) tokens.push(String(parseInt(token)));
    else tokens.push(/^\d/.test(token) ? token.replace(/(?<=\d\.)0(?!\d)|^0(?=\.0*[1-9])|(?<=e)\+/, '') : token);
  }
  return tokens;
}

/** Gives an alias to each type that is named often enough to pay for one. */
function withAliases(tokens: string[], namer: Namer): string[] {
  const counts = new Map<string, number>();
  for (const token of tokens) if (shortType.test(token)) counts.set(token, (counts.get(token) ?? 0) + 1);
  const aliases = new Map<string, string>();
  const declarations: string[] = [];
  let alias = namer.global('');
  for (const [type, count] of [...counts].sort((a, b) => b[1] * b[0].length - a[1] * a[0].length)) {
    if (count * (type.length - alias.length) <= `alias ${alias}=${type};`.length) continue;
    aliases.set(type, alias);
    declarations.push('alias', alias, '=', type, ';');
    alias = namer.global('');
  }
  return tokens.map((token) => aliases.get(token) ?? token).concat(declarations);
}

/** A helper's text with one letter for each parameter and each `let`. It names nothing else of the module. */
export function withShortLocals(text: string): string {
  const locals: string[] = text.match(/\w+(?=:| = )/g) ?? [];
  return text.replace(/(?<![.\w])\w+/g, (word) =>
    locals.includes(word) ? String.fromCharCode('a'.charCodeAt(0) + locals.indexOf(word)) : word,
  );
}
