// The ways of sampling that keep two right translations from drawing the same picture.
import {
  hasImplicitLevel,
  type Instruction,
  isTextureInstruction,
  type Module,
  Op,
  type ShaderFunction,
  someInstruction,
  TextureOperand,
} from '@shader/ir';

/** Whether a sample may take its level from neighbours that are elsewhere, or gone. That level is undefined. */
export function maySampleApart({ functions }: Module): boolean {
  const sampling = new Set<ShaderFunction>();
  const killing = new Set<ShaderFunction>();
  const samples = (each: Instruction): boolean =>
    hasImplicitLevel(each) || (each.op === Op.Call && sampling.has(each.data));
  const kills = (each: Instruction): boolean => each.op === Op.Kill || (each.op === Op.Call && killing.has(each.data));
  for (const each of functions) {
    let mayHaveLeft = false;
    for (const step of each.body) {
      if (someInstruction([step], samples) && (mayHaveLeft || !samples(step))) return true;
      mayHaveLeft ||= someInstruction([step], (inner) => inner.op === Op.Return || kills(inner));
    }
    if (each.body.some(samples)) sampling.add(each);
    if (someInstruction(each.body, kills)) killing.add(each);
  }
  return false;
}

/** vkd3d leaves such a sample out. */
export function hasLeastLevel({ functions }: Module): boolean {
  return functions.some(({ body }) =>
    someInstruction(body, (each) => isTextureInstruction(each) && (each.data & TextureOperand.MinLevel) !== 0),
  );
}
