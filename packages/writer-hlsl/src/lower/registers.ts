// Set S, binding N is register N of space S. But an array takes a register for each element, and two resources cannot
// share one, so some have to move. Model 5.0 has no spaces, and there all are numbered afresh.
import {
  BindingChoices,
  bindingKey,
  type BindingPoint,
  countRenderTargets,
  externalTextureContents,
  type GlobalVariable,
  type NumberingRule,
  type ResourceKind,
  type SourceBinding,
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
  /** Set if only the other stage of a pair needs the registers. */
  readonly foreign?: SourceBinding;
}

export const registerClasses: Record<ResourceKind, readonly RegisterClass[]> = {
  uniform: ['b'],
  push: ['b'],
  draw_parameters: ['b'],
  read_only_storage: ['t'],
  texture: ['t'],
  combined: ['t', 's'],
  sampler: ['s'],
  storage: ['u'],
  storage_texture: ['u'],
};

const packing: NumberingRule = {
  lengthsOf: ({ kind, count }) => Object.fromEntries(registerClasses[kind].map((register) => [register, count])),
};

const model50Registers: Record<RegisterClass, number> = { b: 14, t: 128, u: 64, s: 16 };

/** The registers of one class in one space. */
class Lane {
  readonly ranges: Claim[] = [];
  readonly byStart = new Map<number, Claim[]>();
  /** One past the last register that is taken. */
  end = 0;
  /** Where numbering in sequence goes on. No register before it is left for that. */
  next: number | undefined = undefined;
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

/** Variables at one binding of the source are views of one resource, so no option is to blame if they meet. */
function areAliases({ binding: { source: first } }: Claim, { binding: { source: second } }: Claim): boolean {
  return first !== undefined && second !== undefined && bindingKey(first) === bindingKey(second);
}

function byPlace({ binding: a }: Claim, { binding: b }: Claim): number {
  return a.group - b.group || a.binding - b.binding;
}

/** The claims of the other stage's resources, apart from those that `own` has too. */
function foreignClaims({ options }: Writer, own: readonly Claim[], withUnused: boolean): Claim[] {
  if (!options.otherStage) return [];
  const known = new Set(own.map(({ binding: { register, source } }) => source && register + bindingKey(source)));
  const claims: Claim[] = [];
  for (const foreign of options.otherStage.resources) {
    const { name, group, binding, count, isOpenEnded, isUsed } = foreign;
    if (!isUsed && (!withUnused || isOpenEnded)) continue;
    for (const register of registerClasses[foreign.kind]) {
      if (known.has(register + bindingKey(foreign))) continue;
      known.add(register + bindingKey(foreign));
      const kind = register === 's' ? 'sampler' : 'texture';
      const wanted = { name, emittedName: '', kind, register, group, binding, count, source: foreign } as const;
      claims.push({ binding: wanted, variable: undefined, isOpenEnded, foreign });
    }
  }
  return claims;
}

export function assignRegisters(writer: Writer, used: readonly Claim[], findUnused: () => Claim[]): void {
  if (used.length === 0 && writer.options.bindings === undefined) return;
  const allocator = new Allocator(writer);
  // Both stages of a pair go through the same claims in the same order.
  const claims = writer.options.otherStage ? used.concat(foreignClaims(writer, used, false)).sort(byPlace) : used;
  const unplaced = claims.filter((claim) => !allocator.placeByOption(claim));
  // Single registers first, so that an array never displaces what follows it.
  const displaced: Claim[] = [];
  for (const claim of unplaced) if (isSingle(claim) && !allocator.placeAsWanted(claim)) displaced.push(claim);
  for (const claim of unplaced) if (!isSingle(claim) && !allocator.placeAsWanted(claim)) displaced.push(claim);
  if (displaced.length > 0 && writer.options.bindings === 'packed')
    for (const claim of findUnused().concat(foreignClaims(writer, used, true))) allocator.reserveByOption(claim);
  for (const claim of displaced) allocator.move(claim);
}

/** For model 5.0. Resources that the code does not use keep their numbers too, so that all stages agree. */
export function numberRegisters(writer: Writer, used: readonly Claim[], ownUnused: readonly Claim[]): void {
  const allocator = new Allocator(writer);
  const unused = ownUnused.concat(foreignClaims(writer, used.concat(ownUnused), true));
  const unplaced = used.filter((claim) => !allocator.placeByOption(claim));
  const idle = new Set(unused.filter((claim) => !allocator.reserveByOption(claim)));
  // In a stable order, whatever order the source declares them in. Twins come and go with the code.
  const rank = (claim: Claim): number => (claim.isOpenEnded ? 2 : Number(isTwin(claim)));
  const ordered = [...unplaced, ...idle].sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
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
  private readonly choices: BindingChoices | undefined;
  private readonly placedByOption: Claim[] = [];

  constructor(private readonly writer: Writer) {
    const { module, options, overrides, model } = writer;
    // Model 5.0 is packed anyway.
    this.choices =
      model === 50 && options.bindings === 'packed'
        ? undefined
        : BindingChoices.from(module, options, overrides, packing);
  }

  /** Gives whether the option settles the claim. Where it does not, it may still change the wanted place. */
  placeByOption(claim: Claim): boolean {
    const { binding } = claim;
    const point = this.optionFor(claim);
    if (!point) return false;
    if (this.writer.model === 50 && point.group !== 0)
      this.writer.fail('option', `model 5.0 has no register spaces, so '${binding.name}' must go in group 0`);
    binding.group = point.group;
    binding.binding = point.binding;
    if (this.choices?.isPacked || (isTwin(claim) && !this.companionPlace(claim))) return false;
    // Each stage has registers of its own, so the option may give the other stage's to anything.
    if (claim.foreign) return true;
    // Whoever places an array of a macro's length knows how long it will be.
    const placed = { ...claim, isOpenEnded: binding.count === 0 };
    if (binding.binding + binding.count > 2 ** 32)
      this.writer.fail('option', `'${binding.name}' runs out of registers`);
    const other = this.findClash(placed, true);
    if (other) return areAliases(placed, other) ? false : this.reportClash(other, placed);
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
    const other = this.findClash(claim);
    if (!other) this.take(claim);
    else if (this.placedByOption.includes(other) && !claim.foreign && !isTwin(claim) && !areAliases(claim, other))
      this.reportClash(other, claim);
    return !other;
  }

  /** Puts a resource after all others of its space, or in a later space if an open-ended array ends that one. */
  move(claim: Claim): void {
    const { binding } = claim;
    const wanted = describe(binding);
    while (this.laneOf(binding).end === Infinity) binding.group++;
    binding.binding = this.laneOf(binding).end;
    this.take(claim);
    if (claim.foreign || (binding.contents && binding.contents !== externalTextureContents)) return;
    this.writer.warnings.push(
      warning(
        `'${binding.name}' is at register ${describe(binding)}, since from ${wanted} it would overlap another resource`,
      ),
    );
  }

  placeInSequence(claim: Claim): void {
    const { binding } = claim;
    binding.group = 0;
    const lane = this.laneOf(binding);
    binding.binding = lane.next ??= binding.register === 'u' ? this.renderTargetCount() : 0;
    for (let other = this.findClash(claim); other; other = this.findClash(claim)) {
      if (other.isOpenEnded) this.writer.requireModel(51, 'a second array of resources whose length is a macro');
      binding.binding = endOf(other);
    }
    // An array may have skipped a gap that a later claim fits.
    if (isSingle(claim) || binding.binding === lane.next) lane.next = binding.binding;
    this.take(claim);
  }

  /** Numbers one class again, without its unused resources. */
  renumber(claims: readonly Claim[], unused: ReadonlySet<Claim>): void {
    this.lanes.clear();
    for (const claim of this.placedByOption) this.take(claim);
    for (const claim of claims) if (!unused.has(claim)) this.placeInSequence(claim);
  }

  private optionFor(claim: Claim): BindingPoint | undefined {
    const { choices } = this;
    const { binding, variable, foreign } = claim;
    if (!choices) return undefined;
    if (!binding.source) return choices.placeOfUnbound(binding.name, variable ? 'push' : 'draw_parameters', binding);
    const resource = foreign ?? choices.describe(variable as GlobalVariable);
    return this.companionPlace(claim) ?? choices.placeOf(resource, binding.register);
  }

  /** A table can name the sampler of a combined texture, or a twin. */
  private companionPlace(claim: Claim): BindingPoint | undefined {
    const { register, name } = claim.binding;
    if (register !== 's') return undefined;
    const resource = claim.foreign ?? this.choices?.describe(claim.variable as GlobalVariable);
    if (isTwin(claim)) return this.choices?.placeOfCompanion(`${name}_plain_sampler`);
    return resource?.kind === 'combined' ? this.choices?.placeOfCompanion(`${name}_sampler`) : undefined;
  }

  private reportClash({ binding: first }: Claim, { binding: second }: Claim): never {
    const names = [first, second].map(({ name, emittedName }) => `'${name || emittedName}'`).join(' and ');
    return this.writer.fail(
      'option',
      `${names} are both given register ${describe(first.binding > second.binding ? first : second)}`,
    );
  }

  /** In model 5.0, render targets take the first `u` registers of all the stages that draw. */
  private renderTargetCount(): number {
    const { plan, module, options } = this.writer;
    if (plan.entryPoints.every(({ stage }) => stage === 'compute')) return 0;
    return Math.max(countRenderTargets(module.entryPoints), options.otherStage?.renderTargetCount ?? 0);
  }

  private laneOf({ register, group }: HlslBinding): Lane {
    const key = group * 4 + (register === 'b' ? 0 : register === 't' ? 1 : register === 'u' ? 2 : 3);
    let lane = this.lanes.get(key);
    if (!lane) this.lanes.set(key, (lane = new Lane()));
    return lane;
  }

  private take(claim: Claim): void {
    const { binding } = claim;
    const lane = this.laneOf(binding);
    if (!isSingle(claim)) lane.ranges.push(claim);
    else if (!lane.byStart.get(binding.binding)?.push(claim)) lane.byStart.set(binding.binding, [claim]);
    lane.end = Math.max(lane.end, endOf(claim));
  }

  /** Model 5.0 gives every resource a number of its own, unless `isChosen` by the option. */
  private findClash(claim: Claim, isChosen = false): Claim | undefined {
    const { binding } = claim;
    const { ranges, byStart, end } = this.laneOf(binding);
    if (binding.binding >= end) return undefined;
    const singles = isSingle(claim) ? (byStart.get(binding.binding) ?? []) : [...byStart.values()].flat();
    const clashes = (other: Claim): boolean =>
      other.binding.binding < endOf(claim) &&
      binding.binding < endOf(other) &&
      ((this.writer.model === 50 && !isChosen) || this.areUsedTogether(claim, other));
    return singles.find(clashes) ?? ranges.find(clashes);
  }

  /** Entry points are compiled one by one, so those that share no resource may share a register. */
  private areUsedTogether({ variable: first }: Claim, { variable: second }: Claim): boolean {
    const { plan } = this.writer;
    return plan.entryPoints.length === 1 || !first || !second || plan.reach.areUsedTogether(first, second);
  }
}

function describe({ register, binding, group }: HlslBinding): string {
  return `${register}${binding} of space ${group}`;
}
