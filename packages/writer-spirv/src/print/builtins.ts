import type { Builtin } from '@shader/ir';
import { BuiltIn, Capability } from '@shader/spirv';

type Spelling = readonly [BuiltIn, Capability?];

/** As an input, where a built-in can be both an input and an output. */
export const builtinSpellings: Record<Builtin, Spelling> = {
  position: [BuiltIn.FragCoord],
  point_size: [BuiltIn.PointSize],
  clip_distances: [BuiltIn.ClipDistance, Capability.ClipDistance],
  cull_distances: [BuiltIn.CullDistance, Capability.CullDistance],
  vertex_index: [BuiltIn.VertexIndex],
  instance_index: [BuiltIn.InstanceIndex],
  base_vertex: [BuiltIn.BaseVertex, Capability.DrawParameters],
  base_instance: [BuiltIn.BaseInstance, Capability.DrawParameters],
  draw_index: [BuiltIn.DrawIndex, Capability.DrawParameters],
  view_index: [BuiltIn.ViewIndex, Capability.MultiView],
  device_index: [BuiltIn.DeviceIndex, Capability.DeviceGroup],
  layer: [BuiltIn.Layer, Capability.Geometry],
  viewport_index: [BuiltIn.ViewportIndex, Capability.MultiViewport],
  primitive_index: [BuiltIn.PrimitiveId, Capability.Geometry],
  shading_rate: [BuiltIn.ShadingRateKHR, Capability.FragmentShadingRateKHR],
  front_facing: [BuiltIn.FrontFacing],
  point_coord: [BuiltIn.PointCoord],
  sample_index: [BuiltIn.SampleId, Capability.SampleRateShading],
  sample_position: [BuiltIn.SamplePosition, Capability.SampleRateShading],
  sample_mask: [BuiltIn.SampleMask],
  helper_invocation: [BuiltIn.HelperInvocation],
  fully_covered: [BuiltIn.FullyCoveredEXT, Capability.FragmentFullyCoveredEXT],
  barycentrics: [BuiltIn.BaryCoordKHR, Capability.FragmentBarycentricKHR],
  linear_barycentrics: [BuiltIn.BaryCoordNoPerspKHR, Capability.FragmentBarycentricKHR],
  frag_depth: [BuiltIn.FragDepth],
  stencil_reference: [BuiltIn.FragStencilRefEXT, Capability.StencilExportEXT],
  local_invocation_id: [BuiltIn.LocalInvocationId],
  local_invocation_index: [BuiltIn.LocalInvocationIndex],
  global_invocation_id: [BuiltIn.GlobalInvocationId],
  workgroup_id: [BuiltIn.WorkgroupId],
  num_workgroups: [BuiltIn.NumWorkgroups],
  subgroup_id: [BuiltIn.SubgroupId, Capability.GroupNonUniform],
  num_subgroups: [BuiltIn.NumSubgroups, Capability.GroupNonUniform],
  subgroup_size: [BuiltIn.SubgroupSize, Capability.GroupNonUniform],
  subgroup_invocation_id: [BuiltIn.SubgroupLocalInvocationId, Capability.GroupNonUniform],
  subgroup_eq_mask: [BuiltIn.SubgroupEqMask, Capability.GroupNonUniformBallot],
  subgroup_ge_mask: [BuiltIn.SubgroupGeMask, Capability.GroupNonUniformBallot],
  subgroup_gt_mask: [BuiltIn.SubgroupGtMask, Capability.GroupNonUniformBallot],
  subgroup_le_mask: [BuiltIn.SubgroupLeMask, Capability.GroupNonUniformBallot],
  subgroup_lt_mask: [BuiltIn.SubgroupLtMask, Capability.GroupNonUniformBallot],
};

export const outputSpellings: Partial<Record<Builtin, Spelling>> = {
  position: [BuiltIn.Position],
  layer: [BuiltIn.Layer, Capability.ShaderViewportIndexLayerEXT],
  viewport_index: [BuiltIn.ViewportIndex, Capability.ShaderViewportIndexLayerEXT],
  shading_rate: [BuiltIn.PrimitiveShadingRateKHR, Capability.FragmentShadingRateKHR],
};
