import { checkSharedBindings, type LinkOptions, linkStages, type Module, type Pair, ShaderError } from '@shader/ir';
import { mergeLayouts, type PipelineLayout } from '@shader/reflect';
import { compile, type CompileOptions, type CompileOutput, isModule, read, type Source } from './compile.js';
import type { WebgpuOutput } from './reflection.js';

/** The `fill` that `linkStages` needs for each target. */
export const pairFills = { hlsl: 'all', spirv: 'none', wgsl: 'components', webgpu: 'components' } as const;

export type PairTarget = keyof typeof pairFills;
export type PairOptions<To extends PairTarget = PairTarget> = CompileOptions<To> & Omit<LinkOptions, 'fill'>;
export type PairOutput<To extends PairTarget> = Pair<CompileOutput<To>> &
  (To extends 'webgpu' ? { layout: PipelineLayout } : unknown);

/** Translates a vertex and a fragment shader so that they fit each other. Both may come from one input. */
export function compilePair<To extends PairTarget>(
  inputs: Pair<Source | Module>,
  options: PairOptions<To>,
): PairOutput<To> {
  if (!Object.hasOwn(pairFills, options?.to)) {
    const known = Object.keys(pairFills).join("', '");
    throw new ShaderError('option', `for a pair, 'to' must be one of '${known}', not ${JSON.stringify(options?.to)}`);
  }
  if (inputs?.vertex === undefined || inputs.fragment === undefined)
    throw new ShaderError('option', 'a pair of stages is given as { vertex, fragment }');
  const { to, entryPoint, vertexEntryPoint = entryPoint, fragmentEntryPoint = entryPoint } = options;
  const moduleOf = (input: Source | Module, name: string | undefined): Module =>
    isModule(input) ? input : read(input, { ...options, entryPoint: name });
  const shared = inputs.vertex === inputs.fragment ? moduleOf(inputs.vertex, undefined) : undefined;
  const stages = linkStages(
    {
      vertex: shared ?? moduleOf(inputs.vertex, vertexEntryPoint),
      fragment: shared ?? moduleOf(inputs.fragment, fragmentEntryPoint),
    },
    { ...options, vertexEntryPoint, fragmentEntryPoint, fill: pairFills[to] },
  );
  const [vertex, fragment] = [stages.vertex, stages.fragment].map((stage) =>
    compile<To>(stage.module, { ...options, ...stage.options, entryPoint: undefined }),
  );
  // In Direct3D, each stage has registers of its own.
  if (to !== 'hlsl') checkSharedBindings(stages, { vertex, fragment });
  if (to !== 'webgpu') return { vertex, fragment } as PairOutput<To>;
  const layout = mergeLayouts([vertex, fragment].flatMap((output) => (output as WebgpuOutput).layouts));
  return { vertex, fragment, layout } as PairOutput<To>;
}
