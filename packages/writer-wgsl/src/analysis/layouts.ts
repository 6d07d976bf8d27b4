// WGSL has no offsets, strides or row-major matrices, and its atomics are types. So a variable is declared with types
// that put the same bytes in the same places, and loads and stores convert.
import { type Bits, decodeBits, type Instruction, type Overrides } from '@shader/ir';
import {
  alignOf,
  type ArrayType,
  isAggregate,
  isRuntimeSized,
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
  type VectorType,
} from '@shader/types';
import type { AtomicParts } from './survey.js';

/** Baseline WGSL wants the arrays and structs of a uniform buffer at multiples of this. */
const uniformAlignment = 16;
const wordSize = 4;

export class Field {
  constructor(
    /** The index of the struct's member, or -1 for padding before the first. */
    readonly member: number,
    readonly stored: Stored | undefined,
    /** The bytes up to the next field. */
    readonly size: number,
  ) {}
}

/** How values of a type are declared in memory. */
export class Stored {
  /** Whether the declared type is that of the values themselves. */
  isPlain = true;
  /** Whether WGSL can declare it at all, and whether in a uniform buffer without `uniform_buffer_standard_layout`. */
  isPossible = true;
  isBaselineUniform = true;
  holdsAtomics = false;
  /** For an integer or a vector of them. */
  isAtomic = false;
  /** For a vector in a struct: whether each component is a member of that struct. */
  isSplit = false;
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
    this.holdsAtomics ||= part.holdsAtomics;
    this.isBaselineUniform &&= part.isBaselineUniform;
  }
}

export class Layouts {
  /** For each type's id, its form where nothing from outside changes that, and for a struct its loose form. */
  private readonly usual: (Stored | undefined)[] = [];
  private readonly loose: (Stored | undefined)[] = [];

  constructor(private readonly overrides: Overrides) {}

  of(type: Type, atomics?: AtomicParts, layout: MatrixLayout = naturalMatrixLayout): Stored {
    const isUsual = !atomics && (type.kind === 'struct' || (!layout.rowMajor && layout.matrixStride === 0));
    return isUsual ? (this.usual[type.id] ??= this.make(type, undefined, layout)) : this.make(type, atomics, layout);
  }

  /** The elements of an array, as far as the overrides tell. A runtime-sized one has one. */
  lengthOf({ length, count }: ArrayType): number {
    const value = length as Instruction | undefined;
    const bits = value && (this.overrides.valueOf(value) as Bits | undefined);
    return Math.max(value && bits !== undefined ? Number(decodeBits(value.type, bits)) : count, 1);
  }

  private make(type: Type, atomics: AtomicParts | undefined, layout: MatrixLayout): Stored {
    if (type.kind === 'struct') return this.struct(type, atomics, false);
    if (type.kind === 'matrix') return storedMatrix(type, layout);
    if (type.kind === 'array') {
      const array = this.array(type, this.of(type.element, atomics?.parts[0], layout));
      return array.isPossible ? array : this.loosely(type, atomics, layout);
    }
    const stored = new Stored(type, sizeOf(type), alignOf(atomics ? scalarOf(type) : type));
    stored.isPlain = !(stored.isAtomic = atomics !== undefined);
    stored.holdsAtomics = stored.isAtomic || type.kind === 'atomic';
    return stored;
  }

  /** The form that needs the least alignment and room: that in which no struct has a vector for a member. */
  private loosely(type: Type, atomics: AtomicParts | undefined, layout: MatrixLayout): Stored {
    if (type.kind === 'array') return this.array(type, this.loosely(type.element, atomics?.parts[0], layout));
    if (type.kind !== 'struct') return this.of(type, atomics, layout);
    return atomics ? this.struct(type, atomics, true) : (this.loose[type.id] ??= this.struct(type, undefined, true));
  }

  private array(type: ArrayType, element: Stored): Stored {
    const natural = roundUp(element.size, element.alignment);
    const stride = type.stride || natural;
    const stored = new Stored(type, stride * this.lengthOf(type), element.alignment);
    stored.element = element;
    stored.include(element);
    stored.isPossible &&= !isRuntimeSized(type.element) && stride >= element.size && stride % element.alignment === 0;
    stored.isBaselineUniform &&= stride % uniformAlignment === 0;
    if (stride === natural) return stored;
    stored.wrapperSize = stride;
    stored.isPlain = false;
    return stored;
  }

