// A zero divisor or an index out of range does no harm in code that never runs. But FXC and DXC inline, unroll and fold,
// and then refuse a shader in which they find one. This estimates what they may fold a value to. A guard never changes
// a defined result, so an estimate that is too wide costs only an instruction.
import { type Bits, decodeBits, type Instruction, numberOf, Op, type Overrides, rootOf } from '@shader/ir';
import { isInteger, type Type } from '@shader/types';
import { type Flow, isSeenThrough, type LoopTest } from './flow.js';

/** Covers every component. Undefined for a value that is known only at run time. */
export type Range = { readonly low: number; readonly high: number } | undefined;

const anything: Range = { low: -Infinity, high: Infinity };
const maxDepth = 64;

/** Operations whose extremes come from the extremes of their operands. */
const monotone: Partial<Record<Op, (a: number, b: number) => number>> = {
  [Op.Negate]: (a) => -a,
  [Op.Convert]: (a) => a,
  [Op.Floor]: Math.floor,
  [Op.Add]: (a, b) => a + b,
  [Op.Subtract]: (a, b) => a - b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Divide]: (a, b) => a / b,
  [Op.ShiftLeft]: (a, b) => a * 2 ** b,
  [Op.ShiftRight]: (a, b) => Math.floor(a / 2 ** b),
  [Op.Min]: Math.min,
  [Op.Max]: Math.max,
};

/** How far from its bound a counter stops, if its loop goes on while the comparison holds, and while it does not. */
const stops: Partial<Record<Op, [number, number]>> = {
  [Op.Less]: [-1, 0],
  [Op.LessEqual]: [0, 1],
  [Op.Greater]: [1, 0],
  [Op.GreaterEqual]: [0, -1],
};

export class Folding {
  /** By id. */
  private readonly ranges = new Map<number, Range>();
  private depth = 0;

  constructor(private readonly module: { readonly flow: Flow; readonly overrides: Overrides }) {}

  mayFold(value: Instruction): boolean {
    return this.rangeOf(value) !== undefined;
  }

  mayBe(value: Instruction, number: number): boolean {
    return holds(this.rangeOf(value), number);
  }

  mayBeOutside(index: Instruction, length: number): boolean {
    const range = this.rangeOf(index);
    return range !== undefined && (range.low < 0 || range.high >= length);
  }

  /** Whether a sum, difference or product may fold to a known number that its type cannot hold. */
  mayOverflow(value: Instruction): boolean {
    const range = this.resultOf(value);
    if (!range || !Number.isFinite(range.high - range.low)) return false;
    return range.low < -(2 ** (value.type.bits - 1)) || range.high >= 2 ** (value.type.bits - 1);
  }

  private rangeOf(value: Instruction): Range {
    if (value.op === Op.Constant) return only(numberOf(value));
    if (value.op === Op.Load) return isSeenThrough(value.args[0]) ? this.rangeOf(rootOf(value.args[0])) : undefined;
    if (!this.ranges.has(value.id) && this.depth < maxDepth) {
      this.depth++;
      this.ranges.set(value.id, fit(this.estimate(value), value.type));
      this.depth--;
    }
    return this.ranges.get(value.id);
  }

  private estimate(value: Instruction): Range {
    const { args } = value;
    switch (value.op) {
      case Op.Zero:
        return only(0);
      case Op.Override: {
        const bits = this.module.overrides.valueOf(value);
        return bits === undefined ? anything : only(Number(decodeBits(value.type, bits as Bits)));
      }
      case Op.Variable:
      case Op.Parameter:
      case Op.Call:
        return value.type.kind !== 'pointer' || isSeenThrough(value) ? this.contentsOf(value) : undefined;
      case Op.Composite:
      case Op.Construct:
        return this.unionOf(args);
      case Op.Extract:
      case Op.Swizzle:
        return this.rangeOf(args[0]);
      case Op.Insert:
        return this.unionOf(args.slice(0, 2));
      case Op.Select:
        return this.unionOf(args.slice(1));
      default:
        return args.some(({ type }) => type.kind === 'pointer') ? undefined : this.resultOf(value);
    }
  }

  /** A counter goes from its first value to its bound, so its steps add nothing. */
  private contentsOf(holder: Instruction): Range {
    const { flow } = this.module;
    const sources = flow.sourcesOf(holder);
    // The emitter starts a variable at zero.
    if (sources.length === 0 && holder.op === Op.Variable) return only(0);
    // What a source that depends on the variable itself will see.
    this.ranges.set(holder.id, this.unionOf(sources.filter(({ op }) => op === Op.Constant)));
    const starts = sources.filter((source) => !isStepOf(source, holder));
    const range = this.unionOf(starts);
    if (!range || starts.length === sources.length) return range;
    return (flow.loopTests[holder.id] ?? []).reduce<Range>((all, test) => union(all, this.lastValue(test)), range);
  }

  private lastValue({ condition, repeatsIf }: LoopTest): Range {
    const stop = stops[condition.op]?.[repeatsIf ? 0 : 1];
    if (stop === undefined) return undefined;
    const bound = this.rangeOf(condition.args[1]);
    return bound && { low: bound.low + stop, high: bound.high + stop };
  }

  private resultOf({ op, type, args }: Instruction): Range {
    const operands = args.map((arg) => this.rangeOf(arg));
    const [a, b = a, c] = operands;
    if (!a || !b || operands.includes(undefined))
      return (op === Op.Multiply || op === Op.BitAnd) && operands.some((each) => holds(each, 0)) ? only(0) : undefined;
    if (op === Op.Bitcast) return isInteger(type) && isInteger(args[0].type) ? a : anything;
    if (op === Op.Clamp) return union(b, c);
    if (op === Op.BitAnd && b.low >= 0) return { low: 0, high: b.high };
    if ((op === Op.Remainder || op === Op.Modulo) && a.low >= 0 && b.low > 0) return { low: 0, high: b.high - 1 };
    const apply = monotone[op];
    if (!apply || (op === Op.Divide && holds(b, 0))) return anything;
    const corners = [apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)];
    return corners.some(Number.isNaN) ? anything : { low: Math.min(...corners), high: Math.max(...corners) };
  }

  private unionOf(values: readonly Instruction[]): Range {
    return values.reduce<Range>((all, value) => union(all, this.rangeOf(value)), undefined);
  }
}

function only(value: number): Range {
  return { low: value, high: value };
}

function union(a: Range, b: Range): Range {
  return a && b ? { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high) } : (a ?? b);
}

function holds(range: Range, number: number): boolean {
  return range !== undefined && range.low <= number && range.high >= number;
}

/** An integer drops its fraction, and may be anything once it wraps. */
function fit(range: Range, type: Type): Range {
  if (!range || !isInteger(type)) return range;
  const smallest = type.numeric === 'int' ? -(2 ** (type.bits - 1)) : 0;
  const largest = smallest + 2 ** type.bits - 1;
  const [low, high] = [Math.trunc(range.low), Math.trunc(range.high)];
  return low >= smallest && high <= largest ? { low, high } : { low: smallest, high: largest };
}

function isLoadOf(value: Instruction, variable: Instruction): boolean {
  return value.op === Op.Load && value.args[0] === variable;
}

function isStepOf({ op, args }: Instruction, variable: Instruction): boolean {
  return (op === Op.Add || op === Op.Subtract) && isLoadOf(args[0], variable);
}
