// Known faults. When one is fixed, its case moves to the table of its topic.
import { absent, type Case, compute, expectCode, fragment, program } from './testing/cases.js';

const color = '%c = variable output f32 [location = 0]';

const faults: Case[] = [
  [
    'a wave operation in an index stays out of the branches of a store',
    program(
      'i j: u32',
      '%v = variable array<vec2<f32>, 4>; %0 = subgroup_add %i; %1 = access %v, %0, %j; store %1, 1.0',
    ),
    absent('v[WaveActiveSum'),
  ],
  [
    'a relaxed value is widened after passing through a variable',
    program(
      'a: f32',
      '%h = add %a, %a [relaxed]; %0 = variable f32; store %0, %h; %1 = load %0; %2 = multiply %1, %1; store %c, %2',
      color,
    ),
    absent('h * h'),
  ],
  [
    'a precise variable without a name stays precise',
    program(
      'a: f32',
      '%0 = variable f32 [precise]; %1 = multiply %a, %a; store %0, %1; %2 = load %0; %3 = add %2, %a; store %c, %3',
      color,
    ),
    'precise float',
  ],
  [
    'a zero divisor is guarded after passing through a variable',
    program(
      'a: u32',
      '%0 = variable u32; store %0, 0u; %1 = load %0; %2 = divide %a, %1; %3: f32 = convert %2; store %c, %3',
      color,
    ),
    absent('a / 0u'),
  ],
  [
    'an integer literal keeps its type after passing through a variable',
    program(
      'a: i32',
      '%0 = variable i32; store %0, 1; %1 = load %0; %2 = shift_left %1, %a; %3: f32 = convert %2; store %c, %3',
      color,
    ),
    absent('(1 << a'),
  ],
  [
    "a demotion stays out of a loop's header",
    program('a: f32', '%p = less %a, 1.0; loop { if %p { break } } continuing { demote }'),
    'discard;',
  ],
  [
    'an array length calls no helper',
    compute(
      '%n = override i32 = 7 [id = 0]; %m = modulo %n, 4; %t = variable workgroup array<u32, %m = 3>',
      '%0 = access %t, 0u; store %0, 1u',
    ),
    absent('mod(n'),
  ],
  [
    'an output is not named as a macro is',
    fragment(
      '%k = override f32 = 1.0 [id = 0]; %OVERRIDE_0 = variable output f32 [location = 0]',
      'store %OVERRIDE_0, %k',
    ),
    /^(?!.*#define (\w+) .*float \1 :)/,
  ],
  [
    'a coherent member makes its buffer coherent',
    fragment(
      'struct $B { n: u32 [offset = 0, coherent] }; %b = variable storage $B [group = 0, binding = 1]',
      '%0 = access %b, 0u; store %0, 1u',
    ),
    'globallycoherent',
  ],
  [
    'a load at an offset has one flat coordinate',
    program(
      'u v: i32',
      '%0: vec2<i32> = construct %u, %v; %1 = texture_load %t, coordinates = %0, level = 0, offset = vec2<i32>(1, 2); %2 = extract %1, 0u; store %c, %2',
      `${color}; %t = variable handle texture<2d, f32> [group = 0, binding = 0]`,
    ),
    absent('int3(int2('),
  ],
  ...['String', 'DispatchNodeInputRecord', 'UAV_MEMORY', 'GROUP_SYNC', 'DEVICE_SCOPE'].map((name): Case => [
    `${name} is reserved`,
    fragment(`%${name} = variable private f32`, `store %${name}, 1.0`),
    absent(`float ${name};`),
  ]),
];

for (const [title, source, expected] of faults) it.failing(title, () => expectCode(source, expected));
