// Runs spirv-val's library on modules. Arguments: the folder that holds Koffi, the jobs file, the verdicts file.
import { loadKoffi } from '../../tools/koffi.js';
import { answerJobs } from '../host-loop.js';
import type { ValidatorJob } from '../spirv.js';
import type { Verdict } from '../verdict.js';

type Layout = 'standard' | 'relaxed' | 'scalar';

/** In `spv_diagnostic_t`, the text follows a position of three `size_t`s. */
const messageOffset = 24;

const [koffiFolder, jobsFile, verdictsFile] = process.argv.slice(2);
const koffi = loadKoffi(koffiFolder);
// The validator recurses, on Koffi's stack.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const library = koffi.load('libSPIRV-Tools-shared.so');
const parseEnvironment = library.func<boolean>('bool spvParseTargetEnv(const char *, _Out_ int *)');
const createContext = library.func<unknown>('void *spvContextCreate(int)');
const destroyContext = library.func('void spvContextDestroy(void *)');
const options = library.func<unknown>('void *spvValidatorOptionsCreate()')();
const setRelaxed = library.func('void spvValidatorOptionsSetRelaxBlockLayout(void *, bool)');
const setScalar = library.func('void spvValidatorOptionsSetScalarBlockLayout(void *, bool)');
const validateWithOptions = library.func('int spvValidateWithOptions(void *, void *, void *, _Out_ void **)');

await answerJobs(jobsFile, verdictsFile, ({ code, environment, original }: ValidatorJob): Verdict => {
  const verdict = validate(code, environment, 'standard');
  return verdict.accepted || !original ? verdict : validate(code, environment, layoutOf(original));
});

/** Vulkan 1.1 has the relaxed layout in its core, so a module that needs 1.1 may rely on that. */
function layoutOf(module: string): Layout {
  if (validate(module, 'vulkan1.0', 'standard').accepted) return 'standard';
  return validate(module, 'vulkan1.3', 'standard').accepted ? 'relaxed' : 'scalar';
}

function validate(module: string, environment: string, layout: Layout): Verdict {
  const [target, diagnostic] = [[0], [null]];
  if (!parseEnvironment(environment, target)) throw new Error(`spirv-val knows no environment ${environment}`);
  setRelaxed(options, layout === 'relaxed');
  setScalar(options, layout === 'scalar');
  // `spv_const_binary_t` is the address and the number of the words. They follow it here, which keeps them alive.
  const binary = Buffer.concat([Buffer.alloc(16), Buffer.from(module, 'base64')]);
  binary.writeBigUInt64LE(koffi.address(binary) + 16n, 0);
  binary.writeBigUInt64LE(BigInt((binary.length - 16) / 4), 8);

  const context = createContext(target[0]);
  const accepted = validateWithOptions(context, options, binary, diagnostic) === 0;
  destroyContext(context);
  if (accepted) return { accepted, log: '' };
  return { accepted, log: `error: ${diagnostic[0] ? koffi.decode(diagnostic[0], messageOffset, 'char *') : ''}` };
}
