// To name a resource is to use it, even where that makes no instruction: `_ = texture;`, or an unused `let p = &r;`.
import { type Block, forEachInstruction, type Instruction, isResource } from '@shader/ir';
import type { FunctionInfo } from './meaning.js';
import type { Resolver } from './resolver.js';
import type { Value } from './value.js';

/** Notes a value that the code is free not to use. */
export function noteDroppable({ function: info }: Resolver, { instruction }: Value): void {
  if (info && instruction && isResource(instruction)) info.mayDropResource = true;
}

/** Mentions each resource that a function names, and that no instruction of its body has as an operand. */
export function mentionDroppedResources({ builder }: Resolver, info: FunctionInfo, body: Block): void {
  const dropped = new Set<Instruction>();
  for (const { meaning } of info.globals) dropped.add(meaning?.value?.instruction as Instruction);
  forEachInstruction(body, ({ args }) => {
    for (const arg of args) dropped.delete(arg);
  });
  builder.position = info.declaration.start;
  for (const variable of dropped) if (isResource(variable)) builder.mention(variable);
}
