import { type Output, ShaderError, type WriterOptions } from '@shader/ir';

export const spirvVersions = ['1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6'] as const;
export type SpirvVersion = (typeof spirvVersions)[number];

export interface SpirvOptions extends WriterOptions {
  /** By default, the lowest version that the module needs. */
  version?: SpirvVersion;
  /** False leaves out the names of types, variables and functions. Those of entry points stay. */
  names?: boolean;
  /** Makes each vertex shader that sets no point size set one of 1, as Vulkan needs for drawing points. */
  writePointSize?: boolean;
  /** Adds `OpLine` instructions, so that debuggers name the lines of the source. */
  lineInfo?: boolean;
}

/** An override that was given no value, and the id by which a pipeline sets it. */
export interface SpecializationConstant {
  name: string;
  id: number;
  /** If false, the pipeline must set it. */
  hasDefault: boolean;
}

export interface SpirvOutput extends Output<Uint32Array> {
  version: SpirvVersion;
  specializationConstants: SpecializationConstant[];
}

/** The number after the point. */
export function minorVersion(version: SpirvVersion): number {
  const minor = spirvVersions.indexOf(version);
  if (minor >= 0) return minor;
  throw new ShaderError(
    'option',
    `the version must be one of '${spirvVersions.join("', '")}', not ${JSON.stringify(version)}`,
  );
}
