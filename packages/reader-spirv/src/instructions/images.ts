import { Flag, type Instruction, isConstant, Op, pointeeOf, type TextureOp, type TextureOperands } from '@shader/ir';
import { ImageOperands, Opcode } from '@shader/spirv';
import {
  coordinateCount,
  extentCount,
  f32,
  hasLevels,
  isInteger,
  isScalarOrVector,
  scalarOf,
  scalarOrVector,
  textureIn,
  type TextureType,
  type Type,
  u32,
  vectorType,
} from '@shader/types';
import { failToFind, markNonUniform, readHandle } from '../declarations/handles.js';
import type { Reader } from '../reader.js';
import { pairOf } from './arithmetic.js';
import { qualifyMemory } from './memory.js';
import { readAs } from './operation-map.js';

/** What an instruction that reads texels does, and the operand that follows its coordinates. */
interface Form {
  readonly op: TextureOp;
  readonly extra?: 'reference' | 'component';
  readonly isProjective?: true;
}

const sample: Form = { op: Op.TextureSample };
const compare: Form = { op: Op.TextureSample, extra: 'reference' };
const gather: Form = { op: Op.TextureGather, extra: 'component' };
const gatherCompare: Form = { op: Op.TextureGather, extra: 'reference' };
const load: Form = { op: Op.TextureLoad };

/** A sparse form differs from the plain one only in its result. */
const forms: Partial<Record<Opcode, Form>> = {
  [Opcode.ImageSampleImplicitLod]: sample,
  [Opcode.ImageSampleExplicitLod]: sample,
  [Opcode.ImageSampleDrefImplicitLod]: compare,
  [Opcode.ImageSampleDrefExplicitLod]: compare,
  [Opcode.ImageSampleProjImplicitLod]: { op: Op.TextureSample, isProjective: true },
  [Opcode.ImageSampleProjExplicitLod]: { op: Op.TextureSample, isProjective: true },
  [Opcode.ImageSampleProjDrefImplicitLod]: { op: Op.TextureSample, extra: 'reference', isProjective: true },
  [Opcode.ImageSampleProjDrefExplicitLod]: { op: Op.TextureSample, extra: 'reference', isProjective: true },
  [Opcode.ImageFetch]: load,
  [Opcode.ImageRead]: load,
  [Opcode.ImageGather]: gather,
  [Opcode.ImageDrefGather]: gatherCompare,
  [Opcode.ImageSparseSampleImplicitLod]: sample,
  [Opcode.ImageSparseSampleExplicitLod]: sample,
  [Opcode.ImageSparseSampleDrefImplicitLod]: compare,
  [Opcode.ImageSparseSampleDrefExplicitLod]: compare,
  [Opcode.ImageSparseFetch]: load,
  [Opcode.ImageSparseRead]: load,
  [Opcode.ImageSparseGather]: gather,
  [Opcode.ImageSparseDrefGather]: gatherCompare,
};

export function readImage(reader: Reader, opcode: Opcode, type: Type): Instruction | undefined {
  const form = forms[opcode];
  if (form) return readTexels(reader, form, type);
  const { builder } = reader;
  switch (opcode) {
    case Opcode.ImageQuerySize:
    case Opcode.ImageQuerySizeLod:
      return readSize(reader, opcode === Opcode.ImageQuerySizeLod);
    case Opcode.ImageQueryLevels:
      return builder.texture(Op.TextureLevels, readTarget(reader, false)[0]);
    case Opcode.ImageQuerySamples:
      return builder.texture(Op.TextureSamples, readTarget(reader, false)[0]);
    case Opcode.ImageQueryLod:
      return readLod(reader, type);
    case Opcode.ImageTexelPointer: {
      const [operands, texture] = readTarget(reader, false);
      readCoordinates(reader, operands, texture);
      if (reader.flagsOf(reader.id) & Flag.NonUniform) markNonUniform(operands.texture);
      if (texture.shape.multisampled) operands.sample = reader.value(2);
      return builder.texture(Op.TexelPointer, operands);
    }
    default:
      return undefined;
  }
}

