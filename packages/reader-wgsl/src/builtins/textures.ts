// The texture functions.
import {
  Flag,
  type Instruction,
  numberOf,
  Op,
  TextureOperand as Operand,
  type TextureOp,
  type TextureOperands,
  textureOperands,
} from '@shader/ir';
import { extentCount, f32, hasLevels, type TextureType, vectorType } from '@shader/types';
import { storedType, type WgslType } from '../resolve/types.js';
import { action, type Builtin, type Builtins, type Call, query } from './call.js';
import { takesDerivatives } from './collective.js';
import { possibleOperands, textureArgument, type TextureFamily, textureOverloads } from './texture-overloads.js';

type TextureLowering = (call: Call, operands: TextureOperands, texture: TextureType) => Instruction;

const [leastOffset, mostOffset] = [-8, 7];
const [leastBias, mostBias] = [-16, 15.99];

const position = Operand.Coordinates | Operand.Layer;
const sampling = Operand.Sampler | position;
const comparing = sampling | Operand.Reference;
const gradients = Operand.GradientX | Operand.GradientY;

const anyTexture = family('a texture', () => true);
const arrayed = family('an array texture', ({ shape }) => shape.arrayed);
const multisampled = family('a multisampled texture', ({ shape }) => shape.multisampled);
const mipmapped = family('a sampled or depth texture that is not multisampled', isMipmapped);
const filterable = family(
  'a sampled texture of f32 or a depth texture, and not a multisampled one',
  (texture, type) => isMipmapped(texture, type) && texture.element === f32,
);
const color = family(
  'a sampled 2D, 3D or cube texture of f32 that is not multisampled',
  (texture, type) => filterable.includes(texture, type) && !texture.shape.depth && texture.shape.dimension !== '1d',
);
const depth = family('a depth texture that is not multisampled', ({ shape }) => shape.depth && hasLevels(shape));
const gatherable = family(
  'a sampled or depth texture, 2D or cube, that is not multisampled',
  (texture, type) => isMipmapped(texture, type) && extentCount(texture.shape) === 2,
);
const frame = family(
  'a texture_2d<f32> or a texture_external',
  ({ shape, element }) =>
    hasLevels(shape) && shape.dimension === '2d' && !shape.arrayed && !shape.depth && element === f32,
);
const readable = family('a texture that is not a cube and not write-only', ({ shape }, type) =>
  type.kind === 'storage_texture' ? type.access !== 'write' : shape.dimension !== 'cube',
);
const writable = family(
  'a storage texture that is not read-only',
  (_, type) => type.kind === 'storage_texture' && type.access !== 'read',
);

export const textureBuiltins: Builtins = {
  textureDimensions: define(anyTexture, 0, lowerDimensions, Operand.Level),
  textureNumLayers: define(arrayed, 0, plain(Op.TextureLayers)),
  textureNumLevels: define(mipmapped, 0, plain(Op.TextureLevels)),
  textureNumSamples: define(multisampled, 0, plain(Op.TextureSamples)),

  textureLoad: define(readable, position | Operand.Level | Operand.Sample, lowerLoad),
  textureStore: define(writable, position | Operand.Texel, lowerStore),

  textureSample: define(filterable, sampling, lowerImplicitSample, Operand.Offset),
  textureSampleBias: define(color, sampling | Operand.Bias, lowerBiasedSample, Operand.Offset),
  textureSampleLevel: define(filterable, sampling | Operand.Level, lowerSampleAtLevel, Operand.Offset),
  textureSampleGrad: define(color, sampling | gradients, plain(Op.TextureSample), Operand.Offset),
  textureSampleCompare: define(depth, comparing, lowerImplicitSample, Operand.Offset),
  textureSampleCompareLevel: define(depth, comparing, lowerSampleAtBase, Operand.Offset),
  textureSampleBaseClampToEdge: define(frame, sampling, lowerSampleInsideEdges),

  textureGather: define(gatherable, Operand.Component | sampling, lowerGather, Operand.Offset),
  textureGatherCompare: define(depth, comparing, plain(Op.TextureGather), Operand.Offset),
};

function family(description: string, includes: TextureFamily['includes']): TextureFamily {
  return { description, includes };
}

/** An external texture has levels in the IR, but not in WGSL. */
function isMipmapped({ shape }: TextureType, type: WgslType): boolean {
  return type.kind === 'texture' && hasLevels(shape);
}

