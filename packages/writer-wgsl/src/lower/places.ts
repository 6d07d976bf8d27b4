// Follows a pointer through the types that its memory is declared with.
import { type Expression, member, subscript } from '@shader/emit';
import { type Instruction, pointeeOf, rootOf } from '@shader/ir';
import { partOf, type Type } from '@shader/types';
import type { Stored } from '../analysis/layouts.js';
import type { Writer } from '../writer.js';
import { type Index, indexInto, indexText, partText, pathText } from './composites.js';
import { elementOf, isResourceArray } from './resource-arrays.js';

export interface Place {
  readonly text: Expression;
  readonly type: Type;
  /** Undefined where the memory holds its values as they are. */
  readonly stored: Stored | undefined;
  /** For a vector that is split, the members that hold it. */
  readonly components: readonly Expression[] | undefined;
  /**
   * Set for a part that has no text of its own: a column of a matrix that is stored otherwise, or a component of a split
   * vector at a run-time index. All but `type` is then the whole's.
   */
  readonly picked: Index | undefined;
}

export function plainPlace(text: Expression, type: Type): Place {
  return place(text, type, undefined);
}

function place(text: Expression, type: Type, stored: Stored | undefined): Place {
  return { text, type, stored: stored?.isPlain ? undefined : stored, components: undefined, picked: undefined };
}

/** `pin` makes an index safe to be used in several parts. */
export function placeOf(writer: Writer, pointer: Instruction, pin?: 'repeatable' | 'snapshot'): Place {
  const { resources, emitter } = writer;
  const root = rootOf(pointer);
  const indices = pointer === root ? [] : pointer.args;
  const stored = resources.stored[root.id];
  let text = emitter.value(root);
  let firstIndex = 1;
  const resource = stored && isResourceArray(pointeeOf(root)) ? resources.all.get(root) : undefined;
  if (resource) {
    const [element, next] = elementOf(writer, root, indices);
    text = (resource.declared.own as Expression[])[element];
    firstIndex = next;
  }
  if (!stored || stored.isPlain)
    return plainPlace(pathText(writer, text, stored?.type ?? pointeeOf(root), indices, firstIndex), pointeeOf(pointer));
  let reached = place(text, stored.type, stored);
  const path = indices.slice(firstIndex);
  if (pin && takesParts(stored, path)) for (const index of path) emitter[pin](index);
  for (const index of path) reached = partAt(writer, reached, indexInto(writer, reached.type, index));
  return reached;
}

/** Whether the place that a path leads to may have to be loaded or stored in parts. */
function takesParts(whole: Stored, path: readonly Instruction[]): boolean {
  let stored = whole;
  for (const [position, index] of path.entries()) {
    if (stored.matrix || stored.isAtomic) return position === path.length - 1 && !stored.isAtomic && !stored.isPlain;
    stored = stored.element ?? stored.members[index.data as number] ?? stored;
  }
  return !stored.isPlain && stored.type.kind !== 'scalar';
}

export function partAt(writer: Writer, whole: Place, index: Index): Place {
  const { text, type, stored, components, picked } = whole;
  const part = partOf(type, typeof index === 'number' ? index : 0) as Type;
  if (!stored) return plainPlace(partText(writer, text, type, index), part);
  if (type.kind === 'struct') {
    const held = stored.members[index as number];
    if (!held.isSplit) return place(partText(writer, text, type, index), part, held);
    const names = writer.types.componentNames(type, index as number);
    return { ...place(text, part, held), components: names.map((each) => member(text, each)) };
  }
  if (components && typeof index === 'number') return plainPlace(components[index], part);
  if (components || (stored.matrix && picked === undefined)) return { ...whole, type: part, picked: index };
  if (stored.matrix && picked !== undefined) {
    const [outer, inner] = stored.isTransposed ? [index, picked] : [picked, index];
    return plainPlace(partText(writer, subscript(text, indexText(outer)), stored.matrix.element, inner), part);
  }
  const element = subscript(text, indexText(index));
  const unwrapped = stored.wrapperSize > 0 ? member(element, writer.types.wrappedName) : element;
  return place(unwrapped, part, stored.element ?? stored);
}
