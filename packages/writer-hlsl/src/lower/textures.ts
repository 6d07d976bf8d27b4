import {
  binary,
  call,
  closed,
  type Expression,
  joinTexts,
  literal,
  list,
  name,
  subscript,
  swizzle,
  vector,
} from '@shader/emit';
import {
  constantIndex,
  type Instruction,
  isConstant,
  isZero,
  numberOf,
  Op,
  type TextureInstruction,
  textureOf,
  type TextureOperands,
  textureOperands,
} from '@shader/ir';
import {
  coordinateCount,
  extentCount,
  f32,
  hasLevels,
  type StructType,
  type TextureShape,
  type TextureType,
  u32,
  vectorType,
} from '@shader/types';
import { channelCount } from '../print/handles.js';
import type { Writer } from '../writer.js';
import { samplerOf } from './handles.js';
import { addSharedStore } from './shared-stores.js';
import { fragmentPosition } from './system-values.js';
import { pathTo } from './paths.js';

const channelNames = ['Red', 'Green', 'Blue', 'Alpha'];
const [minOffset, maxOffset] = [-8, 7];
const minGatherOffset = -32;
/** Where in its square of four texels each component of a gather lies. */
const gatheredCorners = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

/** One texture operation being written. */
interface Use extends TextureOperands {
  readonly writer: Writer;
  readonly type: TextureType;
  readonly shape: TextureShape;
  /** The texture's text. */
  readonly target: Expression;
  /** For a sparse read, the variable that takes its status. */
  readonly status: Expression | undefined;
}

function useOf(writer: Writer, instruction: TextureInstruction): Use {
  const operands = textureOperands(instruction);
  const type = textureOf(instruction);
  // An index into an array of combined textures picks both halves.
  if (operands.texture.op === Op.Access)
    for (const index of operands.texture.args.slice(1)) writer.emitter.repeatable(index);
  const status = instruction.type.kind === 'struct' ? writer.emitter.temporary(u32) : undefined;
  return Object.assign(operands, { writer, type, shape: type.shape, target: pathTo(writer, operands.texture), status });
}

export function lowerTexture(writer: Writer, instruction: TextureInstruction): Expression | undefined {
  const use = useOf(writer, instruction);
  switch (instruction.op) {
    case Op.TextureSample:
      return withStatus(use, instruction, sample(use));
    case Op.TextureGather:
      return withStatus(use, instruction, gather(use));
    case Op.TextureLoad:
      return withStatus(use, instruction, use.shape.format ? loadStorage(use) : load(use));
    case Op.TextureStore:
      return void addSharedStore(writer, instruction, () => store(use));
    case Op.TextureLod:
      return queryLod(use);
    case Op.TexelPointer:
      return texelAt(use);
    default:
      return query(use, instruction.op);
  }
}

function method({ target }: Use, methodName: string, args: Expression[]): Expression {
  return call(`${target.text}.${methodName}`, ...args);
}

function withStatus({ writer, status }: Use, { type }: Instruction, texel: Expression): Expression {
  // The read sets the status, so it has to be a statement of its own.
  return status ? list([status, writer.emitter.temporary((type as StructType).members[1].type, texel)]) : texel;
}

/** One flat vector of the position and whatever HLSL appends to it. */
function joinCoordinates(scalar: string, count: number, parts: (Expression | undefined)[]): Expression {
  const present = parts.filter((part) => part !== undefined);
  return present.length === 1 ? present[0] : vector(scalar + (count + present.length - 1), present);
}

function sampleCoordinates({ writer, shape, coordinates, layer }: Use): Expression {
  const position = writer.emitter.value(coordinates as Instruction);
  if (!layer) return position;
  const index = writer.emitter.value(layer);
  return joinCoordinates('float', coordinateCount(shape), [
    position,
    layer.type === f32 ? index : call('float', index),
  ]);
}

