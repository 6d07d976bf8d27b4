// Binds a case's resources as a Direct3D host would: by what the output reports, and nothing else. So a wrong report
// fails a case as surely as wrong code does.
import type { Descriptor, DescriptorType, Memory, Setup } from '../../judges/dispatch.js';
import type { RegisterRange } from '../../judges/verdict.js';

export interface HlslBinding {
  readonly name: string;
  readonly kind: 'uniform' | 'storage' | 'push' | 'texture' | 'sampler' | 'draw_parameters';
  readonly register: RegisterRange['register'];
  readonly group: number;
  readonly binding: number;
  readonly count: number;
  readonly source?: { readonly group: number; readonly binding: number };
}

type Resource = Pick<Descriptor, 'memory' | 'sampler'>;

/** The registers of the output, and the set-up for the SPIR-V that vkd3d makes with them. */
export function bindRegisters(
  bindings: readonly HlslBinding[],
  original: Setup,
): { registers: RegisterRange[]; setup: Setup } {
  const memories = [...original.memories];
  const descriptors: Descriptor[] = [];
  const registers = bindings.map((binding, index): RegisterRange => {
    const resources = resourcesFor(binding, original, memories);
    for (const [element, { memory, sampler }] of resources.entries()) {
      const type = descriptorType(binding.register, memory === undefined ? undefined : memories[memory]);
      descriptors.push({ type, group: 0, binding: index, element, ...(type === 'sampler' ? { sampler } : { memory }) });
    }
    return { register: binding.register, space: binding.group, first: binding.binding, count: resources.length };
  });
  return { registers, setup: { ...original, memories, descriptors, pushConstants: [], specializations: [] } };
}

/** What goes into each register of a binding. A buffer that the case does not have is added to `memories`. */
function resourcesFor({ name, kind, count, source }: HlslBinding, original: Setup, memories: Memory[]): Resource[] {
  const added = (words: readonly number[]): Resource[] => [{ memory: memories.push({ words }) - 1 }];
  if (kind === 'draw_parameters') return added([...(original.bases ?? [0, 0]), 0, 0, ...original.workgroups, 0]);
  if (kind === 'push' && original.pushConstants.length > 0) return added(original.pushConstants);

  const elements = original.descriptors.filter((at) => at.group === source?.group && at.binding === source.binding);
  if (elements.length === 0) throw new Error(`the output binds '${name}', which the case does not give`);
  if (count !== 0 && count !== elements.length) {
    throw new Error(`the output gives '${name}' ${count} registers, and the case has ${elements.length} resources`);
  }
  return elements;
}

function descriptorType(register: RegisterRange['register'], memory: Memory | undefined): DescriptorType {
  if (register === 'b') return 'uniform';
  if (register === 's') return 'sampler';
  if (register === 't') return memory?.image ? 'texture' : 'texels';
  return memory?.image ? 'image' : 'storage_texels';
}
