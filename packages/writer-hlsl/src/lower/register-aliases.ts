// When an array or vector that a run-time index reads holds only copies of input or constant registers, FXC reads those
// registers instead. It forgets any index that picked them, and so reads the wrong one, or it crashes. Negating a value
// twice hides where it came from, and is optimised away later.
import { addElementLoop, type Expression, subscript, unary } from '@shader/emit';
import { forEachInstruction, type Instruction, Op, rootOf, spaceOf } from '@shader/ir';
import { isAggregate, partOf, type Type } from '@shader/types';
import { isOwnMemory } from '../analysis/flow.js';
import type { Writer } from '../writer.js';
import { hasRunTimeIndex, partAt } from './paths.js';

/** The text of a load of an input or a constant. */
export function hideRegister(writer: Writer, load: Instruction, loaded: Expression): Expression {
  const pointer = load.args[0];
  if (!writer.isFxc || (spaceOf(pointer) !== 'input' && !hasRunTimeIndex(pointer))) return loaded;
  if (!(writer.indexedValues ??= findIndexedValues(writer)).has(load)) return loaded;
  if (!isAggregate(load.type)) return load.type.numeric === 'bool' ? loaded : negateTwice(loaded);
  const copy = writer.emitter.temporary(load.type, loaded);
  hideParts(writer, copy, load.type);
  return copy;
}

function negateTwice(value: Expression): Expression {
  return unary('-', unary('-', value));
}

function hideParts(writer: Writer, place: Expression, type: Type): void {
  if (type.kind === 'array')
    return addElementLoop(writer, type, (index) => hideParts(writer, subscript(place, index), type.element));
  if (type.kind !== 'struct') return writer.emitter.assign(place, negateTwice(place));
  for (let index = 0; index < type.count; index++)
    hideParts(writer, partAt(writer, place, type, index), partOf(type, index) as Type);
}

/** The values and variables that a run-time index reaches into, and all that is copied to them. */
function findIndexedValues(writer: Writer): Set<Instruction> {
  const found = new Set<Instruction>();
  const visit = (instruction: Instruction): void => {
    const takesPart = instruction.op === Op.Extract || (instruction.op === Op.Access && isOwnMemory(instruction));
    if (takesPart && hasRunTimeIndex(instruction)) found.add(instruction.args[0]);
  };
  for (const { id, body } of writer.module.functions) if (writer.plan.summaries[id]) forEachInstruction(body, visit);
  for (const value of found) for (const source of copiedTo(writer, value)) found.add(source);
  return found;
}

function copiedTo(writer: Writer, value: Instruction): readonly Instruction[] {
  switch (value.op) {
    case Op.Load:
      return isOwnMemory(value.args[0]) ? [rootOf(value.args[0])] : [];
    case Op.Variable:
    case Op.Parameter:
    case Op.Call:
      return writer.flow.sourcesOf(value);
    case Op.Construct:
      return value.args;
    case Op.Insert:
      return value.args.slice(0, 2);
    case Op.Extract:
    case Op.Swizzle:
    case Op.Bitcast:
    case Op.Convert:
      return value.args.slice(0, 1);
    default:
      return [];
  }
}
