import { encodeBits } from '@shader/ir';
import {
  matrixStrideOf,
  type MatrixLayout,
  naturalMatrixLayout,
  type NumericKind,
  sizeOf,
  strideOf,
  type Type,
} from '@shader/types';
import { Random } from '../../edits/random.js';
import { floatBits } from '../../judges/dispatch.js';
import type { Range } from '../header.js';

/** A shader has inputs that no scene can give. */
export class SceneError extends Error {}

/** Floats keep clear of 0, to divide by. Integers are small, since they count passes and index arrays. */
const defaultRanges: Record<NumericKind, Range> = { float: [0.05, 1], int: [0, 2], uint: [0, 2], bool: [0, 1] };
const runtimeArrayLength = 64;
const floatSteps = 2 ** 24;

/** Makes the values of a scene from one seed. */
export class Seeder extends Random {
  number(numeric: NumericKind, [least, greatest] = defaultRanges[numeric]): number {
    if (numeric !== 'float') return least + this.below(greatest - least + 1);
    return least + ((greatest - least) * this.below(floatSteps)) / floatSteps;
  }

  words(count: number, numeric: NumericKind, range?: Range): number[] {
    const encode = numeric === 'float' ? floatBits : (value: number): number => value >>> 0;
    return Array.from({ length: count }, () => encode(this.number(numeric, range)));
  }

  /** A buffer in which each of these types finds values. Padding is seeded too, so that to read it shows. */
  buffer(types: readonly Type[]): number[] {
    const byteCount = Math.max(...types.map(boundSizeOf));
    const words = Uint32Array.from(this.words(4 * Math.ceil(byteCount / 16), 'float', [2, 3]));
    for (const type of types) this.fill(Buffer.from(words.buffer), 0, type, naturalMatrixLayout);
    return [...words];
  }

  private fill(bytes: Buffer, offset: number, type: Type, layout: MatrixLayout): void {
    const repeat = (count: number, stride: number, part: Type): void => {
      for (let index = 0; index < count; index++) this.fill(bytes, offset + index * stride, part, layout);
    };
    if (type.kind === 'struct')
      for (const each of type.members) this.fill(bytes, offset + each.offset, each.type, each);
    else if (type.kind === 'array') repeat(type.count || runtimeArrayLength, strideOf(type), type.element);
    else if (type.kind === 'vector' || type.kind === 'atomic')
      repeat(type.count || 1, sizeOf(type.element), type.element);
    else if (type.kind === 'matrix') {
      const [vectors, length] = layout.rowMajor ? [type.element.count, type.count] : [type.count, type.element.count];
      for (let index = 0; index < vectors; index++, offset += matrixStrideOf(type, layout))
        repeat(length, type.bits / 8, type.element.element);
    } else if (type.kind === 'scalar') {
      const bits = encodeBits(type, this.number(type.numeric));
      if (typeof bits === 'bigint') bytes.writeBigUInt64LE(bits, offset);
      else bytes.writeUIntLE(bits, offset, type.bits / 8);
    }
  }
}

function boundSizeOf(type: Type): number {
  const last = type.kind === 'struct' ? type.members.at(-1) : undefined;
  if (last) return Math.max(sizeOf(type), last.offset + boundSizeOf(last.type));
  return type.kind === 'array' && type.count === 0 ? runtimeArrayLength * strideOf(type) : sizeOf(type);
}
