import { f16, f32, i32, scalarOf, scalarOrVector, type Type, u32 } from '@shader/types';
import { bitcastConstant } from '../constants/conversions.js';
import { type Constant, someComponent } from '../constants/value.js';
import { abstractInt, scalarConverts, typeName, type WgslType } from '../resolve/types.js';
import { computedValue, type Value } from '../resolve/value.js';
import type { Call } from './call.js';

const scalarsByRank = [i32, u32, f32, f16];

export function callBitcast(call: Call, templateTypes: readonly WgslType[]): Value {
  const { resolver, syntax, args } = call;
  if (templateTypes.length !== 1) resolver.fail(syntax, "'bitcast' takes one template argument");
  const [target] = templateTypes;
  if (!holdsNumbers(target)) return resolver.fail(syntax, `nothing can be bitcast to '${typeName(target)}'`);
  const source =
    (args.length === 1 ? sourceType(args[0], target) : undefined) ??
    call.mismatch([
      `candidate: bitcast<${typeName(target)}>(e: T), where T is a numeric scalar or vector of ${widthOf(target)} bits`,
    ]);
  const value = resolver.convert(args[0], source, syntax.args[0]);
  const { constant } = value;
  if (source === target) return value;
  if (constant !== undefined) return resolver.evaluate(syntax, target, () => bitcastConstant(constant, source, target));
  return computedValue(resolver.builder.bitcast(resolver.instructionOf(value), target), value.phase);
}

/** The concrete type, as wide as the target, that an argument converts to with the least change. */
function sourceType({ type: given, constant }: Value, target: Type): Type | undefined {
  if (!holdsNumbers(given)) return undefined;
  const from = scalarOf(given);
  // This lets an abstract integer past the largest i32 become a u32. Browsers take a negative one as an i32.
  const isUnsigned = from === abstractInt && !someComponent(constant as Constant, (component) => component < 0);
  if (isUnsigned && target === scalarOrVector(u32, given.count)) return target;
  for (const scalar of scalarsByRank) {
    const type = scalarOrVector(scalar, given.count);
    if (scalarConverts(from, scalar) && widthOf(type) === widthOf(target)) return type;
  }
  return undefined;
}

function holdsNumbers(type: WgslType): type is Type {
  return (type.kind === 'scalar' || type.kind === 'vector') && type.numeric !== 'bool';
}

function widthOf({ count, bits }: Type): number {
  return count * bits;
}
