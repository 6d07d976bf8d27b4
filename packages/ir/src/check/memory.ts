// Rules for the operations on pointers. Each gives the result's type, or undefined if the operands do not fit.
import { f32, isInteger, type Type, u32, vectorType, voidType } from '@shader/types';
import { Op } from '../enums.js';
import type { ShaderFunction } from '../module.js';
import type { Operands, RuleContext } from './context.js';
import { indexedType } from './shapes.js';
import { mayBeInView } from './views.js';

export function accessType(context: RuleContext, args: Operands): Type | undefined {
  if (args.length < 2) return undefined;
  const { op, type } = args[0];
  if (type.kind !== 'pointer' || (op !== Op.Variable && op !== Op.Parameter && op !== Op.BufferView)) return undefined;
  return context.types.pointer(type.space, indexedType(context, type.element, args, 1));
}

export function loadType(args: Operands): Type | undefined {
  const pointer = args[0]?.type;
  if (args.length !== 1 || pointer.kind !== 'pointer' || pointer.space === 'texel') return undefined;
  return pointer.element.isData ? pointer.element : undefined;
}

export function storeType(args: Operands): Type | undefined {
  if (args.length !== 2) return undefined;
  const pointer = args[0].type;
  if (pointer.kind !== 'pointer' || pointer.element !== args[1].type || !pointer.element.isData) return undefined;
  const { space } = pointer;
  return space === 'uniform' || space === 'push' || space === 'input' || space === 'texel' ? undefined : voidType;
}

export function arrayLengthType(args: Operands): Type | undefined {
  const pointer = args[0]?.type;
  if (args.length !== 1 || pointer.kind !== 'pointer') return undefined;
  if (pointer.space !== 'storage' && !mayBeInView(args[0])) return undefined;
  return pointer.element.kind === 'array' && pointer.element.count === 0 ? u32 : undefined;
}

export function atomicType(op: Op, args: Operands): Type | undefined {
  const operandCount = op === Op.AtomicLoad ? 1 : op === Op.AtomicCompareExchange ? 3 : 2;
  const pointer = args[0]?.type;
  if (args.length !== operandCount || pointer.kind !== 'pointer') return undefined;
  if (pointer.space !== 'storage' && pointer.space !== 'workgroup' && pointer.space !== 'texel') return undefined;
  const held = pointer.element.kind === 'atomic' ? pointer.element.element : pointer.element;
  const takesFloats = op <= Op.AtomicExchange || op === Op.AtomicAdd;
  if (held.kind !== 'scalar' || !(isInteger(held) || (takesFloats && held.numeric === 'float'))) return undefined;
  if (op === Op.AtomicMin || op === Op.AtomicMax) {
    const { type } = args[1];
    return type.kind === 'scalar' && isInteger(type) && type.bits === held.bits ? held : undefined;
  }
  for (let index = 1; index < args.length; index++) if (args[index].type !== held) return undefined;
  return op === Op.AtomicStore ? voidType : held;
}

export function interpolateType(op: Op, args: Operands): Type | undefined {
  if (args.length !== (op === Op.InterpolateAtCentroid ? 1 : 2)) return undefined;
  const [input, where] = args;
  if (input.op !== Op.Variable || input.type.space !== 'input') return undefined;
  if (op === Op.InterpolateAtSample && !(isInteger(where.type) && where.type.count === 1)) return undefined;
  if (op === Op.InterpolateAtOffset && where.type !== vectorType(f32, 2)) return undefined;
  return input.type.element.numeric === 'float' ? input.type.element : undefined;
}

export function callType(args: Operands, callee: ShaderFunction): Type | undefined {
  const { parameters } = callee;
  if (args.length !== parameters.length) return undefined;
  for (let index = 0; index < args.length; index++) if (args[index].type !== parameters[index].type) return undefined;
  return callee.returnType;
}
