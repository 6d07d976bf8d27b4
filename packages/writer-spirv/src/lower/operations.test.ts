import { textureOverloads } from '@shader/conformance/textures';
import { absent, compute, fragment, listingOf, operation, refuses, writes } from '../testing/cases.js';

const selection = (type: string) => operation(`a b: ${type}, c: bool`, 'select %c, %a, %b');
const helperLoad = (before: string) =>
  fragment(
    '%helper = variable input bool [builtin = helper_invocation, volatile]; %p = variable private bool',
    `${before}\n%0 = load %helper; store %p, %0`,
  );

writes(
  [
    ['a b: f32', 'remainder %a, %b', 'OpFRem'],
    ['a b: f32', 'modulo %a, %b', 'OpFMod'],
    ['a b: i32', 'remainder %a, %b', 'OpSRem'],
    ['a b: i32', 'modulo %a, %b', 'OpSMod'],
    ['a b: u32', 'remainder %a, %b', 'OpUMod'],
    ['a: f32', 'round %a', 'RoundEven'],
    ['a b: f32', 'not_equal %a, %b', 'OpFUnordNotEqual', 'bool'],
    ['a b: bool', 'equal %a, %b', 'OpLogicalEqual'],
    ['a b: u32', 'less %a, %b', 'OpULessThan', 'bool'],
    ['a: i32, b: u32', 'shift_right %a, %b', 'OpShiftRightArithmetic'],
    ['a: u32, b: i32', 'shift_right %a, %b', 'OpShiftRightLogical'],
    ['a: u32', 'first_leading_bit %a', 'FindUMsb'],
    ['a: u32', 'sign %a', 'UMin %a %uint_1'],
    ['a: u32', 'abs %a', 'OpStore %kept %a'],
    ['a b: vec2<i32>', 'dot %a, %b', /OpIMul %v2int %a %b[^]*%result = OpIAdd/, 'i32'],
    ['a: mat2x2<f32>, b: f32', 'scale %a, %b', 'OpMatrixTimesScalar'],
    ['a: vec2<f32>, b: mat2x2<f32>', 'matrix_multiply %a, %b', 'OpVectorTimesMatrix'],
    ['a: u16', 'convert %a', /OpUConvert %uint %a\n%result = OpBitcast %int/, 'i32'],
    ['a: f32', 'convert %a', 'OpFUnordNotEqual %bool %a %float_0', 'bool'],
    ['a: bool', 'convert %a', 'OpSelect %float %a %float_1 %float_0', 'f32'],
    ['a: f32', 'construct %a', 'OpCompositeConstruct %v2float %a %a', 'vec2<f32>'],
    ['a: f32', 'frexp_exponent %a', /FrexpStruct %a\n%result = OpCompositeExtract %int _ 1/, 'i32'],
    ['a: vec2<f32>, i: u32', 'extract %a, %i', 'OpVectorExtractDynamic', 'f32'],
    ['a: mat2x2<f32>, i: u32', 'extract %a, %i, 1', /OpStore _ %a\n_ = OpAccessChain \S+ _ %i %int_1/, 'f32'],
    ['a: array<f32, 2>, i: u32', 'insert %a, 1.0, %i', /OpStore _ %float_1\n%result = OpLoad/],
    ['i: u32', 'extract array<f32, 2>(1.0, 2.0), %i', /OpVariable \S+ Function _\n/, 'f32'],
    ['a: f32, i: i32', 'subgroup_broadcast %a, %i', 'OpGroupNonUniformShuffle'],
    ['a: f32', 'subgroup_broadcast %a, 2', 'OpGroupNonUniformBroadcast %float %uint_3 %a %uint_2'],
    ['a: f32, i: u32', 'quad_broadcast %a, %i', /(OpGroupNonUniformQuadBroadcast[^]*){4}/],
  ].map(([given, text, expected, type]) => [`${text} of ${given}`, operation(given, text, type), expected]),
);

