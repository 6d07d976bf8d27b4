// Values at byte offsets, in storage buffers and in the raw words of constant buffers. An aggregate is read and written
// part by part, so that its padding is left alone.
import {
  addElementLoop,
  binary,
  countParts,
  type Expression,
  literal,
  needsLoop,
  Precedence,
  subscript,
} from '@shader/emit';
import { boundedIndex, type Instruction } from '@shader/ir';
import {
  type MatrixLayout,
  matrixStrideOf,
  type MatrixType,
  naturalMatrixLayout,
  partOf,
  strideOf,
  type Type,
  u32,
} from '@shader/types';
import { construct } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { guardedIndex, indexInto, partAt } from './paths.js';

/** Memory that holds scalars and vectors at any offset. */
export interface ByteSource {
  /** The buffer's own text. */
  readonly buffer: Expression;
  load(writer: Writer, place: BytePlace): Expression;
  store?(writer: Writer, place: BytePlace, value: Expression): void;
}

export interface BytePlace {
  readonly source: ByteSource;
  readonly type: Type;
  /** The offset is the sum of these two. */
  readonly offset: number;
  readonly dynamicOffset: Expression | undefined;
  readonly layout: MatrixLayout;
  /** For a column of a row-major matrix, the bytes between its components. Otherwise 0. */
  readonly componentStride: number;
}

export function wholePlace(source: ByteSource, type: Type, offset = 0, layout = naturalMatrixLayout): BytePlace {
  return { source, type, offset, dynamicOffset: undefined, layout, componentStride: 0 };
}

export function offsetOf({ offset, dynamicOffset }: BytePlace): Expression {
  const constant = literal(`${offset >>> 0}u`);
  if (!dynamicOffset) return constant;
  return offset === 0 ? dynamicOffset : binary(dynamicOffset, '+', constant);
}

function partStride({ type, layout, componentStride }: BytePlace): number {
  if (type.kind === 'array') return strideOf(type);
  if (type.kind === 'matrix' && !layout.rowMajor) return matrixStrideOf(type, layout);
  return componentStride || type.bits / 8;
}

/** The place of a part, by a constant index or a run-time one. */
export function partPlace(place: BytePlace, index: number | Expression): BytePlace {
  const { source, type } = place;
  let { offset, dynamicOffset, layout } = place;
  if (type.kind === 'struct') {
    const member = (layout = type.members[index as number]);
    offset += member.offset;
  } else if (typeof index === 'number') offset += index * partStride(place);
  else {
    const scaled = binary(index, '*', literal(`${partStride(place)}u`));
    dynamicOffset = dynamicOffset ? binary(dynamicOffset, '+', scaled) : scaled;
  }
  const componentStride = type.kind === 'matrix' && layout.rowMajor ? matrixStrideOf(type, layout) : 0;
  const partType = partOf(type, typeof index === 'number' ? index : 0) as Type;
  return { source, type: partType, offset, dynamicOffset, layout, componentStride };
}

/** The place that a pointer's indices from `start` on lead to. */
export function followIndices(
  writer: Writer,
  place: BytePlace,
  indices: readonly Instruction[],
  start: number,
): BytePlace {
  // A storage buffer has no end that a compiler could see.
  const textOf = place.source.store ? indexInto : guardedIndex;
  for (let position = start; position < indices.length; position++) {
    const index = indices[position];
    place = partPlace(place, boundedIndex(place.type, index) ?? textOf(writer, place.type, index));
  }
  return place;
}

function isContiguous({ type, componentStride }: BytePlace): boolean {
  return type.kind === 'scalar' || (type.kind === 'vector' && componentStride === 0 && type.bits < 64);
}

/** The same place, with an offset that may be repeated. */
export function pinOffset(writer: Writer, place: BytePlace): BytePlace {
  if (!place.dynamicOffset || place.dynamicOffset.isSimple) return place;
  return { ...place, dynamicOffset: writer.emitter.temporary(u32, place.dynamicOffset) };
}

export function loadBytes(writer: Writer, whole: BytePlace): Expression {
  if (isContiguous(whole)) return whole.source.load(writer, whole);
  const { emitter } = writer;
  const place = pinOffset(writer, whole);
  const { type } = place;
  if (!needsLoop(type)) {
    countParts(writer, type);
    return construct(
      writer,
      type,
      Array.from({ length: type.count }, (_, index) => loadBytes(writer, partPlace(place, index))),
    );
  }
  const array = emitter.temporary(type, writer.zero(type));
  addElementLoop(writer, type, (index) => {
    const element = loadBytes(writer, partPlace(place, index));
    emitter.assign(
      subscript(array, index),
      element.precedence === Precedence.List ? emitter.temporary(type.element, element) : element,
    );
  });
  return array;
}

export function storeBytes(writer: Writer, place: BytePlace, value: Instruction): void {
  if (isContiguous(place)) return storeParts(writer, place, writer.exact(value));
  const pinned = pinOffset(writer, place);
  writer.emitter.repeatable(value);
  storeParts(writer, pinned, writer.isNarrow[value.id] ? writer.exact(value) : writer.whole(value));
}

function storeParts(writer: Writer, place: BytePlace, value: Expression): void {
  const { type, source } = place;
  if (isContiguous(place)) return source.store?.(writer, place, value);
  if (needsLoop(type)) {
    return addElementLoop(writer, type, (index) =>
      storeParts(writer, pinOffset(writer, partPlace(place, index)), subscript(value, index)),
    );
  }
  countParts(writer, type);
  if (type.kind === 'matrix' && place.layout.rowMajor) return storeRows(writer, place, type, value);
  for (let index = 0; index < type.count; index++)
    storeParts(writer, partPlace(place, index), partAt(writer, value, type, index));
}

/** In the order of the addresses. At model 5.0, FXC drops some of the stores when it merges them out of another order. */
function storeRows(writer: Writer, place: BytePlace, { count, element }: MatrixType, value: Expression): void {
  for (let row = 0; row < element.count; row++) {
    for (let column = 0; column < count; column++) {
      const component = partAt(writer, partAt(writer, value, place.type, column), element, row);
      storeParts(writer, partPlace(partPlace(place, column), row), component);
    }
  }
}
