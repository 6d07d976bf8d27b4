// `put(value)` appends the words of a value to binding 0. A matrix goes column by column, and a bool is 0 or 1.
// Only one invocation may call it, unless each sets `resultCount` to a place of its own first.
layout(binding = 0) buffer Results { uint results[]; };
uint resultCount = 0u;

void put(const uint value) { results[resultCount++] = value; }
void put(const int value) { put(uint(value)); }
void put(const bool value) { put(value ? 1u : 0u); }
void put(const float value) { put(floatBitsToUint(value)); }

#define PUT_VECTORS(two, three, four) \
  void put(const two v) { put(v.x); put(v.y); } \
  void put(const three v) { put(v.x); put(v.y); put(v.z); } \
  void put(const four v) { put(v.x); put(v.y); put(v.z); put(v.w); }
PUT_VECTORS(uvec2, uvec3, uvec4)
PUT_VECTORS(ivec2, ivec3, ivec4)
PUT_VECTORS(bvec2, bvec3, bvec4)
PUT_VECTORS(vec2, vec3, vec4)

#define PUT_MATRICES(two, three, four) \
  void put(const two m) { put(m[0]); put(m[1]); } \
  void put(const three m) { put(m[0]); put(m[1]); put(m[2]); } \
  void put(const four m) { put(m[0]); put(m[1]); put(m[2]); put(m[3]); }
PUT_MATRICES(mat2x2, mat3x2, mat4x2)
PUT_MATRICES(mat2x3, mat3x3, mat4x3)
PUT_MATRICES(mat2x4, mat3x4, mat4x4)
