import {
  isGlobalVariable,
  type Module,
  type Output,
  type OutputBinding,
  Overrides,
  type OverrideValues,
  resourceName,
} from '@shader/ir';

/** What a writer would report, for a target that leaves the module's interface as it is. */
export function unchangedOutput<Code>(
  module: Module,
  code: Code,
  options: { names?: boolean; overrides?: OverrideValues },
): Output<Code> {
  const overrides = new Overrides(module, options.overrides);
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
  return { code, entryPoints, bindings, warnings: module.warnings.slice() };
}
