// The stored form as a target, with the same shape as the writers.
import {
  isGlobalVariable,
  type Module,
  type Output,
  type OutputBinding,
  Overrides,
  resourceName,
  selectEntryPoints,
  ShaderError,
} from '@shader/ir';
import { encode, type EncodeOptions } from '@shader/ir-binary';

export interface SirOptions extends EncodeOptions {
  /** The entry point to keep. By default all of them are kept. */
  entryPoint?: string;
}

export type SirOutput = Output<Uint8Array>;

export function withEntryPoint(module: Module, name: string | undefined): Module {
  return name === undefined ? module : { ...module, entryPoints: selectEntryPoints(module, name) };
}

export function writeSir(whole: Module, options: SirOptions): SirOutput {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || !['overrides', 'bindings', 'flipY', 'guards'].includes(name)) continue;
    throw new ShaderError('option', `a .sir file holds the module as it is; give '${name}' when translating the file`);
  }
  const module = withEntryPoint(whole, options.entryPoint);
  const overrides = new Overrides(module);
  const entryPoints = module.entryPoints.map((entry) => {
    const workgroupSize = overrides.workgroupSizeOf(entry, 1);
    return { name: entry.name, emittedName: entry.name, stage: entry.stage, ...(workgroupSize && { workgroupSize }) };
  });
  const bindings = module.globals.filter(isGlobalVariable).flatMap((variable): OutputBinding[] => {
    const { group, binding } = variable.data;
    const emittedName = options.names === false ? '' : variable.name;
    return binding < 0
      ? []
      : [{ name: resourceName(variable), emittedName, group, binding, source: { group, binding } }];
  });
  return { code: encode(module, options), entryPoints, bindings, warnings: module.warnings.slice() };
}
