import {
  coordinateCount,
  describeType,
  extentCount,
  f32,
  hasLevels,
  isInteger,
  scalarOrVector,
  textureIn,
  type TextureShape,
  type TextureType,
  type Type,
  u32,
  vectorType,
  voidType,
} from '@shader/types';
import { Op, TextureOperand as Operand } from '../enums.js';
import type { Instruction, TextureOp } from '../instruction.js';
import { operations } from '../operations.js';
import { textureOperandNames } from '../texture-operands.js';
import { isConstant } from '../values.js';
import { mismatch, type Operands, type RuleContext } from './context.js';

const gradients = Operand.GradientX | Operand.GradientY;

/** The result of a texture operation. A sparse read gives `declared`, a struct of a u32 and the usual result. */
export function textureType(context: RuleContext, op: TextureOp, args: Operands, mask: number, declared?: Type): Type {
  const pointer = args[0]?.type;
  const texture = pointer?.kind === 'pointer' ? textureIn(pointer.element) : undefined;
  if (!texture) return mismatch(context, op, args);
  const fail = (problem: string): never =>
    context.fail(`'${operations[op].name}' on ${describeType(texture)} ${problem}`);
  if (!appliesTo(op, texture.shape)) fail('is not possible');

  const required = requiredOperands(op, texture.shape, mask);
  const allowed = required | optionalOperands(op, texture.shape, mask);
  let next = 1;
  for (let bit = 0; (mask | required) >>> bit !== 0; bit++) {
    const operand = 1 << bit;
    const name = textureOperandNames[bit];
    if (mask & operand) {
      if (!(allowed & operand)) fail(`cannot take ${name ?? 'an unknown operand'} here`);
      const arg = args[next++];
      if (!arg || !fits(op, texture, operand, arg, mask)) fail(`has a wrong ${name}`);
    } else if (required & operand) fail(`needs ${name}`);
  }
  if (next !== args.length) fail('has too many operands');

  const result = resultOf(context, op, texture, mask);
  if (declared?.kind !== 'struct' || op > Op.TextureLoad) return result;
  const [status, texel] = declared.members;
  return declared.count === 2 && status.type === u32 && texel.type === result ? declared : result;
}

function appliesTo(op: TextureOp, shape: TextureShape): boolean {
  switch (op) {
    case Op.TextureSample:
    case Op.TextureLod:
    case Op.TextureLevels:
      return hasLevels(shape);
    case Op.TextureGather:
      return hasLevels(shape) && extentCount(shape) === 2;
    case Op.TextureLoad:
      return shape.dimension !== 'cube' || shape.format !== undefined;
    case Op.TextureStore:
    case Op.TexelPointer:
      return shape.format !== undefined;
    case Op.TextureSize:
      return shape.dimension !== 'subpass';
    case Op.TextureLayers:
      return shape.arrayed;
    case Op.TextureSamples:
      return shape.multisampled;
  }
}

function requiredOperands(op: TextureOp, shape: TextureShape, mask: number): number {
  const layer = shape.arrayed ? Operand.Layer : 0;
  const sample = shape.multisampled ? Operand.Sample : 0;
  // The third coordinate of a storage cube counts faces and layers together.
  const texel = Operand.Coordinates | (shape.dimension === 'cube' ? 0 : layer) | sample;
  const sampling = Operand.Sampler | Operand.Coordinates;
  switch (op) {
    case Op.TextureSample:
      return sampling | layer | (mask & gradients ? gradients : 0);
    case Op.TextureGather:
      return sampling | layer | (mask & Operand.Reference ? 0 : Operand.Component);
    case Op.TextureLod:
      return sampling;
    case Op.TextureLoad:
      return shape.dimension === 'subpass' ? sample : texel | (hasLevels(shape) ? Operand.Level : 0);
    case Op.TextureStore:
      return texel | Operand.Texel;
    case Op.TexelPointer:
      return texel;
    default:
      return 0;
  }
}

function optionalOperands(op: TextureOp, shape: TextureShape, mask: number): number {
  const offset = shape.dimension === 'cube' ? 0 : Operand.Offset;
  const reference = shape.depth ? Operand.Reference : 0;
  switch (op) {
    case Op.TextureSample:
      if (mask & gradients) return reference | offset | Operand.MinLevel;
      return reference | offset | (mask & Operand.Level ? Operand.Level : Operand.Bias | Operand.MinLevel);
    case Op.TextureGather:
      return reference | (offset && mask & Operand.Offsets ? Operand.Offsets : offset);
    case Op.TextureLoad:
      return shape.format === undefined && shape.dimension !== 'subpass' ? offset : 0;
    case Op.TextureSize:
      return hasLevels(shape) ? Operand.Level : 0;
    default:
      return 0;
  }
}

function isIntegers(type: Type, count: number): boolean {
  return isInteger(type) && type.bits < 64 && type.count === count;
}

function fits(op: TextureOp, texture: TextureType, operand: Operand, arg: Instruction, mask: number): boolean {
  const { type } = arg;
  const count = coordinateCount(texture.shape);
  const samples = (mask & Operand.Sampler) !== 0;
  switch (operand) {
    case Operand.Sampler: {
      const held = type.kind === 'pointer' ? type.element : voidType;
      const compares = held.kind === 'combined' ? held.element.shape.depth : held.kind === 'sampler' && held.comparison;
      return compares || (!(mask & Operand.Reference) && (held.kind === 'sampler' || held.kind === 'combined'));
    }
    case Operand.Coordinates:
      return samples ? type === scalarOrVector(f32, count) : isIntegers(type, count);
    case Operand.Layer:
      return isIntegers(type, 1) || (samples && type === f32);
    case Operand.Level:
      return op === Op.TextureSample ? type === f32 : isIntegers(type, 1);
    case Operand.GradientX:
    case Operand.GradientY:
      return type === scalarOrVector(f32, count);
    case Operand.Offset:
      return isIntegers(type, count);
    case Operand.Offsets:
      return type.kind === 'array' && type.count === 4 && isIntegers(type.element, 2) && isConstant(arg);
    case Operand.Sample:
      return isIntegers(type, 1);
    case Operand.Component:
      return arg.op === Op.Constant && isInteger(type) && arg.data < 4;
    case Operand.Texel:
      return type === vectorType(texture.element, 4);
    default:
      return type === f32;
  }
}

function resultOf(context: RuleContext, op: TextureOp, texture: TextureType, mask: number): Type {
  switch (op) {
    case Op.TextureSample:
      return mask & Operand.Reference ? texture.element : vectorType(texture.element, 4);
    case Op.TextureGather:
    case Op.TextureLoad:
      return vectorType(texture.element, 4);
    case Op.TextureStore:
      return voidType;
    case Op.TextureSize:
      return scalarOrVector(u32, extentCount(texture.shape));
    case Op.TextureLod:
      return vectorType(f32, 2);
    case Op.TexelPointer:
      return context.types.pointer('texel', texture.element);
    default:
      return u32;
  }
}
