export const languages = ['wgsl', 'glsl'] as const;
export type Language = (typeof languages)[number];

/**
 * An `f32` is any finite, normal float or zero, and takes part only in operations that never round. A `small` is an
 * `f32` that is a multiple of 1/2 from -16 to 16, so that sums and products of a few are exact in any order.
 */
export type Scalar = 'bool' | 'i32' | 'u32' | 'f32' | 'small';
export const numericScalars: readonly Scalar[] = ['i32', 'u32', 'f32', 'small'];

/** A scalar is a vector of size 1. */
export interface VectorType {
  readonly kind: 'vector';
  readonly scalar: Scalar;
  readonly size: number;
}

export interface MatrixType {
  readonly kind: 'matrix';
  readonly column: VectorType;
  readonly count: number;
}

export interface ArrayType {
  readonly kind: 'array';
  readonly element: Type;
  readonly count: number;
  /** The count is then only that of the bound buffer. */
  readonly isRuntimeSized?: boolean;
}

export interface Member {
  readonly name: string;
  readonly type: Type;
  /** A multiple of the type's own alignment. */
  readonly align?: number;
  /** Bytes that WGSL's `@size` adds. */
  readonly padding?: number;
  readonly isRowMajor?: boolean;
}

export interface StructType {
  readonly kind: 'struct';
  readonly name: string;
  readonly members: readonly Member[];
}

/** Only in WGSL. GLSL's atomics act on plain integers. */
export interface AtomicType {
  readonly kind: 'atomic';
  readonly scalar: Scalar;
}

export type Type = VectorType | MatrixType | ArrayType | StructType | AtomicType;

export function vector(scalar: Scalar, size = 1): VectorType {
  return { kind: 'vector', scalar, size };
}

export function matrix(scalar: Scalar, columns: number, rows: number): MatrixType {
  return { kind: 'matrix', column: vector(scalar, rows), count: columns };
}

export function isFloat(scalar: Scalar): boolean {
  return scalar === 'f32' || scalar === 'small';
}

/** The types that a constructor of `type` takes. */
export function partsOf(type: Type): Type[] {
  switch (type.kind) {
    case 'vector':
      return type.size === 1 ? [] : new Array<Type>(type.size).fill(vector(type.scalar));
    case 'matrix':
      return new Array<Type>(type.count).fill(type.column);
    case 'array':
      return new Array<Type>(type.count).fill(type.element);
    case 'struct':
      return type.members.map((member) => member.type);
    case 'atomic':
      return [];
  }
}

export function scalarCount(type: Type): number {
  return partsOf(type).reduce((sum, part) => sum + scalarCount(part), 0) || 1;
}

export function isSame(a: Type, b: Type): boolean {
  if (a.kind === 'struct' || a.kind !== b.kind) return a === b;
  if (a.kind === 'vector') return b.kind === 'vector' && a.scalar === b.scalar && a.size === b.size;
  if (a.kind === 'atomic') return b.kind === 'atomic' && a.scalar === b.scalar;
  const [ofA, ofB] = [partsOf(a), partsOf(b)];
  return ofA.length === ofB.length && isSame(ofA[0], ofB[0]);
}

/** Whether the type, or a part of it at any depth, passes the test. */
export function holds(type: Type, test: (part: Type) => boolean): boolean {
  return test(type) || partsOf(type).some((part) => holds(part, test));
}

export function hasAtomics(type: Type): boolean {
  return holds(type, ({ kind }) => kind === 'atomic');
}

const glslScalars = { bool: 'bool', i32: 'int', u32: 'uint', f32: 'float', small: 'float' };
const glslPrefixes = { bool: 'b', i32: 'i', u32: 'u', f32: '', small: '' };

export function spellType(language: Language, type: Type): string {
  const isWgsl = language === 'wgsl';
  switch (type.kind) {
    case 'vector': {
      const { scalar, size } = type;
      if (!isWgsl) return size === 1 ? glslScalars[scalar] : `${glslPrefixes[scalar]}vec${size}`;
      const name = isFloat(scalar) ? 'f32' : scalar;
      return size === 1 ? name : `vec${size}${scalar === 'bool' ? '<bool>' : name[0]}`;
    }
    case 'matrix':
      return `mat${type.count}x${type.column.size}${isWgsl ? 'f' : ''}`;
    case 'array': {
      const element = spellType(language, type.element);
      if (isWgsl) return `array<${element}${type.isRuntimeSized ? '' : `, ${type.count}`}>`;
      // GLSL has the outermost length first.
      return element.replace(/\[|$/, (rest) => `[${type.isRuntimeSized ? '' : type.count}]${rest}`);
    }
    case 'struct':
      return type.name;
    case 'atomic':
      return `atomic<${type.scalar}>`;
  }
}
