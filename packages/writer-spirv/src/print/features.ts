import { Capability, Opcode } from '@shader/spirv';
import type { Writer } from '../writer.js';
import { Section, withString } from './section.js';

/** An extension, and the minor version that took it in. */
type Extension = readonly [name: string, coreSince?: number];

export const demoteExtension = 'SPV_EXT_demote_to_helper_invocation';

const storage16: Extension = ['SPV_KHR_16bit_storage', 3];
const indexing: Extension = ['SPV_EXT_descriptor_indexing', 5];
const floatControls: Extension = ['SPV_KHR_float_controls', 4];
const interlock: Extension = ['SPV_EXT_fragment_shader_interlock'];
const computeDerivatives: Extension = ['SPV_KHR_compute_shader_derivatives'];
const floatAdd: Extension = ['SPV_EXT_shader_atomic_float_add'];

const extensions: Partial<Record<Capability, Extension>> = {
  [Capability.StorageBuffer16BitAccess]: storage16,
  [Capability.UniformAndStorageBuffer16BitAccess]: storage16,
  [Capability.StoragePushConstant16]: storage16,
  [Capability.StorageInputOutput16]: storage16,
  [Capability.DrawParameters]: ['SPV_KHR_shader_draw_parameters', 3],
  [Capability.MultiView]: ['SPV_KHR_multiview', 3],
  [Capability.DeviceGroup]: ['SPV_KHR_device_group', 3],
  [Capability.ShaderNonUniform]: indexing,
  [Capability.RuntimeDescriptorArray]: indexing,
  [Capability.InputAttachmentArrayDynamicIndexing]: indexing,
  [Capability.UniformTexelBufferArrayDynamicIndexing]: indexing,
  [Capability.StorageTexelBufferArrayDynamicIndexing]: indexing,
  [Capability.DenormPreserve]: floatControls,
  [Capability.DenormFlushToZero]: floatControls,
  [Capability.SignedZeroInfNanPreserve]: floatControls,
  [Capability.RoundingModeRTE]: floatControls,
  [Capability.RoundingModeRTZ]: floatControls,
  [Capability.DemoteToHelperInvocation]: [demoteExtension, 6],
  [Capability.ShaderViewportIndexLayerEXT]: ['SPV_EXT_shader_viewport_index_layer'],
  [Capability.StencilExportEXT]: ['SPV_EXT_shader_stencil_export'],
  [Capability.FragmentShadingRateKHR]: ['SPV_KHR_fragment_shading_rate'],
  [Capability.FragmentBarycentricKHR]: ['SPV_KHR_fragment_shader_barycentric'],
  [Capability.FragmentFullyCoveredEXT]: ['SPV_EXT_fragment_fully_covered'],
  [Capability.SampleMaskPostDepthCoverage]: ['SPV_KHR_post_depth_coverage'],
  [Capability.FragmentShaderPixelInterlockEXT]: interlock,
  [Capability.FragmentShaderSampleInterlockEXT]: interlock,
  [Capability.ComputeDerivativeGroupQuadsKHR]: computeDerivatives,
  [Capability.ComputeDerivativeGroupLinearKHR]: computeDerivatives,
  [Capability.AtomicFloat32AddEXT]: floatAdd,
  [Capability.AtomicFloat64AddEXT]: floatAdd,
  [Capability.Int64ImageEXT]: ['SPV_EXT_shader_image_int64'],
};

/** The capabilities, and the extensions that a version needs for them. */
export function printFeatures({ capabilities, extensions: names, minor }: Writer): Section {
  const section = new Section();
  for (const capability of capabilities) {
    section.add(Opcode.Capability, [capability]);
    const extension = extensions[capability];
    if (extension && minor < (extension[1] ?? Infinity)) names.add(extension[0]);
  }
  for (const name of names) section.add(Opcode.Extension, withString([], name));
  return section;
}
