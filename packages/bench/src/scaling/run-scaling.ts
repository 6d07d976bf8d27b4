import { formatTable, growingShapes, type Shape, stepsFor } from '@shader/conformance';
import { factor, type Growth, measureGrowth } from './cost.js';

export interface ScalingOptions {
  readonly size: number;
  readonly rounds: number;
  readonly filter?: RegExp;
}

const goal = 12;

/** Prints, for each way in which a shader grows, how the cost of each reader and writer grows with it. */
export function runScaling({ size, rounds, filter }: ScalingOptions): void {
  const shapes = growingShapes.filter(({ name }) => filter?.test(name) ?? true);
  const growths = shapes.map((shape) => measureShape(shape, size, rounds));
  const steps = [...new Set(growths.flatMap((growth) => [...growth.keys()]))];
  const headings = [0, 1].map((word) => steps.map((step) => step.split(' ')[word]));
  for (const key of ['time', 'memory'] satisfies (keyof Growth)[]) {
    const rows = shapes.map(({ name }, index) => [
      name,
      ...steps.map((step) => growths[index].get(step)?.[key].toFixed(1) ?? '-'),
    ]);
    console.log(`${formatTable([[key, ...headings[0]], [`${size * factor} over ${size}`, ...headings[1]], ...rows])}`);
    console.log(`${summaryOf(growths.flatMap((growth) => [...growth.values()].map((cost) => cost[key])))}\n`);
  }
}

function summaryOf(ratios: readonly number[]): string {
  const sorted = ratios.toSorted((a, b) => a - b);
  const [median, greatest] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((ratio) => ratio?.toFixed(1));
  return `median ${median}, greatest ${greatest}, ${sorted.filter((ratio) => ratio > goal).length} of ${sorted.length} above ${goal}`;
}

/** A step that refuses either size has no figure. */
function measureShape({ format, make }: Shape, size: number, rounds: number): Map<string, Growth> {
  const stepsAt = (count: number): Map<string, () => unknown> => stepsFor({ format, content: make(count) });
  const copies = Array.from({ length: factor }, () => stepsAt(size));
  const growth = new Map<string, Growth>();
  for (const [step, large] of stepsAt(size * factor)) {
    const smalls = copies.flatMap((steps) => steps.get(step) ?? []);
    if (smalls.length > 0) growth.set(step, measureGrowth(smalls, large, rounds));
  }
  return growth;
}
