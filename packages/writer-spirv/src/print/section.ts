import { ShaderError } from '@shader/ir';
import type { Opcode } from '@shader/spirv';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const maxWordCount = 0xffff;

/** Instructions, as words. */
export class Section {
  readonly words: number[] = [];

  add(opcode: Opcode, operands: readonly number[]): void {
    this.begin(opcode, operands.length);
    for (let index = 0; index < operands.length; index++) this.words.push(operands[index]);
  }

  addResult(opcode: Opcode, type: number, id: number, operands: readonly number[]): void {
    this.begin(opcode, operands.length + 2);
    this.words.push(type, id);
    for (let index = 0; index < operands.length; index++) this.words.push(operands[index]);
  }

  append({ words }: Section): void {
    for (let index = 0; index < words.length; index++) this.words.push(words[index]);
  }

  /** Words are held as signed integers, which V8 stores without boxing. */
  private begin(opcode: Opcode, operandCount: number): void {
    if (operandCount >= maxWordCount)
      throw new ShaderError('limit', `a SPIR-V instruction holds at most ${maxWordCount} words`);
    this.words.push(((operandCount + 1) << 16) | opcode);
  }
}

/** Adds a string's words to `operands`. A null character would end it early, and so becomes an underscore. */
export function withString(operands: number[], text: string): number[] {
  const bytes = /^[^\0\x80-\uffff]*$/.test(text) ? undefined : new TextEncoder().encode(text.replaceAll('\0', '_'));
  const length = bytes ? bytes.length : text.length;
  let word = 0;
  for (let index = 0; index < length; index++) {
    word |= (bytes ? bytes[index] : text.charCodeAt(index)) << ((index & 3) * 8);
    if ((index & 3) < 3) continue;
    operands.push(word);
    word = 0;
  }
  operands.push(word);
  return operands;
}
