// Joins the entries that several stages have for one binding.
import { reportingBugs, ShaderError } from '@shader/ir';
import type { BindGroupLayoutEntry, BindingLayout, PipelineLayout } from './descriptors.js';

/** Groups are listed without gaps, so their numbers must be small. Devices have 4 to 8. */
const maxGroups = 64;

/** The layout of a pipeline that has these stages, from one shader or several. A clash is an error that names both. */
export function mergeLayouts(stages: readonly PipelineLayout[]): PipelineLayout {
  return reportingBugs(() => {
    const groups = new GroupCollector();
    let immediateSize = 0;
    for (const stage of stages) {
      immediateSize = Math.max(immediateSize, stage.immediateSize);
      for (const [group, { entries }] of stage.bindGroupLayouts.entries())
        for (const entry of entries) groups.add(group, entry);
    }
    return { bindGroupLayouts: groups.finish(), immediateSize };
  });
}

export class GroupCollector {
  /** For each group, its entries by binding. */
  private readonly groups: (Map<number, BindGroupLayoutEntry> | undefined)[] = [];

  add(group: number, entry: BindGroupLayoutEntry): void {
    const { name, binding, visibility } = entry;
    if (group >= maxGroups)
      throw new ShaderError('limit', `'${name}' is in group ${group}, and a layout may have ${maxGroups} groups`);
    const entries = (this.groups[group] ??= new Map<number, BindGroupLayoutEntry>());
    const known = entries.get(binding) ?? entry;
    const common = commonLayout(known, entry);
    if (!common) {
      const message = `'${known.name}' and '${name}' need different layouts at group ${group}, binding ${binding}`;
      throw new ShaderError('option', message);
    }
    entries.set(binding, { name: known.name, binding, visibility: known.visibility | visibility, ...common });
  }

  finish(): PipelineLayout['bindGroupLayouts'] {
    return Array.from(this.groups, (entries) => ({
      entries: [...(entries?.values() ?? [])].sort((a, b) => a.binding - b.binding),
    }));
  }
}

/** A layout that suits both, if there is one. */
function commonLayout(a: BindingLayout, b: BindingLayout): BindingLayout | undefined {
  if (a.buffer && a.buffer.type === b.buffer?.type)
    return { buffer: { ...a.buffer, minBindingSize: Math.max(a.buffer.minBindingSize, b.buffer.minBindingSize) } };
  if (a.sampler && b.sampler) {
    const type = either(a.sampler.type, b.sampler.type, 'filtering', 'non-filtering');
    return type && { sampler: { type } };
  }
  if (a.texture && a.texture.viewDimension === b.texture?.viewDimension) {
    const sampleType = either(a.texture.sampleType, b.texture.sampleType, 'unfilterable-float', 'float');
    if (sampleType && a.texture.multisampled === b.texture.multisampled)
      return { texture: { ...a.texture, sampleType } };
  }
  if (a.storageTexture && a.storageTexture.viewDimension === b.storageTexture?.viewDimension) {
    const access = either(a.storageTexture.access, b.storageTexture.access, 'write-only', 'read-write');
    if (access && a.storageTexture.format === b.storageTexture.format)
      return { storageTexture: { ...a.storageTexture, access } };
  }
  return a.externalTexture && b.externalTexture && { externalTexture: {} };
}

/** What both have, or `stronger` if one has that and the other `weaker`. */
function either<Kind>(a: Kind, b: Kind, weaker: NoInfer<Kind>, stronger: NoInfer<Kind>): Kind | undefined {
  if (a === b) return a;
  return (a === weaker && b === stronger) || (a === stronger && b === weaker) ? stronger : undefined;
}
