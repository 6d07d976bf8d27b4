import { lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { assembly, binary, ir, workspace } from './testing/workspace.js';

const tree = { 'in/a.frag.spv': binary, 'in/x/b.SPVASM': assembly, 'in/y/b.ir': ir, 'in/notes.txt': 'not a shader' };

test.each([
  ['in/a.frag.spv -o out/deep/c.txt', ['deep/c.txt']],
  ['in/a.frag.spv -o out/', ['a.frag.ir']],
  ['in -o out', ['a.frag.ir', 'x/b.ir', 'y/b.ir']],
  ['in/x -o out', ['b.ir']],
  ['in/x in/y/b.ir -o out', ['x/b.ir', 'y/b.ir']],
  ['in/y/b.ir ./in/y/../y/b.ir in/y -o out', ['b.ir']],
  ['in/a.frag.spv - -o out', ['a.frag.ir', 'stdin.ir']],
])('%s writes %j', async (args, written) => {
  const { shader, list, read } = workspace(tree);
  expect(await shader(`${args} --to ir`, { stdin: ir })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(list('out')).toEqual(written);
  for (const name of written) expect(read(`out/${name}`)).toContain('store %color, 0.25');
});

test('one input goes into a folder that exists, or to standard output', async () => {
  const { shader, read } = workspace(tree);
  await shader('in/y/b.ir --to ir -o .');
  expect(read('b.ir')).toBe(ir);
  expect((await shader('in/y/b.ir --to ir -o -')).stdout).toBe(ir);
});

test("a folder's name is no pattern, and a second run leaves out the first one's results", async () => {
  const { shader, list } = workspace({ '[a] *b/c d.ir': ir });
  for (let run = 0; run < 2; run++) await shader(['[a] *b', '--to', 'ir', '-o', '[a] *b/out']);
  expect(list()).toEqual(['[a] *b/c d.ir', '[a] *b/out/c d.ir']);
});

test.each([
  ['in', 'need -o'],
  ['in/a.frag.spv in/y/b.ir', 'need -o'],
  ['in -o in/notes.txt', "'in/notes.txt' is a file"],
  ['empty -o out', "'empty' holds no shaders"],
  ['in/y/b.ir -o ./in/y/b.ir', 'would overwrite the input'],
  ['in -o in', 'would overwrite the input'],
  ['in/y -o link', 'would overwrite the input'],
  ['in/a.frag.spv twins -o out', 'would both be written to'],
])('%s is refused before anything is written', async (args, message) => {
  const { shader, list, at } = workspace({ ...tree, 'twins/t.spv': binary, 'twins/t.spvasm': assembly });
  mkdirSync(at('empty'));
  symlinkSync(at('in/y'), at('link'), 'junction');
  const before = list();
  expect(await shader(`${args} --to ir`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(list()).toEqual(before);
});

test('a failed file keeps its old output, and does not stop the others', async () => {
  const files = { 'in/a.ir': 'oops', 'in/b.spv': 'oops', 'in/c.ir': ir, 'out/a.ir': 'old', 'out/c.ir': 'old' };
  const { shader, list, read } = workspace(files);
  const { status, stderr } = await shader('in --to ir -o out');
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.ir:1:1[^]*b\.spv[^]*2 of 3 files failed/);
  expect(list('out')).toEqual(['a.ir', 'c.ir']);
  expect([read('out/a.ir'), read('out/c.ir')]).toEqual(['old', ir]);
});

test('a file that cannot be read or written is a bad call, and does not stop the others', async () => {
  const { shader, list } = workspace({ 'a.ir': ir, 'b.ir': ir, 'out/a.ir/kept': '' });
  const { status, stderr } = await shader('missing.spv a.ir b.ir --to ir -o out');
  expect(status).toBe(2);
  expect(stderr).toMatch(/cannot read 'missing.spv': no such file[^]*cannot write 'out.a\.ir'/);
  expect(list('out')).toEqual(['a.ir/kept', 'b.ir']);
});

test('an output that is a link stays one', async () => {
  const { shader, at, read } = workspace({ 'a.ir': ir, real: 'old' });
  symlinkSync(at('real'), at('link'));
  await shader('a.ir --to ir -o link');
  expect([lstatSync(at('link')).isSymbolicLink(), read('real')]).toEqual([true, ir]);
});
