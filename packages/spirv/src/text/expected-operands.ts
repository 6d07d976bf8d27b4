import type { Entry, Operand } from './grammar.js';

/** The two halves of each kind that is a pair. Only OpSwitch has a literal first, and it has the selector's type. */
const pairs: Readonly<Record<string, readonly [string, string] | undefined>> = {
  PairLiteralIntegerIdRef: ['CaseLiteral', 'IdRef'],
  PairIdRefLiteralInteger: ['IdRef', 'LiteralInteger'],
  PairIdRefIdRef: ['IdRef', 'IdRef'],
};

/** The operands that an instruction has yet to give. The list changes as it is read: enumerants bring their own. */
export class ExpectedOperands {
  private pending: Operand[];

  constructor(instruction: Entry) {
    this.pending = [...instruction.operands];
  }

  get next(): Operand | undefined {
    return this.pending[0];
  }

  /** The kind of the next operand, if the instruction cannot end without it. */
  get missing(): string | undefined {
    return this.next?.count === 'one' ? this.next.kind : undefined;
  }

  /** Moves past one operand and gives its kind, or `undefined` if the instruction takes no more. */
  take(): string | undefined {
    const operand = this.next;
    if (!operand) return undefined;
    if (operand.count !== 'many') this.pending.shift();
    const pair = pairs[operand.kind];
    if (!pair) return operand.kind;
    this.pending.unshift({ kind: pair[1], count: 'one' });
    return pair[0];
  }

  insertParameters(enumerants: readonly Entry[]): void {
    this.pending.unshift(...enumerants.flatMap((enumerant) => enumerant.operands));
  }

  /** Goes on with the operands of the operation that OpExtInst or OpSpecConstantOp names. */
  continueAs(operation: Entry): void {
    this.pending = operation.operands.filter(({ kind }) => kind !== 'IdResultType' && kind !== 'IdResult');
  }
}
