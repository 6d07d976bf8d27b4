import type { Bits, If, Instruction, Loop, Switch } from '@shader/ir';
import type { Type } from '@shader/types';
import type { Expression } from './expression.js';
import type { Statement } from './statement.js';

/** How a target's constructs differ from C's. */
export interface Grammar {
  /**
   * Whether it has WGSL's `loop` and `continuing` in place of `do` and the comma. Such a target also takes `continue` in a
   * switch, and ends a case without `break`.
   */
  readonly hasContinuing: boolean;
  caseHeader(labels: readonly string[], isDefault: boolean): string;
}

/** What the emitter needs from a target language. */
export abstract class Dialect {
  abstract readonly grammar: Grammar;
  /** Whether a `return` is safe only in an outermost loop. */
  abstract readonly losesInnerReturns: boolean;
  /** A scalar, composite or zero. */
  abstract constant(value: Instruction): Expression;
  abstract zero(type: Type): Expression;
  abstract caseLabel(type: Type, bits: Bits): string;
  /** A declaration without its semicolon. `value` is the variable or the value that it is for, if there is one. */
  abstract declare(type: Type, name: string, initial: Expression | undefined, value: Instruction | undefined): string;
  /** May change a loop's statement, and add others before it. */
  abstract finishLoop(loop: Loop, statement: Statement): void;
  /** Adds the statements that leave the current function. */
  abstract writeReturn(result: Expression | undefined): void;
  /** Whether a switch is written as a chain of `if`s. */
  abstract isChain(construct: Switch): boolean;
  /** Whether an `if` is written as just the statements in it. */
  abstract isUnconditional(instruction: If): boolean;
  /** Whether a value or a variable must have a declaration of its own. */
  abstract needsName(value: Instruction): boolean;
  /** Told of a variable that is not declared, since the text of the one value that it holds stands for it. */
  abstract noteForwarded(variable: Instruction, value: Instruction): void;
  /**
   * Writes any instruction but a variable, a pointer, a construct or an exit from one. It may add statements. Gives
   * the result or, for a call, the text of the call.
   */
  abstract lower(instruction: Instruction): Expression | undefined;
}
