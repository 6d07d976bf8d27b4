/** A valid SPIR-V module whose entry points are all vertex, fragment or compute. */
export interface Shader {
  /** Its path inside its folder, ending in `.spv`, or in `.opt.spv` for an optimised form. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly entryPoints: readonly string[];
}

export interface SkippedFile {
  readonly name: string;
  readonly reason: string;
}

export interface PreparedFolder {
  /** What the folder is called in reports and in the record. It is the same on every machine. */
  readonly label: string;
  readonly shaders: readonly Shader[];
  readonly skipped: readonly SkippedFile[];
}
