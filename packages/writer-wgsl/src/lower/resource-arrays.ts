// WGSL has no arrays of resources. Each element is a resource of its own, and a run-time index is a switch over them.
import type { Expression } from '@shader/emit';
import {
  constantIndex,
  hasImplicitLevel,
  type Instruction,
  isBufferArray,
  isResource,
  Op,
  pointeeOf,
} from '@shader/ir';
import { type ArrayType, isHandle, type Type, voidType } from '@shader/types';
import type { Writer } from '../writer.js';
import { addSwitch } from './composites.js';
import type { Lowering } from './operands.js';
import { takeGradients } from './textures.js';

/** Far more than any device of WebGPU can bind to one stage. */
export const maxElements = 1024;

/** Whether a type is an array of resources, and not one buffer that holds an array. */
export function isResourceArray(type: Type): type is ArrayType {
  return type.kind === 'array' && (isBufferArray(type) || isHandle(type));
}

/** The type of one of a variable's resources. */
export function heldType(type: Type): Type {
  while (isResourceArray(type)) type = type.element;
  return type;
}

export function elementCount(writer: Writer, type: Type): number {
  let count = 1;
  for (; isResourceArray(type); type = type.element) count *= writer.overrides.lengthOf(type);
  if (count === 0) writer.unsupported('array of resources without a fixed length');
  return count > maxElements ? writer.unsupported(`array of more than ${maxElements} resources`) : count;
}

/** The element that the indices from the second on pick, and the position of the first index that is left. */
export function elementOf(writer: Writer, root: Instruction, indices: readonly Instruction[]): [number, number] {
  let element = 0;
  let position = 1;
  for (let type = pointeeOf(root); isResourceArray(type); type = type.element) {
    const index = indices[position++] ?? writer.unsupported('whole array of resources as a value');
    const length = writer.overrides.lengthOf(type);
    element =
      element * length +
      Math.max(Math.min(constantIndex(index) ?? (writer.resources.chosen.get(index) as number), length - 1), 0);
  }
  return [element, position];
}

/** The first run-time index into an array of resources that has no value yet, and the length of its array. */
function openIndex(writer: Writer, { args }: Instruction): [Instruction, number] | undefined {
  for (const pointer of args) {
    if (pointer.op !== Op.Access) continue;
    let type = pointeeOf(pointer.args[0]);
    if (!isResource(pointer.args[0])) continue;
    for (let position = 1; isResourceArray(type) && position < pointer.args.length; position++, type = type.element) {
      const index = pointer.args[position];
      if (index.op !== Op.Constant && !writer.resources.chosen.has(index))
        return [index, writer.overrides.lengthOf(type)];
    }
  }
  return undefined;
}

export function withChosenResources(writer: Writer, instruction: Instruction, lower: Lowering): Expression | undefined {
  if (!writer.resources.hasArrays || !openIndex(writer, instruction)) return lower(writer, instruction);
  const { emitter } = writer;
  // Each case uses the operands again, and must not be the one to name them.
  for (const arg of instruction.args.flatMap((each) => (each.op === Op.Access ? each.args : each))) {
    if (arg.type.kind !== 'pointer') emitter.snapshot(arg);
  }
  // Neighbouring invocations may take different cases, where there are no derivatives.
  if (hasImplicitLevel(instruction)) takeGradients(writer, instruction);
  const result =
    instruction.type !== voidType && writer.plan.uses[instruction.id] > 0
      ? emitter.temporary(instruction.type)
      : undefined;
  addCases(writer, instruction, () => {
    const value = lower(writer, instruction);
    if (result) emitter.assign(result, value as Expression);
  });
  return result;
}

function addCases(writer: Writer, instruction: Instruction, write: () => void): void {
  const { emitter, resources } = writer;
  const open = openIndex(writer, instruction);
  if (!open) return write();
  const [index, length] = open;
  writer.expand(length, 'choosing among arrays of resources');
  addSwitch(writer, emitter.value(index), length, (element) => {
    resources.chosen.set(index, element);
    addCases(writer, instruction, write);
  });
  resources.chosen.delete(index);
}
