// Bounds on the numbers that a value can hold, from constants, simple arithmetic, built-in inputs and loop counters.
// They are worked out on demand and within a budget, so a value that nobody asks about costs nothing.
import { type ArrayType, isInteger, strideOf, type Type } from '@shader/types';
import { Op } from '../enums.js';
import type { Bits, Instruction } from '../instruction.js';
import type { Module } from '../module.js';
import { decodeBits, isGlobalVariable, numberOf, pointeeOf } from '../values.js';

/** Holds every component of a value, both ends included. A float may also be NaN. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What is known of a variable's value in a part of a loop. */
export interface CounterBounds extends Range {
  /** A value that it is less than. */
  readonly limit: Instruction | undefined;
}

/** How many values one question may look at. */
const maxSteps = 32;

export function rangeOfType({ numeric, bits }: Type): Range {
  if (numeric === 'bool') return { min: 0, max: 1 };
  const size = bits === 32 ? 0x1_0000_0000 : 2 ** bits;
  if (numeric === 'uint') return { min: 0, max: size - 1 };
  return numeric === 'int' ? { min: -size / 2, max: size / 2 - 1 } : { min: -Infinity, max: Infinity };
}

/** The least and the greatest number that both a float type and an integer type hold. */
export function sharedRange(float: Type, integer: Type): Range {
  const [precision, largest] = float.bits === 16 ? [11, 65504] : [float.bits === 32 ? 24 : 53, Infinity];
  const magnitude = integer.numeric === 'int' ? integer.bits - 1 : integer.bits;
  return {
    min: Math.max(rangeOfType(integer).min, -largest),
    max: Math.min(2 ** magnitude - 2 ** Math.max(magnitude - precision, 0), largest),
  };
}

export function isWithin(range: Range, min: number, max: number): boolean {
  return range.min >= min && range.max <= max;
}

export function canBe(range: Range, number: number): boolean {
  return range.min <= number && number <= range.max;
}

/** For each input's id, the workgroup sizes of the entry points that have it. */
function findSizesByInput({ entryPoints }: Module): (readonly Instruction[])[][] {
  const sizes: (readonly Instruction[])[][] = [];
  for (const { inputs, workgroupSize } of entryPoints)
    for (const { id } of inputs) (sizes[id] ??= []).push(workgroupSize);
  return sizes;
}

export class Ranges {
  /** By id, the bounds of the counters that the caller's walk is inside of, and of the loads of them that it has met. */
  private readonly counters: (CounterBounds | undefined)[];
  private sizesByInput: (readonly Instruction[])[][] | undefined = undefined;
  private steps = 0;

  /** `given` holds the overrides that can no longer change. */
  constructor(
    private readonly module: Module,
    private readonly given: ReadonlyMap<Instruction, Bits>,
  ) {
    this.counters = new Array(module.valueCount);
  }

  of(value: Instruction): Range {
    this.steps = maxSteps;
    return this.bound(value);
  }

  /** Whether the true result of a sum, difference, product or negation may not fit its type. */
  canOverflow(value: Instruction): boolean {
    this.steps = maxSteps;
    const { min, max } = rangeOfType(value.type);
    const range = value.type.bits < 64 ? this.unwrapped(value) : undefined;
    return !range || !isWithin(range, min, max);
  }

  /** The value that a loop keeps this load of its counter below. */
  limitOf(value: Instruction): Instruction | undefined {
    return this.counters[value.id]?.limit;
  }

  /** Gives bounds to the loads of a variable from here on. */
  setCounter(variable: Instruction, bounds: CounterBounds | undefined): void {
    this.counters[variable.id] = bounds;
  }

  noteLoad(load: Instruction): void {
    this.counters[load.id] = this.counters[load.args[0].id];
  }

  private bound(value: Instruction): Range {
    if (value.op === Op.Constant) return only(numberOf(value));
    const whole = rangeOfType(value.type);
    // A double cannot hold every 64-bit integer.
    const range = this.steps-- > 0 && value.type.bits < 64 ? this.unwrapped(value) : undefined;
    return range && isWithin(range, whole.min, whole.max) ? range : whole;
  }

  private unwrapped(value: Instruction): Range | undefined {
    const { op, type, args } = value;
    switch (op) {
      case Op.Override:
        return this.given.has(value) ? only(Number(decodeBits(type, this.given.get(value) as Bits))) : undefined;
      case Op.Load:
        return this.counters[value.id] ?? this.invocationRange(args[0], undefined);
      case Op.Extract:
        return args[0].type.kind === 'vector' ? this.componentRange(args[0], args[1]) : undefined;
      case Op.Swizzle:
        return this.bound(args[0]);
      case Op.Composite:
      case Op.Construct:
        return this.union(args, 0);
      case Op.Select:
        return this.union(args, 1);
      case Op.Convert:
      case Op.Bitcast:
        if (!isInteger(type) || args[0].type.numeric === 'float' || args[0].type.count !== type.count) return undefined;
        return this.bound(args[0]);
      case Op.ArrayLength:
        return { min: 0, max: Math.floor(0xffff_ffff / strideOf(pointeeOf(args[0]) as ArrayType)) };
      case Op.Min:
      case Op.Max:
        return corners(this.bound(args[0]), this.bound(args[1]), op === Op.Min ? Math.min : Math.max);
      case Op.Clamp:
        return this.clampRange(args);
      default:
        return isInteger(type) ? this.integerRange(value) : this.floatRange(value);
    }
  }

