/** How the bits of a scalar, or of each component of a vector or matrix, are read. */
export type NumericKind = 'bool' | 'int' | 'uint' | 'float';

/** Where a variable lives. `handle` holds textures and samplers; `push` holds push constants. */
export type AddressSpace =
  'function' | 'private' | 'workgroup' | 'uniform' | 'storage' | 'push' | 'handle' | 'input' | 'output' | 'texel';

export type TextureDimension = '1d' | '2d' | '3d' | 'cube' | 'buffer' | 'subpass';

/** Storage texture formats, named as in WebGPU. `unknown` leaves the format to the bound texture. */
// prettier-ignore
export const texelFormats = [
  'unknown',
  'rgba32float', 'rgba16float', 'r32float', 'rgba8unorm', 'rgba8snorm', 'rg32float', 'rg16float', 'rg11b10ufloat',
  'r16float', 'rgba16unorm', 'rgb10a2unorm', 'rg16unorm', 'rg8unorm', 'r16unorm', 'r8unorm', 'rgba16snorm',
  'rg16snorm', 'rg8snorm', 'r16snorm', 'r8snorm',
  'rgba32sint', 'rgba16sint', 'rgba8sint', 'r32sint', 'rg32sint', 'rg16sint', 'rg8sint', 'r16sint', 'r8sint',
  'rgba32uint', 'rgba16uint', 'rgba8uint', 'r32uint', 'rgb10a2uint', 'rg32uint', 'rg16uint', 'rg8uint', 'r16uint',
  'r8uint', 'r64uint', 'r64sint',
  'bgra8unorm',
] as const;
export type TexelFormat = (typeof texelFormats)[number];

export interface TextureShape {
  readonly dimension: TextureDimension;
  readonly arrayed: boolean;
  readonly multisampled: boolean;
  /** Holds depth, and so may be sampled with a comparison. */
  readonly depth: boolean;
  /** Set for storage textures only. */
  readonly format: TexelFormat | undefined;
}

/** How the matrices in a struct member lie in a buffer. It reaches through arrays. */
export interface MatrixLayout {
  /** Bytes between columns, or between rows if `rowMajor`. 0 stands for the natural stride. */
  readonly matrixStride: number;
  readonly rowMajor: boolean;
}

export interface Member extends MatrixLayout {
  /** Empty if the source gives none. */
  readonly name: string;
  readonly type: Type;
  /** Bytes from the start of the struct, or -1 if the struct has no layout. */
  readonly offset: number;
  /** Bits of the IR's `Flag`. */
  readonly flags: number;
}

/** The IR value that gives an array its length when the pipeline is made. */
export interface LengthValue {
  readonly id: number;
}

interface TypeBase {
  /** Dense within a manager and its parents: an index for side tables. */
  readonly id: number;
  /** Set for scalars, vectors and matrices. */
  readonly numeric: NumericKind | undefined;
  /** The width of one component, or 0 where there is none. */
  readonly bits: number;
  /** Components of a scalar or vector, columns of a matrix, members of a struct, or elements of an array. */
  readonly count: number;
  /** Levels of arrays and structs. */
  readonly depth: number;
  /** Whether values of this type exist. They do not for pointers, handles, atomics and runtime-sized types. */
  readonly isData: boolean;
}

export interface VoidType extends TypeBase {
  readonly kind: 'void';
}
export interface ScalarType extends TypeBase {
  readonly kind: 'scalar';
  readonly numeric: NumericKind;
}
export interface VectorType extends TypeBase {
  readonly kind: 'vector';
  readonly numeric: NumericKind;
  readonly element: ScalarType;
}
export interface MatrixType extends TypeBase {
  readonly kind: 'matrix';
  readonly numeric: 'float';
  /** One column. */
  readonly element: VectorType;
}
/** `count` is 0 for a runtime-sized array. */
export interface ArrayType extends TypeBase {
  readonly kind: 'array';
  readonly element: Type;
  /** Bytes between elements, or 0 if the array has no layout. */
  readonly stride: number;
  /** Set if overrides decide the length. `count` is then the length under their defaults, or 1 if they have none. */
  readonly length: LengthValue | undefined;
  /** What `sizeOf` and `alignOf` give, kept so that they need not walk down a deep type. */
  readonly size: number;
  readonly alignment: number;
}
export interface StructType extends TypeBase {
  readonly kind: 'struct';
  readonly name: string;
  readonly members: readonly Member[];
  /** Bytes, trailing padding included, or 0 if the struct has no layout. */
  readonly size: number;
  readonly alignment: number;
}
export interface PointerType extends TypeBase {
  readonly kind: 'pointer';
  readonly element: Type;
  readonly space: AddressSpace;
}
export interface AtomicType extends TypeBase {
  readonly kind: 'atomic';
  readonly element: ScalarType;
}
export interface TextureType extends TypeBase {
  readonly kind: 'texture';
  /** The type of one channel. */
  readonly element: ScalarType;
  readonly shape: TextureShape;
}
export interface SamplerType extends TypeBase {
  readonly kind: 'sampler';
  readonly comparison: boolean;
}
/** A texture and its sampler at one binding. The sampler compares if the texture holds depth. */
export interface CombinedType extends TypeBase {
  readonly kind: 'combined';
  readonly element: TextureType;
}

export type NumericType = ScalarType | VectorType | MatrixType;

/** Two types are the same only if they are the same object. */
export type Type =
  VoidType | NumericType | ArrayType | StructType | PointerType | AtomicType | TextureType | SamplerType | CombinedType;

/** Every type is an instance of this one class, so that code which reads types sees a single object shape. */
export class TypeRecord {
  numeric: NumericKind | undefined = undefined;
  bits = 0;
  depth = 0;
  isData = false;
  stride = 0;
  length: LengthValue | undefined = undefined;
  name = '';
  members: readonly Member[] | undefined = undefined;
  size = 0;
  alignment = 0;
  space: AddressSpace | undefined = undefined;
  shape: TextureShape | undefined = undefined;
  comparison = false;

  constructor(
    readonly id: number,
    readonly kind: Type['kind'],
    readonly element: Type | undefined,
    readonly count: number,
  ) {}

  /** This record, seen as the kind of type that it is. */
  as<View extends Type>(): View {
    return this as unknown as View;
  }
}
