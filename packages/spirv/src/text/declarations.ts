import { Opcode } from '../enums.js';
import { readString } from '../strings.js';
import { floatFormat } from './floats.js';
import { type Entry, type ExtendedSet, extendedSet } from './grammar.js';
import type { NumberType } from './numbers.js';

/** What earlier instructions say about how later ones are encoded: the types of numbers, and the imported sets. */
export class Declarations {
  private readonly numberTypes = new Map<number, NumberType>();
  private readonly valueTypes = new Map<number, number>();
  private readonly sets = new Map<number, ExtendedSet>();

  /** `words` is one whole instruction. */
  record(instruction: Entry, words: readonly number[]): void {
    const [, id, width] = words;
    if (instruction.value === Opcode.TypeInt) {
      if (width >= 1 && width <= 64) this.numberTypes.set(id, { kind: 'integer', width, signed: words[3] !== 0 });
    } else if (instruction.value === Opcode.TypeFloat) {
      const format = floatFormat(width, words[3]);
      if (format) this.numberTypes.set(id, { kind: 'float', width, format });
    } else if (instruction.value === Opcode.ExtInstImport) {
      this.sets.set(id, extendedSet(readString(Uint32Array.from(words), 2, words.length)));
    } else if (instruction.operands[0]?.kind === 'IdResultType') {
      this.valueTypes.set(words[2], words[1]);
    }
  }

  /** The type of a constant's value or of a case label, given the words of its instruction so far. */
  literalType(words: readonly number[]): NumberType | undefined {
    const isSwitch = (words[0] & 0xffff) === Opcode.Switch;
    const type = this.numberTypes.get(isSwitch ? (this.valueTypes.get(words[1]) ?? 0) : words[1]);
    return isSwitch && type?.kind === 'float' ? undefined : type;
  }

  /** The set that an OpExtInst draws from, given its words so far. */
  setOf(words: readonly number[]): ExtendedSet | undefined {
    return this.sets.get(words[3]);
  }
}
