import { type TexelFormat, texelFormats } from '@shader/types';

const baselineFormat = /^(rgba8(unorm|snorm|uint|sint)|rgba16(uint|sint|float)|(r|rg|rgba)32\w+|bgra8unorm)$/;

/** Whether WGSL has a texel format of this name. */
export function isTexelFormat(name: string): boolean {
  return name !== 'unknown' && !name.startsWith('r64') && (texelFormats as readonly string[]).includes(name);
}

/** Whether a format needs no `texture_formats_tier1`. */
export function isBaselineFormat(format: TexelFormat): boolean {
  return baselineFormat.test(format);
}
