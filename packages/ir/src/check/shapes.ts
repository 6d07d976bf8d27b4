// Rules for the operations that build values, take them apart or change their type. Each gives the result's type, or
// undefined if the operands do not fit.
import {
  describeType,
  isInteger,
  isScalarOrVector,
  matrixType,
  partOf,
  scalarOf,
  scalarOrVector,
  type Type,
  vectorType,
} from '@shader/types';
import { constantIndex } from '../values.js';
import type { Operands, RuleContext } from './context.js';

/** The part of `type` that the operands from `first` on lead to. */
export function indexedType(context: RuleContext, type: Type, args: Operands, first: number): Type {
  for (let position = first; position < args.length; position++) {
    const index = args[position];
    if (index.type.kind !== 'scalar' || !isInteger(index.type)) context.fail('an index must be an integer');
    const member = type.kind === 'struct' ? (constantIndex(index) ?? -1) : 0;
    const part = partOf(type, member);
    if (!part) context.fail(`${describeType(type)} has no part at this index`);
    type = part;
  }
  return type;
}

/** Whether the operands are exactly the parts of a type. */
export function arePartsOf(type: Type, args: Operands): boolean {
  if (!type.isData || type.kind === 'scalar' || args.length !== type.count) return false;
  for (let index = 0; index < args.length; index++) if (args[index].type !== partOf(type, index)) return false;
  return true;
}

export function constructType(args: Operands, type: Type | undefined): Type | undefined {
  if (type?.kind !== 'vector') return type && arePartsOf(type, args) ? type : undefined;
  let components = 0;
  for (const arg of args) {
    if (!isScalarOrVector(arg.type) || scalarOf(arg.type) !== type.element) return undefined;
    components += arg.type.count;
  }
  return components === type.count || components === 1 ? type : undefined;
}

export function swizzleType(args: Operands, components: readonly number[]): Type | undefined {
  const source = args[0]?.type;
  if (args.length !== 1 || source.kind !== 'vector' || components.length < 2 || components.length > 4) return undefined;
  for (const component of components) if (!(component >= 0 && component < source.count)) return undefined;
  return vectorType(source.element, components.length);
}

export function selectType(args: Operands): Type | undefined {
  if (args.length !== 3) return undefined;
  const condition = args[0].type;
  const { type } = args[1];
  const fits = condition.count === 1 || (type.kind === 'vector' && type.count === condition.count);
  return condition.numeric === 'bool' && fits && type.isData && type === args[2].type ? type : undefined;
}

export function convertType(args: Operands, type: Type | undefined): Type | undefined {
  if (args.length !== 1 || !type || !isScalarOrVector(type) || !isScalarOrVector(args[0].type)) return undefined;
  return type.count === args[0].type.count ? type : undefined;
}

export function bitcastType(args: Operands, type: Type | undefined): Type | undefined {
  if (args.length !== 1 || !type) return undefined;
  const source = args[0].type;
  if (!isScalarOrVector(type) || !isScalarOrVector(source)) return undefined;
  if (type.numeric === 'bool' || source.numeric === 'bool') return undefined;
  return type.count * type.bits === source.count * source.bits ? type : undefined;
}

export function productType(args: Operands): Type | undefined {
  if (args.length !== 2) return undefined;
  const left = args[0].type;
  const right = args[1].type;
  if (left.kind !== 'matrix') {
    return right.kind === 'matrix' && right.element === left ? scalarOrVector(scalarOf(left), right.count) : undefined;
  }
  const scalar = scalarOf(left);
  if (right === vectorType(scalar, left.count)) return left.element;
  if (right.kind !== 'matrix' || right.element !== vectorType(scalar, left.count)) return undefined;
  return matrixType(scalar, right.count, left.element.count);
}

export function transposeType(args: Operands): Type | undefined {
  const type = args[0]?.type;
  if (args.length !== 1 || type.kind !== 'matrix') return undefined;
  return matrixType(scalarOf(type), type.element.count, type.count);
}