  private integerRange({ op, type, args }: Instruction): Range | undefined {
    if (op === Op.Negate) return corners(only(0), this.bound(args[0]), subtract);
    const isBinary = (op >= Op.Add && op <= Op.Remainder) || (op >= Op.BitAnd && op <= Op.ShiftRight);
    if (!isBinary) return undefined;
    const right = this.bound(args[1]);
    const left = this.bound(args[0]);
    switch (op) {
      case Op.Add:
        return { min: left.min + right.min, max: left.max + right.max };
      case Op.Subtract:
        return corners(left, right, subtract);
      case Op.Multiply:
        return corners(left, right, multiply);
      case Op.Divide:
        return right.min > 0 ? corners(left, right, divide) : undefined;
      case Op.Remainder:
        return right.min > 0 ? { min: left.min < 0 ? 1 - right.max : 0, max: right.max - 1 } : undefined;
      case Op.BitAnd:
        // Only a mask without the sign bit bounds the result.
        return { min: 0, max: Math.min(left.min < 0 ? Infinity : left.max, right.min < 0 ? Infinity : right.max) };
      case Op.ShiftLeft:
      case Op.ShiftRight:
        if (!isWithin(right, 0, type.bits - 1)) return undefined;
        return corners(left, right, op === Op.ShiftLeft ? shiftLeft : shiftRight);
      default:
        return left.min >= 0 && right.min >= 0 ? { min: 0, max: left.max + right.max } : undefined;
    }
  }

  /** Only operations that rounding cannot carry out of their bounds. */
  private floatRange({ op, args }: Instruction): Range | undefined {
    if (op === Op.Fract) return { min: 0, max: 1 };
    if (op < Op.Floor || op > Op.Trunc) return undefined;
    const { min, max } = this.bound(args[0]);
    return { min: Math.floor(min), max: Math.ceil(max) };
  }

  private clampRange(args: readonly Instruction[]): Range | undefined {
    const low = this.bound(args[1]);
    const high = this.bound(args[2]);
    return low.max <= high.min ? { min: low.min, max: high.max } : undefined;
  }

  private union(args: readonly Instruction[], first: number): Range {
    let min = Infinity;
    let max = -Infinity;
    for (let index = first; index < args.length; index++) {
      const range = this.bound(args[index]);
      min = Math.min(min, range.min);
      max = Math.max(max, range.max);
    }
    return { min, max };
  }

  private componentRange(vector: Instruction, index: Instruction): Range {
    const axis = vector.op === Op.Load && index.op === Op.Constant ? numberOf(index) : undefined;
    return (axis !== undefined && this.invocationRange(vector.args[0], axis)) || this.bound(vector);
  }

  /** An invocation's place in its workgroup lies below the size of every entry point that has that input. */
  private invocationRange(input: Instruction, axis: number | undefined): Range | undefined {
    if (!isGlobalVariable(input)) return undefined;
    const { builtin } = input.data;
    if (builtin !== 'local_invocation_id' && builtin !== 'local_invocation_index') return undefined;
    let end = 1;
    for (const workgroupSize of (this.sizesByInput ??= findSizesByInput(this.module))[input.id] ?? []) {
      const sizes = workgroupSize.map((size) => this.bound(size).max);
      const [x, y, z] = sizes;
      if (builtin === 'local_invocation_index') end = Math.max(end, x * y * z);
      else end = Math.max(end, axis === undefined ? Math.max(x, y, z) : sizes[axis]);
    }
    return { min: 0, max: end - 1 };
  }
}

function only(number: number): Range {
  return { min: number, max: number };
}

/** The range of an operation that only rises or only falls with each operand. */
function corners(left: Range, right: Range, operate: (left: number, right: number) => number): Range {
  const a = operate(left.min, right.min);
  const b = operate(left.min, right.max);
  const c = operate(left.max, right.min);
  const d = operate(left.max, right.max);
  return { min: Math.min(a, b, c, d), max: Math.max(a, b, c, d) };
}

const subtract = (left: number, right: number): number => left - right;
const multiply = (left: number, right: number): number => left * right;
const divide = (left: number, right: number): number => Math.trunc(left / right);
const shiftLeft = (value: number, count: number): number => value * 2 ** count;
const shiftRight = (value: number, count: number): number => Math.floor(value / 2 ** count);
