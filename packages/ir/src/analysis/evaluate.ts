// Works out expressions of overrides, as far as array lengths and workgroup sizes need: scalars and vectors,
// with the operations that work by component.
import { isInteger, scalarOf, type Type } from '@shader/types';
import { Op } from '../enums.js';
import type { Bits, Instruction } from '../instruction.js';
import { decodeBits, encodeBits } from '../values.js';
import { floatOperations, integerOperations } from './scalar-operations.js';

/** A scalar's bits or a composite's parts. Undefined where the value is not known. */
export type Evaluated = Bits | undefined | readonly Evaluated[];

/** Stands for a zero of any type, each part of which is a zero again. */
const allZero = 0;

/** Remembers each value. Ask for a module's globals in order, and no chain of expressions is too long for it. */
export class Evaluator {
  private readonly values = new Map<Instruction, Evaluated>();

  constructor(private readonly given: ReadonlyMap<Instruction, Bits> = new Map()) {}

  /** The value of a constant, an override or an expression of those. */
  valueOf(value: Instruction): Evaluated {
    if (value.op === Op.Constant) return value.data;
    if (!this.values.has(value)) this.values.set(value, this.evaluate(value));
    return this.values.get(value);
  }

  private evaluate(value: Instruction): Evaluated {
    const args = value.args.map((arg) => this.valueOf(arg));
    switch (value.op) {
      case Op.Composite:
        return args;
      case Op.Zero:
        return allZero;
      case Op.Variable:
        return undefined;
      case Op.Override:
        return this.given.get(value) ?? args[0];
      case Op.Construct:
        if (value.type.kind !== 'vector') return args;
        return value.args[0].type.count === 1 && args.length === 1
          ? Array(value.type.count).fill(args[0])
          : args.flat();
      case Op.Extract:
        return args.slice(1).reduce((whole, index) => partAt(whole, Number(index)), args[0]);
      case Op.Insert:
        return withPart(args[0], args.slice(2).map(Number), args[1]);
      case Op.Swizzle:
        return value.data.map((component) => partAt(args[0], component));
      case Op.Any:
      case Op.All: {
        const parts = [args[0]].flat();
        if (parts.includes(undefined)) return undefined;
        return Number(value.op === Op.Any ? parts.some(Boolean) : parts.every(Boolean));
      }
      default:
        if (value.type.kind !== 'vector') return evaluateScalar(value, args);
        return Array.from({ length: value.type.count }, (_, component) =>
          evaluateScalar(
            value,
            args.map((arg) => (Array.isArray(arg) ? partAt(arg, component) : arg)),
          ),
        );
    }
  }
}

function partAt(whole: Evaluated, index: number): Evaluated {
  if (whole === allZero) return allZero;
  return Array.isArray(whole) ? whole[index] : undefined;
}

function withPart(whole: Evaluated, path: number[], part: Evaluated): Evaluated {
  if (path.length === 0) return part;
  if (!Array.isArray(whole)) return undefined;
  return whole.map((old, index) => (index === path[0] ? withPart(old, path.slice(1), part) : old));
}

function evaluateScalar({ op, type, args }: Instruction, operands: Evaluated[]): Evaluated {
  if (op === Op.Select) return operands[0] === undefined ? undefined : operands[operands[0] ? 1 : 2];
  if (!operands.every((operand) => typeof operand === 'number' || typeof operand === 'bigint')) return undefined;
  const from = args[0].type;
  if (op === Op.Bitcast) return from.bits === type.bits ? operands[0] : undefined;
  const numbers = operands.map((bits, index) => decodeBits(args[index].type, bits));
  if (op === Op.Convert) return convert(numbers[0], scalarOf(type));
  if (from.numeric === 'float') {
    const result = Number(floatOperations[op]?.(...numbers.map(Number)));
    return Number.isFinite(result) ? encodeBits(type, result) : undefined;
  }
  const result = integerOperations[op]?.(numbers.map(BigInt), from);
  return result === undefined ? undefined : encodeBits(type, BigInt(result));
}

function convert(value: number | bigint, type: Type): Bits | undefined {
  if (typeof value === 'bigint' || !isInteger(type)) return encodeBits(type, value);
  return Number.isFinite(value) ? encodeBits(type, Math.trunc(value)) : undefined;
}
