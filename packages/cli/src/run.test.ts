import { assembly, binary, ir, workspace } from './testing/workspace.js';

const { shader } = workspace({ 'a.spv': binary, 'a.ir': ir });

describe('the call', () => {
  test('--help and --version go to standard output', async () => {
    expect(await shader('--version')).toEqual({ status: 0, stdout: '1.2.3\n', stderr: '' });
    expect(await shader('--help')).toEqual({ status: 0, stdout: expect.stringContaining('--flip-y'), stderr: '' });
  });

  test.each([
    [[], 'Usage: shader'],
    ['a.spv', "'--to <format>' or '--check'"],
    ['--to ir', 'missing required argument'],
    ['a.spv --to msl', 'hlsl, spirv, wgsl, sir, json, ts, webgpu, ir, spvasm'],
    ['a.spv --to ir --from glsl', 'spv, sir, spvasm, wgsl, ir'],
    ['a.spv --to hlsl --flipy', 'Did you mean --flip-y'],
    ['a.spv --to hlsl --shader-model 4.0', '5.0, 5.1, 6.0'],
    ['a.spv --to hlsl --override n', 'name=value'],
    ['a.spv --to hlsl --override n=many', 'a number, true or false'],
    ['a.spv --to ir --entry main', '--entry does not apply to --to ir'],
    ['a.spv --to spirv --spirv-version 2.0', '1.0, 1.1, 1.2'],
    ['a.spv --to spirv --strip-positions', '--strip-positions does not apply to --to spirv'],
    ['a.spv --check -o out', "'--check' cannot be used with"],
    ['a.spv --check --flip-y', '--flip-y does not apply without --to'],
    ['a.spv --check --language-extensions pointers', "'pointers' is not one of none, "],
    ['a.spv --to hlsl --disable-guards loops,bounds', "'bounds' is not one of all, indices"],
    ['a.spv --to sir --disable-guards all', '--disable-guards does not apply to --to sir'],
    ['a.ir --to spvasm', 'needs SPIR-V'],
  ])('%j is bad', async (args, message) => {
    expect(await shader(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('--to spvasm is read back', async () => {
  const { stdout } = await shader('a.spv --to spvasm');
  expect(stdout).toContain('OpStore %color');
  expect(await shader('- --to ir', { stdin: stdout })).toEqual(await shader('a.spv --to ir'));
});

describe('errors', () => {
  test('show the line and the span', async () => {
    expect((await shader('- --to ir', { stdin: '\r\n%a = add 1, 2.0\r\n' })).stderr.split('\n')).toEqual([
      "error: 'add' cannot take (i32, f32)",
      '  --> <stdin>:2:6',
      ' 2 | %a = add 1, 2.0',
      '   |      ^^^',
      '',
    ]);
    const { stderr } = await shader('- --to ir', { stdin: assembly.replace('OpReturn', 'OpRetire') });
    expect(stderr).toContain(' 18 | OpRetire\n    | ^^^^^^^^\n');
  });

  test('are coloured on a terminal', async () => {
    expect((await shader('missing --to ir', { isTTY: true })).stderr).toContain('\x1b[31merror:\x1b[39m');
  });

  test.each([
    ['- --to ir', '%a = \x07 \x9b'],
    ['missing\x07 --to ir', ''],
    ['a.spv --to \x07', ''],
    ['- --to spvasm', assembly.replace('"color"', '"\x07"')],
  ])('a terminal gets no control character from %j', async (args, stdin) => {
    const { stdout, stderr } = await shader(args, { stdin, isTTY: true });
    expect(stdout + stderr).toContain('\\u{7}');
    for (const character of '\x07\x9b') expect(stdout + stderr).not.toContain(character);
  });
});

describe('--to hlsl', () => {
  const hlsl = (options: string, stdin: string) => shader(`- --to hlsl ${options}`.trim(), { stdin });
  const vertex = (declarations: string, body: string, inputs = '') => `${declarations}
    %position = variable output vec4<f32> [builtin = position]
    function @main() { ${body}; %all: vec4<f32> = construct %x; store %position, %all }
    entry_point vertex @main [inputs(${inputs}), outputs(%position)]`;

  test.each(['a.spv', 'a.ir'])('translates %s', async (name) => {
    const expected = { status: 0, stdout: expect.stringContaining('SV_Target0'), stderr: '' };
    expect(await shader(`${name} --to hlsl`)).toEqual(expected);
  });

  test('--entry picks one entry point', async () => {
    const text =
      'function @first() {}; function @second() {}; entry_point fragment @first; entry_point fragment @second';
    const { stdout } = await hlsl('--entry second', text);
    expect([stdout.includes('first'), stdout.includes('second')]).toEqual([false, true]);
    expect(await hlsl('--entry third', text)).toMatchObject({ status: 2, stderr: expect.stringContaining("'third'") });
  });

  test('--override takes names and ids, numbers and booleans', async () => {
    const text = vertex(
      '%on = override bool = false [id = 3]; %gain = override f32 = 1.0; %seed = override u64 = 0',
      '%f: f32 = convert %seed; %x = select %on, %gain, %f',
    );
    const { stdout } = await hlsl('--override 3=true --override gain=-2.5 --override seed=9007199254740993', text);
    for (const value of ['true', '-2.5', '0x20000000000001']) expect(stdout).toContain(value);
    expect((await hlsl('--override nothing=1', text)).status).toBe(2);
  });

  test('--flip-y negates y', async () => {
    const text = vertex('', '%x = sqrt 2.0');
    expect((await hlsl('', text)).stdout).not.toMatch(/\.y = -/);
    expect((await hlsl('--flip-y', text)).stdout).toMatch(/\.y = -/);
  });

  test('says which bindings --shader-model 5.0 moves', async () => {
    const text = vertex(
      'struct $U { x: f32 [offset = 0] }; %u = variable uniform $U [group = 2, binding = 30]',
      '%p = access %u, 0; %x = load %p',
    );
    expect((await hlsl('', text)).stderr).toBe('');
    expect((await hlsl('--shader-model 5.0', text)).stderr).toContain("'u' moved from group 2, binding 30 to");
  });

  test('says what the host must supply', async () => {
    const text = vertex(
      '%in = variable input u32 [builtin = base_vertex]',
      '%i = load %in; %x: f32 = convert %i',
      '%in',
    );
    expect(await hlsl('', text)).toMatchObject({ status: 0, stderr: expect.stringContaining('must hold') });
    expect(await hlsl('--zero-bases', text)).toMatchObject({ status: 0, stderr: '' });
  });

  test('--ignore-point-size drops a size that is refused without it', async () => {
    const text = `%size = variable output f32 [builtin = point_size]
      function @main() { store %size, 4.0 }
      entry_point vertex @main [outputs(%size)]`;
    expect(await hlsl('', text)).toMatchObject({ status: 1, stderr: expect.stringContaining('point size') });
    expect((await hlsl('--ignore-point-size', text)).status).toBe(0);
  });

  test('says which flags the code needs', async () => {
    const { stderr } = await hlsl('--shader-model 6.2', vertex('', '%h = sqrt 2.0f16; %x: f32 = convert %h'));
    expect(stderr).toContain('compile the output with -enable-16bit-types');
  });
});
