import { languageExtensions, readWgsl } from '../index.js';
import { checkVerdicts, errorOf } from '../testing/verdicts.js';

const bound = '@group(0) @binding(0)';

describe('types and variables', () => {
  checkVerdicts([
    [`struct S { a: atomic<u32>, b: array<f32> } ${bound} var<storage, read_write> s: S;`],
    [`${bound} var<storage> s: atomic<u32>;`, "unless its access mode is 'read_write'"],
    [`${bound} var<storage, write> s: u32;`, "'read' or 'read_write'"],
    [`${bound} var<uniform, read> s: u32;`, 'only the'],
    [`struct S { b: array<bool, 1> } ${bound} var<uniform> s: S;`, "cannot hold 'bool'"],
    [`${bound} var<uniform> s: array<vec4f>;`, 'runtime-sized'],
    [`${bound} var<storage> s: u32; fn f() { s = 1; }`, 'read-only'],
    [`${bound} var<storage> s: array<u32>; fn f() { _ = s; }`, 'cannot be read'],
    [`${bound} var<private> s: u32;`, 'does not apply'],
    ['@group(0) var s: sampler;', "needs '@group' and '@binding'"],
    ['@group(-1) @binding(0) var s: sampler;', 'at least 0'],
    ['@group(0) @group(0) @binding(0) var s: sampler;', 'given twice'],
    ['var s: u32;', 'needs an address space'],
    ['var<function> s: u32;', 'only a variable in a function'],
    ['fn f() { var<private> s: u32; }', "must be in the 'function'"],
    ['var<workgroup> s = 1;', 'cannot have an initializer'],
    ['var<private> s: sampler;', 'cannot hold'],
    ['var<immediate> s: array<u32, 1>;', 'cannot hold arrays'],
    ['override n = 4; var<workgroup> a: array<u32, n>; fn g(p: ptr<workgroup, array<u32, n>>) {} fn f() { g(&a); }'],
    [
      'override n = 4; var<workgroup> a: array<u32, n * 2>; fn g(p: ptr<workgroup, array<u32, n * 2>>) {} fn f() { g(&a); }',
      'must be of type',
    ],
    ['override n = 4; var<private> a: array<u32, n>;', 'an override sizes'],
    ['override n = 4; alias A = array<array<u32, n>, 2>;', 'element cannot'],
    ['alias A = array<u32, 0>;', 'at least 1'],
    ['alias A = array<u32, 1.0>;', 'of an integer'],
    ['alias A = vec2;', 'takes 1 template argument'],
    ['alias A = f32<f32>;', 'no template arguments'],
    ['alias A = mat2x2<i32>;', "needs 'f32' or 'f16'"],
    ['alias A = atomic<f32>;', "needs 'i32' or 'u32'"],
    ['alias A = texture_2d<bool>;', 'needs'],
    ['alias A = texture_storage_2d<rgba8unorn, write>;', 'not a texel format'],
    ['alias A = ptr<function, sampler>;', 'cannot hold'],
    ['alias A = vec2h;', "needs 'enable f16;'"],
    ['struct S { a: array<u32>, b: u32 }', 'last member'],
    ['struct S { a: array<u32> } struct T { s: S }', 'last member'],
    ['struct S { a: u32, a: u32 }', 'declared twice'],
    ['struct S { @align(12) a: u32 }', 'power of two'],
    ['struct S { @size(8) a: vec3f }', 'at least 12'],
    ['override a = vec2(1);', 'must be a scalar'],
    ['@id(1) override a: i32; @id(1) override b: i32;', 'used twice'],
    ['@id(65536) override a: i32;', 'at most 65535'],
    ['override a = 1; const b = a;', 'must be a constant expression'],
    ['override a = 1.5; override b = sin(a) * 2; var<private> c = vec2(a, b).yx;'],
    ['fn f(a: array<u32>) {}', 'parameter cannot'],
    ['fn f() -> sampler {}', 'cannot return'],
    ['@must_use fn f() {}', 'returns a value'],
    ['@must_use fn g() -> i32 { return 1; } fn f() { g(); }', 'must be used'],
  ]);

  it('lays out members by their attributes', () => {
    const source = `struct S { a: vec3f, b: f32, @align(32) c: mat3x2f, @size(20) d: u32, e: array<vec3f, 2> }
      ${bound} var<storage> s: S;`;
    const { members, size, alignment } = readWgsl(source).globals[0].type.element;
    expect([members.map(({ offset }) => offset), size, alignment]).toEqual([[0, 12, 32, 56, 80], 128, 32]);
  });
});

