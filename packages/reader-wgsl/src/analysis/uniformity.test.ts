import { readWgsl, wgslLimits, type WgslReaderOptions } from '../index.js';
import { errorOf } from '../testing/verdicts.js';

const declarations = `
  enable subgroups;
  struct Pair { a: u32, b: u32 }
  override setting = 1u;
  @group(0) @binding(0) var<uniform> same: u32;
  @group(0) @binding(1) var<storage> readable: array<u32>;
  @group(0) @binding(2) var<storage, read_write> writable: array<u32>;
  @group(0) @binding(3) var readableImage: texture_storage_2d<r32uint, read>;
  @group(0) @binding(4) var writableImage: texture_storage_2d<r32uint, read_write>;
  @group(0) @binding(5) var image: texture_2d<f32>;
  @group(0) @binding(6) var nearest: sampler;
  @group(0) @binding(7) var<storage> bytes: buffer;
  var<immediate> pushed: u32;
  var<private> own: u32;
  var<workgroup> common_: array<u32, 4>;
  var<workgroup> counter: atomic<u32>;

  fn sync() { workgroupBarrier(); }
  fn syncs() -> bool { sync(); return true; }
  fn syncIf(value: u32) { if value > 0 { sync(); } }
  fn syncIfPointee(p: ptr<function, u32>) { if *p > 0 { sync(); } *p = 0; }
  fn first(a: u32, b: u32) -> u32 { return a; }
  fn choose(a: u32) -> u32 { if a > 0 { return 1; } return 2; }
  fn readOwn() -> u32 { return own; }
  fn get_(p: ptr<function, u32>) -> u32 { return *p; }
  fn put(p: ptr<function, u32>, value: u32) { *p = value; }
  fn putEarly(p: ptr<function, u32>) { if same > 0 { *p = own; return; } *p = 0; }
  fn copy(p: ptr<function, u32>, q: ptr<function, u32>) { *p = *q; }
  fn getReadable(p: ptr<storage, u32>) -> u32 { return *p; }
  fn getCommon(p: ptr<workgroup, u32>) -> u32 { return workgroupUniformLoad(p); }`;

function diagnosticsOf(source: string, options?: WgslReaderOptions) {
  return errorOf(source, options)?.diagnostics ?? readWgsl(source, options).warnings;
}

/** `uniform`, or the severity of each failure. Any other error is given in full. */
function verdict(source: string, options?: WgslReaderOptions) {
  const failures = diagnosticsOf(source, options).flatMap(({ severity, message }) =>
    /must be .*uniform/.test(message) ? severity : severity === 'error' ? message : [],
  );
  return failures.join() || 'uniform';
}

function compute(body: string, parameters = '@builtin(local_invocation_index) id: u32') {
  return `${declarations} @compute @workgroup_size(4) fn main(${parameters}) { ${body} }`;
}

function fragment(body: string) {
  return `${declarations} @fragment fn main(@location(0) u: f32) { ${body} }`;
}

test.each([
  ['same + setting + pushed + readable[same]', 'uniform'],
  ['readable[id]', 'error'],
  ['writable[0]', 'error'],
  ['own', 'error'],
  ['common_[0]', 'error'],
  ['atomicLoad(&counter)', 'error'],
  ['atomicAdd(&counter, 1)', 'error'],
  ['arrayLength(&writable)', 'uniform'],
  ['workgroupUniformLoad(&common_[same]) + workgroupUniformLoad(&counter)', 'uniform'],
  ['textureLoad(readableImage, vec2(0)).x + textureDimensions(writableImage).x', 'uniform'],
  ['textureLoad(readableImage, vec2(id)).x', 'error'],
  ['textureLoad(writableImage, vec2(0)).x', 'error'],
  ['*bufferView<u32>(&bytes, same)', 'uniform'],
  ['*bufferView<u32>(&bytes, id)', 'error'],
  ['vec2(id, same).y', 'error'],
  ['vec3(id, same, same).yz.x', 'error'],
  ['Pair(id, same).b', 'error'],
  ['array(id, same)[1]', 'error'],
  ['u32(false && id > 0)', 'error'],
  ['first(same, id)', 'uniform'],
  ['first(id, same)', 'error'],
  ['choose(same)', 'uniform'],
  ['choose(id)', 'error'],
  ['readOwn()', 'error'],
  ['getReadable(&readable[same])', 'uniform'],
  ['getReadable(&readable[id])', 'error'],
  ['subgroupAdd(same)', 'error'],
])('a barrier that depends on %s: %s', (value, expected) => {
  expect(verdict(compute(`if (${value}) > 0 { workgroupBarrier(); }`))).toBe(expected);
});

