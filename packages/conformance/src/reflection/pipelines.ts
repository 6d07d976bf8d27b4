// Has Dawn create a pipeline from our WGSL and our layouts, for each entry point.
import path from 'node:path';
import { compile, mergeLayouts, type Reflection, type StageLayout, type WebgpuOutput } from '@shader/compiler';
import { installDawn } from '../judges/dawn/package.js';
import { runInHosts } from '../judges/host-process.js';
import { allOverridesOf, inputOf, type Shader } from '../shaders/shader.js';
import { distFolder } from '../tools/paths.js';
import { type Outcome, outcomeOfError, passedUnless, setAside } from './outcome.js';
import type { LayoutJob, LayoutVerdict, Program } from './pipeline-job.js';

type EntryPoint = Reflection['entryPoints'][number];

export interface Stage extends Program {
  readonly layout: StageLayout;
  readonly entry: EntryPoint;
}

/** The stages of one pipeline. */
interface Subject {
  readonly name: string;
  readonly stages: readonly Stage[];
}

const targetFormats: Readonly<Record<string, GPUTextureFormat>> = { f: 'r8unorm', i: 'r8sint', u: 'r8uint' };

export async function checkPipelines(shaders: readonly Shader[]): Promise<Outcome[]> {
  const refusals: Outcome[] = [];
  const subjects = shaders.flatMap((shader): Subject[] => {
    try {
      const options = { to: 'webgpu', overrides: allOverridesOf(shader), ignorePointSize: true } as const;
      const stages = stagesOf(compile(inputOf(shader), options));
      return stages.map((stage) => ({ name: `${shader.name}, ${stage.entryPoint}`, stages: [stage] }));
    } catch (error) {
      refusals.push(outcomeOfError(shader.name, error));
      return [];
    }
  });
  return [...refusals, ...(await judge(subjects))];
}

export function stagesOf({ code, layouts, reflection }: WebgpuOutput): Stage[] {
  return layouts.map((layout, index) => ({
    code,
    entryPoint: layout.entryPoint,
    layout,
    entry: reflection.entryPoints[index],
  }));
}

async function judge(subjects: readonly Subject[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const jobs: LayoutJob[] = [];
  const names: string[] = [];
  for (const { name, stages } of subjects) {
    try {
      jobs.push(jobFor(stages));
      names.push(name);
    } catch (error) {
      outcomes.push(outcomeOfError(name, error));
    }
  }
  for (const [index, { error, failsAnyway }] of (await askDawn(jobs)).entries()) {
    const excuse = `Dawn refuses it with the automatic layout too: ${error}`;
    outcomes.push(failsAnyway ? setAside(names[index], excuse) : passedUnless(names[index], error));
  }
  return outcomes;
}

export function jobFor(stages: readonly Stage[]): LayoutJob {
  const layout = mergeLayouts(stages.map((stage) => stage.layout));
  const [compute, vertex, fragment] = ['compute', 'vertex', 'fragment'].map((wanted) =>
    stages.find((stage) => stage.layout.stage === wanted),
  );
  const programOf = ({ code, entryPoint }: Stage): Program => ({ code, entryPoint });
  if (compute) return { layout, compute: programOf(compute) };
  return {
    layout,
    vertex: vertex ? programOf(vertex) : feederOf((fragment as Stage).entry),
    buffers: vertex?.layout.vertexBuffers ?? [],
    fragment: fragment && programOf(fragment),
    targets: fragment ? targetsOf(fragment.entry) : [],
  };
}

function targetsOf({ outputs }: EntryPoint): (GPUColorTargetState | null)[] {
  const targets: GPUColorTargetState[] = [];
  for (const { location, type } of outputs)
    if ('scalar' in type) targets[location] = { format: targetFormats[type.scalar[0]] };
  return Array.from(targets, (target) => target ?? null);
}

/** A vertex shader that gives a fragment shader all that it takes. */
function feederOf({ inputs }: EntryPoint): Program {
  const members = new Map<number, string>();
  for (const { location, component = 0, type, interpolation, sampling } of inputs) {
    const count = component + (type.kind === 'vector' ? type.count : 1);
    const scalar = 'scalar' in type ? type.scalar : '';
    const mode = interpolation === 'flat' ? interpolation : `${interpolation}, ${sampling}`;
    const spelled = count > 1 ? `vec${count}<${scalar}>` : scalar;
    members.set(location, `@location(${location}) @interpolate(${mode}) at${location}: ${spelled},`);
  }
  const code = `enable f16;
    struct Output { @builtin(position) position: vec4f, ${[...members.values()].join(' ')} }
    @vertex fn main() -> Output { return Output(); }`;
  return { code, entryPoint: 'main' };
}

export async function askDawn(jobs: readonly LayoutJob[]): Promise<LayoutVerdict[]> {
  if (jobs.length === 0) return [];
  const dawnFolder = await installDawn();
  return runInHosts<LayoutJob, LayoutVerdict>(
    {
      name: 'Dawn',
      environment: process.env,
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'layout-host.js'), dawnFolder, ...files],
      answerForLost: (_, fate) => ({ error: `Dawn ${fate}`, failsAnyway: false }),
    },
    jobs,
  );
}
