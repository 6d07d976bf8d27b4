import { compile, type CompileOptions } from '@shader/compiler';
import { formatTable, formsOf, growingShapes, readInput, type Shape } from '@shader/conformance';
import { factor, type Growth, measureGrowth } from './cost.js';

export interface ScalingOptions {
  readonly size: number;
  readonly rounds: number;
  readonly filter?: RegExp;
}

const writers: Record<string, CompileOptions> = {
  'hlsl 5.1': { to: 'hlsl', shaderModel: '5.1' },
  'hlsl 6.0': { to: 'hlsl', shaderModel: '6.0' },
  spv: { to: 'spirv' },
  wgsl: { to: 'wgsl' },
  sir: { to: 'sir' },
};

/** Prints, for each way in which a shader grows, how the cost of each reader and writer grows with it. */
export function runScaling({ size, rounds, filter }: ScalingOptions): void {
  const shapes = growingShapes.filter(({ name }) => filter?.test(name) ?? true);
  const growths = shapes.map((shape) => {
    const [small, large] = [stagesOf(shape, size), stagesOf(shape, size * factor)];
    const growth = new Map<string, Growth>();
    for (const [name, work] of small) {
      const more = large.get(name);
      if (more) growth.set(name, measureGrowth(work, more, rounds));
    }
    return growth;
  });
  const stages = [...(growths[0]?.keys() ?? [])];
  for (const key of ['time', 'memory'] satisfies (keyof Growth)[]) {
    const rows = stages.map((stage) => [stage, ...growths.map((each) => each.get(stage)?.[key].toFixed(1) ?? '-')]);
    const title = `${key}, ${size * factor} over ${size}`;
    console.log(`${formatTable([[title, ...shapes.map(({ name }) => name)], ...rows])}\n`);
  }
}

function stagesOf({ format, make }: Shape, size: number): Map<string, () => unknown> {
  const source = { format, content: make(size) };
  const module = readInput(source);
  const stages = new Map<string, () => unknown>();
  for (const input of formsOf(source)) stages.set(`read ${input.format}`, () => readInput(input));
  for (const [name, options] of Object.entries(writers)) stages.set(`write ${name}`, () => compile(module, options));
  return stages;
}
