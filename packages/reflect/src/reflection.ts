// What `reflect` gives. It is plain JSON data, and schema.json says the same of it. A type that is used twice may be
// one object, so all of it is read-only.
import type { Builtin, Interpolation, Mode, Sampling, Stage } from '@shader/ir';
import type { TexelFormat, TextureDimension } from '@shader/types';

export interface Reflection {
  readonly entryPoints: readonly ReflectedEntryPoint[];
  /** Every resource that is declared, used or not, by group and then by binding. */
  readonly resources: readonly ReflectedResource[];
  readonly pushConstants: readonly ReflectedPushConstants[];
  readonly overrides: readonly ReflectedOverride[];
}

// Types

export type ScalarName = 'bool' | 'i16' | 'u16' | 'f16' | 'i32' | 'u32' | 'f32' | 'i64' | 'u64' | 'f64';

interface Sized {
  /** The author's name for a struct, which may be empty. For the rest, a spelling such as `vec3<f32>`. */
  readonly name: string;
  /** In bytes, trailing padding included. A runtime-sized array counts as one element. */
  readonly size: number;
  readonly alignment: number;
}

export interface ReflectedScalar extends Sized {
  readonly kind: 'scalar' | 'atomic';
  readonly scalar: ScalarName;
}

export interface ReflectedVector extends Sized {
  readonly kind: 'vector';
  readonly scalar: ScalarName;
  readonly count: number;
}

export interface ReflectedMatrix extends Sized {
  readonly kind: 'matrix';
  readonly scalar: ScalarName;
  readonly columns: number;
  readonly rows: number;
  /** Bytes between columns, or between rows if `rowMajor`. */
  readonly stride: number;
  readonly rowMajor: boolean;
}

export interface ReflectedArray extends Sized {
  readonly kind: 'array';
  readonly element: ReflectedData;
  /** Null if the size of the buffer decides it. */
  readonly count: number | null;
  readonly stride: number;
  /** Set if overrides decide the count. */
  readonly overridable?: true;
}

export interface ReflectedMember {
  readonly name: string;
  /** Bytes from the start of the struct. */
  readonly offset: number;
  readonly type: ReflectedData;
}

export interface ReflectedStruct extends Sized {
  readonly kind: 'struct';
  readonly members: readonly ReflectedMember[];
}

export type ReflectedData = ReflectedScalar | ReflectedVector | ReflectedMatrix | ReflectedArray | ReflectedStruct;

export interface ReflectedTexture {
  readonly kind: 'texture';
  readonly name: string;
  /** The type of one channel. */
  readonly scalar: ScalarName;
  readonly dimension: TextureDimension;
  readonly arrayed: boolean;
  readonly multisampled: boolean;
  readonly depth: boolean;
  /** For a storage texture. */
  readonly format?: TexelFormat;
}

export interface ReflectedSampler {
  readonly kind: 'sampler';
  readonly name: string;
  readonly comparison: boolean;
}

export type ReflectedType = ReflectedData | ReflectedTexture | ReflectedSampler;

// What the host supplies

export type ResourceKind =
  | 'uniform'
  | 'storage'
  | 'sampler'
  | 'texture'
  | 'combined'
  | 'storage_texture'
  | 'external_texture'
  | 'texel_buffer'
  | 'storage_texel_buffer'
  | 'input_attachment';

export type Access = 'read' | 'write' | 'read_write';

export interface ReflectedResource {
  readonly name: string;
  readonly group: number;
  readonly binding: number;
  readonly kind: ResourceKind;
  /** What the declaration allows. Each entry point says what it does. */
  readonly access: Access;
  /** Of one element, if this is an array of resources. For a combined texture and sampler, the texture. */
  readonly type: ReflectedType;
  /** For an array of resources, its lengths, outermost first. Null stands for one that the host decides. */
  readonly counts?: readonly (number | null)[];
  /** The index of an input attachment. */
  readonly attachment?: number;
}

export interface ReflectedPushConstants {
  readonly name: string;
  readonly type: ReflectedData;
}

export interface ReflectedOverride {
  readonly name: string;
  readonly id?: number;
  readonly type: ReflectedData;
  /** Whether the source gives no default. */
  readonly required: boolean;
  /** A string if a JSON number cannot hold it. Absent if there is none, or it depends on an override with no value. */
  readonly default?: number | boolean | string;
}

// Entry points

export type Use = 'read' | 'write' | 'atomic' | 'sample' | 'compare' | 'query';

export interface UsedResource {
  /** Its place in `Reflection.resources`. */
  readonly index: number;
  readonly name: string;
  readonly group: number;
  readonly binding: number;
  /** Empty if the code only names it. */
  readonly uses: readonly Use[];
}

/** Places in `Reflection.resources`. A combined texture is its own sampler. */
export interface TextureSamplerPair {
  readonly texture: number;
  readonly sampler: number;
}

export interface ReflectedLocation {
  readonly name: string;
  readonly location: number;
  readonly type: ReflectedData;
  /** The first of the location's four components that it takes, unless that is 0. */
  readonly component?: number;
  /** 1 for the second source of dual-source blending. */
  readonly blendSource?: number;
  /** These two are set on what passes from the vertex stage to the fragment stage. */
  readonly interpolation?: Interpolation;
  readonly sampling?: Sampling;
}

export interface ReflectedEntryPoint {
  readonly name: string;
  readonly stage: Stage;
  /** For a compute shader. Null stands for a size that depends on an override with no value. */
  readonly workgroupSize?: readonly (number | null)[];
  /** Set if overrides decide the workgroup size. */
  readonly workgroupSizeOverridable?: true;
  /** The subgroup size that the shader requires. */
  readonly subgroupSize?: number | null;
  /** By location. Structs, arrays and matrices are flattened. */
  readonly inputs: readonly ReflectedLocation[];
  readonly outputs: readonly ReflectedLocation[];
  readonly builtinInputs: readonly Builtin[];
  readonly builtinOutputs: readonly Builtin[];
  /** What it uses statically: dead code counts. */
  readonly resources: readonly UsedResource[];
  readonly textureSamplerPairs: readonly TextureSamplerPair[];
  /** Places in `Reflection.pushConstants`. */
  readonly pushConstants: readonly number[];
  readonly modes: readonly Mode[];
}
