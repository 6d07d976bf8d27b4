import { bool, describeType, isInteger, type Type, voidType } from '@shader/types';
import { Op } from '../enums.js';
import type { TextureOp } from '../instruction.js';
import type { ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { isResource } from '../values.js';
import { mismatch, type Operands, type RuleContext } from './context.js';
import { accessType, arrayLengthType, atomicType, callType, interpolateType, loadType, storeType } from './memory.js';
import {
  bitcastType,
  constructType,
  convertType,
  indexedType,
  productType,
  selectType,
  swizzleType,
  transposeType,
} from './shapes.js';
import { applySignature } from './signatures.js';
import { textureType } from './textures.js';
import { bufferLengthType, bufferViewType } from './views.js';

/**
 * Checks the operands of an instruction that a block computes, and gives the type of its result. `declared` is needed
 * only where the operands do not settle that type; if it is given, it must be right.
 */
export function resultType(context: RuleContext, op: Op, args: Operands, data: unknown, declared?: Type): Type {
  const operation = operations[op];
  const type = operation.signature ? applySignature(operation, args) : applyOwnRule(context, op, args, data, declared);
  if (!type) return mismatch(context, op, args, declared);
  if (declared && declared !== type) {
    context.fail(`'${operation.name}' gives ${describeType(type)} here, not ${describeType(declared)}`);
  }
  return type;
}

function applyOwnRule(context: RuleContext, op: Op, args: Operands, data: unknown, declared?: Type): Type | undefined {
  switch (op) {
    case Op.Access:
      return accessType(context, args);
    case Op.Load:
      return loadType(args);
    case Op.Store:
      return storeType(args);
    case Op.ArrayLength:
      return arrayLengthType(args);
    case Op.BufferView:
      return bufferViewType(context, args, declared);
    case Op.BufferLength:
      return bufferLengthType(args);
    case Op.Mention:
      return args.length === 1 && isResource(args[0]) ? voidType : undefined;
    case Op.Call:
      return callType(args, data as ShaderFunction);
    case Op.Construct:
      return constructType(args, declared);
    case Op.Extract:
      return args.length >= 2 ? indexedType(context, args[0].type, args, 1) : undefined;
    case Op.Insert:
      return args.length >= 3 && indexedType(context, args[0].type, args, 2) === args[1].type
        ? args[0].type
        : undefined;
    case Op.Swizzle:
      return swizzleType(args, data as number[]);
    case Op.Select:
      return selectType(args);
    case Op.Convert:
      return convertType(args, declared);
    case Op.Bitcast:
      return bitcastType(args, declared);
    case Op.MatrixMultiply:
      return productType(args);
    case Op.Transpose:
      return transposeType(args);
    case Op.InterpolateAtCentroid:
    case Op.InterpolateAtSample:
    case Op.InterpolateAtOffset:
      return interpolateType(op, args);
    case Op.If:
    case Op.BreakIf:
      return args.length === 1 && args[0].type === bool ? voidType : undefined;
    case Op.Switch:
      return args.length === 1 && isInteger(args[0].type) && args[0].type.count === 1 ? voidType : undefined;
    case Op.Return:
      return voidType;
    case Op.Loop:
    case Op.Break:
    case Op.Continue:
    case Op.Fallthrough:
    case Op.Kill:
    case Op.Unreachable:
    case Op.Barrier:
      return args.length === 0 ? voidType : undefined;
    default:
      if (op >= Op.AtomicLoad && op <= Op.AtomicXor) return atomicType(op, args);
      if (op < Op.TextureSample || op > Op.TexelPointer) return undefined;
      return textureType(context, op as TextureOp, args, data as number, declared);
  }
}
