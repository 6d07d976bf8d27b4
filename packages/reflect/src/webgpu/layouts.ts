// The writer says what it declared, and the reflection says which entry point uses the resource behind each binding.
import { type OutputEntryPoint, reportingBugs, ShaderError } from '@shader/ir';
import type { ReflectedEntryPoint, ReflectedResource, Reflection } from '../reflection.js';
import { bindingLayoutOf, type Usage } from './bindings.js';
import type { StageLayout, WrittenBinding, WrittenWgsl } from './descriptors.js';
import { GroupCollector } from './merge.js';
import { vertexBuffersOf } from './vertices.js';

/** The bits of `GPUShaderStage`. */
const visibilities = { vertex: 1, fragment: 2, compute: 4 };

/** The layouts of each entry point in some WGSL, given the reflection of the module that it was written from. */
export function webgpuLayouts(reflection: Reflection, output: WrittenWgsl): StageLayout[] {
  return reportingBugs(() => {
    const entries = new Map(reflection.entryPoints.map((entry) => [keyOfEntry(entry), entry]));
    const written = new Map<string, WrittenBinding[]>();
    for (const binding of output.bindings) {
      if (!binding.kind) throw new ShaderError('option', 'WebGPU layouts need the output of the WGSL writer');
      const key = binding.source ? keyOfResource(binding.name, binding.source) : binding.kind;
      if (!written.get(key)?.push(binding)) written.set(key, [binding]);
    }
    return output.entryPoints.map((described) => {
      const entry = entries.get(keyOfEntry(described));
      if (!entry) throw new ShaderError('option', `the reflection has no ${described.stage} '${described.name}'`);
      return {
        entryPoint: described.emittedName,
        stage: entry.stage,
        bindGroupLayouts: groupsOf(reflection, entry, written).finish(),
        immediateSize: entry.pushConstants.length > 0 ? output.immediateSize : 0,
        ...(entry.stage === 'vertex' && { vertexBuffers: vertexBuffersOf(entry.inputs) }),
      };
    });
  });
}

function groupsOf(
  { resources }: Reflection,
  entry: ReflectedEntryPoint,
  written: ReadonlyMap<string, readonly WrittenBinding[]>,
): GroupCollector {
  const groups = new GroupCollector();
  const add = (key: string, usage?: Usage): void => {
    for (const each of written.get(key) ?? []) {
      // Only dead code, which the writer has dropped, can name what is writable in a vertex shader.
      if (entry.stage === 'vertex' && (each.access ?? 'read') !== 'read') continue;
      const { emittedName: name, binding } = each;
      groups.add(each.group, { name, binding, visibility: visibilities[entry.stage], ...bindingLayoutOf(each, usage) });
    }
  };
  const unfiltered = new Set(
    entry.textureSamplerPairs.filter(({ texture }) => !isFilterable(resources[texture])).map(({ sampler }) => sampler),
  );
  for (const { index, uses } of entry.resources) {
    const resource = resources[index];
    const filters = resource.kind === 'sampler' ? !unfiltered.has(index) : isFilterable(resource);
    add(keyOfResource(resource.name, resource), { isSampled: uses.includes('sample'), filters });
  }
  if (entry.pushConstants.length > 0) add('push');
  if (entry.builtinInputs.some((builtin) => drawParameters.includes(builtin))) add('draw_parameters');
  return groups;
}

/** The built-ins that WGSL lacks, and reads from a buffer. */
const drawParameters = ['base_vertex', 'base_instance', 'draw_index', 'view_index'];

/** WebGPU filters only floats, and no depth texture without a comparison. */
function isFilterable({ type }: ReflectedResource): boolean {
  return type.kind === 'texture' && type.scalar.startsWith('f') && !type.depth;
}

function keyOfEntry({ stage, name }: Pick<OutputEntryPoint, 'stage' | 'name'>): string {
  return `${stage} ${name}`;
}

function keyOfResource(name: string, { group, binding }: { group: number; binding: number }): string {
  return `${group}:${binding} ${name}`;
}
