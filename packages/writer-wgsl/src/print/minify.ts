const isWordCharacter = (character: string): boolean => /\w/.test(character);

/** Pairs of operators that would read as another token, or as a comment. */
const fusingPairs = ['--', '&&', '/*'];

/** The names are short already. The code has no comments or strings, so what is left to drop is plain to see. */
export function minify(code: string): string {
  const dropBlank = (blank: string, offset: number, text: string): string => {
    const [before = '', after = ''] = [text[offset - 1], text[offset + blank.length]];
    return (isWordCharacter(before) && isWordCharacter(after)) || fusingPairs.includes(before + after) ? ' ' : '';
  };
  return code
    .replace(/\s+/g, dropBlank)
    .replace(/,}/g, '}')
    .replace(/(?<=\d\.)0(?!\d)|(?<![\w.])0(?=\.0*[1-9])/g, '');
}

/** A helper's text with one letter for each parameter and each `let`. It names nothing else of the module. */
export function withShortLocals(text: string): string {
  const locals: string[] = text.match(/\w+(?=:| = )/g) ?? [];
  return text.replace(/(?<![.\w])\w+/g, (word) =>
    locals.includes(word) ? String.fromCharCode('a'.charCodeAt(0) + locals.indexOf(word)) : word,
  );
}
