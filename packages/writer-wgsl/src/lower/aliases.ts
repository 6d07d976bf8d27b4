// Vulkan lets several variables be one storage buffer, and WebGPU refuses to bind memory twice if it can be written. So
// they become one variable, which is an array of words unless they have one type.
import {
  Builder,
  Flag,
  FunctionCopier,
  type GlobalVariable,
  type Instruction,
  isGlobalVariable,
  type Module,
  placeKey,
  resourceName,
} from '@shader/ir';
import type { Writer } from '../writer.js';
import { needsWords } from './buffers.js';

export type Aliases = readonly GlobalVariable[];

/** The sets of storage buffers that one entry point uses at one binding, and of which some can be written. */
export function findWritableAliases({ module, plan }: Writer): Aliases[] {
  const isWritable = ({ flags }: Instruction): boolean => !(flags & Flag.ReadOnly);
  const buffers = module.globals.filter(
    (each): each is GlobalVariable => isGlobalVariable(each) && each.type.space === 'storage' && plan.uses[each.id] > 0,
  );
  if (buffers.length < 2) return [];
  const byBinding = new Map<number | string, GlobalVariable[]>();
  for (const buffer of buffers) {
    const key = placeKey(buffer.data.group, buffer.data.binding);
    if (!byBinding.get(key)?.push(buffer)) byBinding.set(key, [buffer]);
  }
  if (byBinding.size === buffers.length) return [];
  const areUsedTogether = (aliases: Aliases): boolean =>
    aliases.some((each, index) => aliases.slice(0, index).some((other) => plan.reach.areUsedTogether(each, other)));
  return [...byBinding.values()].filter((aliases) => aliases.some(isWritable) && areUsedTogether(aliases));
}

export function cannotShareType(writer: Writer, aliases: Aliases): boolean {
  return aliases.some(
    (each) => each.type !== aliases[0].type || writer.survey.atomics.has(each) || needsWords(writer, each),
  );
}

/** `module` has its globals in the order of `original`, which the sets were found in. */
export function mergeAliases(module: Module, original: Module, sets: readonly Aliases[]): Module {
  const builder = new Builder(module.locate, module);
  const replacements: Instruction[] = [];
  const current = new Map(original.globals.map((global, index) => [global, module.globals[index] as GlobalVariable]));
  for (const set of sets) {
    const aliases = set.map((each) => current.get(each) as GlobalVariable);
    const [first] = aliases;
    if (aliases.some(({ type }) => type !== first.type)) continue;
    builder.position = first.position;
    const merged = builder.global('storage', first.type.element, first.data);
    merged.name = resourceName(first);
    for (const { id, flags } of aliases) {
      merged.flags |= flags & ~(Flag.ReadOnly | Flag.WriteOnly);
      replacements[id] = merged;
    }
  }
  const copier = new FunctionCopier(builder, replacements);
  for (const each of module.functions) copier.copyFunction(each);
  for (const entry of module.entryPoints)
    builder.entryPoint({ ...entry, function: copier.functions[entry.function.id] });
  return builder.finish();
}
