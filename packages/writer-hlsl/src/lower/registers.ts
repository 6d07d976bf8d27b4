// Set S, binding N is register N of space S. But an array takes a register for each element, and two resources cannot
// share one, so some have to move. Model 5.0 has no spaces, and there all are numbered afresh.
import { externalTextureContents, type Instruction, remapBinding, warning } from '@shader/ir';
import type { HlslBinding, RegisterClass } from '../options.js';
import type { Writer } from '../writer.js';
import type { Resource } from './resources.js';

const model50Registers: Record<RegisterClass, number> = { b: 14, t: 128, u: 64, s: 16 };

/** The registers of one class in one space. */
class Lane {
  readonly ranges: Resource[] = [];
  readonly byStart = new Map<number, Resource[]>();
  /** One past the last register that is taken. */
  end = 0;
}

function endOf({ binding, count }: HlslBinding): number {
  return count === 0 ? Infinity : binding + count;
}

export function assignRegisters(writer: Writer, resources: readonly Resource[]): void {
  const allocator = new Allocator(writer);
  const unplaced = resources.filter((resource) => !allocator.placeByOption(resource));
  if (writer.model === 50) {
    // In a stable order, whatever order the source declares them in.
    unplaced.sort(({ binding: a }, { binding: b }) => a.group - b.group || a.binding - b.binding);
    for (const resource of unplaced) allocator.placeInSequence(resource);
    return;
  }
  // Single registers first, so that an array never displaces what follows it.
  const singles = unplaced.filter(({ binding }) => binding.count === 1);
  const arrays = unplaced.filter(({ binding }) => binding.count !== 1);
  const displaced = singles.concat(arrays).filter((resource) => !allocator.placeAsWanted(resource));
  for (const resource of displaced) allocator.move(resource);
}

class Allocator {
  private readonly lanes = new Map<number, Lane>();
  private usedByEntry: Set<Instruction>[] | undefined = undefined;

  constructor(private readonly writer: Writer) {}

  placeByOption(resource: Resource): boolean {
    const { binding } = resource;
    const { bindings } = this.writer.options;
    const point =
      bindings && remapBinding(bindings, { name: binding.name, group: binding.group, binding: binding.binding });
    // A twin sampler follows its original, and so would land on it.
    if (!point || (binding.kind === 'sampler' && binding.contents)) return false;
    if (this.writer.model === 50 && point.group !== 0)
      this.writer.fail('option', `model 5.0 has no register spaces, so '${binding.name}' must go in group 0`);
    binding.group = point.group;
    binding.binding = point.binding;
    const other = this.findClash(resource);
    if (other)
      this.writer.fail(
        'option',
        `'${binding.name}' and '${other.binding.name}' are both given register ${describe(binding)}`,
      );
    this.take(resource);
    return true;
  }

  placeAsWanted(resource: Resource): boolean {
    if (this.findClash(resource)) return false;
    this.take(resource);
    return true;
  }

  /** Puts a resource after all others of its space, or in a later space if an unbounded array ends that one. */
  move(resource: Resource): void {
    const { binding } = resource;
    const wanted = describe(binding);
    while (this.laneOf(binding).end === Infinity) binding.group++;
    binding.binding = this.laneOf(binding).end;
    this.take(resource);
    if (binding.contents && binding.contents !== externalTextureContents) return;
    this.writer.warnings.push(
      warning(
        `'${binding.name}' is at register ${describe(binding)}, since from ${wanted} it would overlap another resource`,
      ),
    );
  }

  placeInSequence(resource: Resource): void {
    const { binding } = resource;
    binding.group = 0;
    binding.binding = binding.register === 'u' ? this.renderTargetCount() : 0;
    for (let other = this.findClash(resource); other; other = this.findClash(resource))
      binding.binding = endOf(other.binding);
    const available = model50Registers[binding.register];
    if (endOf(binding) > available)
      this.writer.requireModel(51, `using more than ${available} '${binding.register}' registers`);
    this.take(resource);
  }

  /** In model 5.0, render targets take the first `u` registers. */
  private renderTargetCount(): number {
    const outputs = this.writer.plan.entryPoints.flatMap((entry) => (entry.stage === 'fragment' ? entry.outputs : []));
    return Math.max(0, ...outputs.map(({ data }) => data.location + data.blendSource + 1));
  }

  private laneOf({ register, group }: HlslBinding): Lane {
    const key = group * 4 + 'btus'.indexOf(register);
    let lane = this.lanes.get(key);
    if (!lane) this.lanes.set(key, (lane = new Lane()));
    return lane;
  }

  private take(resource: Resource): void {
    const { binding } = resource;
    const lane = this.laneOf(binding);
    if (binding.count !== 1) lane.ranges.push(resource);
    else lane.byStart.set(binding.binding, [...(lane.byStart.get(binding.binding) ?? []), resource]);
    lane.end = Math.max(lane.end, endOf(binding));
  }

  private findClash(resource: Resource): Resource | undefined {
    const { binding } = resource;
    const { ranges, byStart, end } = this.laneOf(binding);
    if (binding.binding >= end) return undefined;
    const singles = binding.count === 1 ? (byStart.get(binding.binding) ?? []) : [...byStart.values()].flat();
    const clashes = (other: Resource): boolean =>
      other.binding.binding < endOf(binding) &&
      binding.binding < endOf(other.binding) &&
      this.areUsedTogether(resource, other);
    return singles.find(clashes) ?? ranges.find(clashes);
  }

  /** Entry points are compiled one by one, so those that share no resource may share a register. */
  private areUsedTogether({ variable: first }: Resource, { variable: second }: Resource): boolean {
    const { plan, model } = this.writer;
    if (plan.entryPoints.length === 1 || model === 50 || !first || !second) return true;
    this.usedByEntry ??= plan.entryPoints.map((entry) => plan.globalsOf(entry.function));
    return this.usedByEntry.some((used) => used.has(first) && used.has(second));
  }
}

function describe({ register, binding, group }: HlslBinding): string {
  return `${register}${binding} of space ${group}`;
}
