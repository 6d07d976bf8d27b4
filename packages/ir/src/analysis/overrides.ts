import { type ArrayType, describeType, type Type } from '@shader/types';
import { Op } from '../enums.js';
import { type ErrorCode, ShaderError } from '../error.js';
import type { Bits, Instruction, Override } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { Module } from '../module.js';
import type { OverrideValues } from '../output.js';
import { decodeBits, encodeBits } from '../values.js';
import { type Evaluated, Evaluator } from './evaluate.js';

const noneGiven: ReadonlyMap<Instruction, Bits> = /* @__PURE__ */ new Map();

/** A module's overrides under the values that the caller gives, and what follows from them. */
export class Overrides {
  /** The bits of each override that the caller sets. */
  readonly given: ReadonlyMap<Instruction, Bits>;
  private evaluator: Evaluator | undefined = undefined;

  constructor(
    private readonly module: Module,
    values?: OverrideValues,
  ) {
    this.given = values === undefined ? noneGiven : findGiven(module, values);
  }

  /** The value of an integer constant or override expression that must be at least 1, such as a length. */
  positiveInteger(value: Instruction, what: string, ifUnknown?: number): number {
    const bits = this.valueOf(value);
    const number = bits === undefined ? ifUnknown : Number(decodeBits(value.type, bits as Bits));
    if (number !== undefined && number >= 1) return number;
    const problem = number === undefined ? 'cannot be worked out from the overrides' : `is ${number}`;
    throw new ShaderError(codeFor(value), `${what} ${problem}`, this.module.locate(value.position));
  }

  /** The number of elements of an array, or 0 if it is runtime-sized. */
  lengthOf(array: ArrayType): number {
    return array.length ? this.positiveInteger(array.length as Instruction, 'the length of an array') : array.count;
  }

  /** `ifUnknown` stands for a size that depends on an override with no value. By default that is an error. */
  workgroupSizeOf(entry: EntryPoint, ifUnknown?: number): [number, number, number] | undefined {
    if (entry.stage !== 'compute') return undefined;
    const [x, y, z] = entry.workgroupSize.map((size) => this.positiveInteger(size, 'a workgroup size', ifUnknown));
    return [x, y, z];
  }

  /** The subgroup size that an entry point requires. Undefined if it has none, or an override with no value decides it. */
  subgroupSizeOf({ subgroupSize }: EntryPoint): number | undefined {
    if (!subgroupSize || this.valueOf(subgroupSize) === undefined) return undefined;
    const size = this.positiveInteger(subgroupSize, 'a subgroup size');
    if ((size & (size - 1)) === 0) return size;
    const position = this.module.locate(subgroupSize.position);
    throw new ShaderError(codeFor(subgroupSize), `a subgroup size is ${size}, which is no power of two`, position);
  }

  /** The value of a constant or an override expression, under the given overrides and the defaults of the rest. */
  valueOf(value: Instruction): Evaluated {
    if (value.op === Op.Constant) return value.data;
    if (!this.evaluator) {
      this.evaluator = new Evaluator(this.given);
      for (const global of this.module.globals) this.evaluator.valueOf(global);
    }
    return this.evaluator.valueOf(value);
  }
}

function findGiven(module: Module, values: OverrideValues): Map<Instruction, Bits> {
  const given = new Map<Instruction, Bits>();
  let byKey: Map<string, Override[]> | undefined;
  for (const [key, value] of Object.entries(values)) {
    const matches = (byKey ??= overridesByKey(module)).get(key);
    if (!matches) throw new ShaderError('option', `there is no override '${key}'`);
    for (const override of matches) given.set(override, bitsFor(key, override.type, value));
  }
  return given;
}

/** Another value for an override would mend all but a constant. */
function codeFor(value: Instruction): ErrorCode {
  return value.op === Op.Constant ? 'invalid' : 'option';
}

function bitsFor(key: string, type: Type, given: number | bigint | boolean): Bits {
  const value = typeof given === 'boolean' ? Number(given) : given;
  if (typeof value === 'bigint' || (type.numeric === 'float' ? Number.isFinite(value) : Number.isInteger(value))) {
    const bits = encodeBits(type, value);
    const held = decodeBits(type, bits);
    if (type.numeric === 'float' ? Number.isFinite(held) : BigInt(held) === BigInt(value)) return bits;
  }
  throw new ShaderError('option', `override '${key}' is of type ${describeType(type)}, and cannot be ${String(given)}`);
}

/** An option names an override by its name or by its id. */
export function overridesByKey({ globals }: Module): Map<string, Override[]> {
  const byKey = new Map<string, Override[]>();
  for (const global of globals) {
    if (global.op !== Op.Override) continue;
    for (const key of global.data === undefined ? [global.name] : [global.name, String(global.data)])
      if (!byKey.get(key)?.push(global)) byKey.set(key, [global]);
  }
  return byKey;
}
