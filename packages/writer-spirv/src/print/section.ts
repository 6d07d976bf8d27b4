import { ShaderError } from '@shader/ir';
import { Opcode } from '@shader/spirv';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const maxWordCount = 0xffff;

/** Instructions, as words. */
export class Section {
  readonly words: number[] = [];

  add(opcode: Opcode, operands: readonly number[]): void {
    this.begin(opcode, operands.length);
    for (let index = 0; index < operands.length; index++) this.words.push(operands[index]);
  }

  /** An instruction with a result and no type. */
  addDefinition(opcode: Opcode, id: number, operands: readonly number[]): void {
    this.begin(opcode, operands.length + 1);
    this.words.push(id);
    for (let index = 0; index < operands.length; index++) this.words.push(operands[index]);
  }

  addResult(opcode: Opcode, type: number, id: number, operands: readonly number[]): void {
    this.begin(opcode, operands.length + 2);
    this.words.push(type, id);
    for (let index = 0; index < operands.length; index++) this.words.push(operands[index]);
  }

  /** The name of an id, or of one of its members. It must be short enough for an instruction. */
  addName(id: number, member: number | undefined, text: string): void {
    const { words } = this;
    const start = words.push(0, id) - 2;
    if (member !== undefined) words.push(member);
    withString(words, text);
    words[start] = ((words.length - start) << 16) | (member === undefined ? Opcode.Name : Opcode.MemberName);
  }

  /** Words are held as signed integers, which V8 stores without boxing. */
  private begin(opcode: Opcode, operandCount: number): void {
    if (operandCount >= maxWordCount)
      throw new ShaderError('limit', `a SPIR-V instruction holds at most ${maxWordCount} words`);
    this.words.push(((operandCount + 1) << 16) | opcode);
  }
}

/** Tells declarations apart. Most are a few small numbers, which fit in one. Hashing a new string costs far more. */
export function keyOf(opcode: Opcode, first: number, rest: readonly number[]): string | number {
  let key = opcode * 0x100 + first;
  let fits = first < 0x100;
  for (let index = 0; fits && index < rest.length; index++) {
    key = key * 0x100 + rest[index];
    fits = rest[index] < 0x100;
  }
  // With the opcode as its leading digit, the number also tells how many operands there are.
  return fits && opcode < 0x100 && key <= Number.MAX_SAFE_INTEGER ? key : `${opcode} ${first} ${rest.join()}`;
}

/** Adds a string's words to `operands`. A null character would end it early, and so becomes an underscore. */
export function withString(operands: number[], text: string): number[] {
  const bytes = isPlainAscii(text) ? undefined : new TextEncoder().encode(text.replaceAll('\0', '_'));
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

function isPlainAscii(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 0 || code > 0x7f) return false;
  }
  return true;
}
