// Values that a compiler is likely to mishandle.

// prettier-ignore
export const edgeNumbers = [
  0, 1, 2, 3, 4, 5, 7, 8, 12, 16, 31, 32, 33, 64, 255, 256, 1023, 1024, 0xffff, 0x1_0000, 1_000_000, 0x3f_ffff,
  0x3fff_ffff, 0x4000_0000, 0x7f80_0000, 0x7fc0_0000, 0x7fff_ffff, 0x8000_0000, 0xffff_fffc, 0xffff_fffe, 0xffff_ffff,
];

/** Names that WGSL allows, and that mean something to JavaScript, to a target, or to one of our writers. */
export const hostileIdentifiers = `
  constructor toString valueOf hasOwnProperty prototype length undefined
  float4 uint half matrix vector cbuffer register packoffset groupshared out inout in sample point line linear
  Texture2D SamplerState ByteAddressBuffer SV_Position TECHNIQUE Pass defined
  main input output min max clamp mul lerp asuint select abs all any bitcast vec4f vec3 array f32 u32 i32 bool
  x r _1 a_ a_1 é 变量 𝒙`
  .trim()
  .split(/\s+/);

// prettier-ignore
export const hostileNames = [
  ...hostileIdentifiers,
  '', ' ', '_', '__', '__proto__', '__LINE__', '1', '1e', '-', 'a b', 'a.b', 'a;b', 'a[0]', 'gl_Position',
  'if', 'return', 'discard', 'true', 'struct', 'fn', 'let', 'var', 'enable', 'NULL', 'static', 'void',
  '//', '/*', '*/', 'a\nb', 'a\rb', 'a\u2028b', 'a\\', '\n#error\n', '"', "'", '}', '%1', '@a', '$&', '${a}',
  '\ufeffa', '\u202ea', '\ud800', 'e\u0301', 'a\0b', 'n'.repeat(5000),
];
