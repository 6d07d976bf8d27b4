// WebGPU's descriptors as far as a shader decides them, and what they are made from. WebGPU's own types accept these.
import type { OutputBinding, OutputEntryPoint, Stage } from '@shader/ir';
import type { TexelFormat } from '@shader/types';
import type { Access } from '../reflection.js';

/** A binding as `writeWgsl` reports it. */
export interface WrittenBinding extends OutputBinding {
  readonly kind: 'uniform' | 'storage' | 'push' | 'texture' | 'storage_texture' | 'sampler' | 'draw_parameters';
  /** The WGSL type of a texture or sampler. */
  readonly type?: string;
  /** The bytes of a buffer's WGSL type. */
  readonly size?: number;
  readonly access?: Access;
}

/** The part of `writeWgsl`'s output that layouts depend on. */
export interface WrittenWgsl {
  readonly entryPoints: readonly OutputEntryPoint[];
  readonly bindings: readonly WrittenBinding[];
  readonly immediateSize: number;
}

export type ViewDimension = '1d' | '2d' | '2d-array' | 'cube' | 'cube-array' | '3d';
export type SampleType = 'float' | 'unfilterable-float' | 'depth' | 'sint' | 'uint';
export type StorageFormat = Exclude<TexelFormat, 'unknown' | 'r64uint' | 'r64sint'>;

/** Exactly one of these is set. */
export interface BindingLayout {
  buffer?: { type: 'uniform' | 'storage' | 'read-only-storage'; minBindingSize: number };
  sampler?: { type: 'filtering' | 'non-filtering' | 'comparison' };
  texture?: { sampleType: SampleType; viewDimension: ViewDimension; multisampled: boolean };
  storageTexture?: {
    access: 'read-only' | 'write-only' | 'read-write';
    format: StorageFormat;
    viewDimension: ViewDimension;
  };
  externalTexture?: Record<string, never>;
}

export interface BindGroupLayoutEntry extends BindingLayout {
  /** The name in the WGSL. WebGPU ignores it. */
  name: string;
  binding: number;
  /** Bits of `GPUShaderStage`. */
  visibility: number;
}

export interface PipelineLayout {
  /** For `createBindGroupLayout`, by group. A group that is skipped has no entries. */
  bindGroupLayouts: { entries: BindGroupLayoutEntry[] }[];
  immediateSize: number;
}

export type VertexFormat = `${'float32' | 'sint32' | 'uint32'}${'' | 'x2' | 'x3' | 'x4'}` | 'float16x2' | 'float16x4';

export interface VertexAttribute {
  /** The name in the source. WebGPU ignores it. */
  name: string;
  shaderLocation: number;
  format: VertexFormat;
  offset: number;
}

export interface VertexBufferLayout {
  arrayStride: number;
  attributes: VertexAttribute[];
}

export interface StageLayout extends PipelineLayout {
  /** The name in the WGSL. */
  entryPoint: string;
  stage: Stage;
  /** For a vertex shader: one buffer that holds all its inputs side by side, or none if it has no inputs. */
  vertexBuffers?: VertexBufferLayout[];
}
