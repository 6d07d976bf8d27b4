import { disassemble, parse } from '@shader/ir';
import { type HlslOptions, writeHlsl } from './index.js';
import { absent, type Case, compute, fragment, fxc, program, refusal, write, writes } from './testing/cases.js';

describe('overrides', () => {
  const source = compute(
    `%size = override u32 = 8 [id = 3]; %twice = multiply %size, 2u; %unused = override bool = true [id = 4]
     %tile = variable workgroup array<u32, %twice = 16>`,
    '%0 = access %tile, 0u; store %0, %size',
    'workgroup_size(%size, 1u, 1u)',
  );
  writes([
    [
      'without a value, one is a macro',
      source,
      [
        '#ifndef OVERRIDE_3 #define OVERRIDE_3 8u #endif static const uint size = OVERRIDE_3;',
        'twice = size * 2u',
        'tile[twice]',
        '[numthreads(size, 1, 1)]',
      ],
    ],
    ['a value is given by name', source, ['size = 4u', absent('#')], { overrides: { size: 4 } }],
    ['or by id', source, 'size = 4u', { overrides: { 3: 4 } }],
  ]);
  it('are listed if they are used and open', () => {
    expect(write(source).macros).toEqual([{ macro: 'OVERRIDE_3', name: 'size', id: 3, type: 'uint', default: '8u' }]);
    expect(write(source, { overrides: { size: 4 } })).toMatchObject({
      macros: [],
      entryPoints: [{ workgroupSize: [4, 1, 1] }],
    });
  });
  it('need a value if they have no default', () => {
    const open = fragment('%k = override f32; %c = variable output f32 [location = 0]', 'store %c, %k');
    expect(() => write(open)).toThrow(refusal('needs a value', 'option'));
  });

  const sized = (length: string, count: number) =>
    compute(
      `%n = override i32 = 7 [id = 0]; %f = override f32 = 2.0 [id = 1]; ${length}
      %t = variable workgroup array<u32, %m = ${count}>`,
      '%0 = access %t, 0u; store %0, 1u',
    );
  const fromFloat = sized('%m: i32 = convert %f', 2);
  writes([
    ['a length calls no helper', sized('%m = modulo %n, 4', 3), ['int m = n - int(4) * (n / int(4)) + ', 't[m]']],
    ['nor chooses', sized('%p = less %n, 0; %m = select %p, 1, %n', 7), 'm = int(p) * 1 + int(!p) * n;'],
    ['nor takes a component', sized('%v: vec2<i32> = construct 1, %n; %m = extract %v, 1u', 7), 'm = n;'],
    ['any other is worked out', fromFloat, 't[5]', { overrides: { f: 5.5 } }],
    [
      'an output is not named as a macro is',
      fragment(
        '%k = override f32 = 1.0 [id = 0]; %OVERRIDE_0 = variable output f32 [location = 0]',
        'store %OVERRIDE_0, %k',
      ),
      'float OVERRIDE_0_1 : SV_Target0',
    ],
  ]);
  it('need a value if only a macro could give such a length', () =>
    expect(() => write(fromFloat)).toThrow(refusal("the option 'overrides'")));
});

describe('names', () => {
  const named = (name: string) =>
    program(
      'a: f32',
      `%${JSON.stringify(name)} = modulo %a, %a; store %c, %${JSON.stringify(name)}`,
      '%c = variable output f32 [location = 0]',
    );
  const renames = [
    ['albedo', 'albedo'],
    ['register', 'register_1'],
    ['float3x4', 'float3x4_1'],
    ['lerp', 'lerp_1'],
    ['PASS', 'PASS_1'],
    ...[
      'String',
      'DispatchNodeInputRecord',
      'UAV_MEMORY',
      'GROUP_SYNC',
      'DEVICE_SCOPE',
      'RAYQUERY_FLAG_NONE',
      'D3DX',
    ].map((name) => [name, `${name}_1`]),
    ['mod', 'mod_1'],
    ['output', 'output_1'],
    ['main', 'main_1'],
    ['__proto__', '_proto_'],
    ['constructor', 'constructor'],
    ['größe', 'gr_e'],
    ['色', '_'],
    ['a\n#error b', 'a_error_b'],
    ['x*/ y // z', 'x_y_z'],
    ['_1', 'v1'],
  ];
  writes(renames.map(([name, emitted]): Case => [JSON.stringify(name), named(name), `float ${emitted} = mod(a, a);`]));
  it('of the interface are reported', () => {
    const source =
      '%"half" = variable storage u32 [group = 0, binding = 1]; function @f() { store %"half", 1u }; entry_point fragment "pass" @f';
    expect(write(source)).toMatchObject({
      entryPoints: [{ name: 'pass', emittedName: 'pass_1', stage: 'fragment' }],
      bindings: [{ name: 'half', emittedName: 'half_1' }],
    });
  });
});

const twoStages = `%g = variable private f32
  %p = variable output vec4<f32> [builtin = position]; %c = variable output f32 [location = 0]
  function @set(%x: ptr<private, f32>) { store %x, 1.0 }
  function @vs() { call @set(%g); store %p, vec4<f32>(1.0) }
  function @fs() { %0 = load %g; %1 = asinh %0; store %c, %1 }
  entry_point vertex @vs [outputs(%p)]; entry_point fragment @fs [outputs(%c)]`;

it('writes all entry points, or the one asked for', () => {
  expect(write(twoStages).entryPoints).toMatchObject([{ name: 'vs' }, { name: 'fs' }]);
  const { code, entryPoints } = write(twoStages, { entryPoint: 'vs' });
  expect(entryPoints).toHaveLength(1);
  expect(code).not.toContain('asinh');
});

it('leaves the module as it was, and writes the same again', () => {
  const module = parse(twoStages);
  const state = () => [disassemble(module), module.valueCount, module.types.count, module.warnings.length];
  const [before, first] = [state(), writeHlsl(module)];
  writeHlsl(module, { ...fxc, flipY: true });
  expect(writeHlsl(module)).toEqual(first);
  expect(state()).toEqual(before);
});

it.each([
  [{ shaderModel: '4.0' }, 'the shader model must be one of'],
  [{ entryPoint: 'gs' }, "no entry point 'gs'"],
  [{ overrides: { nothing: 1 } }, 'nothing'],
])('refuses the options %j', (options, message) => {
  expect(() => write(twoStages, options as HlslOptions)).toThrow(refusal(message, 'option'));
});
