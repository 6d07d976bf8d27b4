import { formatTable, growingShapes, type Shape, stepsFor } from '@shader/conformance';
import { factor, type Growth, measureGrowth } from './cost.js';

export interface ScalingOptions {
  readonly size: number;
  readonly rounds: number;
  readonly filter?: RegExp;
}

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
    console.log(
      `${formatTable([[key, ...headings[0]], [`${size * factor} over ${size}`, ...headings[1]], ...rows])}\n`,
    );
  }
}

/** A step that refuses either size has no figure. */
function measureShape({ format, make }: Shape, size: number, rounds: number): Map<string, Growth> {
  const [small, large] = [size, size * factor].map((count) => stepsFor({ format, content: make(count) }));
  const growth = new Map<string, Growth>();
  for (const [step, work] of small) {
    const more = large.get(step);
    if (more) growth.set(step, measureGrowth(work, more, rounds));
  }
  return growth;
}
