import { Declarations } from './declarations.js';
import { ExpectedOperands } from './expected-operands.js';
import { coreInstructions, type Entry, enumerants, extendedInstruction, isMask } from './grammar.js';
import type { IdNumbering } from './ids.js';
import { describeType, type NumberType, parseNumber, singleType, wordType } from './numbers.js';
import { encodeString, unquote } from './quoting.js';
import type { Token, Tokens } from './tokens.js';

const maxWordCount = 0xffff;

/** Turns tokens into words, one instruction at a time. It checks the grammar, not the meaning. */
export class Encoder {
  private readonly declarations = new Declarations();
  private words: number[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly ids: IdNumbering,
  ) {}

  nextInstruction(): readonly number[] {
    const { tokens } = this;
    this.words = [];
    if (tokens.peek().text.startsWith('!')) {
      do this.rawOperand(tokens.take());
      while (tokens.atOperand);
      return this.words;
    }
    const result = tokens.atResult ? this.takeResult() : undefined;
    const name = tokens.take();
    const instruction = coreInstructions().byName.get(name.text);
    if (!instruction) throw tokens.unexpected(name, 'an instruction');
    const hasResult = instruction.operands.some(({ kind }) => kind === 'IdResult');
    if (hasResult && !result) throw tokens.error(name, `${name.text} needs a result: write '%name = ${name.text}'`);
    if (!hasResult && result) throw tokens.error(result, `${name.text} has no result`);

    this.words.push(instruction.value);
    this.operands(name, new ExpectedOperands(instruction), result);
    const { words } = this;
    if (words.length > maxWordCount) throw tokens.error(name, `${name.text} is longer than ${maxWordCount} words`);
    words[0] += words.length * 0x10000;
    this.declarations.record(instruction, words);
    return words;
  }

  private takeResult(): Token {
    const result = this.tokens.take();
    const equals = this.tokens.take();
    if (this.tokens.atEnd) throw this.tokens.error(equals, "expected an instruction after '='");
    return result;
  }

  private operands(name: Token, expected: ExpectedOperands, result: Token | undefined): void {
    const { tokens } = this;
    for (;;) {
      if (result && expected.next?.kind === 'IdResult') {
        expected.take();
        this.id(result);
      }
      if (!tokens.atOperand) break;
      const kind = expected.take();
      if (tokens.peek().text.startsWith('!')) {
        if (kind === undefined) return;
        this.rawOperand(tokens.take());
        if (result && expected.next?.kind === 'IdResult') this.id(result);
        // After a raw word the grammar no longer says what comes next.
        while (tokens.atOperand) this.rawOperand(tokens.take());
        return;
      }
      if (kind === undefined) throw tokens.unexpected(tokens.peek(), `the end of ${name.text}`);
      this.operand(kind, tokens.take(), expected);
    }
    if (expected.missing) throw tokens.error(name, `${name.text} lacks an operand of kind ${expected.missing}`);
  }

  private operand(kind: string, token: Token, expected: ExpectedOperands): void {
    if (kind.startsWith('Id')) return this.id(token);
    switch (kind) {
      case 'LiteralString':
        return this.string(token);
      case 'LiteralInteger':
        return this.number(token, wordType);
      case 'LiteralFloat':
        return this.number(token, singleType);
      case 'LiteralContextDependentNumber':
        return this.typedNumber(token, "the constant's type is not a known integer or float type");
      case 'CaseLiteral':
        return this.typedNumber(token, 'the selector is not a known integer value');
      case 'LiteralExtInstInteger':
        return this.operation(this.extendedOperation(token), expected);
      case 'LiteralSpecConstantOpInteger':
        return this.operation(this.specConstantOperation(token), expected);
      default:
        return expected.insertParameters(this.enumerants(kind, token));
    }
  }

  /** An operand whose spelling alone says what it is. `!7` is the word 7, wherever it stands. */
  private rawOperand(token: Token): void {
    const { text, offset } = token;
    if (text.startsWith('%')) this.id(token);
    else if (text.startsWith('"')) this.string(token);
    else if (text.startsWith('!')) this.number({ text: text.slice(1), offset }, wordType);
    else if (/^[+-]?(0x[\da-f]+|\d+)$/i.test(text)) {
      this.number(token, { kind: 'integer', width: 32, signed: text.startsWith('-') });
    } else this.number(token, singleType);
  }

  private id(token: Token): void {
    if (!/^%\w+$/.test(token.text)) throw this.tokens.unexpected(token, 'an id such as %name');
    this.words.push(this.ids.idOf(token.text));
  }

  private string(token: Token): void {
    if (!token.text.startsWith('"')) throw this.tokens.unexpected(token, 'a string in quotes');
    for (const word of encodeString(unquote(token.text))) this.words.push(word);
  }

  private number(token: Token, type: NumberType): void {
    const words = parseNumber(token.text, type);
    if (!words) throw this.tokens.unexpected(token, `a ${describeType(type)}`);
    this.words.push(...words);
  }

  private typedNumber(token: Token, messageIfUntyped: string): void {
    const type = this.declarations.literalType(this.words);
    if (!type) throw this.tokens.error(token, messageIfUntyped);
    this.number(token, type);
  }

  private operation(operation: Entry, expected: ExpectedOperands): void {
    this.words.push(operation.value);
    expected.continueAs(operation);
  }

  private extendedOperation(token: Token): Entry {
    const set = this.declarations.setOf(this.words);
    if (!set) throw this.tokens.error(token, 'the set of this instruction is not the result of an OpExtInstImport');
    const value = parseNumber(token.text, wordType)?.[0];
    const operation = value === undefined ? set.instructions.byName.get(token.text) : extendedInstruction(set, value);
    if (!operation) throw this.tokens.unexpected(token, `an instruction of ${set.name}`);
    return operation;
  }

  private specConstantOperation(token: Token): Entry {
    const operation = coreInstructions().byName.get(`Op${token.text}`);
    if (!operation) throw this.tokens.unexpected(token, "an instruction's name without 'Op'");
    return operation;
  }

  /** Encodes one enumerant or a mask of several, and gives them in the order of their parameters. */
  private enumerants(kind: string, token: Token): Entry[] {
    const found = new Set<Entry>();
    for (const name of isMask(kind) ? token.text.split('|') : [token.text]) {
      const enumerant = enumerants(kind).byName.get(name);
      if (!enumerant) throw this.tokens.unexpected(token, `an operand of kind ${kind}`);
      found.add(enumerant);
    }
    const sorted = [...found].sort((a, b) => a.value - b.value);
    this.words.push(sorted.reduce((mask, { value }) => mask | value, 0) >>> 0);
    return sorted;
  }
}
