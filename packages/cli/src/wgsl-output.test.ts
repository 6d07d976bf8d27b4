import { workspace } from './testing/workspace.js';

const pushed = `struct $Push { scale: f32 [offset = 0] }
%push = variable push $Push
%color = variable output f32 [location = 0]
function @main() {
  %0 = access %push, 0u; %1 = load %0
  store %color, %1
}
entry_point fragment @main [outputs(%color)]`;
const unformatted = `%target = variable handle texture<2d, f32, unknown> [group = 5, binding = 2]
function @main() {
  texture_store %target, coordinates = vec2<i32>(0, 0), texel = vec4<f32>(1.0, 1.0, 1.0, 1.0)
}
entry_point fragment @main`;
const point = `%within = variable input vec2<f32> [builtin = point_coord]
%color = variable output vec2<f32> [location = 0]
function @main() {
  %0 = load %within
  store %color, %0
}
entry_point fragment @main [inputs(%within), outputs(%color)]`;
const pair = `%maps = variable handle array<texture<2d, f32>, 2> [group = 0, binding = 0]
%size = variable output u32 [location = 0]
function @main() {
  %0 = access %maps, 1u; %1 = texture_levels %0
  store %size, %1
}
entry_point fragment @main [outputs(%size)]`;

const { shader, list } = workspace({
  'in/pushed.ir': pushed,
  'unformatted.ir': unformatted,
  'point.ir': point,
  'pair.ir': pair,
});

test('writes a folder of files that are read back', async () => {
  await shader('in --to wgsl -o out');
  expect(list('out')).toEqual(['pushed.wgsl']);
  expect(await shader('out --check --language-extensions none')).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.each([
  ['', '@group(0) @binding(999) var<uniform>', /group 0, binding 999 must hold the push constants/],
  [' --push-constants 2:3', '@group(2) @binding(3) var<uniform>', /group 2, binding 3 must hold the push constants/],
  [' --push-constants immediate', 'var<immediate>', /^$/],
])('places push constants with "%s", and says where', async (flag, declaration, report) => {
  expect(await shader(`in/pushed.ir --to wgsl${flag}`)).toEqual({
    status: 0,
    stdout: expect.stringContaining(declaration),
    stderr: expect.stringMatching(report),
  });
});

test('--minify shortens the text and keeps the entry point', async () => {
  const [plain, small] = [await shader('in/pushed.ir --to wgsl'), await shader('in/pushed.ir --to wgsl --minify')];
  expect(small.stdout.length).toBeLessThan(plain.stdout.length);
  expect(small.stdout).toContain('fn main(');
});

test.each(['target', '5:2'])('--texture-format gives %s its format, and a raised limit is reported', async (key) => {
  expect((await shader('unformatted.ir --to wgsl')).status).toBe(1);
  expect(await shader(`unformatted.ir --to wgsl --texture-format ${key}=rgba16float`)).toEqual({
    status: 0,
    stdout: expect.stringContaining('<rgba16float, write>'),
    stderr: expect.stringContaining('maxBindGroups of 6'),
  });
});

test('--ignore-point-coord lifts the refusal', async () => {
  expect((await shader('point.ir --to wgsl')).status).toBe(1);
  expect((await shader('point.ir --to wgsl --ignore-point-coord')).stdout).toContain('vec2f(0.5)');
});

test('says where each element of an array of resources went', async () => {
  expect((await shader('pair.ir --to wgsl')).stderr).toMatch(/binding \d+ must hold element 1 of 'maps'/);
});

test.each([
  ['--to wgsl --push-constants 3', 'group:binding'],
  ['--to wgsl --texture-format target', 'name=format'],
  ['--to wgsl --texture-format target=red', "'red' is not one of"],
  ['--to hlsl --minify', 'does not apply'],
])('%s is a bad call', async (args, message) => {
  expect(await shader(`point.ir ${args}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
