import type { Expression } from '@shader/emit';
import { type GlobalVariable, type Instruction, pointeeOf, rootOf } from '@shader/ir';
import type { Writer } from '../writer.js';
import { compares } from './calls.js';
import { pathTo } from './paths.js';

/** The sampler that a pointer to a sampler or to a combined texture leads to, of the kind that its use needs. */
export function samplerOf(writer: Writer, pointer: Instruction, forComparison: boolean): Expression {
  const root = rootOf(pointer);
  const needsTwin = !forComparison && compares(pointeeOf(pointer));
  const { resources } = writer;
  return pathTo(
    writer,
    pointer,
    needsTwin ? resources.plainTwinOf(root as GlobalVariable) : resources.pairedSamplers.get(root),
  );
}
