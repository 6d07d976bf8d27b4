// Set S, binding N is register N of space S. But an array takes a register for each element, and two resources cannot
// share one, so some have to move. Model 5.0 has no spaces, and there all are numbered afresh.
import {
  type BindingPoint,
  externalTextureContents,
  type GlobalVariable,
  type Instruction,
  remapBinding,
  warning,
} from '@shader/ir';
import type { HlslBinding, RegisterClass } from '../options.js';
import type { Writer } from '../writer.js';

/** A resource's need for registers of one class. */
export interface Claim {
  /** Holds the wanted place until registers are assigned. */
  readonly binding: HlslBinding;
  /** The variable that it stands for or was added for. */
  readonly variable: GlobalVariable | undefined;
  /** Whether it is an array with no bound, or one that a macro may lengthen. Nothing can follow it in its space. */
  readonly isOpenEnded: boolean;
}

const model50Registers: Record<RegisterClass, number> = { b: 14, t: 128, u: 64, s: 16 };

/** The registers of one class in one space. */
class Lane {
  readonly ranges: Claim[] = [];
  readonly byStart = new Map<number, Claim[]>();
  /** One past the last register that is taken. */
  end = 0;
}

function endOf({ binding, isOpenEnded }: Claim): number {
  return isOpenEnded ? Infinity : binding.binding + binding.count;
}

function isSingle({ binding, isOpenEnded }: Claim): boolean {
  return binding.count === 1 && !isOpenEnded;
}

/** A sampler that the writer adds, at the wanted place of its original. */
function isTwin({ binding }: Claim): boolean {
  return binding.kind === 'sampler' && binding.contents !== undefined;
}

export function assignRegisters(writer: Writer, claims: readonly Claim[]): void {
  const allocator = new Allocator(writer);
  const unplaced = claims.filter((claim) => !allocator.placeByOption(claim));
  // Single registers first, so that an array never displaces what follows it.
  const ordered = unplaced.filter(isSingle).concat(unplaced.filter((claim) => !isSingle(claim)));
  const displaced = ordered.filter((claim) => !allocator.placeAsWanted(claim));
  for (const claim of displaced) allocator.move(claim);
}

/** For model 5.0. Resources that the code does not use keep their numbers too, so that all stages agree. */
export function numberRegisters(writer: Writer, used: readonly Claim[], unused: readonly Claim[]): void {
  const allocator = new Allocator(writer);
  const unplaced = used.filter((claim) => !allocator.placeByOption(claim));
  const idle = new Set(unused.filter((claim) => !allocator.reserveByOption(claim)));
  // In a stable order, whatever order the source declares them in. Twins come and go with the code.
  const rank = (claim: Claim): number => (claim.isOpenEnded ? 2 : Number(isTwin(claim)));
  const ordered = [...unplaced, ...idle].sort(
    (a, b) => rank(a) - rank(b) || a.binding.group - b.binding.group || a.binding.binding - b.binding.binding,
  );
  for (const claim of ordered) allocator.placeInSequence(claim);
  for (const [register, available] of Object.entries(model50Registers)) {
    const ofClass = unplaced.filter(({ binding }) => binding.register === register);
    const overflows = (): boolean => ofClass.some(({ binding }) => binding.binding + binding.count > available);
    if (!overflows()) continue;
    allocator.renumber(
      ordered.filter((claim) => claim.binding.register === register),
      idle,
    );
    if (overflows()) writer.requireModel(51, `using more than ${available} '${register}' registers`);
    writer.warnings.push(warning(`only resources in use have '${register}' registers, since all would not fit`));
  }
}

class Allocator {
  private readonly lanes = new Map<number, Lane>();
  private readonly placedByOption: Claim[] = [];
  private usedByEntry: Set<Instruction>[] | undefined = undefined;

  constructor(private readonly writer: Writer) {}

  placeByOption(claim: Claim): boolean {
    const { binding } = claim;
    const point = this.optionFor(claim);
    if (!point) return false;
    if (this.writer.model === 50 && point.group !== 0)
      this.writer.fail('option', `model 5.0 has no register spaces, so '${binding.name}' must go in group 0`);
    // Whoever places an array of a macro's length knows how long it will be.
    const placed = { ...claim, isOpenEnded: binding.count === 0 };
    binding.group = point.group;
    binding.binding = point.binding;
    const other = this.findClash(placed);
    if (other)
      this.writer.fail(
        'option',
        `'${binding.name}' and '${other.binding.name}' are both given register ${describe(binding)}`,
      );
    this.take(placed);
    this.placedByOption.push(placed);
    return true;
  }

