// Links each vertex shader with its fragment shader. Dawn must create a pipeline from our WGSL and our layout, and the
// signatures that FXC makes of our HLSL must match.
import { compilePair, read, ShaderError } from '@shader/compiler';
import { compileHlsl } from '../judges/hlsl.js';
import type { HlslJob, Signatures } from '../judges/verdict.js';
import { hlslJobs } from '../routes/hlsl.js';
import { allOverridesOf, inputOf, type Shader } from '../shaders/shader.js';
import { type Outcome, outcomeOfError, passedUnless, type Row, setAside } from './outcome.js';
import { askDawn, jobFor, stagesOf } from './pipelines.js';
import { signatureProblems } from './signatures.js';

interface ShaderPair {
  readonly name: string;
  readonly vertex: Shader;
  readonly fragment: Shader;
}

/** What a pair asks of a judge, and what to make of the answers. */
interface Trial<Job, Answer> {
  readonly jobs: readonly Job[];
  conclude(answers: readonly Answer[]): Outcome;
}

export async function checkPairs(shaders: readonly Shader[]): Promise<Row[]> {
  const pairs = findPairs(shaders);
  const rows: Row[] = [];
  for (const dropUnread of [false, true]) {
    const label = dropUnread ? 'pairs without unread outputs' : 'pairs';
    const onDawn = await runTrials(pairs, (pair) => dawnTrial(pair, dropUnread), askDawn);
    const onFxc = await runTrials(pairs, (pair) => fxcTrial(pair, dropUnread), compileHlsl);
    const onBoth = onDawn.filter(({ verdict }, index) => verdict === 'passed' && onFxc[index].verdict === 'passed');
    rows.push([`${label}, Dawn`, onDawn], [`${label}, FXC`, onFxc], [`${label}, both`, onBoth]);
  }
  return rows;
}

/** Two files whose names differ only in `.vert` and `.frag`, or a WGSL file with one entry point of each stage. */
function findPairs(shaders: readonly Shader[]): ShaderPair[] {
  const byName = new Map(shaders.map((shader) => [shader.name, shader]));
  return shaders.flatMap((vertex) => {
    const { name, wgsl } = vertex;
    const hasBoth = [/@vertex\b/g, /@fragment\b/g].every((stage) => wgsl?.text.match(stage)?.length === 1);
    const fragment = hasBoth ? vertex : name.includes('.vert') && byName.get(name.replace('.vert', '.frag'));
    return fragment ? [{ name, vertex, fragment }] : [];
  });
}

function translate<To extends 'hlsl' | 'webgpu'>(
  { vertex, fragment }: ShaderPair,
  to: To,
  dropUnread: boolean,
): ReturnType<typeof compilePair<To>> {
  const overrides = { ...allOverridesOf(vertex), ...allOverridesOf(fragment) };
  const options = {
    to,
    dropUnread,
    overrides,
    ignorePointSize: true,
    ignorePointCoord: true,
    shaderModel: '5.1',
  } as const;
  return compilePair<To>({ vertex: read(inputOf(vertex)), fragment: read(inputOf(fragment)) }, options);
}

function dawnTrial(pair: ShaderPair, dropUnread: boolean): Trial<ReturnType<typeof jobFor>, { error: string }> {
  const linked = translate(pair, 'webgpu', dropUnread);
  const stages = [...stagesOf(linked.vertex), ...stagesOf(linked.fragment)];
  return {
    jobs: [{ ...jobFor(stages), layout: linked.layout }],
    conclude: ([{ error }]) =>
      // The output's `exceededLimits` tells the host of these.
      /exceeds? the (maximum|limit)/.test(error) &&
      linked.vertex.exceededLimits.length + linked.fragment.exceededLimits.length > 0
        ? setAside(pair.name, `it is past a limit of the device: ${error}`)
        : passedUnless(pair.name, error),
  };
}

function fxcTrial(pair: ShaderPair, dropUnread: boolean): Trial<HlslJob, { log: string; signatures?: Signatures }> {
  const { vertex, fragment } = translate(pair, 'hlsl', dropUnread);
  return {
    jobs: [vertex, fragment]
      .flatMap((output) => hlslJobs(output, '5.1'))
      .map((job) => ({ ...job, wantsSignatures: true })),
    conclude([first, second]) {
      if (!first.signatures || !second.signatures)
        return passedUnless(pair.name, `FXC refuses it: ${(first.signatures ? second : first).log}`);
      return passedUnless(pair.name, signatureProblems(first.signatures.outputs, second.signatures.inputs).join('\n'));
    },
  };
}

/** Gives the outcomes in the order of the pairs. */
async function runTrials<Job, Answer>(
  pairs: readonly ShaderPair[],
  prepare: (pair: ShaderPair) => Trial<Job, NoInfer<Answer>>,
  ask: (jobs: readonly Job[]) => Promise<Answer[]>,
): Promise<Outcome[]> {
  const trials = pairs.map((pair): Trial<Job, Answer> => {
    try {
      return prepare(pair);
    } catch (error) {
      return { jobs: [], conclude: () => outcomeOfRefusal(pair.name, error) };
    }
  });
  const answers = await ask(trials.flatMap(({ jobs }) => jobs));
  return trials.map((trial) => trial.conclude(answers.splice(0, trial.jobs.length)));
}

/** A name does not promise that two shaders are meant for each other. */
function outcomeOfRefusal(name: string, error: unknown): Outcome {
  const isMismatch = error instanceof ShaderError && /the (vertex|fragment) shader/.test(error.message);
  return isMismatch ? setAside(name, `they do not match: ${error.message}`) : outcomeOfError(name, error);
}
