// WGSL's types are the IR's wherever they can be. WGSL has no 64-bit types of its own, so i64 and f64 stand for its
// abstract numbers. What else it tells apart and the IR does not is an `ExtraType`.
import { type Instruction, LazyMap } from '@shader/ir';
import {
  type AddressSpace,
  alignOf,
  bool,
  describeType,
  f32,
  f64,
  i32,
  i64,
  matrixType,
  naturalStride,
  roundUp,
  sizeOf,
  scalarOf,
  type ScalarType,
  type StructType,
  type TextureType,
  type Type,
  type TypeManager,
  vectorType,
} from '@shader/types';

export const abstractInt = i64;
export const abstractFloat = f64;

export type Access = 'read' | 'write' | 'read_write';

/** Two of these are the same type only if they are the same object. */
export class ExtraType {
  // These let code ask any type about its shape before it asks for its kind.
  readonly numeric = undefined;
  readonly bits = 0;
  readonly count = 0;
  readonly isData = false;

  /**
   * - `ptr`: `element` is the store type, in `space`, with `access`.
   * - `storage_texture` and `external_texture`: `element` is the IR's texture. The first has an `access`.
   * - `buffer`: `element` is the IR's array of words, and `size` the bytes, an override expression, or 0 if not fixed.
   */
  constructor(
    readonly kind: 'ptr' | 'storage_texture' | 'external_texture' | 'buffer',
    readonly element: WgslType,
    readonly space: AddressSpace,
    readonly access: Access,
    readonly size: number | Instruction = 0,
  ) {}
}

export type WgslType = Type | ExtraType;

/** The names of the structs that `frexp` and `modf` give for abstract arguments end like this. */
const abstractSuffix = '_abstract';

export class WgslTypes {
  /** For the size in bytes of each buffer that overrides decide, its array of words. */
  readonly overrideSizedWords = new LazyMap<Instruction, Type>();
  private readonly extras = new LazyMap<WgslType, ExtraType[]>();
  private readonly results = new LazyMap<string, StructType>();

  constructor(readonly manager: TypeManager) {}

  extra(
    kind: ExtraType['kind'],
    element: WgslType,
    space: AddressSpace,
    access: Access,
    size: number | Instruction = 0,
  ): ExtraType {
    let known = this.extras.get(element);
    if (!known) this.extras.set(element, (known = []));
    let type = known.find(
      (each) => each.kind === kind && each.space === space && each.access === access && each.size === size,
    );
    if (!type) known.push((type = new ExtraType(kind, element, space, access, size)));
    return type;
  }

  pointer(space: AddressSpace, element: WgslType, access: Access): ExtraType {
    return this.extra('ptr', element, space, access);
  }

  /** A count of 0 makes a runtime-sized array. */
  array(element: Type, count: number, length?: Instruction): Type {
    return this.manager.array(element, count, naturalStride(element), length);
  }

  /** What `frexp`, `modf` or `atomicCompareExchangeWeak` gives for an operand of this type. */
  resultStruct(of: 'frexp' | 'modf' | 'atomic_compare_exchange', operand: Type): StructType {
    const scalar = isAbstract(operand) ? abstractSuffix : `_${describeType(scalarOf(operand))}`;
    const name = `__${of}_result${operand.count > 1 ? `_vec${operand.count}` : ''}${scalar}`;
    let struct = this.results.get(name);
    if (!struct) {
      const [first, second] =
        of === 'frexp' ? ['fract', 'exp'] : of === 'modf' ? ['fract', 'whole'] : ['old_value', 'exchanged'];
      const exponent = this.withScalar(operand, isAbstract(operand) ? abstractInt : i32);
      const other = of === 'frexp' ? exponent : of === 'modf' ? operand : bool;
      const offset = roundUp(sizeOf(operand), alignOf(other));
      struct = this.manager.struct(name, [
        { name: first, type: operand, offset: 0 },
        { name: second, type: other, offset },
      ]);
      this.results.set(name, struct);
    }
    return struct;
  }

  /** The same shape, with another scalar in every place. */
  withScalar(type: Type, scalar: ScalarType): Type {
    switch (type.kind) {
      case 'vector':
        return vectorType(scalar, type.count);
      case 'matrix':
        return matrixType(scalar, type.count, type.element.count);
      case 'array':
        return this.array(this.withScalar(type.element, scalar), type.count);
      case 'struct':
        return this.resultStruct(
          type.name.startsWith('__frexp') ? 'frexp' : 'modf',
          this.withScalar(type.members[0].type, scalar),
        );
      default:
        return scalar;
    }
  }

