import { Flag, type GlobalVariable, type Instruction } from '@shader/ir';
import { isHandle, type PointerType, type Type, withoutArrays } from '@shader/types';
import type { Reader } from '../reader.js';
import { handleTypeOf } from './handles.js';
import { readInterfaceVariable } from './interface.js';

/** Takes the result of an `OpVariable`, and gives its type and its initial value. */
function readDeclaration(reader: Reader): [PointerType, Instruction | undefined] {
  const type = reader.shiftResult();
  if (type.kind !== 'pointer') return reader.fail('the result must be a pointer');
  if (type.element.kind === 'void') reader.unsupported('a variable of type void');
  if (type.element.kind === 'pointer') reader.unsupported('a variable that holds a pointer (VariablePointers)');
  if (type.space !== 'handle' && isHandle(type.element))
    reader.unsupported('an image or sampler in a writable variable');
  return [type, reader.operandCount > 1 ? reader.value(1) : undefined];
}

export function readLocalVariable(reader: Reader): void {
  const [type, initial] = readDeclaration(reader);
  reader.define(reader.builder.local(type.element, initial), type);
}

export function readGlobalVariable(reader: Reader): void {
  const [{ space, element }, initial] = readDeclaration(reader);
  if (space === 'input' || space === 'output') return readInterfaceVariable(reader, space, element, initial);
  const block = withoutArrays(element);
  if (space === 'workgroup' && block.kind === 'struct' && reader.structDecorations.get(block)?.isBlock) {
    reader.unsupported('workgroup memory with an explicit layout');
  }
  if (space === 'handle' && !isHandle(element)) reader.unsupported('a uniform outside a block');
  const isResource = space === 'uniform' || space === 'storage' || space === 'handle';
  const variable = isResource
    ? readResource(reader, space, element)
    : reader.builder.global(space, element, undefined, initial);
  variable.flags |= reader.flagsOf(reader.id);
  reader.define(variable);
}

function readResource(reader: Reader, space: 'uniform' | 'storage' | 'handle', declared: Type): GlobalVariable {
  const decorations = reader.outline.decorations[reader.id];
  const type = space === 'handle' ? handleTypeOf(reader, reader.id, declared) : withoutStrides(reader, declared);
  const info = { group: decorations?.set ?? 0, binding: decorations?.binding, attachment: decorations?.attachment };
  const variable = reader.builder.global(space, type, info);
  if (space === 'storage') variable.flags |= flagsFromMembers(withoutArrays(type));
  reader.resources.push(variable);
  return variable;
}

/** The arrays around a block are arrays of buffers, whatever stride they state. */
function withoutStrides(reader: Reader, type: Type): Type {
  if (type.kind !== 'array') return type;
  return reader.builder.types.array(withoutStrides(reader, type.element), type.count, 0, type.length);
}

/** glslang puts a buffer's qualifiers on each of its members. */
function flagsFromMembers(block: Type): number {
  if (block.kind !== 'struct' || block.count === 0) return Flag.None;
  let onAll = Flag.ReadOnly | Flag.WriteOnly;
  let onAny = Flag.None;
  for (const { flags } of block.members) {
    onAll &= flags;
    onAny |= flags & (Flag.Coherent | Flag.Volatile | Flag.Aliased);
  }
  return onAll | onAny;
}
