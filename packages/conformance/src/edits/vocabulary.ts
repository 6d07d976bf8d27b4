// Families of tokens. An edit puts one member of a family in the place of another, so that most edits still parse and
// reach the rules about types.

function families(text: string): string[][] {
  const lines = text.trim().split('\n');
  return lines.map((line) => line.trim().split(/ +/));
}

const vectors = ['vec2', 'vec3', 'vec4'];
const matrices = [2, 3, 4].flatMap((columns) => [2, 3, 4].map((rows) => `mat${columns}x${rows}`));
const suffixed = (names: string[], suffixes: string): string[] =>
  names.flatMap((name) => [...suffixes].map((suffix) => name + suffix));
const prefixed = (prefix: string, names: string): string[] => names.split(' ').map((name) => prefix + name);

export const types = [
  ['bool', 'i32', 'u32', 'f32', 'f16'],
  [...vectors, ...matrices, 'array', 'atomic'],
  ['f32', 'i32', ...suffixed(vectors, 'fhiu'), ...suffixed(matrices, 'fh')],
  prefixed('texture_', '1d 2d 2d_array 3d cube cube_array multisampled_2d'),
  prefixed('texture_storage_', '1d 2d 2d_array 3d'),
  [
    ...prefixed('texture_depth_', '2d 2d_array cube cube_array multisampled_2d'),
    ...['texture_external', 'sampler', 'sampler_comparison'],
  ],
];

export const operators = families(`
  + - * / % & | ^ << >> && || == != < > <= >=
  = += -= *= /= %= &= |= ^= <<= >>=
  - ! ~ * &
  ++ --`);

export const addressSpaces = families(`
  function private workgroup uniform storage immediate
  read write read_write`);

export const keywords = families(`
  var let const override
  break continue return discard
  if while switch
  vertex fragment compute
  location builtin group binding id size align interpolate invariant must_use workgroup_size blend_src
  flat linear perspective center centroid sample first either
  error warning info off
  position vertex_index instance_index front_facing frag_depth sample_index sample_mask clip_distances primitive_index
  local_invocation_id local_invocation_index global_invocation_id workgroup_id num_workgroups subgroup_size position
  rgba8unorm rgba8snorm rgba8uint rgba16sint rgba16float r32uint r32sint r32float rg32float bgra8unorm r8unorm`);

/** Ordinary values, and those at the edge of each type. */
export const literals = families(`
  0 1 2 3 4 5 16 31 32 33 -1 256 65536 2147483647 2147483648 4294967295 4294967296 9223372036854775807
  0i 1i 2i 4i -1i 32i 2147483647i 2147483648i 0u 1u 2u 4u 32u 2147483648u 4294967295u 0x7fu
  0.0 1.0 0.5 -1.0 2.5 65536.0 1e10 1e38 1e39 1e-40 1e308 0x1p-1 0f 1f -1f 0.5f 3e38f 0h 1h 2h 65504h
  true false`);

/** Names that a file may lack: components, and built-in functions of several shapes. */
export const names = families(`
  x y z w r a xy zw rgb xyz xyzw xx xg
  abs sign sqrt log acos floor normalize length all countOneBits transpose frexp dpdx arrayLength
  min max pow dot cross step ldexp distance clamp mix smoothstep select extractBits fma
  atomicAdd atomicLoad atomicStore workgroupBarrier workgroupUniformLoad subgroupAdd subgroupBroadcast
  textureSample textureSampleLevel textureSampleCompare textureGather textureLoad textureStore textureDimensions`);
