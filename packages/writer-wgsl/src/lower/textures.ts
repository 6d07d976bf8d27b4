import { binary, call, closed, componentRange, type Expression, literal, swizzle } from '@shader/emit';
import {
  Flag,
  type Instruction,
  isConstant,
  isZero,
  Op,
  type TextureInstruction,
  textureOf,
  type TextureOperands,
  textureOperands,
} from '@shader/ir';
import { f32, isInteger, type TextureShape, u32, vectorType } from '@shader/types';
import type { Writer } from '../writer.js';
import { capturedInput } from './builtins.js';
import { formOf, samplerAt, textureAt } from './handles.js';
import { callHelper, type Helper } from './helpers.js';
import { allComponents, asInteger, late, lateUnless, type Lowering } from './operands.js';
import type { TextureForm } from './texture-types.js';

/** One texture operation, with the texture as the source has it and as it is declared. */
interface Use extends TextureOperands {
  readonly writer: Writer;
  readonly instruction: TextureInstruction;
  readonly source: TextureShape;
  readonly form: TextureForm;
}

const texelPosition: Helper = {
  name: 'texel_position',
  parameters: 'index width',
  body: () => ['vec2u(index % width, index / width)'],
};

const isNotNegative = (component: number): boolean => component >= 0;

export const lowerTexture: Lowering = (writer, lowered) => {
  const instruction = lowered as TextureInstruction;
  const operands = textureOperands(instruction);
  const use: Use = Object.assign(operands, {
    writer,
    instruction,
    source: textureOf(instruction).shape,
    form: formOf(writer, operands.texture),
  });
  if (instruction.type.kind === 'struct') writer.unsupported('sparse textures');
  if (use.minLevel && !isZero(use.minLevel)) writer.unsupported('minimum level of detail for one sample');
  switch (instruction.op) {
    case Op.TextureSample:
      return lowerSample(use);
    case Op.TextureGather:
      return lowerGather(use);
    case Op.TextureLoad:
      return lowerLoad(use);
    case Op.TextureStore:
      return void writer.emitter.add(
        call('textureStore', ...texelArguments(use), writer.emitter.value(use.texel as Instruction)).text,
      );
    default:
      return lowerQuery(use);
  }
};

/** WGSL reads a depth as a scalar, where the IR has it first of four components. */
function widenDepth(depth: Expression): Expression {
  const texel = closed(`vec4f(${depth.text}, 0.0, 0.0, 1.0)`);
  texel.operator = 'depth';
  texel.left = depth;
  return texel;
}

export function depthOf({ operator, left }: Expression): Expression | undefined {
  return operator === 'depth' ? left : undefined;
}

/** A position, a gradient or an offset, with a second component if a 1D texture is declared as 2D. */
function widened(
  { writer, source, form }: Use,
  value: Instruction,
  second: string,
  text = writer.emitter.value(value),
): Expression {
  return source.dimension === '1d' && form.shape.dimension === '2d' ? call('vec2', text, literal(second)) : text;
}

/** The arguments that every sample and gather starts with. */
function samplingArguments(use: Use, asColor: boolean): Expression[] {
  const { writer, layer } = use;
  const { emitter } = writer;
  const args = [
    textureAt(writer, use.texture, asColor),
    samplerAt(writer, use.sampler as Instruction, use.reference !== undefined),
    widened(use, use.coordinates as Instruction, '0.5'),
  ];
  if (layer) args.push(layer.type === f32 ? roundedLayer(writer, layer) : emitter.value(layer));
  return args;
}

