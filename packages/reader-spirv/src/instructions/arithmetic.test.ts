import { codeOf } from '../testing/fixture.js';

const globals = `%uints = OpTypeStruct %uint %uint  %ints = OpTypeStruct %int %int  %floats = OpTypeStruct %float %float
  %scaled = OpTypeStruct %float %int  %bvec2 = OpTypeVector %bool 2`;

/** The code of one instruction. The types of structs are left out. */
const valueOf = (instruction: string) => codeOf({ globals, body: `%r = ${instruction}` }).replace(/<\$\d+>/, '');

/** Rows of `Opcode=operation`, or of `Opcode` where the operation has its name. */
const rows = (list: string) =>
  list.split(/\s+/).map((row) => [row.split('=')[0], row.split('=')[1] ?? row.toLowerCase()]);

describe('the core', () => {
  test.each(rows(`FAdd=add FSub=subtract FMul=multiply FDiv=divide FRem=remainder FMod=modulo`))(
    'Op%s is %s',
    (opcode, op) => expect(valueOf(`Op${opcode} %float %x %y`)).toBe(`${op}(x, y)`),
  );

  test.each(
    rows(`FNegate=negate QuantizeToF16=quantize_to_f16 DPdx DPdy Fwidth DPdxFine=dpdx_fine DPdyFine=dpdy_fine
      FwidthFine=fwidth_fine DPdxCoarse=dpdx_coarse DPdyCoarse=dpdy_coarse FwidthCoarse=fwidth_coarse`),
  )('Op%s is %s', (opcode, op) => expect(valueOf(`Op${opcode} %float %x`)).toBe(`${op}(x)`));

  test.each([
    ['OpFOrdEqual', 'equal(x, y)'],
    ['OpFOrdNotEqual', 'ordered_not_equal(x, y)'],
    ['OpFOrdLessThan', 'less(x, y)'],
    ['OpFOrdLessThanEqual', 'less_equal(x, y)'],
    ['OpFOrdGreaterThan', 'greater(x, y)'],
    ['OpFOrdGreaterThanEqual', 'greater_equal(x, y)'],
    ['OpFUnordEqual', 'not(ordered_not_equal(x, y))'],
    ['OpFUnordNotEqual', 'not_equal(x, y)'],
    ['OpFUnordLessThan', 'not(greater_equal(x, y))'],
    ['OpFUnordLessThanEqual', 'not(greater(x, y))'],
    ['OpFUnordGreaterThan', 'not(less_equal(x, y))'],
    ['OpFUnordGreaterThanEqual', 'not(less(x, y))'],
  ])('%s treats NaN as %s does', (opcode, code) => expect(valueOf(`${opcode} %bool %x %y`)).toBe(code));

  test.each([
    ['OpLogicalAnd %bool %c %d', 'and(c, d)'],
    ['OpLogicalOr %bool %c %d', 'or(c, d)'],
    ['OpLogicalEqual %bool %c %d', 'equal(c, d)'],
    ['OpLogicalNotEqual %bool %c %d', 'not_equal(c, d)'],
    ['OpIsNan %bvec2 %p2  %all = OpAll %bool %r', 'all(is_nan(p2))'],
    ['OpIsInf %bvec2 %p2  %any = OpAny %bool %r', 'any(is_infinite(p2))'],
    ['OpSelect %vec4 %c %p4 %q4', 'select(c, p4, q4)'],
    ['OpDot %float %p4 %q4', 'dot(p4, q4)'],
    ['OpMatrixTimesScalar %mat2 %m2 %x', 'scale(m2, x)'],
    ['OpMatrixTimesVector %vec2 %m2 %p2', 'matrix_multiply(m2, p2)'],
    ['OpVectorTimesMatrix %vec2 %p2 %m2', 'matrix_multiply(p2, m2)'],
    ['OpTranspose %mat2 %m2', 'transpose(m2)'],
    ['OpOuterProduct %mat2 %p2 %p2', 'construct<mat2x2<f32>>(scale(p2, extract(p2, 0u)), scale(p2, extract(p2, 1u)))'],
    ['OpIAddCarry %uints %u %v', 'construct(add(u, v), convert<u32>(less(add(u, v), u)))'],
    ['OpISubBorrow %uints %u %v', 'construct(subtract(u, v), convert<u32>(less(u, v)))'],
    ['OpSMulExtended %ints %i %j', 'construct(multiply(i, j), multiply_high(i, j))'],
    ['OpSUDot %int %i2 %u2', 'dot(i2, bitcast<vec2<i32>>(u2))'],
    ['OpFAdd %half %h %h', 'add(h, h)'],
    ['OpFConvert %double %h', 'convert<f64>(h)'],
    ['OpBitcast %uvec2 %wide', 'bitcast<vec2<u32>>(wide)'],
  ])('%s', (instruction, code) => expect(valueOf(instruction)).toBe(code));

  test.each([
    ['OpCompositeExtract %float %m2 1 0', 'extract(extract(m2, 1u), 0u)'],
    ['OpCompositeInsert %mat2 %x %m2 1 0', 'insert(m2, x, 1u, 0u)'],
    ['OpVectorExtractDynamic %float %p4 %i', 'extract(p4, i)'],
    ['OpVectorInsertDynamic %vec4 %p4 %x %i', 'insert(p4, x, i)'],
    ['OpCompositeConstruct %vec3 %x %x %x', 'construct<vec3<f32>>(x)'],
    ['OpCompositeConstruct %vec3 %x %p2', 'construct<vec3<f32>>(x, p2)'],
    ['OpVectorShuffle %vec3 %p2 %q4 5 4 1', 'construct<vec3<f32>>(swizzle(q4, wz), extract(p2, 1u))'],
    ['OpVectorShuffle %vec2 %p4 %q4 3 0xFFFFFFFF', 'swizzle(p4, wx)'],
    ['OpUndef %float  %sum = OpFAdd %float %r %x', 'add(0.0, x)'],
  ])('%s', (instruction, code) => expect(valueOf(instruction)).toBe(code));
});

