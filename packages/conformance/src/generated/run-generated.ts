import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ExecutionRoute } from '../execution/program.js';
import { formatCounts, formatFailure, formatFailures, keepResults } from '../execution/report.js';
import { isFailure } from '../execution/results.js';
import { withQuickLavapipe } from '../judges/lavapipe.js';
import { buildForms, type FormResult, type Outputs, runForms, runReferences, type Sample } from './compare.js';
import { Ledger } from './ledger.js';
import { type GeneratedProgram, generatePrograms } from './model/program.js';
import { print } from './model/tree.js';
import { type Language, languages } from './model/types.js';
import { shrink } from './shrink.js';

export interface GenerateOptions {
  readonly routes: readonly ExecutionRoute[];
  readonly language?: Language;
  readonly seed: number;
  readonly count: number;
  readonly keep?: string;
  readonly shrink?: boolean;
}

/** By route. */
type Outcomes = Map<string, Pick<FormResult, 'outcome'>[]>;

/** Programs are run this many at a time, which bounds the memory that a long run takes. */
const batchSize = 250;

const extensions: Record<Language, string> = { wgsl: 'wgsl', glsl: 'comp' };

/** Prints the results, and says whether every program gave its reference's bytes on every route. */
export function runGenerated(options: GenerateOptions): Promise<boolean> {
  // Narrow vectors compile sooner. They also make subgroups smaller, which these programs do not use.
  process.env.LP_NATIVE_VECTOR_WIDTH = '128';
  return withQuickLavapipe(() => runLanguages(options));
}

async function runLanguages(options: GenerateOptions): Promise<boolean> {
  const { seed, count } = options;
  let passed = true;
  for (const language of options.language ? [options.language] : languages) {
    const outcomes: Outcomes = new Map(options.routes.map(({ name }) => [name, []]));
    for (let first = seed; first < seed + count; first += batchSize) {
      const programs = generatePrograms(language, first, Math.min(batchSize, seed + count - first));
      const failures = await runBatch(language, programs, options, outcomes);
      for (const failure of failures) console.log(`${failure}\n`);
      passed &&= failures.length === 0;
    }
    console.log(`${language}, seeds ${seed} to ${seed + count - 1}\n${formatCounts(outcomes)}\n`);
  }
  return passed;
}

function sampleOf({ language, seed, root, buffers }: GeneratedProgram): Sample {
  return { name: `${seed}.${extensions[language]}`, text: print(root), buffers };
}

/** Adds to `outcomes`, and gives the failures. */
async function runBatch(
  language: Language,
  programs: readonly GeneratedProgram[],
  options: GenerateOptions,
  outcomes: Outcomes,
): Promise<string[]> {
  const samples = programs.map(sampleOf);
  const built = await buildForms(language, samples);
  const ledgers = await Promise.all(options.routes.map((route) => Ledger.open(route, built.forms)));
  const wanted = built.forms.filter((form) => ledgers.some((ledger) => ledger.outputsOf(form)));
  const references = await runReferences(language, wanted);
  const failures = [...built.failures, ...references.failures].map(({ name, message }) =>
    formatFailure(`${name}: has no reference`, message),
  );
  const resultsByRoute = new Map<string, FormResult[]>();
  const shrunk = new Set<Sample>();
  for (const ledger of ledgers) {
    const { route } = ledger;
    const forms = references.forms.filter((form) => ledger.outputsOf(form));
    const results = await runForms(route, forms, (form) => ledger.outputsOf(form) as Outputs);
    await ledger.record(results);
    resultsByRoute.set(route.name, results);
    outcomes.get(route.name)?.push(...ledger.passes, ...results.map(({ outcome }) => ({ outcome })));
    const misjudged = results.filter(({ outcome }) => outcome === 'misjudged');
    if (options.keep) await keepResults(path.join(options.keep, route.name), misjudged);
    for (const result of results.filter(isFailure)) {
      const { sample } = result.program;
      if (options.keep) await keep(path.join(options.keep, route.name), result);
      if (!options.shrink || shrunk.has(sample)) continue;
      shrunk.add(sample);
      const small = await shrinkFailure(programs[samples.indexOf(sample)], route, result);
      console.log(`${result.program.name} on ${route.name}, shrunk:\n${small.program.sample.text}`);
      if (options.keep) await keep(path.join(options.keep, 'shrunk'), small);
    }
  }
  return [...failures, ...formatFailures(resultsByRoute)];
}

async function keep(folder: string, result: FormResult): Promise<void> {
  const { sample, caseText } = result.program;
  await keepResults(folder, [result]);
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, sample.name), caseText);
}

/** The same outcome, and for FXC the same error code. */
function symptomOf({ outcome, message }: FormResult): string {
  return `${outcome} ${/error (X\d+)/.exec(message)?.[1] ?? ''}`;
}

async function shrinkFailure(
  program: GeneratedProgram,
  route: ExecutionRoute,
  failure: FormResult,
): Promise<FormResult> {
  const { language, root } = program;
  const { sample, index } = failure.program;
  const resultsOf = async (samples: readonly Sample[]): Promise<FormResult[]> => {
    const built = (await buildForms(language, samples)).forms.filter((form) => form.index === index);
    const results = await runForms(route, (await runReferences(language, built)).forms);
    return results.filter((result) => symptomOf(result) === symptomOf(failure));
  };
  const text = await shrink(language, root, async (texts) => {
    const samples = texts.map((text, at) => ({ ...sample, text, name: `${at}-${sample.name}` }));
    const failing = new Set((await resultsOf(samples)).map((result) => result.program.sample));
    return samples.map((each) => failing.has(each));
  });
  const [small = failure] = await resultsOf([{ ...sample, text }]);
  return small;
}