function define(textures: TextureFamily, operands: number, lower: TextureLowering, optional = 0): Builtin {
  const signature = { family: textures, operands, optional };
  return (operands & Operand.Texel ? action : query)(
    (call) => textureOverloads(call, signature),
    (call) => {
      const type = textureArgument(call) as WgslType;
      const named = nameOperands(call, (operands | optional) & possibleOperands(type));
      return lower(call, named, storedType(type) as TextureType);
    },
  );
}

/** Names the arguments, and checks those that must be constant. An optional one is last, so it may just be missing. */
function nameOperands(call: Call, mask: number): TextureOperands {
  const args = call.operands();
  const component = mask & Operand.Component ? args.shift() : undefined;
  const operands = textureOperands({ args, data: mask });
  operands.component = component;
  if (component) call.requireConstant(0, 0, 3);
  if (operands.offset) call.requireConstant(call.args.length - 1, leastOffset, mostOffset);
  return operands;
}

function add(
  { resolver: { builder } }: Call,
  op: TextureOp,
  operands: TextureOperands,
  flags = Flag.None,
): Instruction {
  builder.flags = flags;
  const instruction = builder.texture(op, operands);
  builder.flags = Flag.None;
  return instruction;
}

function plain(op: TextureOp): TextureLowering {
  return (call, operands) => add(call, op, operands);
}

/** The IR reads four channels even from a depth texture, unless it compares. */
function texelOf(call: Call, read: Instruction, { shape }: TextureType): Instruction {
  return shape.depth && read.type.kind === 'vector' ? call.resolver.builder.extract(read, 0) : read;
}

function lowerDimensions(call: Call, operands: TextureOperands): Instruction {
  return add(call, Op.TextureSize, operands, operands.level ? Flag.Defined : Flag.None);
}

function lowerLoad(call: Call, operands: TextureOperands, texture: TextureType): Instruction {
  // An external texture has only its first level.
  if (hasLevels(texture.shape)) operands.level ??= call.resolver.builder.u32(0);
  return texelOf(call, add(call, Op.TextureLoad, operands, Flag.Defined), texture);
}

function lowerStore(call: Call, operands: TextureOperands): Instruction {
  return add(call, Op.TextureStore, operands, Flag.Defined);
}

function lowerImplicitSample(call: Call, operands: TextureOperands, texture: TextureType): Instruction {
  return texelOf(call, takesDerivatives(call, add(call, Op.TextureSample, operands)), texture);
}

function lowerBiasedSample(call: Call, operands: TextureOperands, texture: TextureType): Instruction {
  const { builder } = call.resolver;
  const bias = operands.bias as Instruction;
  operands.bias =
    bias.op === Op.Constant
      ? builder.f32(Math.min(Math.max(numberOf(bias), leastBias), mostBias))
      : call.add(Op.Clamp, [bias, builder.f32(leastBias), builder.f32(mostBias)]);
  return lowerImplicitSample(call, operands, texture);
}

/** The level of a depth texture is an integer in WGSL. */
function lowerSampleAtLevel(call: Call, operands: TextureOperands, texture: TextureType): Instruction {
  const level = operands.level as Instruction;
  if (level.op === Op.Constant) operands.level = call.resolver.builder.f32(numberOf(level));
  else if (level.type !== f32) operands.level = call.add(Op.Convert, [level], f32);
  return texelOf(call, add(call, Op.TextureSample, operands), texture);
}

function lowerSampleAtBase(call: Call, operands: TextureOperands): Instruction {
  operands.level = call.resolver.builder.f32(0);
  return add(call, Op.TextureSample, operands);
}

/** Half a texel inside the edges, no filter reaches round to the other side. */
function lowerSampleInsideEdges(call: Call, operands: TextureOperands): Instruction {
  const vec2f = vectorType(f32, 2);
  const size = call.add(Op.Convert, [add(call, Op.TextureSize, { texture: operands.texture })], vec2f);
  const low = call.add(Op.Divide, [call.filled(vec2f, 0.5), size]);
  const high = call.add(Op.Subtract, [call.filled(vec2f, 1), low]);
  operands.coordinates = call.add(Op.Clamp, [operands.coordinates as Instruction, low, high]);
  return lowerSampleAtBase(call, operands);
}

/** Depth is the first channel. */
function lowerGather(call: Call, operands: TextureOperands): Instruction {
  operands.component ??= call.resolver.builder.u32(0);
  return add(call, Op.TextureGather, operands);
}