writes([
  ['before 1.4, a condition is as wide as the vectors', selection('vec2<f32>'), 'OpCompositeConstruct %v2bool %c %c'],
  [
    'before 1.4, matrices are selected by index',
    selection('mat2x2<f32>'),
    [' %b %a\n', 'OpSelect %uint %c %uint_1 %uint_0'],
  ],
  ['from 1.4, anything is selected', selection('mat2x2<f32>'), 'OpSelect %mat2v2float %c %a %b', { version: '1.4' }],
  [
    'a compare-exchange lists the new value first',
    compute('%w = variable workgroup atomic<i32>', '%0 = atomic_compare_exchange %w, 5, 6 [scope = workgroup]'),
    'OpAtomicCompareExchange %int %w %uint_2 %uint_0 %uint_0 %int_6 %int_5',
  ],
  [
    'a barrier acquires and releases',
    compute('', 'barrier [memory(workgroup)]'),
    'OpControlBarrier %uint_2 %uint_2 %uint_264',
  ],
  [
    'a barrier at which nobody waits',
    compute('', 'barrier [execution = invocation, visibility = device, memory(storage)]'),
    ['OpMemoryBarrier %uint_1 %uint_72', absent('OpControlBarrier')],
  ],
  ['before 1.6, only an instruction sees a demotion', helperLoad('demote'), 'OpIsHelperInvocationEXT'],
  ['in 1.6, the built-in does', helperLoad('demote'), 'OpLoad %bool %helper', { version: '1.6' }],
  ['with no demotion, the built-in serves', helperLoad(''), absent('Demote')],
]);

refuses('unsupported', [
  [
    'query on a subpass input',
    textureOverloads().find(({ title }) => title.startsWith('samples texture<subpass')).source,
  ],
  ["'sin' on f64", operation('a: f64', 'sin %a')],
  ["'count_one_bits' on u64", operation('a: u64', 'count_one_bits %a')],
  ['16-bit atomics', compute('%w = variable workgroup u16', '%0 = atomic_add %w, 1u16')],
  ['derivatives in a compute shader', compute('%p = variable private f32', '%0 = dpdx 1.0; store %p, %0')],
]);

describe('textures', () => {
  const masks = {
    Bias: /bias/,
    Lod: /^level/,
    Grad: /gradients/,
    ConstOffset: /^offset$/,
    Offset: /dynamic/,
    ConstOffsets: /offsets/,
    MinLod: /min_level/,
  };
  const reads = textureOverloads().filter(({ operation }) => /sample$|gather|load/.test(operation));

  test('each read has the instruction, operands and coordinates of its overload', () => {
    for (const { title, source, operation, texture, choices, coordinateCount } of reads) {
      const listing = listingOf(source);
      const { op, operands } = listing.lines.find((line) => /^Image(?!$)/.test(line.op));
      const has = (pattern: RegExp) => choices.some((choice) => pattern.test(choice));
      const compares = has(/reference/) ? 'Dref' : '';
      const kind = {
        sample: `Sample${compares}${has(/^level|gradients/) ? 'Explicit' : 'Implicit'}Lod`,
        gather: `${compares}Gather`,
        load: texture.format || texture.dimension === 'subpass' ? 'Read' : 'Fetch',
      }[operation];
      const mask = Object.keys(masks).filter((name) => has(masks[name]));
      const coordinates = listing.at(listing.at(operands[2]).operands[0]);
      expect([
        title,
        op,
        operands.find((operand) => !operand.startsWith('%')) ?? '',
        Number(coordinates.op === 'TypeVector' ? coordinates.operands[1] : 1),
      ]).toEqual([
        title,
        `Image${has(/sparse/) ? 'Sparse' : ''}${kind}`,
        [...mask, ...(texture.multisampled ? ['Sample'] : [])].join('|'),
        (coordinateCount || 2) + Number(has(/layer/)),
      ]);
    }
  });

  const query = (text: string, type: string) =>
    fragment(
      `%t = variable handle texture<2d, f32, ${type}> [group = 0, binding = 0]`,
      `%0 = ${text} %t; %v = variable ${text.endsWith('size') ? 'vec2<u32>' : 'u32'}; store %v, %0`,
    );
  writes([
    [
      'a size leaves out the layers',
      query('texture_size', 'arrayed'),
      /SizeLod %v3uint _ %uint_0\n_ = OpVectorShuffle %v2uint _ _ 0 1/,
    ],
    ['the layers come last', query('texture_layers', 'arrayed'), 'OpCompositeExtract %uint _ 2'],
    ['a multisampled size takes no level', query('texture_size', 'multisampled'), 'OpImageQuerySize %v2uint'],
    ['a storage size takes no level', query('texture_size', 'r32float'), 'OpImageQuerySize %v2uint'],
  ]);
});
