import { absent, compute, refuses, write, writes } from '../testing/cases.js';

const sink = (type: string) => `%out = variable storage ${type} [group = 0, binding = 0]`;
const sized = (declarations: string) => compute(declarations, '', 'workgroup_size(%n, 2u, 1u)');
const tile = (declarations: string) =>
  compute(`${declarations}; %tile = variable workgroup array<f32, %n = 1>`, '%e = access %tile, 0; store %e, 1.0');
const fromFloat = '%f = override f32; %root = sqrt %f; %n: u32 = convert %root';

test('overrides without an id take the free ones, whichever are given', () => {
  const source = compute(
    '%a = override f32; %b = override bool = true [id = 0]; %c = override i32 = 2; %d = override u32 = 3',
  );
  expect(write(source, { overrides: { c: 5 } }).specializationConstants).toEqual([
    { name: 'a', id: 1, hasDefault: false },
    { name: 'b', id: 0, hasDefault: true },
    { name: 'd', id: 3, hasDefault: true },
  ]);
});

const derived = (type: string) =>
  compute(
    `%a = override ${type} = 3; %sum = add %a, %a; %b = override ${type} = %sum [id = 5]; ${sink(type)}`,
    'store %out, %b',
  );

test('an override whose default is an expression can be set', () => {
  expect(write(derived('u32')).specializationConstants).toContainEqual({ name: 'b', id: 5, hasDefault: true });
});

writes([
  [
    'a default that is an expression holds while two constants of one id differ',
    derived('u32'),
    [
      'OpDecorate %b SpecId 5\nOpDecorate _ SpecId 5',
      '%b = OpSpecConstant %uint 0\n_ = OpSpecConstant %uint 1',
      'IEqual %b _\n_ = OpSpecConstantOp %uint Select _ %b %sum',
    ],
  ],
  ['a function makes that choice for a float', derived('f32'), 'OpFOrdEqual %bool %b _\n_ = OpSelect %float _ %b _'],
  [
    'a default of given overrides is a literal',
    derived('f32'),
    '%b = OpSpecConstant %float 2',
    { overrides: { a: 1 } },
  ],
  [
    'an integer expression is a specialisation constant',
    compute(`%a = override i32 = 1; %b = multiply %a, 3; %c: u32 = bitcast %b; ${sink('u32')}`, 'store %out, %c'),
    ['%b = OpSpecConstantOp %int IMul %a %int_3', '%c = OpSpecConstantOp %uint IAdd %b %uint_0'],
  ],
  [
    'a float expression is computed by each function that uses it, before its body',
    compute(
      `%a = override f32 = 1.0; %b = sin %a; ${sink('f32')}; function @f() { if true { store %out, %b } }`,
      'call @f(); store %out, %b',
    ),
    [/(OpLabel\n_ = OpExtInst %float _ Sin %a\n[^]*){2}/, absent('OpSpecConstantOp')],
  ],
  [
    'an initial value that is no constant is stored before the entry point runs',
    compute(
      `%a = override f32 = 1.0; %b = negate %a; %p = variable private f32 = %b; ${sink('f32')}`,
      '%0 = load %p; store %out, %0',
    ),
    /_ = OpFNegate %float %a\nOpStore %p _\n_ = OpFunctionCall %void %main\n/,
  ],
  [
    'a given override is a constant',
    compute(`%a = override f32 = 1.0 [id = 9]; ${sink('f32')}`, 'store %out, %a'),
    ['OpStore _ %float_2_5', absent('SpecId')],
    { overrides: { 9: 2.5 } },
  ],
  ['a length stays open', tile('%a = override u32; %n = add %a, 1u'), 'OpTypeArray %float %n'],
  ['a length from given floats', tile(fromFloat), 'OpTypeArray %float %uint_3', { overrides: { f: 9 } }],
  ['a workgroup size from given floats', sized(fromFloat), 'LocalSize 3 2 1', { overrides: { f: 9 } }],
  [
    'an open workgroup size before 1.6',
    sized('%n = override u32 = 8'),
    ['LocalSize 8 2 1', 'BuiltIn WorkgroupSize', 'OpSpecConstantComposite %v3uint %n %uint_2 %uint_1'],
  ],
  [
    'an open workgroup size in 1.6',
    sized('%n = override u32 = 8'),
    ['OpExecutionModeId %main LocalSizeId %n %uint_2 %uint_1', absent('WorkgroupSize')],
    { version: '1.6' },
  ],
]);

test.each([
  ['%n = override i32 = 8', [8, 2, 1]],
  ['%n = override u32', undefined],
  ['%n = override u32 = 0', undefined],
])('the reported workgroup size under %s', (declaration, size) => {
  expect(write(sized(declaration)).entryPoints[0].workgroupSize).toEqual(size);
});

const subgroupSized = compute('%n = override u32', '', 'workgroup_size(64u, 1u, 1u), subgroup_size(%n)');

test('a subgroup size is reported', () => {
  expect(write(subgroupSized, { overrides: { n: 16 } }).entryPoints[0].subgroupSize).toBe(16);
});

refuses('unsupported', [
  ["compute this size; give override 'f' a value", tile(fromFloat)],
  ["give override 'f' a value", sized(fromFloat)],
  ["the subgroup size is not known; give override 'n' a value", subgroupSized],
]);
refuses('option', [
  ['the length of an array is 0', tile('%n = override u32 = 1'), { overrides: { n: 0 } }],
  ['a workgroup size is -1', sized('%n = override i32 = 1'), { overrides: { n: -1 } }],
  ['a workgroup size cannot be worked out', sized(fromFloat), { overrides: { f: -1 } }],
]);
