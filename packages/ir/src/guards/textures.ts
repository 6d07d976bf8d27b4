// A texel outside its texture is read from the nearest end, and is not written.
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Instruction, TextureInstruction } from '../instruction.js';
import { type TextureOperands, textureOperands } from '../texture-operands.js';
import { isZero } from '../values.js';
import { filled, type Guard, type Knowledge, unsignedAs } from './guard.js';

/** The operands that pick a texel, each with the query that gives its end. The size depends on the level. */
const addressParts = [
  ['level', Op.TextureLevels],
  ['coordinates', Op.TextureSize],
  ['layer', Op.TextureLayers],
  ['sample', Op.TextureSamples],
] as const;
type AddressPart = (typeof addressParts)[number];

/** Direct3D gives no result for a sample that a texture lacks. */
function unsafeParts({ target }: Knowledge, operands: TextureOperands): AddressPart[] {
  return addressParts.filter(([name]) => {
    const operand = operands[name];
    return operand && !isZero(operand) && (!target.boundsTextures || name === 'sample');
  });
}

function endOf(builder: Builder, { texture, level }: TextureOperands, [, query]: AddressPart): Instruction {
  return builder.texture(query, { texture, level: query === Op.TextureSize ? level : undefined });
}

const clampedRead: Guard = {
  rewrite(context, original, args) {
    const { builder } = context;
    const { op, type, data } = original as TextureInstruction;
    const operands = textureOperands({ args, data });
    for (const part of unsafeParts(context, operands)) {
      const end = endOf(builder, operands, part);
      const last = builder.add(Op.Subtract, [end, filled(builder, end.type, 1)]);
      operands[part[0]] = builder.add(Op.Min, [unsignedAs(builder, operands[part[0]] as Instruction, end.type), last]);
    }
    return builder.texture(op, operands, type);
  },
};

const checkedWrite: Guard = {
  rewrite(context, original, args) {
    const { builder } = context;
    const operands = textureOperands({ args, data: (original as TextureInstruction).data });
    const checks = unsafeParts(context, operands).map((part) => {
      const end = endOf(builder, operands, part);
      const isInside = builder.add(Op.Less, [unsignedAs(builder, operands[part[0]] as Instruction, end.type), end]);
      return end.type.count > 1 ? builder.add(Op.All, [isInside]) : isInside;
    });
    builder.beginIf(checks.reduce((all, check) => builder.add(Op.And, [all, check])));
    builder.texture(Op.TextureStore, operands);
    builder.end();
    return undefined;
  },
};

/** For a `TextureLoad`, `TextureStore` or `TextureSize`. */
export function textureGuard(knowledge: Knowledge, instruction: TextureInstruction): Guard | undefined {
  if (unsafeParts(knowledge, textureOperands(instruction)).length === 0) return undefined;
  return instruction.op === Op.TextureStore ? checkedWrite : clampedRead;
}