export function readImageWrite(reader: Reader): void {
  const { builder } = reader;
  const [operands, texture] = readTarget(reader, false);
  readCoordinates(reader, operands, texture);
  let texel = readAs(reader, reader.value(2), texture.element.numeric);
  if (!isScalarOrVector(texel.type)) reader.fail('the texel must be a scalar or vector');
  const { count } = texel.type;
  if (texel.type.bits !== texture.element.bits)
    texel = builder.add(Op.Convert, [texel], scalarOrVector(texture.element, count));
  const padding = new Array<Instruction>(4 - count).fill(builder.zero(texture.element));
  operands.texel = count === 4 ? texel : builder.construct(vectorType(texture.element, 4), [texel, ...padding]);
  readOptionalOperands(reader, operands, texture, 3);
  builder.texture(Op.TextureStore, operands);
}

function readTarget(reader: Reader, isSampled: boolean): [TextureOperands, TextureType] {
  const texture = readHandle(reader, 0, 'image');
  const type = textureIn(pointeeOf(texture)) ?? failToFind(reader, 0, 'image');
  if (!isSampled) return [{ texture }, type];
  const sampler = readHandle(reader, 0, 'sampler');
  if (pointeeOf(sampler).kind === 'texture') failToFind(reader, 0, 'sampler');
  return [{ texture, sampler }, type];
}

function readTexels(reader: Reader, { op, extra, isProjective }: Form, type: Type): Instruction {
  const { builder } = reader;
  // Relaxed precision is for the texel, not for the coordinates.
  const { flags } = builder;
  builder.flags = Flag.None;
  const [operands, texture] = readTarget(reader, op !== Op.TextureLoad);
  if (extra === 'reference') operands.reference = asF32(reader, reader.value(2));
  if (extra === 'component') operands.component = builder.u32(reader.constant(2));
  if (isProjective) project(reader, operands, texture);
  else if (texture.shape.dimension !== 'subpass') readCoordinates(reader, operands, texture);
  readOptionalOperands(reader, operands, texture, extra ? 3 : 2);
  if (op === Op.TextureLoad && hasLevels(texture.shape)) operands.level ??= builder.i32(0);
  if (op === Op.TextureGather && (operands.level || operands.bias)) reader.unsupported('a gather with a level or bias');
  builder.flags = flags;
  if (type.kind !== 'struct') return fitTexel(reader, builder.texture(op, operands), type);

  const texelType = op === Op.TextureSample && extra ? texture.element : vectorType(texture.element, 4);
  const members = [
    { name: 'status', type: u32 },
    { name: 'texel', type: texelType },
  ];
  const result = builder.texture(op, operands, builder.types.struct('SparseResult', members));
  const texel = fitTexel(reader, builder.extract(result, 1), type.members[1]?.type ?? type);
  return pairOf(reader, type, builder.extract(result, 0), texel);
}

/** The IR reads four channels of the texture's own type. The instruction may ask for fewer, or for another width. */
function fitTexel(reader: Reader, texel: Instruction, type: Type): Instruction {
  if (!isScalarOrVector(type)) reader.fail('the texel must be a scalar or vector');
  const channels = slice(reader, texel, 0, type.count);
  const needsConversion = type.bits !== texel.type.bits && type.numeric === texel.type.numeric;
  return needsConversion ? reader.builder.add(Op.Convert, [channels], type) : channels;
}

/** Splits the coordinates into position and layer, and drops spare components. */
function readCoordinates(reader: Reader, operands: TextureOperands, { shape }: TextureType): void {
  const all = operands.sampler ? asF32(reader, reader.value(1)) : reader.value(1);
  const count = coordinateCount(shape);
  operands.coordinates = slice(reader, all, 0, count);
  const isStorageCube = shape.dimension === 'cube' && !operands.sampler;
  if (shape.arrayed && !isStorageCube) operands.layer = slice(reader, all, count, 1);
}

/** Divides the position and the reference depth by the component after the position. */
function project(reader: Reader, operands: TextureOperands, { shape }: TextureType): void {
  const { builder } = reader;
  const all = asF32(reader, reader.value(1));
  const position = slice(reader, all, 0, coordinateCount(shape));
  const divisor = slice(reader, all, position.type.count, 1);
  const divisors = position.type.count === 1 ? divisor : builder.construct(position.type, [divisor]);
  operands.coordinates = builder.add(Op.Divide, [position, divisors]);
  operands.reference &&= builder.add(Op.Divide, [operands.reference, divisor]);
}

