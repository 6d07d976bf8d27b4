// A texture function has one or two overloads for each texture, and those are worked out from the texture at hand. Its
// parameters are a set of the IR's operands, since WGSL orders them as the IR does, but for a gather's component.
import { TextureOperand as Operand } from '@shader/ir';
import {
  comparisonSampler,
  coordinateCount,
  f32,
  i32,
  sampler,
  scalarOrVector,
  type TextureType,
  vectorType,
} from '@shader/types';
import { storedType, type WgslType } from '../resolve/types.js';
import type { Call } from './call.js';
import { Generic, overload, type Overload, type Pattern } from './overloads.js';

/** Some of the textures. */
export interface TextureFamily {
  readonly description: string;
  /** `texture` is the IR's type for `type`. */
  readonly includes: (texture: TextureType, type: WgslType) => boolean;
}

export interface TextureSignature {
  readonly family: TextureFamily;
  /** Bits of `TextureOperand`. Those that mean nothing for a texture are left out for it. */
  readonly operands: number;
  /** One more, which a call may leave off its end. */
  readonly optional: number;
}

const parameterNames: Readonly<Partial<Record<Operand, string>>> = {
  [Operand.Sampler]: 's',
  [Operand.Coordinates]: 'coords',
  [Operand.Layer]: 'array_index',
  [Operand.Reference]: 'depth_ref',
  [Operand.Bias]: 'bias',
  [Operand.Level]: 'level',
  [Operand.GradientX]: 'ddx',
  [Operand.GradientY]: 'ddy',
  [Operand.Offset]: 'offset',
  [Operand.Sample]: 'sample_index',
  [Operand.Texel]: 'value',
};

/** The type of a call's first texture. */
export function textureArgument({ args }: Call): WgslType | undefined {
  for (const { type } of args) if (storedType(type).kind === 'texture' && type.kind !== 'ptr') return type;
  return undefined;
}

export function textureOverloads(call: Call, { family, operands, optional }: TextureSignature): Overload[] {
  const type = textureArgument(call);
  if (!type || !family.includes(storedType(type) as TextureType, type))
    return call.mismatch([`'${call.name}' needs ${family.description}`]);
  const possible = possibleOperands(type);
  const shortest = overloadWith(type, operands & possible);
  return optional & possible ? [shortest, overloadWith(type, (operands | optional) & possible)] : [shortest];
}

/** The operands that mean something for a texture. */
export function possibleOperands(type: WgslType): number {
  const { dimension, arrayed, multisampled, depth } = (storedType(type) as TextureType).shape;
  let absent = multisampled ? Operand.Level : Operand.Sample;
  if (type.kind !== 'texture') absent |= Operand.Level;
  if (!arrayed) absent |= Operand.Layer;
  if (dimension === '1d' || dimension === 'cube') absent |= Operand.Offset;
  if (depth) absent |= Operand.Component;
  return ~absent;
}

function overloadWith(type: WgslType, operands: number): Overload {
  const hasComponent = (operands & Operand.Component) !== 0;
  const names = hasComponent ? ['component', 't'] : ['t'];
  const parameters: Pattern[] = hasComponent ? [Generic.Integer, type] : [type];
  for (let rest = operands & ~Operand.Component; rest !== 0; rest &= rest - 1) {
    const operand: Operand = rest & -rest;
    names.push(parameterNames[operand] as string);
    parameters.push(patternFor(operand, storedType(type) as TextureType, operands));
  }
  return overload(names, parameters);
}

function patternFor(operand: Operand, { shape, element }: TextureType, operands: number): Pattern {
  const count = coordinateCount(shape);
  const samples = (operands & Operand.Sampler) !== 0;
  switch (operand) {
    case Operand.Sampler:
      return operands & Operand.Reference ? comparisonSampler : sampler;
    case Operand.Coordinates:
      return samples ? scalarOrVector(f32, count) : Generic.Integer + count - 1;
    case Operand.Level:
      return samples && !shape.depth ? f32 : Generic.Integer;
    case Operand.GradientX:
    case Operand.GradientY:
      return scalarOrVector(f32, count);
    case Operand.Offset:
      return scalarOrVector(i32, count);
    case Operand.Texel:
      return vectorType(element, 4);
    case Operand.Reference:
    case Operand.Bias:
      return f32;
    default:
      return Generic.Integer;
  }
}
