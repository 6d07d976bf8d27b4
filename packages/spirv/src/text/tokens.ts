import { checkInputSize, limits, Lines, ShaderError } from '@shader/ir';

export interface Token {
  /** As written: a string keeps its quotes and escapes. */
  readonly text: string;
  readonly offset: number;
}

/** The tokens of an assembly text, read from first to last. */
export class Tokens {
  readonly all: Token[] = [];
  private index = 0;

  constructor(
    private readonly source: string,
    private readonly file: string | undefined,
  ) {
    checkInputSize(source.length);
    const pattern = /;[^\r\n]*|["=]|[^\s;"=]+/g;
    for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
      const offset = match.index;
      if (match[0] === '"') pattern.lastIndex = this.endOfString(offset);
      if (source[offset] !== ';') this.all.push({ text: source.slice(offset, pattern.lastIndex), offset });
      if (this.all.length > limits.tokens)
        throw new ShaderError('limit', `the source has more than ${limits.tokens} tokens`);
    }
  }

  private endOfString(offset: number): number {
    for (let index = offset + 1; index < this.source.length; index++) {
      if (this.source[index] === '"') return index + 1;
      if (this.source[index] === '\\') index++;
    }
    throw this.error({ text: '"', offset }, 'this string has no closing quote');
  }

  get atEnd(): boolean {
    return this.index >= this.all.length;
  }

  /** Whether the next tokens are `%name =`. */
  get atResult(): boolean {
    return this.all[this.index + 1]?.text === '=';
  }

  /** Line breaks mean nothing: an instruction ends where the next one starts. */
  get atOperand(): boolean {
    return !this.atEnd && !this.atResult && !/^Op[A-Z]/.test(this.peek().text);
  }

  peek(): Token {
    return this.all[this.index];
  }

  take(): Token {
    return this.all[this.index++];
  }

  error({ offset }: Token, message: string): ShaderError {
    return new ShaderError('invalid', message, new Lines(this.source, this.file).positionOf(offset));
  }

  /** The error for a token that is not what the grammar wants there. */
  unexpected(token: Token, wanted: string): ShaderError {
    const shown = token.text.length > 60 ? `${token.text.slice(0, 60)}…` : token.text;
    return this.error(token, `expected ${wanted}, found '${shown}'`);
  }
}
