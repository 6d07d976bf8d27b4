// Words that FXC or DXC keep, or that the output needs in their built-in meaning.

const keywords = `
  AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer
  ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader FeedbackTexture2D FeedbackTexture2DArray
  GeometryShader HullShader Hullshader InputPatch LineStream NULL OutputPatch PixelShader PointStream RWBuffer
  RWByteAddressBuffer RWStructuredBuffer RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer
  RasterizerOrderedStructuredBuffer RasterizerState RayDesc RayQuery RaytracingAccelerationStructure RenderTargetView
  ResourceDescriptorHeap SamplerComparisonState SamplerDescriptorHeap SamplerState StructuredBuffer Texture
  TextureBuffer TriangleStream VertexShader BuiltInTriangleIntersectionAttributes String
  UAV_MEMORY GROUP_SHARED_MEMORY NODE_INPUT_MEMORY NODE_OUTPUT_MEMORY ALL_MEMORY GROUP_SYNC GROUP_SCOPE DEVICE_SCOPE
  REORDER_SCOPE BARRIER_SEMANTIC_FLAG MEMORY_TYPE_FLAG CLUSTER_ID_INVALID RAY_FLAG RAY_FLAG_FORCE_OMM_2_STATE
  RAYQUERY_FLAG D3D10_COMPILER D3DX D3DX_VERSION DIRECT3D HLSL_VERSION
  DispatchNodeInputRecord RWDispatchNodeInputRecord GroupNodeInputRecords RWGroupNodeInputRecords ThreadNodeInputRecord
  RWThreadNodeInputRecord GroupNodeOutputRecords ThreadNodeOutputRecords NodeOutput NodeOutputArray EmptyNodeInput
  EmptyNodeOutput EmptyNodeOutputArray
  _Alignas _Alignof _Atomic _Bool _Complex _Decimal128 _Decimal32 _Decimal64 _Generic _Imaginary _Nonnull _Noreturn
  _Nullable _Null_unspecified _Pragma _Static_assert _Thread_local _asm _cdecl _declspec _inline
  alignas alignof asm_fragment auto break case catch cbuffer center centroid char class column_major compile
  compile_fragment const const_cast constexpr continue decltype default defined delete discard do dx dynamic_cast else enum
  explicit export extern false for friend fxgroup globallycoherent goto groupshared hlsl if in indices inline inout
  interface line lineadj linear long matrix mutable namespace new nointerpolation noperspective nullptr operator out
  packoffset payload pixelfragment pixelshader point precise primitives private protected public register
  reinterpret_cast reordercoherent return row_major sample sampler sampler1D sampler2D sampler3D samplerCUBE
  sampler_state shared short signed sizeof snorm stateblock stateblock_state static static_assert static_cast std string
  struct switch tbuffer technique10 technique11 template texture texture1D texture2D texture3D textureCUBE this throw
  triangle triangleadj true try typedef typeid typename typeof uniform union unorm unsigned using vector vertexfragment
  vertexshader vertices virtual vk void volatile wchar_t while int8_t4_packed uint8_t4_packed`;

const intrinsics = `
  AllMemoryBarrier AllMemoryBarrierWithGroupSync Barrier CheckAccessFullyMapped DeviceMemoryBarrier
  DeviceMemoryBarrierWithGroupSync EvaluateAttributeAtSample EvaluateAttributeCentroid EvaluateAttributeSnapped
  GetAttributeAtVertex GetRenderTargetSamplePosition GroupMemoryBarrier GroupMemoryBarrierWithGroupSync IsHelperLane
  NonUniformResourceIndex abort abs acos all and any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan
  atan2 ceil clamp clip cos cosh countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant
  distance dot dst exp exp2 f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth
  isfinite isinf isnan ldexp length lerp lit log log10 log2 mad max min modf mul noise normalize or pow printf radians
  rcp reflect refract reversebits round rsqrt saturate select sign sin sincos sinh smoothstep sqrt step tan tanh
  transpose trunc AcceptHitAndEndSearch AddUint64 AllocateRayQuery CallShader D3DCOLORtoUBYTE4 DispatchMesh
  DispatchRaysDimensions DispatchRaysIndex GeometryIndex GetRemainingRecursionLevels GetRenderTargetSampleCount HitKind
  IgnoreHit InstanceID InstanceIndex ObjectRayDirection ObjectRayOrigin ObjectToWorld ObjectToWorld3x4 ObjectToWorld4x3
  PrimitiveIndex QuadAll QuadAny RayFlags RayTCurrent RayTMin ReportHit SetMeshOutputCounts TraceRay WaveMatch
  WorldRayDirection WorldRayOrigin WorldToObject WorldToObject3x4 WorldToObject4x3 dot2add dot4add_i8packed
  dot4add_u8packed errorf isnormal msad4 pack_clamp_s8 pack_clamp_u8 pack_s8 pack_u8 source_mark unpack_s8s16
  unpack_s8s32 unpack_u8u16 unpack_u8u32`;

/** Texture types, and the families of intrinsics and constants. Each starts with a capital. */
const families =
  /^(?:(?:RW|RasterizerOrdered)?Texture(?:[123]D|Cube)(?:MS)?(?:Array)?|(?:Wave(?:Active|Prefix|Multi|Read|Get|Is)|QuadRead|Interlocked)[A-Z][A-Za-z0-9]*|(?:(?:RAY|RAYQUERY|RAYTRACING_PIPELINE|STATE_OBJECT)_FLAGS?|SAMPLER_FEEDBACK|HIT_KIND|COMMITTED|CANDIDATE)(?:_[A-Z]+)+)$/;
/** FXC takes these in any case. */
const caseless = /^(?:asm|decl|pass|technique)$/i;

const scalars = `bool int uint dword half float double min10float min10int min10uint min12float min12int min12uint \
min16float min16int min16uint int16_t int32_t int64_t uint16_t uint32_t uint64_t float16_t float32_t float64_t`;

let words: Set<string> | undefined;

function listWords(): Set<string> {
  const listed = new Set(`${keywords} ${intrinsics}`.trim().split(/\s+/));
  const sizes = ['', '1', '2', '3', '4'].flatMap((rows) =>
    rows ? ['', 'x1', 'x2', 'x3', 'x4'].map((by) => rows + by) : '',
  );
  for (const scalar of scalars.split(' ')) for (const size of sizes) listed.add(scalar + size);
  for (const shape of ['1D', '2D', '3D', 'CUBE'])
    for (const form of ['', 'bias', 'grad', 'lod', 'proj']) listed.add(`tex${shape}${form}`);
  return listed;
}

/** Every name is asked about, so its first letter and its length keep most from the regular expressions. */
export function isReserved(name: string): boolean {
  if ((words ??= listWords()).has(name)) return true;
  const first = name[0];
  const { length } = name;
  if (length >= 8 && first <= 'Z' && families.test(name)) return true;
  return (length === 3 || length === 4 || length === 9) && 'adptADPT'.includes(first) && caseless.test(name);
}