test.each([
  ['@builtin(workgroup_id) v: vec3u', 'v.x', 'uniform'],
  ['@builtin(num_workgroups) v: vec3u', 'v.x', 'uniform'],
  ['@builtin(num_subgroups) v: u32', 'v', 'uniform'],
  ['@builtin(subgroup_size) v: u32', 'v', 'uniform'],
  ['@builtin(subgroup_id) v: u32', 'v', 'error'],
  ['@builtin(global_invocation_id) v: vec3u', 'v.x', 'error'],
  ['@builtin(workgroup_index) v: u32', 'v', 'error'],
  ['@builtin(workgroup_index) w: u32, @builtin(workgroup_id) v: vec3u', 'v.x', 'uniform'],
  ['v: Same', 'v.group.x', 'uniform'],
  ['v: Mixed', 'v.group.x', 'error'],
])('the input %s, as %s: %s', (parameters, value, expected) => {
  const structs = `
    struct Same { @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u }
    struct Mixed { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) id: u32 }`;
  expect(verdict(compute(`if ${value} > 0 { sync(); }`, parameters) + structs)).toBe(expected);
});

test.each([
  ['if id > 0 {} sync();', 'uniform'],
  ['if id > 0 {} else { storageBarrier(); }', 'error'],
  ['if id > 0 { return; } sync();', 'error'],
  ['if id > 0 { loop { break; return; } } sync();', 'uniform'],
  ['if id > 0 { return; sync(); }', 'uniform'],
  ['if id > 0 { if same > 0 { return; } else { return; } sync(); }', 'uniform'],
  ['if id > 0 { if true { return; } sync(); }', 'error'],
  ['switch id { default { sync(); } }', 'error'],
  ['switch id { case 0 { break; } default {} } sync();', 'uniform'],
  ['switch id { case 0 { return; } default {} } sync();', 'error'],
  ['switch same { default { if id > 0 { break; } sync(); } }', 'error'],
  ['while same > 0 { switch id { case 0 { continue; } default {} } sync(); }', 'error'],
  ['for (var i = 0u; i < id; i++) {} sync();', 'uniform'],
  ['for (var i = 0u; i < id; i++) { sync(); }', 'error'],
  ['loop { sync(); if id > 0 { break; } }', 'error'],
  ['loop { sync(); if id > 0 { break; } break; }', 'uniform'],
  ['loop { sync(); continuing { break if id > 0; } }', 'error'],
  ['loop { if id > 0 { return; } break; } sync();', 'error'],
  ['loop { if id > 0 { break; } break; continuing { sync(); } }', 'uniform'],
  ['_ = id > 0 && syncs();', 'error'],
  ['_ = syncs() || id > 0; sync();', 'uniform'],
  ['if id > 0 { _ = false && syncs(); }', 'error'],
  ['_ = workgroupUniformLoad(&common_[id]);', 'error'],
  ['if id > 0 { _ = workgroupUniformLoad(&counter); }', 'error'],
  ['_ = getCommon(&common_[same]);', 'uniform'],
  ['_ = getCommon(&common_[id]);', 'error'],
  ['var x = id; syncIfPointee(&x);', 'error'],
  ['var x = same; syncIfPointee(&x);', 'uniform'],
])('control flow in %s: %s', (body, expected) => {
  expect(verdict(compute(body))).toBe(expected);
});

