// The ways in which a real shader grows. Ten times the size must cost about ten times as much.
import { many, shapesIn, times } from './shape.js';
import { manyPhis } from './spirv.js';
import { manyCases, manyMembers, shader } from './wgsl.js';

const inWgsl = shapesIn('wgsl', {
  'longer function': [
    many,
    (n) => shader(times(n, (i) => `if x > ${i}u { x = x * data[${i}] + 1u; } else { data[x] = x / 3u; }`)),
  ],
  'more loops': [many, (n) => shader(times(n, (i) => `for (var i = 0u; i < ${i}u; i++) { x += data[i]; }`))],
  'more functions': [
    many,
    (n) =>
      shader(
        times(n, (i) => `x = f${i}(x);`),
        times(n, (i) => `fn f${i}(y: u32) -> u32 { return y * ${i}u + data[y]; }`),
      ),
  ],
  'more types': [
    many,
    (n) =>
      shader(
        times(n, (i) => `{ var s: S${i}; s.b[x] = x; x += s.b[0]; }`),
        times(n, (i) => `struct S${i} { a: vec3f, b: array<u32, ${i + 1}> }`),
      ),
  ],
  'more names': [
    many,
    (n) =>
      shader(
        times(n, (i) => `let v${i} = g${i} + x; g${i} = v${i}; x ^= v${i};`),
        times(n, (i) => `var<private> g${i}: u32;`),
      ),
  ],
  'one name many times': [many, (n) => shader(times(n, () => '{ let v = data[x]; x += v * v; }'))],
  'more resources': [
    many,
    (n) =>
      shader(
        times(n, (i) => `x += b${i}.x;`),
        times(n, (i) => `@group(1) @binding(${i}) var<uniform> b${i}: vec4u;`),
      ),
  ],
  'more entry points': [
    many,
    (n) =>
      times(
        n,
        (i) => `@group(0) @binding(${i}) var<uniform> u${i}: vec4f;
@fragment fn main${i}(@location(0) c: vec4f) -> @location(0) vec4f { return c * u${i}; }`,
      ),
  ],
  'more kernels': [
    many,
    (n) =>
      `@group(0) @binding(0) var<storage, read_write> data: array<u32>; var<workgroup> w: u32;
${times(
  n,
  (i) => `@compute @workgroup_size(1) fn main${i}(@builtin(local_invocation_index) x: u32) {
w = data[${i}] / (x + 1); workgroupBarrier(); data[0] = w; }`,
)}`,
  ],
  'more textures': [
    many,
    (n) => `${times(n, (i) => `@group(1) @binding(${i}) var t${i}: texture_2d<f32>;`)}
@group(0) @binding(0) var s: sampler;
fn tap(t: texture_2d<f32>, p: vec4f) -> vec4f { return textureSample(t, s, p.xy); }
@fragment fn main(@location(0) c: vec4f) -> @location(0) vec4f {
var p = c; ${times(n, (i) => `p += tap(t${i}, p); if p.x < -0.0 { discard; }`)} return p; }`,
  ],
  'more overrides': [
    many,
    (n) =>
      shader(
        times(n, (i) => `x += o${i};`),
        times(n, (i) => `@id(${i}) override o${i} = ${i}u;`),
      ),
  ],
  'more variables in a loop': [
    many,
    (n) =>
      shader(`${times(n, (i) => `var v${i} = data[${i}];`)}
while x > 0 { ${times(n, (i) => `if v${i} > x { v${i} -= x; continue; } x -= v${i};`)} }`),
  ],
  'more exits from a loop': [
    many,
    (n) =>
      shader(`${times(n, (i) => `var v${i} = data[${i}];`)}
loop { ${times(n, (i) => `if v${i} > ${i} { break; }`)} x++; if x > 9 { break; } }`),
  ],
  'more counters declared first': [
    many,
    (n) =>
      shader(
        `${times(n, (i) => `var i${i} = 0;`)} ${times(n, (i) => `while i${i} < 4 { x += data[i${i}]; i${i}++; }`)}`,
      ),
  ],
  'more pointer calls': [
    many,
    (n) =>
      shader(
        times(n, (i) => `f(&g${i}[x]); x += g${i}[0];`),
        `fn f(p: ptr<private, u32>) { *p += 1; } ${times(n, (i) => `var<private> g${i}: array<u32, 2>;`)}`,
      ),
  ],
  'more cases': [many, manyCases],
  'more members': [many, manyMembers],
});

const inSpirv = shapesIn('spvasm', { 'more phis': [many, manyPhis] });

export const growingShapes = [...inWgsl, ...inSpirv];