describe('entry points', () => {
  const position = '@builtin(position) vec4f';
  checkVerdicts([
    [`@vertex fn f(@location(0) a: i32, @builtin(vertex_index) b: u32) -> @invariant ${position} { return vec4f(); }`],
    ['@vertex fn f() {}', 'must return'],
    ['@vertex @fragment fn f() {}', 'only one stage'],
    ['@compute fn f() {}', "needs '@workgroup_size'"],
    ['@fragment @workgroup_size(1) fn f() {}', 'only to a compute'],
    ['override n = 1u; @compute @workgroup_size(n, 2) fn f() {}'],
    ['@compute @workgroup_size(1i, 2u) fn f() {}', "must be of type 'i32'"],
    ['@compute @workgroup_size(0) fn f() {}', 'at least 1'],
    ['@compute @workgroup_size(1) fn f(@location(0) a: f32) {}', "cannot use '@location'"],
    ['@fragment fn f(a: f32) {}', "either '@builtin' or '@location'"],
    ['@fragment fn f(@location(0) a: i32) {}', "'@interpolate(flat)'"],
    ['@fragment fn f(@location(0) @interpolate(flat, centroid) a: i32) {}', 'not a sampling'],
    ['@fragment fn f(@location(0) a: bool) {}', 'numeric scalar or vector'],
    ['struct S { @location(0) a: f32 } @fragment fn f(s: S, @location(0) b: f32) {}', 'location 0 is used twice'],
    ['@fragment fn f(@builtin(vertex_index) a: u32) {}', 'no input of the fragment stage'],
    ['@fragment fn f(@builtin(position) a: vec3f) {}', "must be of type 'vec4<f32>'"],
    ['@fragment fn f(@builtin(primitive_index) a: u32) {}', 'enable primitive_index'],
    ['fn f(@location(0) a: f32) {}', 'no entry point'],
    ['enable dual_source_blending; struct S { @location(0) @blend_src(0) a: f32 }', 'just two members'],
    ['@fragment fn f() {} fn g() { f(); }', 'cannot be called'],
    ['fn g() { discard; } @compute @workgroup_size(1) fn f() { g(); }', 'cannot be used in the compute stage'],
    ['var<workgroup> w: u32; @fragment fn f() { _ = w; }', 'cannot be used in the fragment stage'],
    [
      `${bound} var<storage, read_write> s: u32; @vertex fn f() -> ${position} { _ = s; return vec4f(); }`,
      'vertex stage',
    ],
    [`${bound} var a: sampler; ${bound} var b: sampler; @fragment fn f() { _ = a; } @fragment fn g() { _ = b; }`],
    [
      `${bound} var a: sampler; ${bound} var b: sampler; fn g() { _ = b; } @fragment fn f() { _ = a; g(); }`,
      'uses both',
    ],
    ['var<immediate> a: u32; var<immediate> b: u32; @fragment fn f() { _ = a + b; }', 'uses both'],
  ]);
});

describe('language extensions', () => {
  it.each([
    ['readonly_and_readwrite_storage_textures', 'alias A = texture_storage_2d<r32float, read>;'],
    ['packed_4x8_integer_dot_product', 'const a = dot4U8Packed(1, 1);'],
    ['unrestricted_pointer_parameters', 'fn f(p: ptr<workgroup, u32>) {}'],
    ['unrestricted_pointer_parameters', 'fn g(p: ptr<function, u32>) {} fn f() { var a: array<u32, 1>; g(&a[0]); }'],
    ['pointer_composite_access', 'fn f(p: ptr<function, vec2f>) { _ = p.x; }'],
    ['uniform_buffer_standard_layout', `${bound} var<uniform> a: array<f32, 2>;`],
    ['uniform_buffer_standard_layout', `struct T { a: f32 } struct S { t: T, b: f32 } ${bound} var<uniform> a: S;`],
    ['subgroup_id', 'enable subgroups; struct S { @builtin(subgroup_id) a: u32 }'],
    ['texture_and_sampler_let', 'fn f(s: sampler) { let t = s; }'],
    ['texture_formats_tier1', 'alias A = texture_storage_2d<r8unorm, write>;'],
    ['linear_indexing', '@compute @workgroup_size(2) fn f(@builtin(global_invocation_index) i: u32) {}'],
    ['immediate_address_space', 'var<immediate> a: u32;'],
    ['fragment_depth', '@fragment fn f() -> @builtin(frag_depth, less) f32 { return 0; }'],
    ['buffer_view', `${bound} var<storage> a: buffer;`],
    ['swizzle_assignment', 'fn f() { var v = vec3f(); v.xy = v.yx; }'],
    ['subgroup_uniformity', 'requires subgroup_uniformity;'],
  ])('%s allows %s', (extension, source) => {
    expect(errorOf(source, { languageExtensions: [extension] })).toBeUndefined();
    const others = languageExtensions.filter((other) => other !== extension);
    expect(errorOf(source, { languageExtensions: others })?.message).toContain(extension);
  });
});