/** A texel offset, or zeros where a later argument needs one to be there. Cubes take none. */
function offsetArgument({ writer, shape, offset }: Use, isNeeded: boolean): Expression[] {
  if (shape.dimension === 'cube' || (!offset && !isNeeded)) return [];
  const count = coordinateCount(shape);
  return [offset ? writer.emitter.value(offset) : literal(count === 1 ? '0' : `(int${count})0`)];
}

function checkSampleOffset({ writer, offset }: Use): void {
  if (!offset) return;
  if (!isConstant(offset)) return writer.requireModel(67, 'sampling at an offset that is not a constant');
  for (const part of offset.op === Op.Constant ? [offset] : offset.args) {
    const value = constantIndex(part) as number;
    if (value < minOffset || value > maxOffset)
      writer.unsupported(`sample offset outside ${minOffset} to ${maxOffset}`);
  }
}

function sample(use: Use): Expression {
  const { writer, reference, minLevel, status } = use;
  const { emitter } = writer;
  if (use.type.element.numeric !== 'float') writer.requireModel(67, 'sampling an integer texture');
  if (reference && use.shape.dimension === '3d') writer.unsupported('comparison with a 3D texture');
  checkSampleOffset(use);
  const [form, levelOperands] = levelForm(use);
  const args = [samplerOf(writer, use.sampler as Instruction, reference !== undefined), sampleCoordinates(use)];
  for (const operand of reference ? [reference, ...levelOperands] : levelOperands) args.push(emitter.value(operand));
  args.push(...offsetArgument(use, Boolean(minLevel ?? status)));
  if (minLevel) args.push(emitter.value(minLevel));
  else if (status && !form.startsWith('Level')) args.push(literal('0.0f'));
  if (status) args.push(status);
  return method(use, `Sample${reference ? 'Cmp' : ''}${form}`, args);
}

/** The end of the method's name, and the operands that choose the level. */
function levelForm({ writer, reference, bias, level, gradientX, gradientY, minLevel }: Use): [string, Instruction[]] {
  const gradients = gradientX && gradientY && [gradientX, gradientY];
  if (reference) {
    const isLevelZero = level
      ? level.op === Op.Constant && numberOf(level) === 0
      : gradients?.every(isZero) && !minLevel;
    if (isLevelZero) return ['LevelZero', []];
    if (level) writer.requireModel(67, 'a comparison at a level other than 0');
    else if (bias ?? gradients) writer.requireModel(68, `a comparison with ${bias ? 'a bias' : 'gradients'}`);
  }
  if (level) return ['Level', [level]];
  return gradients ? ['Grad', gradients] : bias ? ['Bias', [bias]] : ['', []];
}

function gather(use: Use): Expression {
  const { writer, reference, component, offsets, status } = use;
  const args = [samplerOf(writer, use.sampler as Instruction, reference !== undefined), sampleCoordinates(use)];
  if (reference) args.push(writer.emitter.value(reference));
  if (offsets) args.push(...gatherOffsets(writer, offsets));
  else args.push(...offsetArgument(use, status !== undefined));
  if (status) args.push(status);
  return method(
    use,
    reference ? 'GatherCmpRed' : `Gather${channelNames[constantIndex(component as Instruction) as number]}`,
    args,
  );
}

/** Each of four offsets names a texel in the IR. In HLSL it names a square, of which component N takes corner N. */
function gatherOffsets(writer: Writer, offsets: Instruction): Expression[] {
  const partOf = (whole: Instruction, index: number): Instruction => whole.args[index] ?? whole;
  return gatheredCorners.map((corner, index) => {
    const moved = corner.map((step, axis) => {
      const part = partOf(partOf(offsets, index), axis);
      return ((constantIndex(part) ?? 0) | 0) - step;
    });
    if (Math.min(...moved) < minGatherOffset)
      writer.unsupported(`gather offset below ${minGatherOffset + 1} among four`);
    return closed(`int2(${moved.join(', ')})`);
  });
}

