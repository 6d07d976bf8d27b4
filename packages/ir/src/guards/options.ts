import { ShaderError } from '../error.js';

/** The guards that can be switched off. */
// prettier-ignore
export const guardNames = [
  'indices', 'textures', 'workgroupMemory', 'division', 'shifts', 'overflow', 'conversions', 'bitRanges', 'padding',
  'loops', 'discard',
] as const;
export type GuardName = (typeof guardNames)[number];

/** `false` switches every guard off. A guard that a table does not mention is on. */
export type GuardOptions = boolean | Readonly<Partial<Record<GuardName, boolean>>>;

/** What a target does by itself, and so needs no guard for. */
export interface TargetGuarantees {
  /** An access past the end of a storage buffer does no harm. */
  readonly boundsBuffers: boolean;
  /** Nor does one outside a texture's texels, layers or levels. */
  readonly boundsTextures: boolean;
  readonly masksShifts: boolean;
  readonly wrapsSignedArithmetic: boolean;
  /** `Abs` of the least integer is that integer. */
  readonly wrapsAbs: boolean;
  /** `Remainder` is right for negative operands. */
  readonly hasSignedRemainder: boolean;
  /** A store to a buffer leaves padding alone. */
  readonly keepsPadding: boolean;
  /** `Demote` lets the invocation go on, and needs no optional feature. */
  readonly demotes: boolean;
}

export function checkGuardOptions(options: GuardOptions | undefined): void {
  if (options === undefined || typeof options === 'boolean') return;
  if (typeof options !== 'object' || options === null)
    throw new ShaderError('option', "'guards' must be true, false or a table of switches");
  for (const [name, value] of Object.entries(options)) {
    if (!guardNames.includes(name as GuardName))
      throw new ShaderError('option', `there is no guard '${name}'; the guards are '${guardNames.join("', '")}'`);
    if (value !== undefined && typeof value !== 'boolean')
      throw new ShaderError('option', `the guard '${name}' must be true or false`);
  }
}

export function isGuardOn(options: GuardOptions | undefined, name: GuardName): boolean {
  return typeof options === 'object' ? options[name] !== false : options !== false;
}
