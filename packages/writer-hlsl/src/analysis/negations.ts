// FXC makes a negation or an `abs` a modifier of the operand that it feeds, and in two places gets that wrong. This
// estimates which values it may take for one. An estimate that is too wide costs only an instruction or two.
import { type Instruction, Op, rootOf } from '@shader/ir';
import { type Flow, isSeenThrough } from './flow.js';
import type { Folding } from './folding.js';

const maxDepth = 64;

export class Negations {
  private readonly known = new Map<Instruction, boolean>();
  private depth = 0;

  constructor(private readonly module: { readonly flow: Flow; readonly folding: Folding }) {}

  mayBeModified(value: Instruction): boolean {
    if (value.op === Op.Constant) return false;
    if (!this.known.has(value) && this.depth < maxDepth) {
      // What a source that depends on the value itself will see.
      this.known.set(value, false);
      this.depth++;
      this.known.set(value, this.estimate(value));
      this.depth--;
    }
    return this.known.get(value) ?? true;
  }

  private estimate(value: Instruction): boolean {
    const { flow, folding } = this.module;
    const { op, type, args } = value;
    const anyOf = (values: readonly Instruction[]): boolean => values.some((each) => this.mayBeModified(each));
    const isKept = (operand: 0 | 1, identity: number): boolean =>
      folding.mayBe(args[1 - operand], identity) && this.mayBeModified(args[operand]);
    switch (op) {
      case Op.Negate:
        return true;
      case Op.Abs:
        return type.numeric === 'float';
      case Op.Load:
        return isSeenThrough(args[0]) && this.mayBeModified(rootOf(args[0]));
      case Op.Variable:
      case Op.Parameter:
      case Op.Call:
        return anyOf(flow.sourcesOf(value));
      case Op.Bitcast:
      case Op.Convert:
      case Op.Construct:
      case Op.Extract:
      case Op.Insert:
      case Op.Swizzle:
      case Op.Select:
        return anyOf(args);
      case Op.Add:
        return isKept(0, 0) || isKept(1, 0);
      case Op.Subtract:
        return folding.mayBe(args[0], 0) || isKept(0, 0);
      case Op.Multiply:
      case Op.Scale:
        return args.some((arg) => folding.mayBe(arg, -1)) || isKept(0, 1) || isKept(1, 1);
      case Op.Divide:
        // It divides the magnitudes of integers, and may know that the quotient is to be negated.
        return type.numeric === 'int' || folding.mayBe(args[1], -1) || isKept(0, 1);
      default:
        return false;
    }
  }
}
