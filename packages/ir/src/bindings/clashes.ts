// In Vulkan and WebGPU the stages of a pipeline share their bindings, so two resources clash if one pipeline can use
// both. What nothing uses clashes with nothing.
import type { Plan } from '../analysis/plan.js';
import { ShaderError } from '../error.js';
import type { EntryPoint } from '../interface.js';
import type { OutputBinding } from '../output.js';
import { isResource, resourceName } from '../values.js';
import { bindingKey } from './resources.js';

/** `element` tells the resources of one array apart, where a target binds each on its own. */
type Placed = OutputBinding & { readonly element?: number };

/** What a writer has reported for the entry points of a plan. */
export interface PlacedResources {
  readonly plan: Plan;
  readonly bindings: readonly Placed[];
}

/** Throws an `option` error if two resources that the source keeps apart have ended up in one place. */
export function checkBindingClashes(outputs: readonly PlacedResources[]): void {
  const holders = new Map<string, Map<Placed, readonly EntryPoint[]>>();
  for (const { plan, bindings } of outputs) {
    const users = findUsers(plan);
    for (const placed of bindings) {
      const entries = placed.source
        ? (users.get(bindingKey(placed.source) + ' ' + placed.name) ?? [])
        : plan.entryPoints;
      const rivals = holders.get(bindingKey(placed)) ?? new Map<Placed, readonly EntryPoint[]>();
      for (const [rival, others] of rivals)
        if (!isSameResource(placed, rival) && canRunTogether(entries, others)) reportClash(rival, placed);
      holders.set(bindingKey(placed), rivals.set(placed, entries));
    }
  }
}

/** By the place and name of each resource, the entry points that use it. */
function findUsers(plan: Plan): Map<string, EntryPoint[]> {
  const users = new Map<string, EntryPoint[]>();
  for (const entry of plan.entryPoints) {
    for (const global of plan.globalsOf(entry.function)) {
      if (!isResource(global)) continue;
      const key = bindingKey(global.data) + ' ' + resourceName(global);
      if (!users.get(key)?.push(entry)) users.set(key, [entry]);
    }
  }
  return users;
}

/** Variables at one binding of the source are views of one resource. */
function isSameResource(a: Placed, b: Placed): boolean {
  const sourceOf = ({ source }: Placed): string | undefined => source && bindingKey(source);
  return sourceOf(a) === sourceOf(b) && (a.element ?? 0) === (b.element ?? 0) && a.contents === b.contents;
}

function canRunTogether(first: readonly EntryPoint[], second: readonly EntryPoint[]): boolean {
  const has = (entries: readonly EntryPoint[], stage: string): boolean => entries.some((each) => each.stage === stage);
  return (
    (has(first, 'vertex') && has(second, 'fragment')) ||
    (has(first, 'fragment') && has(second, 'vertex')) ||
    first.some((entry) => second.includes(entry))
  );
}

function reportClash(first: Placed, second: Placed): never {
  const nameOf = ({ name, emittedName }: Placed): string => (first.name !== second.name && name) || emittedName;
  const place = `group ${first.group}, binding ${first.binding}`;
  throw new ShaderError('option', `'${nameOf(first)}' and '${nameOf(second)}' are both given ${place}`);
}
