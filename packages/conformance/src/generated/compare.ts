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

export interface References {
  readonly forms: Form[];
  /** The samples that do not build or run, which says nothing about our compiler. */
  readonly failures: { readonly name: string; readonly message: string }[];
}

/** `onlyForm` leaves out the forms with another index. */
export async function runReferences(
  language: Language,
  samples: readonly Sample[],
  onlyForm?: number,
): Promise<References> {
  const source = sources[language];
  const { forms, failures }: References = { forms: [], failures: [] };
  const built: Omit<Form, 'caseText'>[] = [];
  for (const [at, build] of (await buildSamples(language, samples)).entries()) {
    const sample = samples[at];
    const header = parseHeader(caseHeader(sample.buffers));
    if ('failure' in build) failures.push({ name: sample.name, message: build.failure });
    else built.push(...build.map((form, index) => ({ ...form, header, sample, index })));
  }
  const wanted = built.filter(({ index }) => index === (onlyForm ?? index));
  for (const [at, execution] of (await source.runReference(wanted)).entries()) {
    const form = wanted[at];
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

const storedForms = new WeakMap<Form, Form>();

/** The form after a trip through `.sir`. All routes share it. */
function storedFormOf(form: Form): Form {
  const stored = storedForms.get(form) ?? {
    ...form,
    name: `${form.name}.sir`,
    input: compile(form.input, { to: 'sir' }).code,
  };
  storedForms.set(form, stored);
  return stored;
}

/** Only where the trip through the stored form changes the output does that need a run and a result of its own. */
export async function runForms(route: ExecutionRoute, forms: readonly Form[]): Promise<FormResult[]> {
  const translations = new Map<Program, Translation>();
  const translate = (program: Program): Translation => {
    if (!translations.has(program)) translations.set(program, route.translate(program));
    return translations.get(program) as Translation;
  };
  const changedByTrip = forms.flatMap((form) => {
    // The route throws the same again when it runs, and reports it then.
    const direct = attempt(() => translate(form));
    if (!direct) return [];
    const stored = storedFormOf(form);
    return isDeepStrictEqual(attempt(() => translate(stored))?.code, direct.code) ? [] : [stored];
  });
  const results = (await runTranslated({ ...route, translate }, [...forms, ...changedByTrip])) as FormResult[];
  return results.map((result) => (isKnownFault(result) ? { ...result, outcome: 'misjudged' } : result));
}

function attempt(translate: () => Translation): Translation | undefined {
  try {
    return translate();
  } catch {
    return undefined;
  }
}
