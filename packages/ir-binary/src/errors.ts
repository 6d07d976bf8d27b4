// The three ways in which a file is refused.
import { ShaderError } from '@shader/ir';

/** Refuses content that breaks the format. `decode` words it as damage, as it does the builder's refusals. */
export function malformed(problem: string): never {
  throw new ShaderError('invalid', problem);
}

export function damaged(problem: string): never {
  throw new ShaderError('invalid', `the file is damaged: ${problem}`);
}

export function truncated(problem: string): never {
  throw new ShaderError('invalid', `the file is truncated: ${problem}`);
}

/** Refuses a number that this release has not assigned. In a file whose checksum holds, a later one has. */
export function newer(what: string, number: number): never {
  throw new ShaderError('unsupported', `the file is newer than this release, which does not know ${what} ${number}`);
}
