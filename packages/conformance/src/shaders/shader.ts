export type Language = 'spirv' | 'wgsl';

/** A valid SPIR-V module whose entry points are all vertex, fragment or compute, or a WGSL file. */
export interface Shader {
  /** Its path inside its folder. That of a module ends in `.spv`, or in `.opt.spv` for an optimised form. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly entryPoints: readonly string[];
  readonly wgsl?: WgslFacts;
}

export interface WgslFacts {
  readonly text: string;
  /** What its `enable` directives name. */
  readonly extensions: readonly string[];
  /** The values that its comments give to overrides, by name or id. */
  readonly overrides: Readonly<Record<string, number>>;
  /** The names of the overrides that have neither such a value nor a default. */
  readonly openOverrides: readonly string[];
}

export interface SkippedFile {
  readonly name: string;
  readonly reason: string;
}

export interface PreparedFolder {
  /** What the folder is called in reports and in the record. It is the same on every machine. */
  readonly label: string;
  readonly shaders: Readonly<Record<Language, readonly Shader[]>>;
  readonly skipped: readonly SkippedFile[];
}

/** What `compile` takes. */
export function inputOf({ bytes, wgsl }: Shader): Uint8Array | string {
  return wgsl?.text ?? bytes;
}

/** The overrides for a target that must know them all. One with no value gets 1, which every type holds. */
export function allOverridesOf({ wgsl }: Shader): Record<string, number> | undefined {
  return wgsl && { ...Object.fromEntries(wgsl.openOverrides.map((name) => [name, 1])), ...wgsl.overrides };
}
