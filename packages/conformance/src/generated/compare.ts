// Runs generated programs as they are, and holds every route to the bytes that they wrote.
import { isDeepStrictEqual } from 'node:util';
import { compile } from '@shader/compiler';
import { parseHeader } from '../execution/case/header.js';
import type { Execution, ExecutionRoute, Program, Source, Translation } from '../execution/program.js';
import { type CaseResult, runTranslated } from '../execution/results.js';
import { spirvSource } from '../execution/sources/spirv.js';
import { wgslSource } from '../execution/sources/wgsl.js';
import { optimizedName, plainName } from '../shaders/inputs.js';
import { caseHeader } from './case-header.js';
import { buildGlsl } from './glsl.js';
import { isKnownFault } from './known-faults.js';
import type { Buffer } from './model/memory.js';
import type { Language } from './model/types.js';

const sources: Record<Language, Source> = { wgsl: wgslSource, glsl: spirvSource };

export interface Sample {
  /** A file name, with the language's extension. */
  readonly name: string;
  readonly text: string;
  readonly buffers: readonly Buffer[];
}

/** A sample as it is, or optimised. It expects what its reference wrote. */
export interface Form extends Program {
  readonly sample: Sample;
  /** Its place among its sample's forms. */
  readonly index: number;
  /** The sample as a file for `conformance run`. */
  readonly caseText: string;
}

/** A form before its reference has run. */
export type BuiltForm = Omit<Form, 'caseText'>;

export interface Forms<Each> {
  readonly forms: Each[];
  /** The samples that do not build or run, which says nothing about our compiler. */
  readonly failures: { readonly name: string; readonly message: string }[];
}

export async function buildForms(language: Language, samples: readonly Sample[]): Promise<Forms<BuiltForm>> {
  const { forms, failures }: Forms<BuiltForm> = { forms: [], failures: [] };
  for (const [at, build] of (await buildSamples(language, samples)).entries()) {
    const sample = samples[at];
    const header = parseHeader(caseHeader(sample.buffers));
    if ('failure' in build) failures.push({ name: sample.name, message: build.failure });
    else forms.push(...build.map((form, index) => ({ ...form, header, sample, index })));
  }
  return { forms, failures };
}

export async function runReferences(language: Language, built: readonly BuiltForm[]): Promise<Forms<Form>> {
  const { forms, failures }: Forms<Form> = { forms: [], failures: [] };
  for (const [at, execution] of (await sources[language].runReference(built)).entries()) {
    const form = built[at];
    if ('contents' in execution) {
      const caseText = caseHeader(form.sample.buffers, execution.contents[0]) + form.sample.text;
      forms.push({ ...form, caseText, header: parseHeader(caseText) });
    } else failures.push({ name: form.name, message: whyNotRun(execution) });
  }
  return { forms, failures };
}

function whyNotRun(execution: Execution): string {
  return 'error' in execution ? execution.error : 'rejection' in execution ? execution.rejection : '';
}

type Build = Awaited<ReturnType<Source['build']>>[number];

async function buildSamples(language: Language, samples: readonly Sample[]): Promise<Build[]> {
  if (language === 'wgsl') return samples.map(({ name, text }) => [{ name, input: text, entryPoint: 'main' }]);
  const builds = await buildGlsl(samples.map(({ text }) => text));
  return builds.map((build, index) => {
    if ('failure' in build) return build;
    const { name } = samples[index];
    return [
      { name: plainName(name), input: build.plain, entryPoint: 'main' },
      { name: optimizedName(name), input: build.optimized, entryPoint: 'main' },
    ];
  });
}

export interface FormResult extends CaseResult {
  readonly program: Form;
}

const storedInputs = new WeakMap<Sample, Uint8Array[]>();

/** The form after a trip through `.sir`. All routes share its input. */
function storedFormOf<Each extends BuiltForm>(form: Each): Each {
  const inputs = storedInputs.get(form.sample) ?? [];
  storedInputs.set(form.sample, inputs);
  return { ...form, name: `${form.name}.sir`, input: (inputs[form.index] ??= compile(form.input, { to: 'sir' }).code) };
}

/** A route's output for a form and, only if a trip through the stored form changes it, the output after that. */
export interface Outputs {
  readonly direct: Translation | undefined;
  readonly stored?: Translation;
  readonly isChangedByTrip: boolean;
}

/** If the compiler throws, there is no output. The route throws the same again when it runs, and reports it then. */
export function outputsOf(route: ExecutionRoute, form: BuiltForm): Outputs {
  const direct = attempt(() => route.translate(form));
  const stored = direct && attempt(() => route.translate(storedFormOf(form)));
  return { direct, stored, isChangedByTrip: !isDeepStrictEqual(stored?.code, direct?.code) };
}

export async function runForms(
  route: ExecutionRoute,
  forms: readonly Form[],
  outputsFor = (form: Form): Outputs => outputsOf(route, form),
): Promise<FormResult[]> {
  const translations = new Map<Program, Translation | undefined>();
  for (const form of forms) {
    const { direct, stored, isChangedByTrip } = outputsFor(form);
    translations.set(form, direct);
    if (isChangedByTrip) translations.set(storedFormOf(form), stored);
  }
  const translate = (program: Program): Translation => translations.get(program) ?? route.translate(program);
  const results = (await runTranslated({ ...route, translate }, [...translations.keys()])) as FormResult[];
  return results.map((result) => (isKnownFault(result) ? { ...result, outcome: 'misjudged' } : result));
}

function attempt(translate: () => Translation): Translation | undefined {
  try {
    return translate();
  } catch {
    return undefined;
  }
}