test.each([
  ['x = id; x = 0;', 'uniform'],
  ['x = id; x++;', 'error'],
  ['if id > 0 { x = 1; }', 'error'],
  ['x = id; if same > 0 { x = 1; }', 'error'],
  ['x = id; if same > 0 { x = 1; } else { x = 2; }', 'uniform'],
  ['if same > 0 { x = id; return; }', 'uniform'],
  ['if same > 0 { x = id; } else { syncIf(x); } x = 0;', 'uniform'],
  ['x = id; switch same { case 0 { x = 0; } default { x = 1; } }', 'uniform'],
  ['x = id; switch same { case 0 {} default { x = 1; } }', 'error'],
  ['switch same { default { x = id; if same > 1 { x = 0; break; } if same > 2 { break; } x = 0; } }', 'error'],
  ['var y = 0u; while same > 0 { x = y; y = id; }', 'error'],
  ['var y = 0u; loop { x = y; y = id; break; }', 'uniform'],
  ['x = id; loop { x = 0; if same > 0 { break; } x = id; }', 'uniform'],
  ['while same > 0 { x = id; if same > 1 { continue; } x = 0; }', 'error'],
  ['loop { var y = id; if same > 0 { continue; } y = 0; continuing { x = y; break if same > 1; } }', 'error'],
  ['loop { var y = 0u; x = y; y = id; continuing { break if same > 1; } }', 'uniform'],
  ['var a = array(id); a[0] = 0; x = a[0];', 'error'],
  ['var a = array(id); a = array(0u); x = a[0];', 'uniform'],
  ['var v = vec2u(); v[id] = 1; x = v.x;', 'error'],
  ['var v = vec3(id); v.xy = vec2u(); x = v.x;', 'error'],
  ['var v = vec2(id); v.yx = vec2u(); x = v.x;', 'uniform'],
  ['var a = array(0u, 0); x = id; let p = &a[x]; x = 0; x = *p;', 'error'],
  ['x = id; let p = &x; *p = 0;', 'uniform'],
  ['x = id; put(&x, 0);', 'uniform'],
  ['put(&x, id);', 'error'],
  ['if id > 0 { put(&x, 0); }', 'error'],
  ['putEarly(&x);', 'error'],
  ['var y = id; copy(&x, &y);', 'error'],
  ['var y = id; copy(&y, &x);', 'uniform'],
  ['var y = id; x = get_(&y);', 'error'],
  ['var p = Pair(id, id); put(&p.a, 0); x = p.a;', 'error'],
  ['var y = 0u; while same > 0 { x = y; put(&y, id); }', 'error'],
])('a variable after %s: %s', (body, expected) => {
  expect(verdict(compute(`var x = 0u; ${body} syncIf(x);`))).toBe(expected);
});

test.each([
  ['if u > 0 { discard; } _ = dpdx(u);', 'uniform'],
  ['if u > 0 { _ = fwidth(u); }', 'error'],
  ['if u > 0 { _ = textureSample(image, nearest, vec2f()); }', 'error'],
  ['if u > 0 { _ = textureSampleLevel(image, nearest, vec2f(), 0); }', 'uniform'],
  ['if dpdx(1.0) > 0 { _ = dpdy(u); }', 'error'],
  ['if u > 0 @diagnostic(off, derivative_uniformity) { _ = dpdx(u); }', 'uniform'],
  ['if u > 0 @diagnostic(warning, derivative_uniformity) { _ = dpdx(u); }', 'warning'],
  ['if u > 0 @diagnostic(info, derivative_uniformity) { _ = dpdx(u); }', 'info'],
  ['if u > 0 @diagnostic(off, subgroup_uniformity) { _ = dpdx(u); }', 'error'],
  ['if u > 0 { @diagnostic(info, derivative_uniformity) { _ = dpdx(u); } _ = dpdy(u); }', 'error'],
  ['if u > 0 { _ = dpdx(u); } if u > 1 { _ = dpdy(u); }', 'error,error'],
])('derivatives in %s: %s', (body, expected) => {
  expect(verdict(fragment(body))).toBe(expected);
});

