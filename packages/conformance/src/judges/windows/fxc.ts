import type { Koffi } from '../../tools/koffi.js';
import type { HlslJob, Verdict } from '../verdict.js';
import { Com } from './com.js';

/** The D3DCOMPILE_* bit for each flag of fxc.exe. */
const flagBits = new Map([
  ['Od', 0x4],
  ['Zpr', 0x8],
  ['Zpc', 0x10],
  ['Ges', 0x800],
  ['Gis', 0x2000],
  ['WX', 0x40000],
  ['enable_unbounded_descriptor_tables', 0x100000],
]);

export interface FxcVerdict extends Verdict {
  readonly bytecode?: Buffer;
}

export function loadFxc(koffi: Koffi, library: string): (job: HlslJob) => FxcVerdict {
  const com = new Com(koffi);
  const compile = koffi.load(library).func(
    `int32_t D3DCompile(const void *source, size_t size, const char *name, void *defines, void *includes,
      const char *entryPoint, const char *profile, uint32_t flags, uint32_t effectFlags,
      _Out_ void **code, _Out_ void **errors)`,
  );

  return ({ code, entryPoint, profile, flags }) => {
    let bits = 0;
    for (const flag of flags) {
      const bit = flagBits.get(flag.replace(/^[-/]/, ''));
      if (bit === undefined) return { accepted: false, log: `error: FXC has no flag ${flag}` };
      bits |= bit;
    }
    const source = Buffer.from(code);
    const bytecode = [null];
    const errors = [null];
    const status = compile(
      source,
      source.length,
      'Z:\\shader.hlsl',
      null,
      null,
      entryPoint,
      profile,
      bits,
      0,
      bytecode,
      errors,
    );
    return { accepted: status >= 0, log: com.takeText(errors[0]), bytecode: com.takeBytes(bytecode[0]) };
  };
}
