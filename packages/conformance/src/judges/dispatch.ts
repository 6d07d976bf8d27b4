// One run of a compute shader, as plain data that can go to another process.

/** The 32-bit words in one texel of each format. */
export const wordsPerTexel = {
  ...{ rgba32f: 4, rgba32ui: 4, rgba32i: 4, rg32f: 2, rg32ui: 2, rg32i: 2, rgba16f: 2 },
  ...{ r32f: 1, r32ui: 1, r32i: 1, rgba8: 1, d32f: 1 },
};
export type Format = keyof typeof wordsPerTexel;

export const dimensions = ['1d', '1d_array', '2d', '2d_array', '3d', 'cube', 'cube_array'] as const;

export interface ImageShape {
  readonly dimension: (typeof dimensions)[number];
  /** Width, height, and the depth or the number of layers. */
  readonly size: readonly [number, number, number];
  readonly levels: number;
  /** Only a draw can have a multisampled image. Its words are four floats for each sample, whatever its format. */
  readonly samples?: 4;
}

/** A buffer or an image. An image's words go level by level, then layer by layer, then row by row. */
export interface Memory {
  readonly words: readonly number[];
  /** A buffer with no format is seen through a texel view as `r32ui`. */
  readonly format?: Format;
  readonly image?: ImageShape;
}

export interface Sampler {
  readonly linear: boolean;
  readonly repeat: boolean;
  /** Gives 1 where the reference is less than the texel. */
  readonly compare: boolean;
  /** Reads the first level, whichever is asked for. */
  readonly isPinned?: boolean;
}

export type DescriptorType =
  'sampler' | 'combined' | 'texture' | 'image' | 'texels' | 'storage_texels' | 'uniform' | 'storage' | 'attachment';

export interface Slot {
  readonly group: number;
  readonly binding: number;
  /** The index in an array of resources, or 0. */
  readonly element: number;
}

export interface Descriptor extends Slot {
  readonly type: DescriptorType;
  /** An index into the memories. */
  readonly memory?: number;
  readonly sampler?: Sampler;
  /** The index of an input attachment. */
  readonly attachment?: number;
}

export interface Specialization {
  readonly id: number;
  readonly words: readonly number[];
}

/** What the host gives a shader. */
export interface Setup {
  readonly memories: readonly Memory[];
  readonly descriptors: readonly Descriptor[];
  readonly pushConstants: readonly number[];
  readonly specializations: readonly Specialization[];
  readonly workgroups: readonly [number, number, number];
  /** The base vertex and the base instance of a draw. */
  readonly bases?: readonly [number, number];
}

export interface Dispatch extends Setup {
  readonly spirv: readonly number[];
  readonly entryPoint: string;
}

/** The words of each memory after the run, or why there was no run. */
export type DispatchResult = { readonly contents: readonly (readonly number[])[] } | { readonly error: string };

export function floatBits(value: number): number {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}

export interface Level {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly layers: number;
  readonly wordCount: number;
}

export function levelsOf({ dimension, size, levels }: ImageShape, format: Format): Level[] {
  return Array.from({ length: levels }, (_, level) => {
    const [width, height, shrunk] = size.map((extent) => Math.max(1, extent >> level));
    const [depth, layers] = dimension === '3d' ? [shrunk, 1] : [1, size[2]];
    return { width, height, depth, layers, wordCount: width * height * depth * layers * wordsPerTexel[format] };
  });
}
