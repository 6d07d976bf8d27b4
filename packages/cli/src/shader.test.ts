// These run the built command, which `turbo run test` builds first.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { binary, ir, workspace } from './testing/workspace.js';

const root = path.join(__dirname, '..');
const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const program = path.join(root, manifest.bin.shader);
const { directory, at } = workspace({ 'a.ir': ir, 'typed here/b.ir': ir });

function shader(args: string, env = {}, input: string | Uint8Array = '') {
  return spawnSync(process.execPath, [program, ...args.split(' ')], { cwd: directory, env, input, encoding: 'utf8' });
}

test('is a script that knows its version', () => {
  expect(readFileSync(program, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(shader('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test('translates standard input', () => {
  const expected = { status: 0, stdout: expect.stringContaining('SV_Target0'), stderr: '' };
  expect(shader('- --to hlsl', {}, binary)).toMatchObject(expected);
});

test('exits with 1 or 2, and colours a pipe only when told to', () => {
  expect(shader('- --to ir', {}, '%oops')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error:/) });
  expect(shader('a.ir', { FORCE_COLOR: '1' })).toMatchObject({ status: 2, stderr: expect.stringContaining('[31m') });
});

test("paths start where the repository's script was typed, and else in the working directory", () => {
  const env = { INIT_CWD: at('typed here'), npm_lifecycle_event: 'shader' };
  const { name } = JSON.parse(readFileSync(path.join(root, '../../package.json'), 'utf8'));
  expect(shader('b.ir --to ir', { ...env, npm_package_name: name }).stdout).toBe(ir);
  expect(shader('a.ir --to ir', { ...env, npm_package_name: 'game' }).stdout).toBe(ir);
});

test('outputs and messages are the same for any number of threads', () => {
  const contents = (i) => (i % 7 === 3 ? 'oops' : ir.replace('0.25', `${i}.5`));
  const files = workspace(Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`in/${i}.ir`, contents(i)])));
  const [one, three] = [1, 3].map((threads) => {
    const args = [program, 'in', '--to', 'hlsl', '-o', `out${threads}`, '-j', `${threads}`];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: files.directory, encoding: 'utf8' });
    return { status, stderr, outputs: files.list(`out${threads}`).map((name) => files.read(`out${threads}/${name}`)) };
  });
  expect(three).toEqual(one);
  expect([one.status, one.outputs.length]).toEqual([1, 34]);
});
