// WGSL has no offsets, strides or row-major matrices, and its atomics are types. So a variable is declared with types
// that put the same bytes in the same places, and loads and stores convert.
import {
  alignOf,
  type ArrayType,
  type MatrixLayout,
  matrixStrideOf,
  matrixType,
  type MatrixType,
  naturalMatrixLayout,
  roundUp,
  scalarOf,
  sizeOf,
  type StructType,
  type Type,
} from '@shader/types';
import type { AtomicParts } from './survey.js';

/** Baseline WGSL wants the arrays and structs of a uniform buffer at multiples of this. */
const uniformAlignment = 16;

export interface Field {
  /** The index of the struct's member, or -1 for padding before the first. */
  readonly member: number;
  readonly stored: Stored | undefined;
  /** The bytes up to the next field. */
  readonly size: number;
}

/** How values of a type are declared in memory. */
export class Stored {
  /** Whether the declared type is that of the values themselves. */
  isPlain = true;
  /** Whether WGSL can declare it at all, and whether in a uniform buffer without `uniform_buffer_standard_layout`. */
  isPossible = true;
  isBaselineUniform = true;
  /** For an integer or a vector of them. */
  isAtomic = false;
  /** For a matrix: the matrix that is declared, which may have more rows, and whether its columns are the rows. */
  matrix: MatrixType | undefined = undefined;
  isTransposed = false;
  /** For an array: its element, and its stride if that takes a struct around each element. */
  element: Stored | undefined = undefined;
  wrapperSize = 0;
  /** For a struct: its members in their own order, and in the order of their offsets. */
  members: readonly Stored[] = [];
  fields: readonly Field[] = [];
  /** The declared type's name, once it has been printed. */
  name = '';

  constructor(
    readonly type: Type,
    public size: number,
    public alignment: number,
  ) {}

  include(part: Stored): void {
    this.isPlain &&= part.isPlain;
    this.isPossible &&= part.isPossible;
    this.isBaselineUniform &&= part.isBaselineUniform;
  }
}

export class Layouts {
  /** For each type's id, its form where nothing from outside changes that. */
  private readonly usual: (Stored | undefined)[] = [];

  constructor(private readonly lengthOf: (array: ArrayType) => number) {}

  of(type: Type, atomics?: AtomicParts, layout: MatrixLayout = naturalMatrixLayout): Stored {
    const isUsual = !atomics && (type.kind === 'struct' || (!layout.rowMajor && layout.matrixStride === 0));
    return isUsual ? (this.usual[type.id] ??= this.make(type, undefined, layout)) : this.make(type, atomics, layout);
  }

  private make(type: Type, atomics: AtomicParts | undefined, layout: MatrixLayout): Stored {
    if (type.kind === 'struct') return this.struct(type, atomics);
    if (type.kind === 'array') return this.array(type, this.of(type.element, atomics?.parts[0], layout));
    if (type.kind === 'matrix') return storedMatrix(type, layout);
    const stored = new Stored(type, sizeOf(type), alignOf(atomics ? scalarOf(type) : type));
    stored.isPlain = !(stored.isAtomic = atomics !== undefined);
    return stored;
  }

  private array(type: ArrayType, element: Stored): Stored {
    const natural = roundUp(element.size, element.alignment);
    const stride = type.stride || natural;
    const stored = new Stored(
      type,
      stride * (type.stride > 0 ? Math.max(this.lengthOf(type), 1) : type.count),
      element.alignment,
    );
    stored.element = element;
    stored.include(element);
    stored.isPossible &&= stride >= element.size && stride % element.alignment === 0;
    stored.isBaselineUniform &&= stride % uniformAlignment === 0;
    if (stride === natural) return stored;
    stored.wrapperSize = stride;
    stored.isPlain = false;
    return stored;
  }

  private struct(type: StructType, atomics: AtomicParts | undefined): Stored {
    const stored = new Stored(type, 0, 1);
    stored.members = type.members.map((member, index) => this.of(member.type, atomics?.parts[index], member));
    for (const member of stored.members) {
      stored.include(member);
      stored.alignment = Math.max(stored.alignment, member.alignment);
    }
    if (type.members.some(({ offset }) => offset < 0) || type.count === 0) {
      stored.fields = stored.members.map((member, index) => ({ member: index, stored: member, size: member.size }));
      stored.size = roundUp(
        stored.members.reduce((end, { size, alignment }) => roundUp(end, alignment) + size, 0),
        stored.alignment,
      );
    } else placeFields(type, stored);
    return stored;
  }
}

/** A matrix whose vectors lie 4 components apart is declared with 4 rows. */
function storedMatrix(type: MatrixType, layout: MatrixLayout): Stored {
  const scalar = scalarOf(type);
  const [vectors, length] = layout.rowMajor ? [type.element.count, type.count] : [type.count, type.element.count];
  const stride = matrixStrideOf(type, layout);
  const fitted = matrixType(scalar, vectors, length);
  const matrix = stride === alignOf(fitted) ? fitted : matrixType(scalar, vectors, 4);
  const stored = new Stored(type, sizeOf(matrix), alignOf(matrix));
  stored.matrix = matrix;
  stored.isTransposed = layout.rowMajor;
  stored.isPlain = matrix === type && !layout.rowMajor;
  stored.isPossible = stride === alignOf(matrix);
  return stored;
}

/** Each member gets to its offset through the `@size` of the one before. */
function placeFields({ members, size }: StructType, stored: Stored): void {
  const order = members.map((_, index) => index);
  if (members.some(({ offset }, index) => index > 0 && offset < members[index - 1].offset)) {
    order.sort((a, b) => members[a].offset - members[b].offset);
    stored.isPlain = false;
  }
  const start = members[order[0]].offset;
  const fields: Field[] = start > 0 ? [{ member: -1, stored: undefined, size: start }] : [];
  if (start > 0) {
    stored.isPlain = false;
    stored.isPossible &&= start >= 4;
    stored.alignment = Math.max(stored.alignment, 4);
  }
  const last = order[order.length - 1];
  const end = members[last].offset + stored.members[last].size;
  stored.size = roundUp(
    members[last].type.isData || members[last].type.kind !== 'array' ? Math.max(end, size) : end,
    stored.alignment,
  );
  order.forEach((index, position) => {
    const member = stored.members[index];
    const { offset, type } = members[index];
    const room = (index === last ? stored.size : members[order[position + 1]].offset) - offset;
    const isExact =
      roundUp(
        offset + member.size,
        index === last ? stored.alignment : stored.members[order[position + 1]].alignment,
      ) ===
      offset + room;
    fields.push({ member: index, stored: member, size: isExact ? member.size : room });
    stored.isPossible &&= offset % member.alignment === 0 && room >= member.size;
    if (type.depth > 0 && offset % uniformAlignment !== 0) stored.isBaselineUniform = false;
    if (type.kind === 'struct' && index !== last && room < roundUp(member.size, uniformAlignment))
      stored.isBaselineUniform = false;
  });
  stored.fields = fields;
}