function slice(reader: Reader, value: Instruction, start: number, count: number): Instruction {
  if (!isScalarOrVector(value.type) || start + count > value.type.count)
    reader.fail('an operand has too few components');
  if (count === value.type.count) return value;
  if (count === 1) return reader.builder.extract(value, start);
  const components = Array.from({ length: count }, (_, index) => start + index);
  // Where the shader has just built the coordinates from a position and a layer, take the position as it was.
  if (value.op === Op.Construct && start === 0 && value.args[0].type.count === count) return value.args[0];
  if (value.op !== Op.Composite) return reader.builder.swizzle(value, components);
  return reader.builder.composite(vectorType(scalarOf(value.type), count), value.args.slice(start, start + count));
}

function asF32(reader: Reader, value: Instruction): Instruction {
  const { numeric, bits, count } = value.type;
  if (numeric !== 'float' || bits === 32 || !isScalarOrVector(value.type)) return value;
  return reader.builder.add(Op.Convert, [value], scalarOrVector(f32, count));
}

/** The operands come in the order of their bits in the mask. */
function readOptionalOperands(
  reader: Reader,
  operands: TextureOperands,
  texture: TextureType,
  maskOperand: number,
): void {
  if (maskOperand >= reader.operandCount) return;
  const mask = reader.word(maskOperand);
  let next = maskOperand + 1;
  const take = (): Instruction => asF32(reader, reader.value(next++));
  if (mask & ImageOperands.Bias) operands.bias = take();
  if (mask & ImageOperands.Lod) operands.level = take();
  if (mask & ImageOperands.Grad) [operands.gradientX, operands.gradientY] = [take(), take()];
  if (mask & (ImageOperands.ConstOffset | ImageOperands.Offset)) operands.offset = readAs(reader, take(), 'int');
  if (mask & ImageOperands.ConstOffsets) operands.offsets = take();
  if (mask & ImageOperands.Sample) operands.sample = take();
  if (mask & ImageOperands.MinLod) operands.minLevel = take();

  if (mask >= ImageOperands.Offsets) reader.unsupported('a gather with four run-time offsets');
  if (operands.offsets && !isConstant(operands.offsets)) reader.unsupported('a gather with four specialisable offsets');
  if (texture.shape.format && operands.level) reader.unsupported('a level of a storage image');
  if (operands.offset && (texture.shape.format || texture.shape.dimension === 'subpass'))
    reader.unsupported('an offset into a storage image or subpass input');
  const opposite = texture.element.numeric === 'int' ? ImageOperands.ZeroExtend : ImageOperands.SignExtend;
  if (isInteger(texture.element) && mask & opposite)
    reader.unsupported("extending texels against their image's signedness");
  const shared = ImageOperands.MakeTexelAvailable | ImageOperands.MakeTexelVisible | ImageOperands.NonPrivateTexel;
  qualifyMemory(reader, operands.texture, (mask & shared) !== 0, (mask & ImageOperands.VolatileTexel) !== 0);
}

function readLod(reader: Reader, type: Type): Instruction {
  const { builder } = reader;
  const { flags } = builder;
  builder.flags = Flag.None;
  const [operands, { shape }] = readTarget(reader, true);
  operands.coordinates = slice(reader, asF32(reader, reader.value(1)), 0, coordinateCount(shape));
  builder.flags = flags;
  return fitTexel(reader, builder.texture(Op.TextureLod, operands), type);
}

/** SPIR-V gives the layers as the last component of the size. */
function readSize(reader: Reader, hasLevel: boolean): Instruction {
  const { builder } = reader;
  const [{ texture }, { shape }] = readTarget(reader, false);
  const size = builder.texture(Op.TextureSize, {
    texture,
    level: hasLevel && hasLevels(shape) ? reader.value(1) : undefined,
  });
  if (!shape.arrayed) return size;
  return builder.construct(vectorType(u32, extentCount(shape) + 1), [
    size,
    builder.texture(Op.TextureLayers, { texture }),
  ]);
}
