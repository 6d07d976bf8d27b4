import { binary, workspace } from './testing/workspace.js';

const good = `@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
@compute @workgroup_size(1)
fn main() {
  let p = &data;
  p[0] = (data[1] / data[2]) << data[3];
}
`;
const bad = `fn first() {
\tlet a = missing;
}
fn second() -> i32 { return absent; }
`;
const doubtful = `diagnostic(off, no_such_rule);\n${good}`;
const fromWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const silent = { status: 0, stdout: '', stderr: '' };

const { shader } = workspace({ 'a.wgsl': good, 'B.WGSL': fromWindows(good), 'a.txt': good, 'empty.wgsl': '' });

test('the output is the same whatever the name, the line ends or the way in', async () => {
  const expected = await shader('a.wgsl --to hlsl');
  expect(expected).toEqual({ ...silent, stdout: expect.stringContaining('[numthreads(1, 1, 1)]') });
  for (const input of ['B.WGSL', 'a.txt', '-'])
    expect(await shader(`${input} --to hlsl`, { stdin: fromWindows(good) })).toEqual(expected);
});

test.each([
  'enable f16;',
  'const a = 1;',
  '\uFEFFvar<private> a: i32;',
  'struct A {\n  a: i32 }',
  '// OpName\nfn f() -> i32 { return 5\n  % 2; }',
])('%j is told to be WGSL', async (stdin) => {
  expect(await shader('- --check', { stdin })).toEqual(silent);
});

test.each([bad, fromWindows(bad)])('every error is shown with its line (%#)', async (stdin) => {
  const { status, stderr } = await shader('- --check', { stdin });
  expect(status).toBe(1);
  expect(stderr).toContain('  --> <stdin>:2:10\n 2 |     let a = missing;\n   |             ^^^^^^^\n');
  expect(stderr).toContain('  --> <stdin>:4:29\n');
});

test.each(['--check', '--to hlsl', '--to spirv', '--to sir', '--to ir'])('%s shows a warning once', async (what) => {
  const { status, stderr } = await shader(`- ${what}`, { stdin: doubtful });
  expect([status, stderr.match(/^warning: /gm)?.length]).toEqual([0, 1]);
  expect(stderr).toContain(' 1 | diagnostic(off, no_such_rule);\n   |                 ^^^^^^^^^^^^\n');
});

describe('--check', () => {
  test('reads every shader of a folder, and writes nothing', async () => {
    const files = { 'in/a.spv': binary, 'in/a.wgsl': good, 'in/b.wgsl': bad, 'in/c.spv': binary.subarray(0, 48) };
    const { shader, list } = workspace(files);
    const stderr = expect.stringContaining('2 of 4 files failed');
    expect(await shader('in --check')).toEqual({ status: 1, stdout: '', stderr });
    expect(list()).toEqual(Object.keys(files));
  });

  test('accepts an empty module', async () => {
    expect(await shader('empty.wgsl --check')).toEqual(silent);
  });

  test('with --to also says what that target refuses', async () => {
    const stdin = `enable f16; ${good.replace('data[3]', 'u32(f16(data[3]))')}`;
    expect(await shader('- --check --to spirv', { stdin, isTTY: true })).toEqual(silent);
    const refusal = { status: 1, stderr: expect.stringContaining('6.2') };
    expect(await shader('- --check --to hlsl', { stdin })).toMatchObject(refusal);
  });
});

test.each([
  ['none', 1],
  ['subgroup_id', 1],
  ['subgroup_id,pointer_composite_access', 0],
  ['pointer_composite_access --language-extensions subgroup_id', 0],
])('--language-extensions %s gives the status %i', async (names, status) => {
  expect((await shader(`a.wgsl --check --language-extensions ${names}`)).status).toBe(status);
});

test('--disable-guards leaves out those that it names', async () => {
  const size = async (options: string) => (await shader(`a.wgsl --to spirv ${options}`.trim())).stdout.length;
  const both = await size('--disable-guards division,shifts');
  expect(await size('--disable-guards division')).toBeLessThan(await size(''));
  expect(both).toBeLessThan(await size('--disable-guards division'));
  expect(await size('--disable-guards shifts --disable-guards division')).toBe(both);
  expect(await size('--disable-guards all')).toBe(both);
});
