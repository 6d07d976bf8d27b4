import type { Bits, Instruction } from '@shader/ir';
import type { Type } from '@shader/types';
import type { Expression } from './expression.js';

/** What the emitter needs from a target language. */
export interface Dialect {
  /** A scalar, composite or zero. */
  constant(value: Instruction): Expression;
  zero(type: Type): Expression;
  caseLabel(type: Type, bits: Bits): string;
  /** A declaration without its semicolon. `value` is the variable or the value that it is for, if there is one. */
  declare(type: Type, name: string, initial: Expression | undefined, value: Instruction | undefined): string;
  /** Told of a loop that nothing leaves, which some compilers refuse. */
  noteEndlessLoop(loop: Instruction): void;
  /** Whether a value must have a declaration of its own. */
  needsName(value: Instruction): boolean;
  /**
   * Writes any instruction but a variable, a pointer, a construct or an exit from one. It may add statements. Gives
   * the result or, for a call, the text of the call.
   */
  lower(instruction: Instruction): Expression | undefined;
}