  /** The type that an abstract one takes when nothing asks for another. */
  concrete<Given extends WgslType>(type: Given): Given | Type {
    if (!isAbstract(type)) return type;
    return this.withScalar(type as Type, leafScalar(type) === abstractInt ? i32 : f32);
  }

  /** The type that the IR has for a value of this type. A texture or sampler is a pointer to its variable. */
  irType(type: WgslType): Type {
    if (type.kind === 'ptr') return this.manager.pointer(type.space, storedType(type.element));
    return isHandleType(type) ? this.manager.pointer('handle', storedType(type)) : storedType(type);
  }
}

/** The type that the IR has for a variable of this type. */
export function storedType(type: WgslType): Type {
  return type instanceof ExtraType ? (type.element as Type) : type;
}

export function isHandleType({ kind }: WgslType): boolean {
  return kind === 'texture' || kind === 'sampler' || kind === 'storage_texture' || kind === 'external_texture';
}

/** The scalar in a scalar, vector or matrix, in arrays of those, or first in the result of `frexp` or `modf`. */
export function leafScalar(type: WgslType): ScalarType | undefined {
  while (type.kind === 'array') type = type.element;
  if (type.kind === 'struct' && type.name.startsWith('__') && type.members[0].name === 'fract')
    type = type.members[0].type;
  return type.numeric === undefined ? undefined : scalarOf(type as Type);
}

export function isAbstract(type: WgslType): boolean {
  return type.numeric === undefined ? leafScalar(type)?.bits === 64 : type.bits === 64;
}

/** Whether a scalar converts to another by itself. */
export function scalarConverts(from: ScalarType, to: ScalarType): boolean {
  return (
    from === to || (from === abstractInt && to.numeric !== 'bool') || (from === abstractFloat && to.numeric === 'float')
  );
}

/** The scalar that both convert to with the least change, if there is one. */
export function commonScalar(a: ScalarType, b: ScalarType): ScalarType | undefined {
  return scalarConverts(a, b) ? b : scalarConverts(b, a) ? a : undefined;
}

/** Whether a value of one type converts to another by itself. */
export function converts(from: WgslType, to: WgslType): boolean {
  if (from === to) return true;
  if (from.kind !== to.kind || from.count !== to.count) return false;
  switch (from.kind) {
    case 'scalar':
      return scalarConverts(from, to as ScalarType);
    case 'array':
      return to.kind === 'array' && !from.length && !to.length && converts(from.element, to.element);
    case 'vector':
    case 'matrix':
      return converts(from.element, (to as typeof from).element);
    case 'struct': {
      const other = to as StructType;
      const isSameFunction = isAbstract(from) && other.name.startsWith(from.name.slice(0, 6));
      return isSameFunction && converts(from.members[0].type, other.members[0].type);
    }
    default:
      return false;
  }
}

/** A type as WGSL spells it. */
export function typeName(type: WgslType): string {
  switch (type.kind) {
    case 'scalar':
      return type.bits === 64 ? `abstract-${type.numeric}` : describeType(type);
    case 'vector':
      return `vec${type.count}<${typeName(type.element)}>`;
    case 'matrix':
      return `mat${type.count}x${type.element.count}<${typeName(type.element.element)}>`;
    case 'array': {
      const length = type.length ? (type.length as Instruction).name || 'an override expression' : type.count;
      return `array<${typeName(type.element)}${length ? `, ${length}` : ''}>`;
    }
    case 'ptr':
      return `ptr<${spaceName(type.space)}, ${typeName(type.element)}${type.space === 'storage' ? `, ${type.access}` : ''}>`;
    case 'texture':
      return textureName(type);
    case 'storage_texture':
      return `${textureName(type.element as TextureType)}, ${type.access}>`;
    case 'external_texture':
      return 'texture_external';
    case 'buffer':
      return type.size
        ? `buffer<${typeof type.size === 'number' ? type.size : type.size.name || 'an override expression'}>`
        : 'buffer';
    default:
      return describeType(type);
  }
}

export function spaceName(space: AddressSpace): string {
  return space === 'push' ? 'immediate' : space;
}

function textureName({ shape: { dimension, arrayed, multisampled, depth, format }, element }: TextureType): string {
  const family = `texture_${format ? 'storage_' : ''}${depth ? 'depth_' : ''}${multisampled ? 'multisampled_' : ''}`;
  const name = `${family}${dimension}${arrayed ? '_array' : ''}`;
  return format ? `${name}<${format}` : depth ? name : `${name}<${describeType(element)}>`;
}
