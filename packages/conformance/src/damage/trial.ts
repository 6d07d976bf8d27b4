// Reads one input, and gives what is read to `validate` and to every writer.
import type { CompileOptions } from '@shader/compiler';
import { disassemble, type ErrorCode, formatDiagnostic, type Module, ShaderError, validate } from '@shader/ir';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import { bytesOf, type Input, readInput } from './input.js';
import { type Output, write, writerOptions } from './writers.js';

export interface Fault {
  /** The reader, writer or checker that showed it. */
  readonly step: string;
  readonly message: string;
}

export interface Written {
  readonly writer: string;
  readonly options: CompileOptions;
  readonly output: Output;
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

const refusals: readonly ErrorCode[] = ['invalid', 'unsupported', 'limit', 'option'];

/** With `rereads`, each output that we have a reader for must be accepted by it. */
export function runTrial(input: Input, variant: number, rereads: boolean): Trial {
  const trial: Trial = { written: [], faults: [], seconds: 0 };
  const start = cpuSeconds();
  const module = attempt(trial, `read ${input.format}`, () => readInput(input), refusals);
  const readSeconds = (trial.seconds = cpuSeconds() - start);
  const timed = <Result>(step: string, work: () => Result, allowed = refusals): Result | undefined => {
    const before = cpuSeconds();
    const result = attempt(trial, step, work, allowed);
    trial.seconds = Math.max(trial.seconds, readSeconds + cpuSeconds() - before);
    return result instanceof ShaderError ? undefined : result;
  };

  if (rereads && input.format === 'spv') timed('write spvasm', () => disassembleSpirv(input.content));
  if (module instanceof ShaderError) {
    trial.refusal = module.code;
    const source = typeof input.content === 'string' ? input.content : undefined;
    timed('show the error', () => module.diagnostics.map((each) => formatDiagnostic(each, { source })), []);
  } else if (module) {
    timed('validate', () => validate(module), []);
    for (const [writer, options] of Object.entries(writerOptions(variant))) {
      const output = timed(`write ${writer}`, () => write(module, options));
      if (output) trial.written.push({ writer, options, output });
    }
    const text = timed('write ir', () => disassemble(module));
    if (rereads) reread(trial, text);
  }
  if (trial.seconds > maxSeconds) trial.faults.push({ step: 'time', message: `took over ${maxSeconds} seconds` });
  return trial;
}

/** The two forms of the IR must also come out the same when they are written again. */
function reread(trial: Trial, text: string | undefined): void {
  const check = (writer: string, input: Input, isKept?: (module: Module) => boolean): void => {
    const work = (): boolean => {
      const module = readInput(input);
      return isKept?.(module) ?? true;
    };
    if (attempt(trial, `reread ${writer}`, work, ['unsupported', 'limit']) === false)
      trial.faults.push({ step: `reread ${writer}`, message: 'it changes when it is written again' });
  };
  if (text !== undefined) check('ir', { format: 'ir', content: text }, (module) => disassemble(module) === text);
  for (const { writer, options, output } of trial.written) {
    const { code } = output;
    if (code instanceof Uint32Array) check(writer, { format: 'spv', content: bytesOf(code) });
    else if (typeof code !== 'string') {
      const isKept = (module: Module): boolean => Buffer.compare(write(module, options).code as Uint8Array, code) === 0;
      check(writer, { format: 'sir', content: code }, isKept);
    } else if (options.to === 'wgsl' || options.to === 'webgpu') check(writer, { format: 'wgsl', content: code });
  }
}

/** Gives the result of some work or its refusal. Any other exception is noted as a fault. */
function attempt<Result>(
  { faults }: Trial,
  step: string,
  work: () => Result,
  allowedCodes: readonly ErrorCode[],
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

/** Unlike the clock, this leaves out the other work of a busy machine. It counts the collector's threads too. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
