import { compile, type Source, type SpirvVersion } from '@shader/compiler';
import type { Dispatch } from '../../judges/dispatch.js';
import { runOnLavapipe } from '../../judges/lavapipe.js';
import { judgeSpirv, type SpirvJob } from '../../judges/spirv.js';
import type { Execution, ExecutionRoute, Program } from '../program.js';

interface SpirvTranslation extends SpirvJob {
  readonly dispatch: Dispatch;
}

/** Our SPIR-V goes to spirv-val, and then to lavapipe. */
export const spirvRoute: ExecutionRoute<SpirvTranslation> = {
  name: 'spirv',
  extension: 'out.spv',
  translate: (program) => translate(program, program.input),
  execute,
};

/** The same from the stored form, and for the latest version, where the writer takes other paths. */
export const storedRoute: ExecutionRoute<SpirvTranslation> = {
  ...spirvRoute,
  name: 'sir-spirv',
  translate: (program) => translate(program, compile(program.input, { to: 'sir' }).code, '1.6'),
};

/** Overrides stay open, so that the pipeline sets them as it does for the original. */
function translate({ input, entryPoint, header }: Program, source: Source, fixed?: SpirvVersion): SpirvTranslation {
  const { code, version, specializationConstants } = compile(source, { to: 'spirv', entryPoint, version: fixed });
  const named = specializationConstants.flatMap(({ name, id }) => {
    const words = header.namedOverrides.get(name);
    return words ? [{ id, words }] : [];
  });
  const specializations = [...header.setup.specializations, ...named];
  const dispatch = { ...header.setup, specializations, spirv: [...code], entryPoint };
  return { code, version, original: typeof input === 'string' ? undefined : input, dispatch };
}

async function execute(translations: readonly SpirvTranslation[]): Promise<Execution[]> {
  const verdicts = await judgeSpirv(translations);
  const valid = translations.filter((_, index) => verdicts[index].accepted);
  const results = await runOnLavapipe(valid.map(({ dispatch }) => dispatch));
  let nextResult = 0;
  return verdicts.map(({ accepted, log }) => (accepted ? results[nextResult++] : { rejection: log }));
}
