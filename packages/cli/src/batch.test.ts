import { chmodSync, readdirSync, readlinkSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ir, workspace } from './testing/workspace.js';

const numbered = (count, contents) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`in/${String(i).padStart(2, '0')}.ir`, contents(i)]));

test('failures are named at the end, up to a number', async () => {
  const { stderr } = await workspace(numbered(24, (i) => (i === 0 ? ir : 'oops'))).shader('in --check');
  expect(stderr).toMatch(/23 of 24 files failed\n.*01\.ir\n(.*\n){18}.*20\.ir\n.*and 3 more\n$/);
});

test('only a terminal is shown the progress, which is erased', async () => {
  let time = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => (time += 1000));
  const { shader } = workspace(numbered(3, () => ir));
  const [terminal, pipe] = [await shader('in --check', { isTTY: true }), await shader('in --check')];
  clock.mockRestore();
  expect(terminal.stderr.split('\r\x1b[K')).toEqual(['', '1 of 3 files', '2 of 3 files', '']);
  expect(pipe.stderr).toBe('');
});

test('an output that is right already is not written again', async () => {
  const { shader, at } = workspace({
    'in/a.ir': ir,
    'in/b.ir': ir,
    'out/a.ir': ir,
    'out/b.ir': ir.replace('25', '75'),
  });
  for (const name of ['a', 'b']) utimesSync(at(`out/${name}.ir`), 5, 5);
  await shader('in --to ir -o out');
  expect(['a', 'b'].map((name) => statSync(at(`out/${name}.ir`)).mtimeMs === 5000)).toEqual([true, false]);
});

test('a replaced output keeps its mode and the link to it, and leaves nothing behind', async () => {
  const { shader, at, read } = workspace({ 'a.ir': ir, 'out/real': 'old' });
  chmodSync(at('out/real'), 0o600);
  symlinkSync('real', at('out/link'));
  await shader('a.ir --to ir -o out/link');
  expect([read('out/real'), statSync(at('out/real')).mode & 0o777, readlinkSync(at('out/link'))]).toEqual([
    ir,
    0o600,
    'real',
  ]);
  expect(readdirSync(at('out'))).toEqual(['link', 'real']);
});

/** Runs the command with `--watch` while `steps` do. They can wait for it to say something. */
async function watching({ shader }, args, steps) {
  const [result, stop, signal] = [{ stdout: '', stderr: '' }, new AbortController(), AbortSignal.timeout(20_000)];
  const running = shader(`${args} --watch`, { result, signal: stop.signal });
  try {
    await steps(async (text) => {
      while (!result.stderr.includes(text)) await setTimeout(10, undefined, { signal });
      result.stderr = '';
    });
  } finally {
    stop.abort();
  }
  return (await running).status;
}

test('--watch translates what is changed or added, and goes on after an error', async () => {
  const files = workspace({ 'in/a.ir': ir, 'in/b.ir': ir });
  const status = await watching(files, 'in --to ir -o in/out', async (until) => {
    await until('done with 2 files');
    writeFileSync(files.at('in/a.ir'), 'oops');
    await until("errors with 'in/a.ir'");
    expect(files.read('in/out/a.ir')).toBe(ir);
    writeFileSync(files.at('in/c.ir'), ir.replace('25', '75'));
    await until("done with 'in/c.ir'");
    expect(files.read('in/out/c.ir')).toContain('0.75');
  });
  expect(status).toBe(0);
}, 30_000);

test('--watch follows the file of bindings', async () => {
  const at = (binding) => JSON.stringify({ x: { group: 0, binding } });
  const source = '@group(0) @binding(0) var<uniform> x: f32; @fragment fn f() -> @location(0) f32 { return x; }';
  const files = workspace({ 'a.wgsl': source, 'b.json': at(3) });
  await watching(files, 'a.wgsl --to hlsl --bindings b.json -o a.hlsl', async (until) => {
    await until('done with');
    expect(files.read('a.hlsl')).toContain('b3');
    writeFileSync(files.at('b.json'), at(5));
    await until('done with');
    expect(files.read('a.hlsl')).toContain('b5');
  });
}, 30_000);

test.each([
  ['- --to ir --watch', 'not standard input'],
  ['a.ir --to ir -j 0', 'from 1 to 999'],
])('%j is a bad call', async (args, message) => {
  expect(await workspace().shader(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
