// Numbers each group's resources from 0 without gaps. The result follows from what is declared and not from what is
// used, so every entry point of a source agrees on it, and so does a variant that leaves a resource unused.
import { bindingKey, type SourceBinding } from './resources.js';

/** A lane is a way in which a resource takes numbers, such as a class of registers. A target with just one names it ''. */
export interface NumberingRule {
  /** How many numbers a resource takes in each lane. */
  lengthsOf(resource: SourceBinding): Readonly<Record<string, number>>;
  /** Whether all lanes draw on one range of numbers, in the order of their names. By default each starts from 0. */
  readonly countsLanesTogether?: boolean;
}

/** The resources that share one binding of the source, and so one range of numbers. */
interface Slot {
  readonly lane: string;
  readonly group: number;
  readonly binding: number;
  length: number;
  isOpenEnded: boolean;
}

export class Packing {
  private readonly starts = new Map<string, number>();

  constructor(resources: readonly SourceBinding[], rule: NumberingRule) {
    // An open-ended array comes last, where it can grow.
    const ordered = [...findSlots(resources, rule)].sort(
      ([, a], [, b]) =>
        Number(a.isOpenEnded) - Number(b.isOpenEnded) || a.binding - b.binding || (a.lane < b.lane ? -1 : 1),
    );
    const ends = new Map<string, number>();
    for (const [key, { lane, group, length }] of ordered) {
      const range = (rule.countsLanesTogether ? '' : lane) + group;
      const start = ends.get(range) ?? 0;
      this.starts.set(key, start);
      ends.set(range, start + length);
    }
  }

  /** The first number of a resource in a lane. */
  startOf(resource: SourceBinding, lane: string): number {
    return this.starts.get(lane + bindingKey(resource)) as number;
  }
}

function findSlots(resources: readonly SourceBinding[], rule: NumberingRule): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const resource of resources) {
    const { group, binding } = resource;
    for (const [lane, length] of Object.entries(rule.lengthsOf(resource))) {
      const key = lane + bindingKey(resource);
      const slot = slots.get(key) ?? { lane, group, binding, length: 1, isOpenEnded: false };
      slot.length = Math.max(slot.length, length);
      slot.isOpenEnded ||= resource.isOpenEnded;
      slots.set(key, slot);
    }
  }
  return slots;
}
