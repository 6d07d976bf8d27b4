import { read, ShaderError, type WgslOutput } from '@shader/compiler';
import type { Verdict } from './verdict.js';

/** Tint cannot switch language extensions off, so only our reader shows that the output declares all that it uses. */
export function readBack({ code, requires }: Pick<WgslOutput, 'code' | 'requires'>): Verdict {
  try {
    read(code, { languageExtensions: requires });
    return { accepted: true, log: '' };
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    return { accepted: false, log: `error: our reader rejects it: ${error.message}` };
  }
}
