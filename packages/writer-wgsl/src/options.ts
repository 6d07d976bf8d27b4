import {
  type BindingPoint,
  checkBindingPoint,
  type OutputBinding,
  ShaderError,
  type TextOptions,
  type TextOutput,
} from '@shader/ir';
import { type TexelFormat, texelFormats } from '@shader/types';
import type { EnableExtension, LanguageExtension } from '@shader/wgsl';

export interface WgslOptions extends TextOptions {
  /**
   * Where push constants go: in a uniform buffer, by default at group 0, binding 999, or in WebGPU's immediate data.
   * Immediate data of a WGSL source stays so by default.
   */
  pushConstants?: BindingPoint | 'immediate';
  /** Language extensions that may be used where baseline WGSL could say the same at more length. */
  languageExtensions?: Iterable<string>;
  /** The formats of storage textures that the source declares without one, by name or by `group:binding`. */
  formats?: Readonly<Record<string, TexelFormat>>;
  /** Promises that every draw has a base vertex and a base instance of 0, so that the host need not supply them. */
  zeroBases?: boolean;
  /** Drops a point size other than 1. WebGPU draws each point as one pixel. */
  ignorePointSize?: boolean;
  /** Reads the coordinates within a point as its centre. */
  ignorePointCoord?: boolean;
  /** Gives the smallest text with the same bindings, locations, entry points and overrides. */
  minify?: boolean;
}

export interface WgslBinding extends OutputBinding {
  kind: 'uniform' | 'storage' | 'push' | 'texture' | 'storage_texture' | 'sampler' | 'draw_parameters';
  /** The WGSL type of a texture or sampler. */
  type?: string;
  /** For a storage buffer or a storage texture. */
  access?: 'read' | 'write' | 'read_write';
  /** For a buffer, the fewest bytes that may be bound. A runtime-sized array counts as one element. */
  size?: number;
  /** Which element of the source's array of resources this is, counting through all its dimensions. */
  element?: number;
}

export interface WgslOverride {
  name: string;
  id: number | undefined;
  /** Its key in a pipeline's `constants`. Absent if it is fixed: by the caller, or since WGSL could not keep it. */
  key?: string;
}

/** A limit of WebGPU whose default is too low for the shader. */
export interface ExceededLimit {
  /** A member of `GPUSupportedLimits`. */
  limit: string;
  needed: number;
  default: number;
}

export interface WgslOutput extends TextOutput {
  bindings: WgslBinding[];
  overrides: WgslOverride[];
  /** What the code names in `enable`, each of which is a feature of the device, and in `requires`. */
  enables: EnableExtension[];
  requires: LanguageExtension[];
  /** The bytes of immediate data that the shader reads. */
  immediateSize: number;
  exceededLimits: ExceededLimit[];
}

/** These are fixed, so that all stages agree on them. They are the last bindings that every device has. */
export const pushConstantsPoint: BindingPoint = { group: 0, binding: 999 };
export const drawParametersPoint: BindingPoint = { group: 0, binding: 998 };

export function checkOptions({ pushConstants, formats, languageExtensions }: WgslOptions): void {
  if (pushConstants !== undefined && pushConstants !== 'immediate')
    checkBindingPoint(pushConstants, 'the push constants');
  if (
    languageExtensions !== undefined &&
    (typeof languageExtensions !== 'object' || !languageExtensions?.[Symbol.iterator])
  ) {
    throw new ShaderError('option', 'languageExtensions must be a list of names');
  }
  for (const format of formats ? Object.values(formats) : []) {
    if (!texelFormats.includes(format))
      throw new ShaderError('option', `there is no texel format ${JSON.stringify(format)}`);
  }
}
