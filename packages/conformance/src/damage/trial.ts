// Reads one input, and gives what is read to `validate` and to every writer.
import { compile, type CompileOptions, type ShaderModel, type SpirvVersion, targets } from '@shader/compiler';
import { disassemble, type Module, Op, ShaderError, validate } from '@shader/ir';
import { bytesOf, type Input, readInput } from './input.js';

export interface Fault {
  /** The reader, writer or checker that showed it. */
  readonly step: string;
  readonly message: string;
}

export interface Written {
  readonly writer: string;
  readonly options: CompileOptions;
  readonly output: ReturnType<typeof compile>;
}

export interface Trial {
  /** The code with which the reader refused the input, if it did. */
  refusal?: string;
  readonly written: Written[];
  readonly faults: Fault[];
  /** The time of the reader and of the slowest writer: the longest that a caller would wait. */
  seconds: number;
}

export const maxSeconds = 3;

const dxcModels: readonly ShaderModel[] = ['6.0', '6.2', '6.6', '6.8'];
const spirvVersions: readonly (SpirvVersion | undefined)[] = [undefined, undefined, '1.4', '1.6'];

/** Every writer by name. `variant` picks among the options that change most of what it does. */
export function writerOptions(variant: number): Record<string, CompileOptions> {
  const others = targets.filter((to) => to !== 'hlsl').map((to) => [to, { to }]);
  return {
    fxc: { to: 'hlsl', shaderModel: variant % 4 === 3 ? '5.0' : '5.1' },
    dxc: { to: 'hlsl', shaderModel: dxcModels[variant % dxcModels.length] },
    ...Object.fromEntries(others),
    spirv: { to: 'spirv', version: spirvVersions[variant % spirvVersions.length] },
  };
}

/** With `rereads`, each output that we have a reader for must be accepted by it. */
export function runTrial(input: Input, variant: number, rereads: boolean): Trial {
  // The clock is much cheaper to read than the CPU time, but counts the other work of a busy machine.
  const trial = timedTrial(input, variant, rereads, () => performance.now() / 1000);
  if (trial.seconds > 1) trial.seconds = timedTrial(input, variant, false, cpuSeconds).seconds;
  if (trial.seconds > maxSeconds) trial.faults.push({ step: 'time', message: `took over ${maxSeconds} seconds` });
  return trial;
}

export function timedTrial(input: Input, variant: number, rereads: boolean, now: () => number): Trial {
  const trial: Trial = { written: [], faults: [], seconds: 0 };
  const start = now();
  const module = attempt(trial, `read ${input.format}`, () => readInput(input), refusals);
  const readSeconds = (trial.seconds = now() - start);
  if (module instanceof ShaderError) trial.refusal = module.code;
  else if (module) {
    attempt(trial, 'validate', () => validate(module), []);
    for (const [writer, options] of Object.entries(writerOptions(variant))) {
      const before = now();
      const output = attempt(trial, `write ${writer}`, () => write(module, options), refusals);
      trial.seconds = Math.max(trial.seconds, readSeconds + now() - before);
      if (output && !(output instanceof ShaderError)) trial.written.push({ writer, options, output });
    }
    if (rereads) reread(trial, module);
  }
  return trial;
}

/** HLSL has no way to leave an override open, so one with no default gets 1, which every type holds. */
function write(module: Module, options: CompileOptions): Written['output'] {
  if (options.to !== 'hlsl') return compile(module, options);
  const open = module.globals.filter(({ op, args, name }) => op === Op.Override && args.length === 0 && name);
  return compile(module, { ...options, overrides: Object.fromEntries(open.map(({ name }) => [name, 1])) });
}

function reread(trial: Trial, module: Module): void {
  const check = (writer: string, input: () => Input): unknown =>
    attempt(trial, `reread ${writer}`, () => readInput(input()), ['unsupported', 'limit']);
  check('ir', () => ({ format: 'ir', content: disassemble(module) }));
  for (const { writer, output } of trial.written) {
    const { code } = output;
    if (code instanceof Uint8Array) check(writer, () => ({ format: 'sir', content: code }));
    else if (writer === 'wgsl') check(writer, () => ({ format: 'wgsl', content: code as string }));
    else if (code instanceof Uint32Array) check(writer, () => ({ format: 'spv', content: bytesOf(code) }));
  }
}

const refusals = ['invalid', 'unsupported', 'limit', 'option'];

/** Gives the result of some work or its refusal. Any other exception is noted as a fault. */
function attempt<Result>(
  { faults }: Trial,
  step: string,
  work: () => Result,
  allowedCodes: readonly string[],
): Result | ShaderError | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ShaderError && allowedCodes.includes(error.code)) return error;
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    faults.push({ step, message: (cause instanceof Error && cause.stack) || String(cause) });
    return undefined;
  }
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
