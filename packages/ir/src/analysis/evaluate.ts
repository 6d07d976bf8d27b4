// Works out expressions of overrides, for array lengths, workgroup sizes and the errors that overrides can cause.
import { isInteger, scalarOf, scalarType, type Type } from '@shader/types';
import { Op } from '../enums.js';
import type { Bits, Instruction } from '../instruction.js';
import { LazyMap } from '../lazy.js';
import { decodeBits, encodeBits } from '../values.js';
import { sharedRange } from './ranges.js';
import { floatOperations, integerOperations } from './scalar-operations.js';
import { wholeOperations } from './whole-operations.js';

/** A scalar's bits or a composite's parts. Undefined where the value is not known. */
export type Evaluated = Bits | undefined | readonly Evaluated[];

/** Stands for a zero of any type, each part of which is a zero again. */
const allZero = 0;

/** Remembers each value. Ask for a module's globals in order, and no chain of expressions is too long for it. */
export class Evaluator {
  private readonly values = new LazyMap<Instruction, Evaluated>();

  constructor(private readonly given?: ReadonlyMap<Instruction, Bits>) {}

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
        return this.given?.get(value) ?? args[0];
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
      case Op.Bitcast:
        return regroup(value, args[0]);
      default:
        if (value.op in wholeOperations) return evaluateWhole(value, args);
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

/** The bits of each component of a scalar, vector or matrix, if all are known. */
export function componentsOf(type: Type, value: Evaluated): Bits[] | undefined {
  if (type.kind !== 'vector' && type.kind !== 'matrix') return value === undefined ? undefined : [value as Bits];
  const parts = Array.from({ length: type.count }, (_, index) => componentsOf(type.element, partAt(value, index)));
  return parts.includes(undefined) ? undefined : (parts as Bits[][]).flat();
}

/** Takes the components of a scalar, vector or matrix from the front of a list. */
function takeValue(type: Type, components: Bits[]): Evaluated {
  if (type.kind !== 'vector' && type.kind !== 'matrix') return components.shift();
  return Array.from({ length: type.count }, () => takeValue(type.element, components));
}

function regroup({ type, args: [{ type: from }] }: Instruction, operand: Evaluated): Evaluated {
  const components = componentsOf(from, operand);
  if (!components) return undefined;
  const joined = components.reduceRight((high: bigint, low) => (high << BigInt(from.bits)) | BigInt(low), 0n);
  const word = scalarType('uint', type.bits);
  const parts = Array.from({ length: type.count }, (_, index) => encodeBits(word, joined >> BigInt(index * type.bits)));
  return takeValue(type, parts);
}

function evaluateWhole({ op, type, args }: Instruction, operands: Evaluated[]): Evaluated {
  const types = args.map((arg) => arg.type);
  const numbers = types.map((each, index) =>
    componentsOf(each, operands[index])?.map((bits) => Number(decodeBits(each, bits))),
  );
  if (numbers.includes(undefined) || (isInteger(type) && type.bits === 64)) return undefined;
  const results = wholeOperations[op]?.(numbers as number[][], types) ?? [];
  return takeValue(
    type,
    results.map((result) => encodeBits(type, result)),
  );
}

function evaluateScalar({ op, type, args }: Instruction, operands: Evaluated[]): Evaluated {
  if (op === Op.Select) return operands[0] === undefined ? undefined : operands[operands[0] ? 1 : 2];
  if (!operands.every((operand) => typeof operand === 'number' || typeof operand === 'bigint')) return undefined;
  const from = args[0].type;
  const numbers = operands.map((bits, index) => decodeBits(args[index].type, bits));
  if (op === Op.Convert) return convert(numbers[0], from, scalarOf(type));
  const result =
    from.numeric === 'float'
      ? floatOperations[op]?.(...numbers.map(Number))
      : integerOperations[op]?.(numbers.map(BigInt), from);
  return result === undefined ? undefined : encodeBits(type, typeof result === 'boolean' ? Number(result) : result);
}

/** A float that is too large for an integer saturates, as WGSL has it. */
function convert(value: number | bigint, from: Type, type: Type): Bits | undefined {
  if (from.numeric !== 'float' || !isInteger(type)) return encodeBits(type, value);
  if (!Number.isFinite(value)) return undefined;
  const { min, max } = sharedRange(from, type);
  return encodeBits(type, Math.trunc(Math.min(Math.max(Number(value), min), max)));
}
