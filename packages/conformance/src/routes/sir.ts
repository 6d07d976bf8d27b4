// No outside tool can judge the stored form, so this route holds each module to what the IR promises of itself.
import { isDeepStrictEqual } from 'node:util';
import { compile, read, type Target as TargetName, targets } from '@shader/compiler';
import { disassemble, type Module, parse } from '@shader/ir';
import { allOverridesOf, inputOf, type Shader } from '../shaders/shader.js';
import type { Target } from './route.js';
import { isRefusal } from './run-route.js';

interface SirJob {
  readonly code: Uint8Array;
  readonly faults: readonly string[];
}

export const sirTarget: Target<SirJob> = {
  extension: 'sir',
  isWhole: true,
  translate(shader) {
    const [module, twin] = [read(inputOf(shader)), read(inputOf(shader))];
    return [{ code: encode(module), faults: [...roundTripFaults(module), ...sharingFaults(shader, module, twin)] }];
  },
  judge: async (jobs) => jobs.map(({ faults }) => ({ accepted: faults.length === 0, log: faults.join('\n') })),
};

function encode(module: Module): Uint8Array {
  return compile(module, { to: 'sir' }).code;
}

/** The messages of the pairs that differ. */
function differing(pairs: [message: string, unknown, unknown][]): string[] {
  return pairs.filter(([, one, other]) => !isDeepStrictEqual(one, other)).map(([message]) => `error: ${message}`);
}

function roundTripFaults(module: Module): string[] {
  const [bytes, text] = [encode(module), disassemble(module)];
  const decoded = read(bytes);
  return differing([
    ['decoding gives other IR', disassemble(decoded), text],
    ['parsing the text gives other IR', disassemble(parse(text)), text],
    ['encoding the decoded module gives other bytes', encode(decoded), bytes],
  ]);
}

/** `twin` is the same module read again. It meets the writers in the opposite order. */
function sharingFaults(shader: Shader, module: Module, twin: Module): string[] {
  const [bytes, typeCount] = [encode(module), module.types.count];
  const outputs = writeAll(shader, module, targets);
  return differing([
    ['the order of the writers changes an output', writeAll(shader, twin, [...targets].reverse()), outputs],
    ['a second run changes an output', writeAll(shader, module, targets), outputs],
    ['a writer changes the module', [encode(module), encode(twin)], [bytes, bytes]],
    ['a writer adds types to the module', [module.types.count, twin.types.count], [typeCount, typeCount]],
  ]);
}

/** Each target's output, or its reason to refuse. */
function writeAll(shader: Shader, module: Module, order: readonly TargetName[]): Map<TargetName, unknown> {
  const outputs = new Map<TargetName, unknown>();
  for (const to of order) {
    try {
      outputs.set(to, compile(module, to === 'sir' ? { to } : { to, overrides: allOverridesOf(shader) }));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      outputs.set(to, error.message);
    }
  }
  return outputs;
}
