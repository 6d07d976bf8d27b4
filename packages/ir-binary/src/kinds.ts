// The stored number of each kind that the IR names by a string. None is ever changed or reused: see ir.proto.
import type { Builtin, Interpolation, Mode, Sampling, Scan, Scope, Stage } from '@shader/ir';
import type { AddressSpace, TexelFormat, TextureDimension } from '@shader/types';
import { newer } from './errors.js';

/** The kind that has a number. The tables are short, and a search needs no inverse to be built at import. */
export function kindOf<Kind extends string>(table: Record<Kind, number>, number: number, what: string): Kind {
  for (const kind in table) if (table[kind] === number) return kind;
  return newer(what, number);
}

export const spaceNumbers: Record<AddressSpace, number> = {
  function: 0,
  private: 1,
  workgroup: 2,
  uniform: 3,
  storage: 4,
  push: 5,
  handle: 6,
  input: 7,
  output: 8,
  texel: 9,
};

export const dimensionNumbers: Record<TextureDimension, number> = {
  '1d': 0,
  '2d': 1,
  '3d': 2,
  cube: 3,
  buffer: 4,
  subpass: 5,
};

export const formatNumbers: Record<TexelFormat, number> = {
  unknown: 0,
  rgba32float: 1,
  rgba16float: 2,
  r32float: 3,
  rgba8unorm: 4,
  rgba8snorm: 5,
  rg32float: 6,
  rg16float: 7,
  rg11b10ufloat: 8,
  r16float: 9,
  rgba16unorm: 10,
  rgb10a2unorm: 11,
  rg16unorm: 12,
  rg8unorm: 13,
  r16unorm: 14,
  r8unorm: 15,
  rgba16snorm: 16,
  rg16snorm: 17,
  rg8snorm: 18,
  r16snorm: 19,
  r8snorm: 20,
  rgba32sint: 21,
  rgba16sint: 22,
  rgba8sint: 23,
  r32sint: 24,
  rg32sint: 25,
  rg16sint: 26,
  rg8sint: 27,
  r16sint: 28,
  r8sint: 29,
  rgba32uint: 30,
  rgba16uint: 31,
  rgba8uint: 32,
  r32uint: 33,
  rgb10a2uint: 34,
  rg32uint: 35,
  rg16uint: 36,
  rg8uint: 37,
  r16uint: 38,
  r8uint: 39,
  r64uint: 40,
  r64sint: 41,
  bgra8unorm: 42,
};

export const builtinNumbers: Record<Builtin, number> = {
  position: 0,
  point_size: 1,
  clip_distances: 2,
  cull_distances: 3,
  vertex_index: 4,
  instance_index: 5,
  base_vertex: 6,
  base_instance: 7,
  draw_index: 8,
  view_index: 9,
  device_index: 10,
  layer: 11,
  viewport_index: 12,
  primitive_index: 13,
  shading_rate: 14,
  front_facing: 15,
  point_coord: 16,
  sample_index: 17,
  sample_position: 18,
  sample_mask: 19,
  helper_invocation: 20,
  fully_covered: 21,
  barycentrics: 22,
  linear_barycentrics: 23,
  frag_depth: 24,
  stencil_reference: 25,
  local_invocation_id: 26,
  local_invocation_index: 27,
  global_invocation_id: 28,
  workgroup_id: 29,
  num_workgroups: 30,
  subgroup_id: 31,
  num_subgroups: 32,
  subgroup_size: 33,
  subgroup_invocation_id: 34,
  subgroup_eq_mask: 35,
  subgroup_ge_mask: 36,
  subgroup_gt_mask: 37,
  subgroup_le_mask: 38,
  subgroup_lt_mask: 39,
};

export const interpolationNumbers: Record<Interpolation, number> = {
  perspective: 0,
  linear: 1,
  flat: 2,
  per_vertex: 3,
};

export const samplingNumbers: Record<Sampling, number> = { center: 0, centroid: 1, sample: 2 };

export const stageNumbers: Record<Stage, number> = { vertex: 0, fragment: 1, compute: 2 };

export const modeNumbers: Record<Mode, number> = {
  early_fragment_tests: 0,
  post_depth_coverage: 1,
  depth_greater: 2,
  depth_less: 3,
  depth_unchanged: 4,
  pixel_interlock_ordered: 5,
  pixel_interlock_unordered: 6,
  sample_interlock_ordered: 7,
  sample_interlock_unordered: 8,
  derivative_quads: 9,
  derivative_linear: 10,
  denorm_preserve_16: 11,
  denorm_preserve_32: 12,
  denorm_preserve_64: 13,
  denorm_flush_16: 14,
  denorm_flush_32: 15,
  denorm_flush_64: 16,
  preserve_specials_16: 17,
  preserve_specials_32: 18,
  preserve_specials_64: 19,
  round_to_even_16: 20,
  round_to_even_32: 21,
  round_to_even_64: 22,
  round_to_zero_16: 23,
  round_to_zero_32: 24,
  round_to_zero_64: 25,
};

export const scopeNumbers: Record<Scope, number> = { invocation: 0, subgroup: 1, workgroup: 2, device: 3 };

export const scanNumbers: Record<Scan, number> = { reduce: 0, inclusive: 1, exclusive: 2 };
