/** What a `requires` directive can name. */
export const languageExtensions = [
  'readonly_and_readwrite_storage_textures',
  'packed_4x8_integer_dot_product',
  'unrestricted_pointer_parameters',
  'pointer_composite_access',
  'uniform_buffer_standard_layout',
  'subgroup_id',
  'subgroup_uniformity',
  'texture_and_sampler_let',
  'texture_formats_tier1',
  'linear_indexing',
  'immediate_address_space',
  'fragment_depth',
  'buffer_view',
  'swizzle_assignment',
] as const;
export type LanguageExtension = (typeof languageExtensions)[number];

/** What an `enable` directive can name. */
export const enableExtensions = [
  'f16',
  'clip_distances',
  'dual_source_blending',
  'subgroups',
  'primitive_index',
  'subgroup_size_control',
] as const;
export type EnableExtension = (typeof enableExtensions)[number];