test.each([
  ['if id > 0 { _ = subgroupElect(); }', 'error', 'error'],
  ['if subgroup > 0 { _ = subgroupAdd(1); }', 'uniform', 'error'],
  ['if subgroupMax(same) > 0 { _ = quadSwapX(1); }', 'uniform', 'error'],
  ['if subgroupMax(id) > 0 { _ = quadSwapX(1); }', 'error', 'error'],
  ['if subgroupExclusiveAdd(same) > 0 { _ = quadSwapX(1); }', 'error', 'error'],
  ['_ = subgroupShuffleUp(id, same) + subgroupShuffle(id, id);', 'uniform', 'uniform'],
  ['_ = subgroupShuffleDown(1, subgroup);', 'uniform', 'error'],
  ['_ = subgroupShuffleXor(1, id);', 'error', 'error'],
  ['@diagnostic(warning, subgroup_uniformity) { _ = subgroupShuffleXor(1, id); }', 'warning', 'warning'],
])('subgroups in %s: %s with their own scope, and %s without', (body, scoped, unscoped) => {
  const source = `enable subgroups;
    @group(0) @binding(0) var<uniform> same: u32;
    @compute @workgroup_size(4)
    fn main(@builtin(local_invocation_index) id: u32, @builtin(subgroup_id) subgroup: u32) { ${body} }`;
  expect([verdict(source), verdict(source, { languageExtensions: ['subgroup_id'] })]).toEqual([scoped, unscoped]);
});

test('the subgroup size is not uniform in a fragment shader', () => {
  const source = 'enable subgroups; @fragment fn main(@builtin(subgroup_size) n: u32) { if n > 4 { _ = dpdx(1.0); } }';
  expect(verdict(source)).toBe('error');
});

test('an error gives the chain of causes', () => {
  const lines = [
    'var<private> seed: u32;',
    'fn random() -> u32 { return seed; }',
    'fn syncIf(flag: bool) { if flag { workgroupBarrier(); } }',
    'fn run() {',
    '  var n = random();',
    '  syncIf(n > 0);',
    '}',
  ];
  const [error, ...others] = diagnosticsOf(lines.join('\n'));
  const told = [error, ...error.notes].map(({ message, position: { line = 0, column = 0, length = 0 } = {} }) => [
    line,
    lines[line - 1].slice(column - 1, column - 1 + length),
    message,
  ]);
  expect(others).toEqual([]);
  expect(told).toEqual([
    [3, 'workgroupBarrier', "'workgroupBarrier' must be called in uniform control flow"],
    [3, 'if', 'control flow depends on this condition'],
    [6, 'syncIf', "so parameter 'flag' of 'syncIf' must be uniform"],
    [5, 'n', "'n' gets its value here"],
    [5, 'random', "the value comes from this call of 'random'"],
    [2, 'seed', "what is read from the private variable 'seed' may differ between invocations"],
  ]);
});

test('a long chain of causes keeps its ends', () => {
  const callers = Array.from({ length: 40 }, (_, index) => `fn g${index + 1}() { g${index}(); }`);
  const [{ notes }] = diagnosticsOf(`${compute('if id > 0 { g40(); }')} fn g0() { sync(); } ${callers.join(' ')}`);
  expect(notes).toHaveLength(16);
  expect(notes[0].message).toBe("so 'sync' must be called in uniform control flow");
  expect(notes[15].message).toBe("the input 'id' may differ between invocations");
});

test('a value is followed through thousands of variables and exits', () => {
  const indices = Array.from({ length: 4000 }, (_, index) => index + 1);
  const variables = indices.map((index) => `var v${index} = 0u;`).join(' ');
  const steps = indices.map((index) => `v${index} = v${index - 1}; if same > ${index} { break; }`).join(' ');
  expect(verdict(compute(`var v0 = id; ${variables} loop { ${steps} } syncIf(v4000);`))).toBe('error');
});

test('a function that takes too many steps is refused', () => {
  const body = `var x = 0u; ${'loop { x++; if id > 0 { break; }'.repeat(20)} ${'}'.repeat(20)} sync();`;
  expect(verdict(compute(body))).toBe('uniform');
  const lowered = jest.replaceProperty(wgslLimits as { uniformitySteps: number }, 'uniformitySteps', 100);
  expect(() => readWgsl(compute(body))).toThrow(expect.objectContaining({ code: 'limit' }));
  lowered.restore();
});
