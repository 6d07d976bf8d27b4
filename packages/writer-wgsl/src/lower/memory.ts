// Loads and stores. Where memory is declared with other types than its values have, they go part by part.
import { call, closed, componentRange, type Expression, member, name, Statement, subscript, unary } from '@shader/emit';
import { type GlobalVariable, type Instruction, pointeeOf, rootOf, spaceOf } from '@shader/ir';
import { type ArrayType, partOf, type Type } from '@shader/types';
import type { Stored } from '../analysis/layouts.js';
import type { Writer } from '../writer.js';
import { storePointSize } from './builtins.js';
import { construct, type Index, indexInto, indexText, partText, pathText } from './composites.js';
import type { Lowering } from './operands.js';

/** Longer arrays are copied by a loop. */
const maxUnrolledElements = 4;

export interface Place {
  readonly text: Expression;
  readonly type: Type;
  /** Undefined where the memory holds its values as they are. */
  readonly stored: Stored | undefined;
  /** Set for a column of a matrix that is stored otherwise. `text` and `stored` are then the matrix's. */
  readonly column?: Index;
}

function place(text: Expression, type: Type, stored: Stored | undefined): Place {
  return { text, type, stored: stored?.isPlain ? undefined : stored, column: undefined };
}

/** `pin` makes an index safe to be used in several parts. */
export function placeOf(writer: Writer, pointer: Instruction, pin?: 'repeatable' | 'snapshot'): Place {
  const root = rootOf(pointer);
  const indices = pointer === root ? [] : pointer.args;
  const { text, type, stored, firstIndex } = writer.resources.memoryOf(root, indices);
  if (!stored || stored.isPlain)
    return place(pathText(writer, text, type, indices, firstIndex), pointeeOf(pointer), undefined);
  let reached = place(text, type, stored);
  const path = indices.slice(firstIndex);
  if (pin && takesParts(stored, path)) for (const index of path) writer.emitter[pin](index);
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

function partAt(writer: Writer, { text, type, stored, column }: Place, index: Index): Place {
  const part = partOf(type, typeof index === 'number' ? index : 0) as Type;
  if (!stored || type.kind === 'struct')
    return place(partText(writer, text, type, index), part, stored?.members[index as number]);
  if (stored.matrix && column === undefined) return { text, type: part, stored, column: index };
  if (stored.matrix && column !== undefined) {
    const [outer, inner] = stored.isTransposed ? [index, column] : [column, index];
    return place(partText(writer, subscript(text, indexText(outer)), stored.matrix.element, inner), part, undefined);
  }
  const element = subscript(text, indexText(index));
  return place(
    stored.wrapperSize > 0 ? member(element, writer.types.wrappedName) : element,
    part,
    stored.element ?? stored,
  );
}

export const lowerLoad: Lowering = (writer, instruction) => {
  const loaded = placeOf(writer, instruction.args[0], 'repeatable');
  if (!writer.survey.uniformLoads.has(instruction)) return load(writer, loaded);
  if (!loaded.stored) return call('workgroupUniformLoad', unary('&', loaded.text));
  writer.emitter.add('workgroupBarrier()');
  const value = writer.let(load(writer, loaded));
  writer.emitter.add('workgroupBarrier()');
  return value;
};

function load(writer: Writer, loaded: Place): Expression {
  const { text, type, stored, column } = loaded;
  if (!stored) return text;
  if (type.kind === 'scalar') return call('atomicLoad', unary('&', text));
  if (column !== undefined && !stored.isTransposed)
    return componentRange(subscript(text, indexText(column)), 0, type.count);
  if (isJustTransposed(loaded)) {
    const transposed = call('transpose', text);
    transposed.operator = 'transpose';
    transposed.left = text;
    return transposed;
  }
  if (!needsLoop(type))
    return construct(
      writer,
      type,
      partsOf(writer, loaded).map((part) => load(writer, part)),
    );
  const array = writer.emitter.temporary(type);
  forEachElement(writer, type, (index) =>
    writer.emitter.assign(subscript(array, index), load(writer, partAt(writer, loaded, index))),
  );
  return array;
}

/** What a loaded matrix is the transpose of, if it is row-major. */
export function transposedOperand({ operator, left }: Expression): Expression | undefined {
  return operator === 'transpose' ? left : undefined;
}

function isJustTransposed({ type, stored }: Place): boolean {
  return type.kind === 'matrix' && stored?.isTransposed === true && stored.matrix?.element.count === type.count;
}

export const lowerStore: Lowering = (writer, { args: [pointer, value] }) => {
  const { emitter } = writer;
  if (spaceOf(pointer) === 'output' && (rootOf(pointer) as GlobalVariable).data.builtin === 'point_size')
    return storePointSize(writer, pointer, value);
  const target = placeOf(writer, pointer, 'snapshot');
  const isOneStore = !target.stored || target.type.kind === 'scalar' || isJustTransposed(target);
  store(writer, target, isOneStore ? emitter.value(value) : emitter.snapshot(value));
  return undefined;
};

function store(writer: Writer, target: Place, value: Expression): void {
  const { emitter } = writer;
  const { text, type } = target;
  if (!target.stored) emitter.assign(text, value, type);
  else if (type.kind === 'scalar') emitter.add(call('atomicStore', unary('&', text), value).text);
  else if (isJustTransposed(target)) emitter.assign(text, transposedOperand(value) ?? call('transpose', value));
  else if (needsLoop(type))
    forEachElement(writer, type, (index) => store(writer, partAt(writer, target, index), subscript(value, index)));
  else partsOf(writer, target).forEach((part, index) => store(writer, part, partText(writer, value, type, index)));
}

function needsLoop(type: Type): type is ArrayType {
  return type.kind === 'array' && (type.count > maxUnrolledElements || type.length !== undefined);
}

function partsOf(writer: Writer, whole: Place): Place[] {
  const { count } = whole.type;
  writer.expand(count);
  return Array.from({ length: count }, (_, index) => partAt(writer, whole, index));
}

function forEachElement(writer: Writer, array: ArrayType, visit: (index: Expression) => void): void {
  const { emitter } = writer;
  const index = writer.namer.local('i');
  const header = `for (var ${index} = 0; ${index} < ${writer.overrides.lengthOf(array)}; ${index}++)`;
  emitter.statements.push(
    Statement.compound(
      header,
      emitter.capture(() => visit(name(index))),
    ),
  );
}

export const lowerArrayLength: Lowering = (writer, { args }) =>
  closed(`arrayLength(&${placeOf(writer, args[0]).text.text})`);
