// What the host and the neighbouring stages see of a shader.
import type { GlobalVariable, Instruction } from './instruction.js';
import type { ShaderFunction } from './module.js';

export type Stage = 'vertex' | 'fragment' | 'compute';

/** One value that the pipeline gives or takes. */
export interface BuiltinRule {
  /** The stages that read it, and those that write it, each by its first letter. */
  readonly readIn: string;
  readonly writtenIn: string;
  /** `index` is i32 or u32, and `floats` an array of f32. */
  readonly scalar: 'bool' | 'float' | 'index' | 'floats';
  readonly count: number;
}

function rule(readIn: string, writtenIn: string, scalar: BuiltinRule['scalar'], count = 1): BuiltinRule {
  return { readIn, writtenIn, scalar, count };
}

export const builtins = {
  /** As a fragment's input, its w is the reciprocal of the clip-space w. */
  position: rule('f', 'v', 'float', 4),
  point_size: rule('', 'v', 'float'),
  clip_distances: rule('f', 'v', 'floats'),
  cull_distances: rule('f', 'v', 'floats'),
  /** Counts from the draw's base vertex, as `instance_index` does from its base instance. */
  vertex_index: rule('v', '', 'index'),
  instance_index: rule('v', '', 'index'),
  base_vertex: rule('v', '', 'index'),
  base_instance: rule('v', '', 'index'),
  draw_index: rule('v', '', 'index'),
  view_index: rule('vf', '', 'index'),
  device_index: rule('vfc', '', 'index'),
  layer: rule('f', 'v', 'index'),
  viewport_index: rule('f', 'v', 'index'),
  primitive_index: rule('f', '', 'index'),
  shading_rate: rule('f', 'v', 'index'),
  front_facing: rule('f', '', 'bool'),
  point_coord: rule('f', '', 'float', 2),
  sample_index: rule('f', '', 'index'),
  sample_position: rule('f', '', 'float', 2),
  sample_mask: rule('f', 'f', 'index'),
  helper_invocation: rule('f', '', 'bool'),
  fully_covered: rule('f', '', 'bool'),
  barycentrics: rule('f', '', 'float', 3),
  linear_barycentrics: rule('f', '', 'float', 3),
  frag_depth: rule('', 'f', 'float'),
  stencil_reference: rule('', 'f', 'index'),
  local_invocation_id: rule('c', '', 'index', 3),
  local_invocation_index: rule('c', '', 'index'),
  global_invocation_id: rule('c', '', 'index', 3),
  workgroup_id: rule('c', '', 'index', 3),
  num_workgroups: rule('c', '', 'index', 3),
  subgroup_id: rule('c', '', 'index'),
  num_subgroups: rule('c', '', 'index'),
  subgroup_size: rule('vfc', '', 'index'),
  subgroup_invocation_id: rule('vfc', '', 'index'),
  subgroup_eq_mask: rule('vfc', '', 'index', 4),
  subgroup_ge_mask: rule('vfc', '', 'index', 4),
  subgroup_gt_mask: rule('vfc', '', 'index', 4),
  subgroup_le_mask: rule('vfc', '', 'index', 4),
  subgroup_lt_mask: rule('vfc', '', 'index', 4),
} satisfies Record<string, BuiltinRule>;
export type Builtin = keyof typeof builtins;

/** A `per_vertex` input is an array of the values at the three vertices of the primitive. */
export type Interpolation = 'perspective' | 'linear' | 'flat' | 'per_vertex';
export type Sampling = 'center' | 'centroid' | 'sample';

/** How a module's variable is bound. Numbers that do not apply are -1. */
export interface VariableInfo {
  readonly group: number;
  readonly binding: number;
  /** The index of a subpass input among the input attachments. */
  readonly attachment: number;
  readonly builtin: Builtin | undefined;
  readonly location: number;
  /** The first of the location's four components that the variable takes. */
  readonly component: number;
  /** 1 for the second source of dual-source blending. */
  readonly blendSource: number;
  readonly interpolation: Interpolation;
  readonly sampling: Sampling;
}

export function completeVariableInfo(info: Partial<VariableInfo>): VariableInfo {
  return {
    group: info.group ?? -1,
    binding: info.binding ?? -1,
    attachment: info.attachment ?? -1,
    builtin: info.builtin,
    location: info.location ?? -1,
    component: info.component ?? 0,
    blendSource: info.blendSource ?? 0,
    interpolation: info.interpolation ?? 'perspective',
    sampling: info.sampling ?? 'center',
  };
}

/** Ways in which an entry point runs. A number at the end is the width of the floats concerned. */
// prettier-ignore
export const modes = [
  'early_fragment_tests', 'post_depth_coverage', 'depth_greater', 'depth_less', 'depth_unchanged',
  'pixel_interlock_ordered', 'pixel_interlock_unordered', 'sample_interlock_ordered', 'sample_interlock_unordered',
  'derivative_quads', 'derivative_linear',
  'denorm_preserve_16', 'denorm_preserve_32', 'denorm_preserve_64',
  'denorm_flush_16', 'denorm_flush_32', 'denorm_flush_64',
  'preserve_specials_16', 'preserve_specials_32', 'preserve_specials_64',
  'round_to_even_16', 'round_to_even_32', 'round_to_even_64',
  'round_to_zero_16', 'round_to_zero_32', 'round_to_zero_64',
] as const;
export type Mode = (typeof modes)[number];

export interface EntryPoint {
  readonly name: string;
  readonly stage: Stage;
  /** Takes no parameters and returns nothing. */
  readonly function: ShaderFunction;
  /** Variables of scalars and vectors, or of the arrays that clip distances and per-vertex inputs are. */
  readonly inputs: readonly GlobalVariable[];
  readonly outputs: readonly GlobalVariable[];
  /** Three integer constants or override expressions for a compute shader, and empty otherwise. */
  readonly workgroupSize: readonly Instruction[];
  /** An integer constant or override expression: the size that a compute shader requires of its subgroups. */
  readonly subgroupSize?: Instruction;
  readonly modes: readonly Mode[];
}

/** One more than the highest render target that is written. The second source of blending counts as the second. */
export function countRenderTargets(entryPoints: readonly EntryPoint[]): number {
  let count = 0;
  for (const { stage, outputs } of entryPoints)
    if (stage === 'fragment')
      for (const { data } of outputs) count = Math.max(count, data.location + data.blendSource + 1);
  return count;
}
