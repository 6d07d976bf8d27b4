import type { Koffi } from './koffi.js';

/**
 * A field of a C struct on a 64-bit system. A number is a 32-bit integer, a bigint is a 64-bit integer or a handle,
 * and a buffer or null is a pointer. A nested struct or array lies inline.
 */
export type Field = number | bigint | Buffer | null | Struct | readonly Field[];

/** The fields in the order of their declaration. Their names are only for the reader. */
export interface Struct {
  readonly [name: string]: Field;
}

/** Lays out a struct or an array in memory. What it points at lives as long as the result does. */
export type Pack = (value: Struct | readonly Field[]) => Buffer;

type Scalar = number | bigint | Buffer | null;

function isScalar(field: Field): field is Scalar {
  return field === null || typeof field !== 'object' || Buffer.isBuffer(field);
}

function alignmentOf(field: Field): number {
  if (isScalar(field)) return typeof field === 'number' ? 4 : 8;
  return Math.max(4, ...Object.values(field).map(alignmentOf));
}

/** Adds the offset of each scalar to `placed`, and gives the offset after the field. */
function place(field: Field, offset: number, placed: [number, Scalar][]): number {
  const alignment = alignmentOf(field);
  const align = (value: number): number => Math.ceil(value / alignment) * alignment;
  if (!isScalar(field)) {
    return align(Object.values(field).reduce<number>((end, inner) => place(inner, end, placed), align(offset)));
  }
  placed.push([align(offset), field]);
  return align(offset) + alignment;
}

export function structPacker(koffi: Pick<Koffi, 'address'>): Pack {
  return (value) => {
    const placed: [number, Scalar][] = [];
    // An empty array still needs an address.
    const memory = Buffer.alloc(place(value, 0, placed) || 8);
    for (const [offset, scalar] of placed) {
      if (typeof scalar === 'number') memory.writeUInt32LE(scalar >>> 0, offset);
      else if (typeof scalar === 'bigint') memory.writeBigUInt64LE(scalar, offset);
      else if (scalar) memory.writeBigUInt64LE(koffi.address(scalar), offset);
    }
    return Object.assign(memory, { keptAlive: placed });
  };
}
