import { ShaderError } from '@shader/ir';
import { readString, stringWordCount } from '../strings.js';
import { Declarations } from './declarations.js';
import { ExpectedOperands } from './expected-operands.js';
import { bitsOf, coreInstructions, type Entry, enumerants, extendedInstruction, isMask } from './grammar.js';
import { formatNumber, type NumberType, singleType, wordCountOf, wordType } from './numbers.js';
import { quote } from './quoting.js';

/** An id, or the text of any other operand. */
export type DecodedOperand = number | string;

export interface DecodedInstruction {
  readonly name: string;
  readonly result: number | undefined;
  readonly operands: readonly DecodedOperand[];
}

const headerWords = 5;

/** Reads a module's instructions by the grammar. */
export class Decoder {
  private readonly declarations = new Declarations();
  /** Where the current instruction starts in the module. */
  private start = headerWords;
  private name = '';
  private words: number[] = [];
  /** The next unread word of the current instruction. */
  private index = 0;

  constructor(private readonly module: Uint32Array) {}

  decodeAll(): DecodedInstruction[] {
    const instructions: DecodedInstruction[] = [];
    for (; this.start < this.module.length; this.start += this.words.length) instructions.push(this.instruction());
    return instructions;
  }

  private instruction(): DecodedInstruction {
    const instruction = this.open();
    const expected = new ExpectedOperands(instruction);
    const operands: DecodedOperand[] = [];
    let result: number | undefined;
    while (this.index < this.words.length) {
      const kind = expected.take();
      if (kind === undefined) throw this.error('has more words than its operands take');
      if (kind === 'IdResult') result = this.words[this.index++];
      else operands.push(this.operand(kind, expected));
    }
    if (expected.missing) throw this.error(`lacks an operand of kind ${expected.missing}`);
    this.declarations.record(instruction, this.words);
    return { name: this.name, result, operands };
  }

  private open(): Entry {
    const { module, start } = this;
    const opcode = module[start] & 0xffff;
    const wordCount = module[start] >>> 16;
    const instruction = coreInstructions().byValue.get(opcode);
    this.name = instruction?.name ?? `opcode ${opcode}`;
    if (wordCount === 0) throw this.error('has a word count of 0');
    if (start + wordCount > module.length) throw this.error('runs past the end of the module');
    if (!instruction) throw this.error('is not known', 'unsupported');
    this.words = Array.from(module.subarray(start, start + wordCount));
    this.index = 1;
    return instruction;
  }

  private operand(kind: string, expected: ExpectedOperands): DecodedOperand {
    if (kind.startsWith('Id')) return this.words[this.index++];
    switch (kind) {
      case 'LiteralString':
        return this.string();
      case 'LiteralInteger':
        return this.number(wordType);
      case 'LiteralFloat':
        return this.number(singleType);
      case 'LiteralContextDependentNumber':
      case 'CaseLiteral':
        return this.number(this.declarations.literalType(this.words));
      case 'LiteralExtInstInteger':
        return this.extendedOperation(expected);
      case 'LiteralSpecConstantOpInteger':
        return this.specConstantOperation(expected);
      default:
        return this.enumerants(kind, expected);
    }
  }

  private string(): string {
    const from = this.start + this.index;
    const end = this.start + this.words.length;
    this.index += stringWordCount(this.module, from, end);
    if (this.words[this.index - 1] >>> 24 !== 0) throw this.error('has a string with no end');
    return quote(readString(this.module, from, end));
  }

  private number(type: NumberType | undefined): string {
    if (!type) throw this.error('has a literal whose type is not a known number type');
    const end = this.index + wordCountOf(type);
    if (end > this.words.length) throw this.error('ends in the middle of a literal');
    const text = formatNumber(this.words.slice(this.index, end), type);
    this.index = end;
    return text;
  }

  private extendedOperation(expected: ExpectedOperands): string {
    const value = this.words[this.index++];
    const set = this.declarations.setOf(this.words);
    if (!set) throw this.error('names a set that is not the result of an OpExtInstImport');
    const operation = extendedInstruction(set, value);
    if (!operation) throw this.error(`names instruction ${value} of ${set.name}, which is not known`, 'unsupported');
    expected.continueAs(operation);
    return operation.name;
  }

  private specConstantOperation(expected: ExpectedOperands): string {
    const opcode = this.words[this.index++];
    const operation = coreInstructions().byValue.get(opcode);
    if (!operation) throw this.error(`names opcode ${opcode}, which is not known`, 'unsupported');
    expected.continueAs(operation);
    return operation.name.slice('Op'.length);
  }

  private enumerants(kind: string, expected: ExpectedOperands): string {
    const word = this.words[this.index++];
    const found = (isMask(kind) && word !== 0 ? bitsOf(word) : [word]).map((value) => {
      const enumerant = enumerants(kind).byValue.get(value);
      if (!enumerant) throw this.error(`has ${kind} ${value}, which is not known`, 'unsupported');
      return enumerant;
    });
    expected.insertParameters(found);
    return found.map(({ name }) => name).join('|');
  }

  private error(problem: string, code: 'invalid' | 'unsupported' = 'invalid'): ShaderError {
    return new ShaderError(code, `${this.name} ${problem}`, { wordOffset: this.start });
  }
}