/** Adding the offset to the position, unlike passing it, works for any offset. */
function texelCoordinates({ writer, shape, coordinates, layer, offset, level }: Use): Expression {
  const { emitter } = writer;
  let position = coordinates ? emitter.value(coordinates) : fragmentPosition(writer);
  if (offset) position = binary(position, '+', emitter.value(offset));
  // The sum may hold constructors, and none is to stand inside another.
  if (offset && (layer ?? level) && coordinates?.type.kind === 'vector')
    position = emitter.temporary(coordinates.type, position);
  const mip = level
    ? emitter.value(level)
    : shape.dimension === 'subpass' && !shape.multisampled
      ? literal('0')
      : undefined;
  return joinCoordinates('int', coordinateCount(shape), [position, layer && emitter.value(layer), mip]);
}

function load(use: Use): Expression {
  const { writer, shape, sample: sampleIndex, status } = use;
  const args = [texelCoordinates(use)];
  if (sampleIndex) args.push(writer.emitter.value(sampleIndex));
  if (status)
    args.push(...(shape.dimension === 'buffer' ? [] : offsetArgument({ ...use, offset: undefined }, true)), status);
  return method(use, 'Load', args);
}

function texelAt(use: Use): Expression {
  const { writer, target, sample: sampleIndex } = use;
  const samples = sampleIndex ? subscript(name(`${target.text}.sample`), writer.emitter.value(sampleIndex)) : target;
  // It is a read of memory, and so not to be repeated as a path would be.
  return closed(subscript(samples, texelCoordinates(use)).text);
}

/** Channels that a format lacks read as 0, and alpha as 1. */
function loadStorage(use: Use): Expression {
  const { writer, type, status, sample: sampleIndex } = use;
  const extra = sampleIndex ? [writer.emitter.value(sampleIndex)] : [];
  const texel = status ? method(use, 'Load', [texelCoordinates(use), ...extra, status]) : texelAt(use);
  const missing = ['0', '0', '1'].slice(channelCount(type.shape.format) - 1);
  return missing.length === 0
    ? texel
    : vector(writer.types.name(vectorType(type.element, 4)), [texel, ...missing.map(literal)]);
}

function store(use: Use): undefined {
  const channels = [0, 1, 2, 3].slice(0, channelCount(use.shape.format));
  const texel = use.writer.emitter.value(use.texel as Instruction);
  use.writer.emitter.add(
    `${texelAt(use).text} = ${(channels.length === 4 ? texel : texel.operator === 'splat' ? texel.right : swizzle(texel, channels))?.text}`,
  );
}

function queryLod(use: Use): Expression {
  const args = [
    samplerOf(use.writer, use.sampler as Instruction, false),
    use.writer.emitter.repeatable(use.coordinates as Instruction),
  ];
  return vector('float2', [
    method(use, 'CalculateLevelOfDetail', args),
    method(use, 'CalculateLevelOfDetailUnclamped', args),
  ]);
}

/** `GetDimensions` gives the size, then the layers, then the levels or samples, all through out parameters. */
function query(use: Use, op: Op): Expression {
  const { writer, shape, level } = use;
  const extents = extentCount(shape);
  const isStorageCube = shape.dimension === 'cube' && shape.format !== undefined;
  const count = extents + Number(shape.arrayed || isStorageCube) + Number(hasLevels(shape) || shape.multisampled);
  const mip = hasLevels(shape) ? [level ? writer.emitter.value(level) : literal('0u')] : [];
  const result = writer.emitter.temporary(vectorType(u32, Math.max(count, 2)));
  const components = [0, 1, 2, 3].slice(0, count);
  writer.emitter.add(
    `${use.target.text}.GetDimensions(${joinTexts([...mip, ...components.map((index) => swizzle(result, [index]))])})`,
  );
  if (op === Op.TextureSize) return swizzle(result, components.slice(0, extents));
  if (op !== Op.TextureLayers) return swizzle(result, [count - 1]);
  const layers = swizzle(result, [extents]);
  return isStorageCube ? binary(layers, '/', literal('6u')) : layers;
}
