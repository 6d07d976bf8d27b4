// Finds the statements of WGSL from its tokens alone, with no help from our reader, which is what is being judged.
import { type Token, tokenize } from '../shaders/wgsl-tokens.js';

/** A statement, or a function. */
export interface SourceStatement {
  readonly start: number;
  /** Its own tokens, without those of the statements inside it. */
  readonly tokens: Token[];
  /** Undefined for a function. */
  readonly parent: SourceStatement | undefined;
}

export function findStatements(text: string): SourceStatement[] {
  const tokens = tokenize(text);
  const found: SourceStatement[] = [];
  let at = 0;

  /** Reads up to a `;`, or to the end of a block that no `else` follows. */
  function readStatement(parent: SourceStatement | undefined): void {
    const statement: SourceStatement = { start: tokens[at].start, tokens: [], parent };
    const has = (word: string): boolean => statement.tokens.some((token) => token.text === word);
    const index = found.push(statement) - 1;
    for (let depth = 0; at < tokens.length;) {
      const token = tokens[at++];
      statement.tokens.push(token);
      depth += Number(token.text === '(') - Number(token.text === ')');
      if (token.text === ';' && depth === 0) break;
      if (token.text !== '{') continue;
      if (has('switch')) readCases(statement);
      else if (parent || has('fn')) readBlock(statement);
      else while (tokens[at++].text !== '}');
      if (tokens[at]?.text !== 'else') break;
    }
    if (!parent && !has('fn')) found.splice(index, 1);
  }

  function readBlock(owner: SourceStatement): void {
    while (tokens[at].text !== '}') readStatement(owner);
    owner.tokens.push(tokens[at++]);
  }

  function readCases(owner: SourceStatement): void {
    while (tokens[at].text !== '}') {
      owner.tokens.push(tokens[at]);
      if (tokens[at++].text === '{') readBlock(owner);
    }
    at++;
  }

  while (at < tokens.length) readStatement(undefined);
  return found;
}
