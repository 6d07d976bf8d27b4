import { readFileSync } from 'node:fs';
import { binary, ir, workspace } from './testing/workspace.js';

const vertex = 'function @main() {}; entry_point vertex @main';
const { shader, at, list } = workspace({ 'in/a.spv': binary, 'in/b.ir': ir, 'vertex.ir': vertex });

async function written(args: string): Promise<Buffer> {
  expect(await shader(`${args} -o out.bin`)).toEqual({ status: 0, stdout: '', stderr: '' });
  return readFileSync(at('out.bin'));
}

const assemblyOf = async (args: string) => (await shader('- --to spvasm', { stdin: await written(args) })).stdout;

describe.each([
  ['spirv', 'spv'],
  ['sir', 'sir'],
])('--to %s', (to, extension) => {
  test('writes a folder of files that are read back', async () => {
    await shader(`in --to ${to} -o ${to}`);
    expect(list(to)).toEqual([`a.${extension}`, `b.${extension}`]);
    expect((await shader(`${to}/b.${extension} --to ir`)).stdout).toContain('store %color, 0.25');
  });

  test('goes to a pipe, but not to a terminal', async () => {
    expect((await shader(`in/a.spv --to ${to}`)).stdout).toBe(
      (await written(`in/a.spv --to ${to}`)).toString('latin1'),
    );
    const refusal = { status: 2, stdout: '', stderr: expect.stringContaining('name a file with -o') };
    expect(await shader(`in/a.spv --to ${to}`, { isTTY: true })).toEqual(refusal);
    expect((await shader(`in/a.spv --to ${to} -o out.bin`, { isTTY: true })).status).toBe(0);
  });

  test('--strip-names drops names', async () => {
    expect((await written(`in/b.ir --to ${to}`)).includes('color')).toBe(true);
    expect((await written(`in/b.ir --to ${to} --strip-names`)).includes('color')).toBe(false);
  });
});

test('--spirv-version sets the version', async () => {
  expect((await written('in/b.ir --to spirv')).readUInt32LE(4)).toBe(0x10000);
  expect((await written('in/b.ir --to spirv --spirv-version 1.5')).readUInt32LE(4)).toBe(0x10500);
});

test('--write-point-size adds the built-in', async () => {
  expect(await assemblyOf('vertex.ir --to spirv')).not.toContain('PointSize');
  expect(await assemblyOf('vertex.ir --to spirv --write-point-size')).toContain('BuiltIn PointSize');
});

test('--strip-positions drops the source file', async () => {
  expect((await written('in/b.ir --to sir')).includes('b.ir')).toBe(true);
  expect((await written('in/b.ir --to sir --strip-positions')).includes('b.ir')).toBe(false);
});

test('a stored module is told by its contents, and a truncated one is a bad shader', async () => {
  const stored = await written('in/b.ir --to sir');
  expect((await shader('- --to ir', { stdin: stored })).stdout).toBe(ir);
  const truncated = await shader('- --to ir', { stdin: stored.subarray(0, -4) });
  expect(truncated).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('truncated') });
});
