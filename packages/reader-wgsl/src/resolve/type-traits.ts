// What a type holds at any depth, and which address spaces that allows.
import { type AddressSpace, alignOf, roundUp, sizeOf, type Type } from '@shader/types';
import { wgslLimits } from '../limits.js';
import type { Span } from '../source.js';
import type { Resolver } from './resolver.js';
import { type Access, ExtraType, isHandleType, spaceName, typeName, type WgslType } from './types.js';

export enum Holds {
  Nothing = 0,
  Boolean = 1 << 0,
  Atomic = 1 << 1,
  Array = 1 << 2,
  RuntimeArray = 1 << 3,
  OverrideArray = 1 << 4,
  LongArray = 1 << 5,
  /** A member or element whose place needs `uniform_buffer_standard_layout` in a uniform buffer. */
  TightLayout = 1 << 6,
}

const uniformAlignment = 16;

/** Whether a type can be a member or an element, given a fixed size. */
export function isPlain(type: WgslType): type is Type {
  return !(type instanceof ExtraType) && !isHandleType(type);
}

export function contentsOf(resolver: Resolver, type: Type): number {
  if (type.depth === 0)
    return type.kind === 'atomic' ? Holds.Atomic : type.numeric === 'bool' ? Holds.Boolean : Holds.Nothing;
  let contents = resolver.typeContents.get(type);
  if (contents === undefined) resolver.typeContents.set(type, (contents = findContents(resolver, type)));
  return contents;
}

function findContents(resolver: Resolver, type: Type): number {
  let contents: number = Holds.Nothing;
  if (type.kind === 'array') {
    contents = contentsOf(resolver, type.element) | Holds.Array;
    if (type.length) contents |= Holds.OverrideArray;
    else if (type.count === 0) contents |= Holds.RuntimeArray;
    else if (type.count > wgslLimits.elements) contents |= Holds.LongArray;
    if (type.stride % uniformAlignment !== 0) contents |= Holds.TightLayout;
  } else if (type.kind === 'struct') {
    let firstFree = 0;
    for (const { type: member, offset } of type.members) {
      contents |= contentsOf(resolver, member);
      const alignment = member.depth > 0 ? uniformAlignment : alignOf(member);
      if (offset < firstFree || offset % alignment !== 0) contents |= Holds.TightLayout;
      firstFree = member.kind === 'struct' ? offset + roundUp(member.size, uniformAlignment) : 0;
    }
  }
  return contents;
}

/** Refuses a new array or struct that is past a limit. */
export function checkTypeLimits(resolver: Resolver, type: Type, span: Span): void {
  if (sizeOf(type) > wgslLimits.bytes)
    resolver.source.exceed(span, `a type may have at most ${wgslLimits.bytes} bytes`);
  if (type.depth > wgslLimits.typeDepth)
    resolver.source.exceed(span, `a type is nested more than ${wgslLimits.typeDepth} deep`);
}

/** What each space cannot hold. */
function forbiddenIn(space: AddressSpace, access: Access): number {
  switch (space) {
    case 'storage':
      return Holds.Boolean | Holds.OverrideArray | (access === 'read' ? Holds.Atomic : Holds.Nothing);
    case 'uniform':
      return Holds.Boolean | Holds.OverrideArray | Holds.Atomic | Holds.RuntimeArray;
    case 'push':
      return Holds.Boolean | Holds.Array | Holds.Atomic;
    case 'workgroup':
      return Holds.RuntimeArray;
    default:
      return Holds.OverrideArray | Holds.Atomic | Holds.RuntimeArray;
  }
}

/** Checks the store type of a variable or of a pointer. A pointer may be to more, since a view of a buffer can be. */
export function checkStoreType(
  resolver: Resolver,
  type: WgslType,
  space: AddressSpace,
  access: Access,
  span: Span,
  isPointer: boolean,
): void {
  const refuse = (what: string): never =>
    resolver.fail(span, `the '${spaceName(space)}' address space cannot hold ${what}`);
  const holdsBuffers = space === 'storage' || space === 'uniform' || space === 'workgroup';
  const mayBeView = isPointer && holdsBuffers && resolver.allows('buffer_view');
  if (type.kind === 'buffer') {
    const fits =
      type.size === 0
        ? space === 'storage' || mayBeView
        : typeof type.size === 'number'
          ? holdsBuffers
          : space === 'workgroup';
    if (!fits) refuse(`'${typeName(type)}'`);
    return;
  }
  if (!isPlain(type)) return refuse(`'${typeName(type)}'`);
  const contents = contentsOf(resolver, type);
  const forbidden = contents & forbiddenIn(space, access) & ~(mayBeView ? Holds.RuntimeArray : Holds.Nothing);
  if (forbidden & Holds.Boolean) refuse("'bool', which has no layout that a host can share");
  if (forbidden & Holds.Atomic)
    refuse(space === 'storage' ? "atomics, unless its access mode is 'read_write'" : 'atomics');
  if (forbidden & Holds.RuntimeArray) refuse('a runtime-sized array');
  if (forbidden & Holds.OverrideArray) refuse('an array that an override sizes');
  if (forbidden & Holds.Array) refuse('arrays');
  if (contents & Holds.LongArray && space !== 'storage') {
    resolver.source.exceed(span, `an array outside a storage buffer may have at most ${wgslLimits.elements} elements`);
  }
  if (contents & Holds.TightLayout && space === 'uniform') {
    resolver.requireAllowed(
      'uniform_buffer_standard_layout',
      span,
      'an array stride, or an offset of or after a struct or array, that is no multiple of 16',
    );
  }
}