function roundedLayer(writer: Writer, layer: Instruction): Expression {
  const isWhole = allComponents(layer, (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 24);
  return isWhole
    ? literal(writer.emitter.value(layer).text.slice(0, -'.0'.length))
    : call('i32', call('round', late(writer, layer)));
}

function isOffsetArgument(offset: Instruction): boolean {
  return allComponents(offset, (value) => value >= -8 && value <= 7);
}

function offsetArgument(use: Use, offset: Instruction): Expression {
  const { writer } = use;
  if (!isOffsetArgument(offset)) writer.unsupported('texel offset other than a constant from -8 to 7');
  return widened(use, offset, '0', asInteger(writer, offset, 'int'));
}

/** Works out a sample's gradients ahead of it, if it may pick another texture than its neighbours do. */
export function takeGradients(writer: Writer, instruction: Instruction): void {
  const { texture, sampler, coordinates, bias, reference } = textureOperands(instruction as TextureInstruction);
  writer.silence('derivative_uniformity');
  if (!((instruction.flags | texture.flags | (sampler as Instruction).flags) & Flag.NonUniform) || reference) return;
  const position = writer.emitter.value(coordinates as Instruction);
  const scaled = (gradient: Expression): Expression =>
    bias ? binary(gradient, '*', call('exp2', late(writer, bias))) : gradient;
  writer.gradients.set(
    instruction,
    ['dpdx', 'dpdy'].map((name) => writer.let(scaled(call(name, position)))),
  );
}

function lowerSample(use: Use): Expression {
  const { writer, form, bias, level, gradientX, gradientY, offset, reference, coordinates } = use;
  const { emitter } = writer;
  if (isInteger(form.channel)) writer.unsupported('way to sample a texture of integers');
  if (form.isExternal) return call('textureSampleBaseClampToEdge', ...samplingArguments(use, false));
  const taken = writer.gradients
    .get(use.instruction)
    ?.map((gradient) => widened(use, coordinates as Instruction, '0.0', gradient));
  const gradients =
    taken ?? (gradientX && gradientY && [gradientX, gradientY].map((gradient) => widened(use, gradient, '0.0')));
  const wholeLevel = level && form.shape.depth ? integerLevel(writer, level) : undefined;
  // A depth texture has no bias, no gradients and no level between two.
  const asColor = form.shape.depth && !reference && Boolean(bias || gradients || (level && !wholeLevel));
  const args = samplingArguments(use, asColor);
  let name = 'textureSample';
  if (reference) {
    const explicit = [bias, level, gradientX, gradientY].filter((each) => each !== undefined);
    if (!explicit.every(isZero))
      writer.unsupported('depth comparison with a bias, with gradients or at a level other than 0');
    name = level || gradientX ? 'textureSampleCompareLevel' : 'textureSampleCompare';
    args.push(emitter.value(reference));
  } else if (gradients) {
    name = 'textureSampleGrad';
    args.push(...gradients);
  } else if (bias || level) {
    name = bias ? 'textureSampleBias' : 'textureSampleLevel';
    args.push(wholeLevel ?? emitter.value((bias ?? level) as Instruction));
  }
  if (offset) args.push(offsetArgument(use, offset));
  const sampled = call(name, ...args);
  return form.shape.depth && !reference && !asColor ? widenDepth(sampled) : sampled;
}

/** A level as an integer, if it is known to be one. */
function integerLevel(writer: Writer, level: Instruction): Expression | undefined {
  if (level.op === Op.Convert && isInteger(level.args[0].type)) return call('i32', writer.emitter.value(level));
  return allComponents(level, (value) => Number.isInteger(value) && Math.abs(value) < 2 ** 24)
    ? call('i32', writer.emitter.value(level))
    : undefined;
}

function lowerGather(use: Use): Expression {
  const { writer, form, reference, component, offset, offsets } = use;
  const { emitter } = writer;
  if (offsets && !isConstant(offsets)) writer.unsupported('texel offset other than a constant from -8 to 7');
  if (offsets) for (const each of [use.coordinates, use.layer, reference]) if (each) emitter.repeatable(each);
  if (component && !allComponents(component, (channel) => channel >= 0 && channel < 4))
    writer.unsupported('gather of a component other than a constant from 0 to 3');
  const asColor = form.shape.depth && component !== undefined && !isZero(component);
  const gather = (at?: Instruction): Expression => {
    const args = samplingArguments(use, asColor);
    if (reference) args.push(emitter.value(reference));
    if (at && isOffsetArgument(at)) args.push(offsetArgument(use, at));
    // A gather reads only the first level, so any other offset can be added to the position.
    else if (at) {
      const steps = call('vec2f', asInteger(writer, at, 'int'));
      args[2] = binary(args[2], '+', binary(steps, '/', call('vec2f', call('textureDimensions', args[0]))));
    }
    if (!reference && (asColor || !form.shape.depth)) args.unshift(emitter.value(component as Instruction));
    return call(reference ? 'textureGatherCompare' : 'textureGather', ...args);
  };
  if (!offsets || offsets.op === Op.Zero) return offsets ? swizzle(gather(), [3, 3, 3, 3]) : gather(offset);
  // Each offset names the texel that a gather from there has last.
  return call('vec4', ...offsets.args.map((at) => swizzle(gather(at), [3])));
}

/** The texture, and the position of one texel in it. */
function texelArguments(use: Use): Expression[] {
  const { writer, source, coordinates, layer, offset } = use;
  const { emitter } = writer;
  const texture = textureAt(writer, use.texture);
  if (!coordinates) return [texture, call('vec2i', swizzle(capturedInput(writer, 'position'), [0, 1]))];
  if (source.dimension === 'buffer') {
    const index = asInteger(writer, coordinates, 'uint');
    const width = swizzle(call('textureDimensions', texture), [0]);
    return [texture, callHelper(writer, texelPosition, vectorType(u32, 2), [u32, u32], [index, width])];
  }
  if (source.dimension === 'cube') {
    const position = emitter.repeatable(coordinates);
    return [texture, componentRange(position, 0, 2), swizzle(position, [2])];
  }
  const position = offset
    ? binary(late(writer, coordinates), '+', asInteger(writer, offset, coordinates.type.numeric ?? 'int'))
    : emitter.value(coordinates);
  const args = [texture, widened(use, coordinates, '0', position)];
  if (layer) args.push(emitter.value(layer));
  return args;
}

function lowerLoad(use: Use): Expression {
  const { writer, form } = use;
  const args = texelArguments(use);
  const last = use.sample ?? use.level;
  if (last && !form.isExternal) args.push(lateUnless(writer, last, isNotNegative));
  else if (!last && !form.shape.format && !form.isExternal) args.push(literal('0'));
  const texel = call('textureLoad', ...args);
  return form.shape.depth ? widenDepth(texel) : texel;
}

function lowerQuery({ writer, instruction, source, form, texture, level }: Use): Expression {
  const handle = textureAt(writer, texture);
  if (instruction.op === Op.TextureSamples) return call('textureNumSamples', handle);
  if (instruction.op === Op.TextureLevels)
    return form.isExternal ? writer.let(literal('1u')) : call('textureNumLevels', handle);
  if (instruction.op === Op.TextureLayers) {
    const layers = call('textureNumLayers', handle);
    return source.dimension === 'cube' && source.format ? binary(layers, '/', literal('6u')) : layers;
  }
  const size =
    level && !isZero(level)
      ? call('textureDimensions', handle, writer.emitter.value(level))
      : call('textureDimensions', handle);
  if (source.dimension === 'buffer') {
    writer.warn('the length of a texel buffer is that of all rows of its texture, so the last must be full');
    return binary(swizzle(size, [0]), '*', swizzle(size, [1]));
  }
  return source.dimension === '1d' && form.shape.dimension === '2d' ? swizzle(size, [0]) : size;
}
