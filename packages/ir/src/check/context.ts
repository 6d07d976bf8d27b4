import { describeType, type Type, type TypeManager } from '@shader/types';
import type { Op } from '../enums.js';
import type { ErrorCode } from '../error.js';
import type { Instruction } from '../instruction.js';
import { operations } from '../operations.js';

/** What a typing rule needs from its caller. */
export interface RuleContext {
  readonly types: TypeManager;
  fail(message: string, code?: ErrorCode): never;
}

export type Operands = readonly Instruction[];

/** Reports operands that an operation does not take. */
export function mismatch(context: RuleContext, op: Op, args: Operands, result?: Type): never {
  const operands = args.map((arg) => describeType(arg.type)).join(', ');
  return context.fail(
    `'${operations[op].name}' cannot take (${operands})${result ? ` to give ${describeType(result)}` : ''}`,
  );
}
