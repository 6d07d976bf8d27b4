// Users of every bundler see these, so nothing here names a bundler's types.
import type { CompileOptions, CompileOutput, Reflection, Target } from '@shader/compiler';

/** What an import can ask for. TypeScript for the host has to be a file, for the type checker to see it. */
export type ImportTarget = Exclude<Target, 'ts'>;

/** What importing a shader gives: the output of `compile`, and its reflection. The warnings go to the bundler. */
export type Shader<To extends ImportTarget = 'wgsl'> = Omit<CompileOutput<To>, 'warnings'> & {
  reflection: Reflection;
};

/** The options of `compile` for one target, apart from those that the import itself decides. */
export type TargetOptions<To extends ImportTarget> = Omit<CompileOptions<To>, 'to' | 'file' | 'otherStage'>;

/** The defaults of every import. Each applies to the targets that take it, and a query overrules it. */
export interface PluginOptions
  extends TargetOptions<'hlsl'>, TargetOptions<'spirv'>, TargetOptions<'wgsl'>, TargetOptions<'sir'> {
  /** The target of an import that names none. The default is `wgsl`. */
  to?: ImportTarget;
  /** Paths to leave to the bundler and its other plugins. */
  exclude?: RegExp;
}
