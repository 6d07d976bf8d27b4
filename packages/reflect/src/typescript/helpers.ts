// What generated code shares. Only what it uses is written.

function scalarWriter(name: string, setter: string, type = 'number'): string {
  return `function ${name}(view: DataView, offset: number, value: ${type}): void {
  view.${setter}(offset, value, true);
}`;
}

function vectorType(count: number): string {
  const tuple = new Array<string>(count).fill('number').join(', ');
  return `export type Vec${count} = readonly [${tuple}] | Float32Array | Float64Array | Int32Array | Uint32Array;`;
}

const writeParameter = 'write: (view: DataView, offset: number, value: T) => void';

const writeVector = `function writeVector<T>(
  view: DataView, offset: number, values: ArrayLike<T>, count: number, stride: number,
  ${writeParameter},
): void {
  if (values.length !== count) throw new RangeError(\`a vector needs \${count} numbers, not \${values.length}\`);
  for (let index = 0; index < count; index++) write(view, offset + index * stride, values[index] as T);
}`;

const writeMatrix = `/** The numbers come column by column, with no padding. */
function writeMatrix<T>(
  view: DataView, offset: number, values: ArrayLike<T>,
  columns: number, rows: number, columnStride: number, rowStride: number,
  ${writeParameter},
): void {
  const count = columns * rows;
  if (values.length !== count) throw new RangeError(\`a matrix needs \${count} numbers, not \${values.length}\`);
  for (let index = 0; index < count; index++) {
    write(view, offset + Math.floor(index / rows) * columnStride + (index % rows) * rowStride, values[index] as T);
  }
}`;

const writeArray = `/** Elements that are not given are left as they are. */
function writeArray<T>(
  view: DataView, offset: number, values: ArrayLike<T>, count: number, stride: number,
  ${writeParameter},
): void {
  if (values.length > count) throw new RangeError(\`an array holds \${count} elements, not \${values.length}\`);
  for (let index = 0; index < values.length; index++) write(view, offset + index * stride, values[index] as T);
}`;

export const helpers = {
  Vec2: () => vectorType(2),
  Vec3: () => vectorType(3),
  Vec4: () => vectorType(4),
  writeI16: () => scalarWriter('writeI16', 'setInt16'),
  writeU16: () => scalarWriter('writeU16', 'setUint16'),
  writeF16: () => scalarWriter('writeF16', 'setFloat16'),
  writeI32: () => scalarWriter('writeI32', 'setInt32'),
  writeU32: () => scalarWriter('writeU32', 'setUint32'),
  writeF32: () => scalarWriter('writeF32', 'setFloat32'),
  writeI64: () => scalarWriter('writeI64', 'setBigInt64', 'bigint'),
  writeU64: () => scalarWriter('writeU64', 'setBigUint64', 'bigint'),
  writeF64: () => scalarWriter('writeF64', 'setFloat64'),
  writeVector: () => writeVector,
  writeMatrix: () => writeMatrix,
  writeArray: () => writeArray,
} satisfies Record<string, () => string>;

export type Helper = keyof typeof helpers;

/** The global types that generated code names, and which an interface must therefore not hide. */
// prettier-ignore
export const globalTypes = [
  'ArrayBuffer', 'ArrayLike', 'DataView', 'Float32Array', 'Float64Array', 'Int32Array', 'Uint32Array',
];