describe('signedness belongs to the opcode', () => {
  test.each(rows('SDiv=divide SRem=remainder SMod=modulo'))('Op%s', (opcode, op) => {
    expect(valueOf(`Op${opcode} %int %i %j`)).toBe(`${op}(i, j)`);
    expect(valueOf(`Op${opcode} %uint %u %i`)).toBe(`bitcast<u32>(${op}(bitcast<i32>(u), i))`);
  });

  test.each(rows('UDiv=divide UMod=remainder'))('Op%s', (opcode, op) => {
    expect(valueOf(`Op${opcode} %uint %u %v`)).toBe(`${op}(u, v)`);
  });

  test.each(rows('IAdd=add ISub=subtract IMul=multiply BitwiseAnd=bit_and BitwiseOr=bit_or BitwiseXor=bit_xor'))(
    'Op%s takes that of its result',
    (opcode, op) => expect(valueOf(`Op${opcode} %int %u %1`)).toBe(`${op}(bitcast<i32>(u), 1)`),
  );

  test.each(rows('LessThan=less LessThanEqual=less_equal GreaterThan=greater GreaterThanEqual=greater_equal'))(
    '%s',
    (name, op) => {
      expect(valueOf(`OpS${name} %bool %u %i`)).toBe(`${op}(bitcast<i32>(u), i)`);
      expect(valueOf(`OpU${name} %bool %u %i`)).toBe(`${op}(u, bitcast<u32>(i))`);
    },
  );

  test.each([
    ['OpIEqual %bool %1 %i', 'equal(1, i)'],
    ['OpShiftRightArithmetic %uint %u %v', 'bitcast<u32>(shift_right(bitcast<i32>(u), v))'],
    ['OpShiftRightLogical %int %i %j', 'bitcast<i32>(shift_right(bitcast<u32>(i), j))'],
    ['OpShiftLeftLogical %ulong %wide %i', 'shift_left(wide, i)'],
    ['OpBitFieldSExtract %uint %u %v %i', 'bitcast<u32>(extract_bits(bitcast<i32>(u), v, i))'],
    ['OpBitFieldInsert %int %i %j %1 %2', 'insert_bits(i, j, 1u, 2u)'],
    ['OpBitCount %uint %wide', 'convert<u32>(count_one_bits(wide))'],
    ['OpConvertSToF %float %u', 'convert<f32>(bitcast<i32>(u))'],
    ['OpConvertUToF %float %i', 'convert<f32>(bitcast<u32>(i))'],
    ['OpConvertFToS %uint %x', 'bitcast<u32>(convert<i32>(x))'],
    ['OpSConvert %ulong %u', 'convert<u64>(bitcast<i32>(u))'],
    ['OpUConvert %uint %s', 'convert<u32>(bitcast<u16>(s))'],
    ['OpExtInst %uint %glsl SMin %u %i', 'bitcast<u32>(min(bitcast<i32>(u), i))'],
    ['OpExtInst %int %glsl UMax %u %i', 'bitcast<i32>(max(u, bitcast<u32>(i)))'],
    ['OpExtInst %uint %glsl FindSMsb %u', 'bitcast<u32>(first_leading_bit(bitcast<i32>(u)))'],
    ['OpExtInst %int %glsl FindUMsb %i', 'bitcast<i32>(first_leading_bit(bitcast<u32>(i)))'],
  ])('%s', (instruction, code) => expect(valueOf(instruction)).toBe(code));
});

