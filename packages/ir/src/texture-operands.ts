import { type TextureType, textureIn } from '@shader/types';
import { Op, TextureOperand } from './enums.js';
import type { Instruction, TextureInstruction } from './instruction.js';
import { pointeeOf } from './values.js';

/** The operands of a texture operation, by name. A combined texture is its own sampler. */
export interface TextureOperands {
  texture: Instruction;
  sampler?: Instruction;
  coordinates?: Instruction;
  layer?: Instruction;
  reference?: Instruction;
  bias?: Instruction;
  level?: Instruction;
  gradientX?: Instruction;
  gradientY?: Instruction;
  offset?: Instruction;
  offsets?: Instruction;
  sample?: Instruction;
  minLevel?: Instruction;
  component?: Instruction;
  texel?: Instruction;
}

/** The name of each bit of `TextureOperand`, lowest first. */
// prettier-ignore
export const textureOperandNames = [
  'sampler', 'coordinates', 'layer', 'reference', 'bias', 'level', 'gradientX', 'gradientY', 'offset', 'offsets',
  'sample', 'minLevel', 'component', 'texel',
] as const satisfies (keyof TextureOperands)[];

export function isTextureInstruction(instruction: Instruction): instruction is TextureInstruction {
  return instruction.op >= Op.TextureSample && instruction.op <= Op.TexelPointer;
}

/** The reverse of `textureOperands`. */
export function packTextureOperands(operands: TextureOperands): Pick<TextureInstruction, 'args' | 'data'> {
  // By name, since a load by a computed key is many times slower.
  const { sampler, coordinates, layer, reference, bias, level, gradientX, gradientY } = operands;
  const { offset, offsets, sample, minLevel, component, texel } = operands;
  // prettier-ignore
  const optional = [
    sampler, coordinates, layer, reference, bias, level, gradientX, gradientY, offset, offsets, sample, minLevel,
    component, texel,
  ];
  const args = [operands.texture];
  let data = 0;
  for (let bit = 0; bit < optional.length; bit++) {
    const operand = optional[bit];
    if (!operand) continue;
    args.push(operand);
    data |= 1 << bit;
  }
  return { args, data };
}

export function textureOperands({ args, data: mask }: Pick<TextureInstruction, 'args' | 'data'>): TextureOperands {
  let next = 1;
  return {
    texture: args[0],
    sampler: mask & TextureOperand.Sampler ? args[next++] : undefined,
    coordinates: mask & TextureOperand.Coordinates ? args[next++] : undefined,
    layer: mask & TextureOperand.Layer ? args[next++] : undefined,
    reference: mask & TextureOperand.Reference ? args[next++] : undefined,
    bias: mask & TextureOperand.Bias ? args[next++] : undefined,
    level: mask & TextureOperand.Level ? args[next++] : undefined,
    gradientX: mask & TextureOperand.GradientX ? args[next++] : undefined,
    gradientY: mask & TextureOperand.GradientY ? args[next++] : undefined,
    offset: mask & TextureOperand.Offset ? args[next++] : undefined,
    offsets: mask & TextureOperand.Offsets ? args[next++] : undefined,
    sample: mask & TextureOperand.Sample ? args[next++] : undefined,
    minLevel: mask & TextureOperand.MinLevel ? args[next++] : undefined,
    component: mask & TextureOperand.Component ? args[next++] : undefined,
    texel: mask & TextureOperand.Texel ? args[next] : undefined,
  };
}

/** The type of the texture that a texture operation works on. */
export function textureOf(instruction: TextureInstruction): TextureType {
  return textureIn(pointeeOf(instruction.args[0])) as TextureType;
}

/** Whether an instruction samples at a level that derivatives decide. */
export function hasImplicitLevel(instruction: Instruction): boolean {
  const explicit = TextureOperand.Level | TextureOperand.GradientX;
  return instruction.op === Op.TextureSample && (instruction.data & explicit) === 0;
}