  private struct(type: StructType, atomics: AtomicParts | undefined, isLoose: boolean): Stored {
    const stored = new Stored(type, 0, 1);
    const hasOffsets = type.count > 0 && type.members.every(({ offset }) => offset >= 0);
    const members = (stored.members = type.members.map((member, index) => {
      const reached = atomics?.parts[index];
      const usual = isLoose ? undefined : this.of(member.type, reached, member);
      if (usual && (!hasOffsets || member.offset % usual.alignment === 0)) return usual;
      return member.type.kind === 'vector' && !reached
        ? splitVector(member.type)
        : this.loosely(member.type, reached, member);
    }));
    for (const member of members) {
      stored.include(member);
      stored.alignment = Math.max(stored.alignment, member.alignment);
    }
    stored.isPlain &&= !isLoose;
    if (hasOffsets) placeFields(type, stored, isLoose || hasTighterMember(type, members) ? 0 : type.size);
    else placeNaturally(stored);
    return stored;
  }
}

/** The struct's own size then counts padding that neither the source nor WGSL has, and that no buffer need hold. */
function hasTighterMember({ members }: StructType, stored: readonly Stored[]): boolean {
  return members.some(
    (member, index) =>
      stored[index].alignment < alignOf(member.type) || stored[index].size < sizeOf(member.type, member),
  );
}

function splitVector(type: VectorType): Stored {
  const stored = new Stored(type, sizeOf(type), alignOf(type.element));
  stored.isSplit = true;
  stored.isPlain = false;
  return stored;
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
  stored.isPlain &&= matrix === type && !layout.rowMajor;
  stored.isPossible = stride === alignOf(matrix);
  return stored;
}

/** An empty struct is declared with one word. */
function placeNaturally(stored: Stored): void {
  const { members } = stored;
  if (members.length === 0) stored.alignment = wordSize;
  stored.fields = members.map((member, index) => new Field(index, member, member.size));
  const end = members.reduce((before, { size, alignment }) => roundUp(before, alignment) + size, 0);
  stored.size = roundUp(Math.max(end, 1), stored.alignment);
}

/** Each member gets to its offset through the `@size` of the one before. */
function placeFields({ members }: StructType, stored: Stored, leastSize: number): void {
  const order = members.map((_, index) => index);
  if (members.some(({ offset }, index) => index > 0 && offset < members[index - 1].offset)) {
    order.sort((a, b) => members[a].offset - members[b].offset);
    stored.isPlain = false;
  }
  const start = members[order[0]].offset;
  const fields: Field[] = (stored.fields = start > 0 ? [new Field(-1, undefined, start)] : []);
  if (start > 0) {
    stored.isPlain = false;
    stored.isPossible &&= start >= wordSize;
    stored.alignment = Math.max(stored.alignment, wordSize);
  }
  const last = order[order.length - 1];
  const end = members[last].offset + stored.members[last].size;
  stored.size = roundUp(isRuntimeSized(members[last].type) ? end : Math.max(end, leastSize), stored.alignment);
  order.forEach((index, position) => {
    const member = stored.members[index];
    const { offset, type } = members[index];
    const next = order[position + 1];
    const room = (index === last ? stored.size : members[next].offset) - offset;
    const naturalEnd = roundUp(offset + member.size, (index === last ? stored : stored.members[next]).alignment);
    fields.push(new Field(index, member, naturalEnd === offset + room ? member.size : room));
    stored.isPossible &&= offset % member.alignment === 0 && room >= member.size;
    stored.isPossible &&= !isRuntimeSized(type) || (index === last && type.kind === 'array');
    if (isAggregate(type) && offset % uniformAlignment !== 0) stored.isBaselineUniform = false;
    if (type.kind === 'struct' && index !== last && room < roundUp(member.size, uniformAlignment))
      stored.isBaselineUniform = false;
  });
}
