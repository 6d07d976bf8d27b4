import { compile, read, type WgslOptions, type WgslOutput } from '@shader/compiler';
import { runOnDawn, type WgslDispatch } from '../../judges/webgpu.js';
import type { Header } from '../case/header.js';
import type { ExecutionRoute, Program, Translation } from '../program.js';
import { bindForWebGpu, formatsOf } from './wgsl-bindings.js';

type WgslTranslation = WgslDispatch & Translation;

/** Our WGSL goes to Dawn, which runs it on lavapipe. */
export function wgslRoute(name: string, options: WgslOptions): ExecutionRoute<WgslTranslation> {
  return { name, extension: 'out.wgsl', translate: (program) => translate(program, options), execute: runOnDawn };
}

/** Overrides stay open for the pipeline to set. Only those that the output reports as fixed go to the compiler. */
function translate({ input, entryPoint, header }: Program, options: WgslOptions): WgslTranslation {
  const module = read(input, { entryPoint });
  const formats = formatsOf(header.setup);
  const write = (overrides: WgslOptions['overrides']): WgslOutput =>
    compile(module, { ...options, to: 'wgsl', formats, overrides });
  const { fixed } = sortOverrides(write({}), header);
  const output = write(fixed);
  const { constants } = sortOverrides(output, header);
  const [{ emittedName }] = output.entryPoints;
  const warnings = output.warnings.map(({ message }) => message);
  return { ...bindForWebGpu(output, header.setup), code: output.code, entryPoint: emittedName, constants, warnings };
}

function sortOverrides(
  { overrides }: WgslOutput,
  header: Header,
): { fixed: Record<string, number | boolean>; constants: Record<string, number> } {
  const fixed: Record<string, number | boolean> = {};
  const constants: Record<string, number> = {};
  for (const [given, value] of Object.entries(header.overrides)) {
    const key = overrides.find(({ name, id }) => name === given || String(id) === given)?.key;
    if (key === undefined) fixed[given] = value;
    else constants[key] = Number(value);
  }
  return { fixed, constants };
}
