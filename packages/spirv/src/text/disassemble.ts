import { toWords } from '../words.js';
import { type DecodedInstruction, type DecodedOperand, Decoder } from './decoder.js';
import { friendlyNames } from './friendly-names.js';

export interface DisassembleOptions {
  /** Prints every id as its number. By default ids take the author's names, or names such as `%v4float`. */
  rawIds?: boolean;
}

const opcodeColumn = 15;

/** Prints a module in the syntax of spirv-dis, which `assemble` and spirv-as read back. */
export function disassemble(input: Uint8Array | Uint32Array | ArrayBuffer, options: DisassembleOptions = {}): string {
  const words = toWords(input);
  const instructions = new Decoder(words).decodeAll();
  const names = options.rawIds ? new Map<number, string>() : friendlyNames(instructions);
  return [...headerLines(words), ...instructions.map((instruction) => line(instruction, names)), ''].join('\n');
}

function headerLines([, version, generator, bound, schema]: Uint32Array): string[] {
  return [
    '; SPIR-V',
    `; Version: ${(version >>> 16) & 0xff}.${(version >>> 8) & 0xff}`,
    `; Generator: ${generator >>> 16}; ${generator & 0xffff}`,
    `; Bound: ${bound}`,
    `; Schema: ${schema}`,
  ];
}

function line({ name, result, operands }: DecodedInstruction, names: ReadonlyMap<number, string>): string {
  const spell = (operand: DecodedOperand): string =>
    typeof operand === 'string' ? operand : `%${names.get(operand) ?? operand}`;
  const assignment = result === undefined ? '' : `${spell(result)} = `;
  return assignment.padStart(opcodeColumn) + [name, ...operands.map(spell)].join(' ');
}
