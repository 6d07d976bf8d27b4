// One draw of a vertex and a fragment shader, as plain data that can go to another process.
import { type Format, type Memory, type Setup, wordsPerTexel } from './dispatch.js';

/** Indexed triangles. Each vertex is one four-word value for each attribute. */
export interface Mesh {
  readonly attributes: readonly { readonly location: number; readonly format: AttributeFormat }[];
  readonly vertices: readonly number[];
  readonly indices: readonly number[];
}

export type AttributeFormat = 'rgba32f' | 'rgba32i' | 'rgba32ui';
export const attributeBytes = 16;

/** What a draw needs beside its shaders and their resources. Depth is always written, and never tested. */
export interface Frame {
  /** The width and the height. */
  readonly size: number;
  readonly samples: 1 | 4;
  /** Whether clip y points down, as in Vulkan. It points up in WebGPU and Direct3D. */
  readonly isYDown: boolean;
  readonly mesh: Mesh;
  readonly instances: number;
  /** The format of the render target at each location. They start as zeros. */
  readonly targets: readonly (Format | null)[];
  /** The memories that are read back afterwards. */
  readonly observed: readonly number[];
}

export interface SpirvStage {
  readonly spirv: readonly number[];
  readonly entryPoint: string;
}

export interface Stages<Stage> {
  readonly vertex: Stage;
  readonly fragment: Stage;
}

export interface Draw extends Stages<SpirvStage> {
  readonly frame: Frame;
  readonly setup: Setup;
  /** Fills multisampled images, which nothing can be copied into. Present if there are any. */
  readonly painter?: Stages<SpirvStage>;
}

/** The words of the results. Multisampled targets are resolved, and their depth is left out. */
export interface Rendering {
  readonly targets: readonly (readonly number[])[];
  readonly depth: readonly number[];
  readonly observed: readonly (readonly number[])[];
}

export type DrawResult = Rendering | { readonly error: string };

/** A square 2D image of zeros. */
export function blankImage(size: number, format: Format): Memory {
  const words = new Array<number>(size * size * wordsPerTexel[format]).fill(0);
  return { words, format, image: { dimension: '2d', size: [size, size, 1], levels: 1 } };
}

/** Draws one layer of a multisampled image from four floats for each sample. The instance is the layer. */
export const painterSource = `
  struct Image { width: u32, height: u32, samples: array<vec4f> }
  @group(0) @binding(0) var<storage> image: Image;
  struct Corner { @builtin(position) position: vec4f, @location(0) @interpolate(flat) layer: u32 }
  struct Sample { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
  @vertex fn cover(@builtin(vertex_index) index: u32, @builtin(instance_index) layer: u32) -> Corner {
    return Corner(vec4f(vec2f(vec2(index & 1, index >> 1)) * 4 - 1, 0, 1), layer);
  }
  @fragment fn paint(corner: Corner, @builtin(sample_index) index: u32) -> Sample {
    let pixel = vec2u(corner.position.xy);
    let value = image.samples[((corner.layer * image.height + pixel.y) * image.width + pixel.x) * 4 + index];
    return Sample(value, value.x);
  }`;

/** The contents of the painter's buffer. */
export function painterWords([width, height]: readonly number[], samples: readonly number[]): number[] {
  return [width, height, 0, 0, ...samples];
}