  /** An unused resource clashes with nothing. */
  reserveByOption(claim: Claim): boolean {
    const point = this.optionFor(claim);
    if (point) this.take({ ...claim, binding: { ...claim.binding, group: point.group, binding: point.binding } });
    return point !== undefined;
  }

  placeAsWanted(claim: Claim): boolean {
    if (this.findClash(claim)) return false;
    this.take(claim);
    return true;
  }

  /** Puts a resource after all others of its space, or in a later space if an open-ended array ends that one. */
  move(claim: Claim): void {
    const { binding } = claim;
    const wanted = describe(binding);
    while (this.laneOf(binding).end === Infinity) binding.group++;
    binding.binding = this.laneOf(binding).end;
    this.take(claim);
    if (binding.contents && binding.contents !== externalTextureContents) return;
    this.writer.warnings.push(
      warning(
        `'${binding.name}' is at register ${describe(binding)}, since from ${wanted} it would overlap another resource`,
      ),
    );
  }

  placeInSequence(claim: Claim): void {
    const { binding } = claim;
    binding.group = 0;
    binding.binding = binding.register === 'u' ? this.renderTargetCount() : 0;
    for (let other = this.findClash(claim); other; other = this.findClash(claim)) {
      if (other.isOpenEnded) this.writer.requireModel(51, 'a second array of resources whose length is a macro');
      binding.binding = endOf(other);
    }
    this.take(claim);
  }

  /** Numbers one class again, without its unused resources. */
  renumber(claims: readonly Claim[], unused: ReadonlySet<Claim>): void {
    this.lanes.clear();
    for (const claim of this.placedByOption) this.take(claim);
    for (const claim of claims) if (!unused.has(claim)) this.placeInSequence(claim);
  }

  private optionFor(claim: Claim): BindingPoint | undefined {
    const { name, group, binding } = claim.binding;
    const { bindings } = this.writer.options;
    // A twin would land on its original.
    return bindings && !isTwin(claim) ? remapBinding(bindings, { name, group, binding }) : undefined;
  }

  /** In model 5.0, render targets take the first `u` registers of all the stages that draw. */
  private renderTargetCount(): number {
    const { plan, module } = this.writer;
    if (plan.entryPoints.every(({ stage }) => stage === 'compute')) return 0;
    const outputs = module.entryPoints.flatMap((entry) => (entry.stage === 'fragment' ? entry.outputs : []));
    return Math.max(0, ...outputs.map(({ data }) => data.location + data.blendSource + 1));
  }

  private laneOf({ register, group }: HlslBinding): Lane {
    const key = group * 4 + 'btus'.indexOf(register);
    let lane = this.lanes.get(key);
    if (!lane) this.lanes.set(key, (lane = new Lane()));
    return lane;
  }

  private take(claim: Claim): void {
    const { binding } = claim;
    const lane = this.laneOf(binding);
    if (!isSingle(claim)) lane.ranges.push(claim);
    else lane.byStart.set(binding.binding, [...(lane.byStart.get(binding.binding) ?? []), claim]);
    lane.end = Math.max(lane.end, endOf(claim));
  }

  private findClash(claim: Claim): Claim | undefined {
    const { binding } = claim;
    const { ranges, byStart, end } = this.laneOf(binding);
    if (binding.binding >= end) return undefined;
    const singles = isSingle(claim) ? (byStart.get(binding.binding) ?? []) : [...byStart.values()].flat();
    const clashes = (other: Claim): boolean =>
      other.binding.binding < endOf(claim) && binding.binding < endOf(other) && this.areUsedTogether(claim, other);
    return singles.find(clashes) ?? ranges.find(clashes);
  }

  /** Entry points are compiled one by one, so those that share no resource may share a register. */
  private areUsedTogether({ variable: first }: Claim, { variable: second }: Claim): boolean {
    const { plan, model } = this.writer;
    if (plan.entryPoints.length === 1 || model === 50 || !first || !second) return true;
    this.usedByEntry ??= plan.entryPoints.map((entry) => plan.globalsOf(entry.function));
    return this.usedByEntry.some((used) => used.has(first) && used.has(second));
  }
}

function describe({ register, binding, group }: HlslBinding): string {
  return `${register}${binding} of space ${group}`;
}
