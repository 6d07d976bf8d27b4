import { type Bits, decodeBits, type Override } from '@shader/ir';
import type { Type } from '@shader/types';
import type { ReflectedOverride } from '../reflection.js';
import type { Describer } from './describer.js';

export function describeOverride(describer: Describer, { name, data: id, type, args }: Override): ReflectedOverride {
  const required = args.length === 0;
  const bits = required ? undefined : describer.overrides.valueOf(args[0]);
  return {
    name: describer.name(name),
    ...(id !== undefined && { id }),
    type: describer.data(type),
    required,
    ...(bits !== undefined && { default: jsonValueOf(type, bits as Bits) }),
  };
}

/** JSON has no infinity, NaN or negative zero, and its readers round long integers. */
function jsonValueOf(type: Type, bits: Bits): number | boolean | string {
  const value = decodeBits(type, bits);
  if (type.numeric === 'bool') return value !== 0;
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : String(value);
}
