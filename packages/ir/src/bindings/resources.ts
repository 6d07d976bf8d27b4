// A module's resources as far as their places depend on them, in a form that is the same for every target.
import { textureIn, type Type, withoutArrays } from '@shader/types';
import type { Overrides } from '../analysis/overrides.js';
import { isBufferArray } from '../check/declarations.js';
import { Flag } from '../enums.js';
import type { GlobalVariable } from '../instruction.js';
import type { Module } from '../module.js';
import { isGlobalVariable, resourceName } from '../values.js';

export interface BindingPoint {
  group: number;
  binding: number;
}

/** `combined` is a texture with its sampler. */
export type ResourceKind =
  | 'uniform'
  | 'storage'
  | 'read_only_storage'
  | 'texture'
  | 'storage_texture'
  | 'sampler'
  | 'combined'
  | 'push'
  | 'draw_parameters';

/** A resource as the source declares it. Push constants and draw parameters are at their target's usual place. */
export interface SourceBinding extends BindingPoint {
  name: string;
  kind: ResourceKind;
  /** The elements of an array of resources, 0 if it has no bound, and 1 for any other resource. */
  count: number;
  /** Whether it is an array with no bound, or with an override in its length. */
  isOpenEnded: boolean;
}

/** The key of a place in a table of bindings. */
export function bindingKey({ group, binding }: BindingPoint): string {
  return `${group}:${binding}`;
}

/** Tells places apart in a set or a map. The usual ones get a number, which is far quicker to look up than a new string. */
export function placeKey(group: number, binding: number): number | string {
  return group < 0x4000 && binding >= 0 && binding < 0x10000 ? group * 0x10000 + binding : `${group}:${binding}`;
}

/** The variables that have a group and a binding, used or not. */
export function boundVariables({ globals }: Module): GlobalVariable[] {
  return globals.filter((global): global is GlobalVariable => isGlobalVariable(global) && global.data.binding >= 0);
}

export function describeResource(variable: GlobalVariable, overrides: Overrides): SourceBinding {
  const { space, element } = variable.type;
  const { group, binding } = variable.data;
  let count = 1;
  let isOpenEnded = false;
  let type: Type = element;
  for (; type.kind === 'array' && (space === 'handle' || isBufferArray(type)); type = type.element) {
    count *= overrides.lengthOf(type);
    isOpenEnded ||= count === 0 || type.length !== undefined;
  }
  return { name: resourceName(variable), group, binding, kind: resourceKind(variable), count, isOpenEnded };
}

export function resourceKind({ type: { space, element }, flags }: GlobalVariable): ResourceKind {
  if (space === 'uniform' || space === 'push') return space;
  if (space === 'storage') return flags & Flag.ReadOnly ? 'read_only_storage' : 'storage';
  const held = withoutArrays(element);
  if (held.kind === 'sampler' || held.kind === 'combined') return held.kind;
  return textureIn(held)?.shape.format ? 'storage_texture' : 'texture';
}