describe('GLSL.std.450', () => {
  const groups = [
    [
      '%float',
      'x',
      `Round RoundEven=round Trunc FAbs=abs FSign=sign Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan Sinh
      Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2 Sqrt InverseSqrt=inverse_sqrt Length Normalize`,
    ],
    ['%float', 'x y', 'Atan2 Pow FMin=min FMax=max NMin=number_min NMax=number_max Step Distance Reflect'],
    [
      '%float',
      'x y z',
      'FClamp=clamp NClamp=number_clamp FMix=mix SmoothStep=smooth_step Fma FaceForward=face_forward',
    ],
    ['%vec3', 'p3 p3 x', 'Refract'],
    ['%vec3', 'p3 p3', 'Cross'],
    ['%float', 'x i', 'Ldexp'],
    ['%float', 'm2', 'Determinant'],
    ['%mat2', 'm2', 'MatrixInverse=inverse'],
    ['%int', 'i', 'SAbs=abs SSign=sign FindILsb=first_trailing_bit'],
    ['%int', 'i j', 'SMax=max'],
    ['%int', 'i j j', 'SClamp=clamp'],
    ['%uint', 'u v', 'UMin=min'],
    ['%uint', 'u v v', 'UClamp=clamp'],
    ['%uint', 'p4', 'PackSnorm4x8=pack4x8_snorm PackUnorm4x8=pack4x8_unorm'],
    ['%uint', 'p2', 'PackSnorm2x16=pack2x16_snorm PackUnorm2x16=pack2x16_unorm PackHalf2x16=pack2x16_float'],
    ['%vec4', 'u', 'UnpackSnorm4x8=unpack4x8_snorm UnpackUnorm4x8=unpack4x8_unorm'],
    ['%vec2', 'u', 'UnpackSnorm2x16=unpack2x16_snorm UnpackUnorm2x16=unpack2x16_unorm UnpackHalf2x16=unpack2x16_float'],
    ['%double', 'u2', 'PackDouble2x32=bitcast<f64>'],
    ['%uvec2', 'real', 'UnpackDouble2x32=bitcast<vec2<u32>>'],
  ];

  test.each(groups.flatMap(([type, operands, list]) => rows(list).map((row) => [...row, type, operands])))(
    '%s is %s',
    (name, op, type, operands) => {
      const code = valueOf(`OpExtInst ${type} %glsl ${name} ${operands.replace(/\w+/g, '%$&')}`);
      expect(code).toBe(`${op}(${operands.replaceAll(' ', ', ')})`);
    },
  );

  test.each([
    ['OpExtInst %floats %glsl ModfStruct %x', 'construct(modf_fraction(x), trunc(x))'],
    ['OpExtInst %scaled %glsl FrexpStruct %x', 'construct(frexp_fraction(x), frexp_exponent(x))'],
    ['OpExtInst %double %glsl Refract %real %real %x', 'refract(real, real, convert<f64>(x))'],
  ])('%s', (instruction, code) => expect(valueOf(instruction)).toBe(code));

  test.each([
    ['Modf', '%float', '0 = variable f32; modf_fraction(x); store 0, trunc(x)'],
    ['Frexp', '%uint', '0 = variable u32; frexp_fraction(x); store 0, bitcast<u32>(frexp_exponent(x))'],
  ])('%s stores its second result', (name, type, code) => {
    const body = `%second = OpVariable %pointer Function  %r = OpExtInst %float %glsl ${name} %x %second`;
    expect(codeOf({ globals: `%pointer = OpTypePointer Function ${type}`, body })).toBe(code);
  });
});

describe('subgroups', () => {
  test.each([
    ['Elect %bool %3', 'subgroup_elect()'],
    ['All %bool %3 %c', 'subgroup_all(c)'],
    ['Any %bool %3 %c', 'subgroup_any(c)'],
    ['AllEqual %bool %3 %x', 'subgroup_all_equal(x)'],
    ['Ballot %uvec4 %3 %c', 'subgroup_ballot(c)'],
    ['BallotBitCount %uint %3 ExclusiveScan %u4', 'subgroup_ballot_count(u4) [scan = exclusive]'],
    ['BallotFindMSB %uint %3 %u4', 'subgroup_ballot_last(u4)'],
    ['Broadcast %float %3 %x %1', 'subgroup_broadcast(x, 1u)'],
    ['ShuffleXor %float %3 %x %u', 'subgroup_shuffle_xor(x, u)'],
    ['FAdd %float %3 InclusiveScan %x', 'subgroup_add(x) [scan = inclusive]'],
    ['SMin %uint %3 Reduce %u', 'bitcast<u32>(subgroup_min(bitcast<i32>(u)))'],
    ['LogicalXor %bool %3 Reduce %c', 'subgroup_xor(c)'],
    ['QuadBroadcast %float %3 %x %2', 'quad_broadcast(x, 2u)'],
    ['QuadSwap %float %3 %x %1', 'quad_swap_y(x)'],
  ])('%s', (instruction, code) => expect(valueOf(`OpGroupNonUniform${instruction}`)).toBe(code));

  test('the older extension', () => expect(valueOf('OpSubgroupBallotKHR %uvec4 %c')).toBe('subgroup_ballot(c)'));
});
