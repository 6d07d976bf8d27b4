import { bindingKey, type ResourceKind } from '../bindings/resources.js';
import { ShaderError } from '../error.js';
import type { OtherStage, OutputBinding } from '../output.js';
import type { LinkedStage, Pair } from './link.js';

/** The WGSL writer says what it declared, and binds each element of an array on its own. */
type Written = OutputBinding & { readonly kind?: string; readonly element?: number };

/** One Vulkan descriptor can serve the kinds of one class. */
const descriptorClasses: Partial<Record<ResourceKind, ResourceKind>> = {
  read_only_storage: 'storage',
  texture: 'combined',
  sampler: 'combined',
};

/**
 * In Vulkan and WebGPU, the stages of a pipeline share their bindings. Throws an `option` error if what was written for
 * a pair has two different resources at one binding.
 */
export function checkSharedBindings(stages: Pair<LinkedStage>, outputs: Pair<{ bindings: readonly Written[] }>): void {
  const ofVertex = identify(outputs.vertex.bindings, stages.fragment.options.otherStage);
  for (const [place, [second, identity]] of identify(outputs.fragment.bindings, stages.vertex.options.otherStage)) {
    const [first, otherIdentity] = ofVertex.get(place) ?? [];
    if (!first || identity === otherIdentity) continue;
    const names = `'${first.name || first.emittedName}' of the vertex shader and '${second.name || second.emittedName}'`;
    const where = `group ${first.group}, binding ${first.binding}`;
    throw new ShaderError('option', `${names} of the fragment shader are different resources, both at ${where}`);
  }
}

/** By place, each binding in use and a text that is the same for all views of its resource. */
function identify(bindings: readonly Written[], { resources }: OtherStage): Map<string, [Written, string]> {
  const kinds = new Map(
    resources.filter(({ isUsed }) => isUsed).map((each) => [bindingKey(each) + each.name, each.kind]),
  );
  const places = new Map<string, [Written, string]>();
  for (const binding of bindings) {
    const { source, name, kind, element = 0 } = binding;
    const declared = source && kinds.get(bindingKey(source) + name);
    if (source && !declared) continue;
    const sort = kind ?? (declared && (descriptorClasses[declared] ?? declared));
    places.set(bindingKey(binding), [binding, `${source && bindingKey(source)} ${element} ${sort}`]);
  }
  return places;
}
