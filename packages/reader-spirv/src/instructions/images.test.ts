import { bind, codeOf, type Fixture, linesOf, refusalOf, variable } from '../testing/fixture.js';

/** The image `%t` and the sampler `%f`, loaded as `%image` and `%filter`, and combined as `%both`. */
function withImage(type: string, body: string, { head = '', globals = '', functions = '' } = {}): Fixture {
  return {
    head: bind('t', 'f') + head,
    globals: `%type = OpTypeImage ${type}  %combined = OpTypeSampledImage %type
      ${variable('t', 'UniformConstant', '%type')} ${variable('f', 'UniformConstant', '%sampler')}
      %sparse = OpTypeStruct %uint %vec4  %offset = OpConstantNull %ivec2  ${globals}`,
    body: `%image = OpLoad %type %t  %filter = OpLoad %sampler %f  %both = OpSampledImage %combined %image %filter
      ${body}`,
    functions,
  };
}

const sampled = (dimension: string, arrayed = 0) => `%float ${dimension} 0 ${arrayed} 0 1 Unknown`;
const plain = sampled('2D');
const layered = sampled('2D', 1);
const multisampled = '%float 2D 0 0 1 1 Unknown';
const storage = '%float 2D 0 0 0 2 Rgba8';
const sample = (operands: string) => `texture_sample(t, sampler = f, coordinates = ${operands})`;
const declarations = (fixture: Fixture) =>
  linesOf(fixture).flatMap((line) => /^%(\w+) = variable handle (.*) \[/.exec(line)?.slice(1).join(': ') ?? []);

// prettier-ignore
test.each([
  [plain, 'SampleImplicitLod %vec4 %both %p2', sample('p2')],
  [plain, 'SampleImplicitLod %vec4 %both %p4', sample('swizzle(p4, xy)')],
  [sampled('1D', 1), 'SampleImplicitLod %vec4 %both %p2', sample('extract(p2, 0u), layer = extract(p2, 1u)')],
  [layered, 'SampleImplicitLod %vec4 %both %p3', sample('swizzle(p3, xy), layer = extract(p3, 2u)')],
  [sampled('Cube', 1), 'SampleImplicitLod %vec4 %both %p4', sample('swizzle(p4, xyz), layer = extract(p4, 3u)')],
  [sampled('3D'), 'SampleExplicitLod %vec4 %both %p3 Lod %x', sample('p3, level = x')],
  [plain, 'SampleImplicitLod %vec4 %both %p2 Bias|ConstOffset|MinLod %x %offset %y',
    sample('p2, bias = x, offset = vec2<i32>(0), minLevel = y')],
  [sampled('1D'), 'SampleExplicitLod %vec4 %both %z Grad %x %y', sample('z, gradientX = x, gradientY = y')],
  [plain, 'SampleDrefExplicitLod %float %both %p2 %x Lod %y', sample('p2, reference = x, level = y')],
  [sampled('1D'), 'SampleProjDrefImplicitLod %float %both %p4 %x',
    sample('divide(extract(p4, 0u), extract(p4, 1u)), reference = divide(x, extract(p4, 1u))')],
  [plain, 'SampleProjImplicitLod %vec4 %both %p3',
    sample('divide(swizzle(p3, xy), construct<vec2<f32>>(extract(p3, 2u)))')],
  [plain, 'Gather %vec4 %both %p2 %2 Offset %i2',
    'texture_gather(t, sampler = f, coordinates = p2, offset = i2, component = 2u)'],
  [plain, 'DrefGather %vec4 %both %p2 %x', 'texture_gather(t, sampler = f, coordinates = p2, reference = x)'],
  [plain, 'Fetch %vec4 %image %i2', 'texture_load(t, coordinates = i2, level = 0)'],
  [layered, 'Fetch %vec4 %image %i3 Lod %i',
    'texture_load(t, coordinates = swizzle(i3, xy), layer = extract(i3, 2u), level = i)'],
  [multisampled, 'Fetch %vec4 %image %i2 Sample %i', 'texture_load(t, coordinates = i2, sample = i)'],
  [sampled('Buffer'), 'Fetch %vec4 %image %i', 'texture_load(t, coordinates = i)'],
  [storage, 'Read %float %image %i2', 'extract(texture_load(t, coordinates = i2), 0u)'],
  ['%float Cube 0 1 0 2 R32f', 'Read %vec4 %image %i3', 'texture_load(t, coordinates = i3)'],
  ['%float SubpassData 0 0 0 2 Unknown', 'Read %vec4 %image %offset', 'texture_load(t)'],
  [plain, 'QuerySizeLod %uvec2 %image %i', 'texture_size(t, level = i)'],
  [layered, 'QuerySizeLod %ivec3 %image %i',
    'bitcast<vec3<i32>>(construct<vec3<u32>>(texture_size(t, level = i), texture_layers(t)))'],
  [storage, 'QuerySize %uvec2 %image', 'texture_size(t)'],
  [plain, 'QueryLevels %uint %image', 'texture_levels(t)'],
  [multisampled, 'QuerySamples %uint %image', 'texture_samples(t)'],
  [layered, 'QueryLod %vec2 %both %p2', 'texture_lod(t, sampler = f, coordinates = p2)'],
])('on %s, OpImage%s', (type, instruction, code) => {
  expect(codeOf(withImage(type, `%r = OpImage${instruction}`))).toBe(code);
});

test('pads a written texel to four channels', () => {
  expect(codeOf(withImage(storage, 'OpImageWrite %image %i2 %p2'))).toBe(
    'texture_store t, coordinates = i2, texel = construct<vec4<f32>>(p2, 0.0, 0.0)',
  );
});

test('gives the status of a sparse read to the test of residency', () => {
  const body = `%r = OpImageSparseSampleImplicitLod %sparse %both %p2  %status = OpCompositeExtract %uint %r 0
    %resident = OpImageSparseTexelsResident %bool %status`;
  expect(codeOf(withImage(plain, body))).toContain(
    'is_resident(extract(texture_sample<$SparseResult>(t, sampler = f, coordinates = p2), 0u))',
  );
});

test('relaxes the texel and not its coordinates', () => {
  const fixture = withImage(plain, '%r = OpImageSampleImplicitLod %vec4 %both %p4', {
    head: 'OpDecorate %r RelaxedPrecision',
  });
  expect(codeOf(fixture)).toBe(`${sample('swizzle(p4, xy)')} [relaxed]`);
});

test.each([
  ['MakeTexelVisible|NonPrivateTexel %1', 'coherent'],
  ['VolatileTexel', 'volatile'],
])('%s makes the image %s', (operands, flag) => {
  expect(linesOf(withImage(storage, `%r = OpImageRead %vec4 %image %i2 ${operands}`))[0]).toContain(flag);
});

describe('tracing', () => {
  test('goes through copies, OpImage and OpSampledImage', () => {
    const body = `%copy = OpCopyObject %combined %both  %split = OpImage %type %copy
      %pointer = OpCopyObject %f_ptr %f  %again = OpLoad %sampler %pointer
      %joined = OpSampledImage %combined %split %again  %r = OpImageSampleImplicitLod %vec4 %joined %p2`;
    expect(codeOf(withImage(plain, body))).toBe(sample('p2'));
  });

  test.each([
    ['%r = OpImageFetch %vec4 %one %i2', 'OpImageFetch: the image'],
    ['%r = OpImageQueryLevels %uint %filter', 'OpImageQueryLevels: the image'],
    ['%r = OpImageSampleImplicitLod %vec4 %image %p2', 'OpImageSampleImplicitLod: the sampler'],
    ['%split = OpImage %type %both  %r = OpImageGather %vec4 %split %p2 %0', 'OpImageGather: the sampler'],
    ['%r = OpImageQueryLevels %uint %loop  %loop = OpCopyObject %type %loop', 'OpImageQueryLevels: the image'],
  ])('fails for %s', (body, start) => {
    expect(refusalOf(withImage(plain, body))).toBe(`invalid: ${start} of % is not found in any variable or parameter`);
  });
});

describe('an array of combined image samplers', () => {
  const withArray = (head: string, body: string, functions = ''): Fixture => ({
    head: bind('all') + head,
    globals: `%type = OpTypeImage ${plain}  %combined = OpTypeSampledImage %type  %array = OpTypeRuntimeArray %combined
      ${variable('all', 'UniformConstant', '%array')}  %element_ptr = OpTypePointer UniformConstant %combined
      %takes_one = OpTypeFunction %void %combined  %takes_image = OpTypeFunction %void %type`,
    body: `%index = OpCopyObject %uint %u  %element = OpAccessChain %element_ptr %all %index
      %both = OpLoad %combined %element  %image = OpImage %type %both  ${body}`,
    functions,
  });
  const query = '%r = OpImageQueryLevels %uint %image';

  test('is indexed uniformly by default', () => {
    expect(codeOf(withArray('', query))).toBe('texture_levels(access(all, u))');
  });

  test.each(['%index', '%element', '%both', '%image'])('is indexed non-uniformly if %s says so', (id) => {
    expect(codeOf(withArray(`OpDecorate ${id} NonUniform`, query))).toBe(
      'texture_levels(access(all, u) [non_uniform])',
    );
  });

  test('is indexed non-uniformly if only a callee says so', () => {
    const callee = `%callee = OpFunction %void None %takes_one  %given = OpFunctionParameter %combined  %start = OpLabel
      %inner = OpImage %type %given  %levels = OpImageQueryLevels %uint %inner  OpReturn  OpFunctionEnd`;
    const fixture = withArray('OpDecorate %inner NonUniform', '%r = OpFunctionCall %void %callee %both', callee);
    expect(codeOf(fixture)).toContain('access(all, u) [non_uniform]');
  });

  test('stays combined when it is compared with', () => {
    const fixture = withArray('', '%r = OpImageSampleDrefImplicitLod %float %both %p2 %x');
    expect(declarations(fixture)).toEqual(['all: array<combined<texture<2d, f32, depth>>>']);
  });

  test('cannot pass an image alone', () => {
    const callee = `%callee = OpFunction %void None %takes_image  %given = OpFunctionParameter %type  %start = OpLabel
      OpReturn  OpFunctionEnd`;
    expect(refusalOf(withArray('', '%r = OpFunctionCall %void %callee %image', callee))).toBe(
      'unsupported: passing the image of a combined image sampler is not supported',
    );
  });
});

test('a non-uniform texel pointer makes its index so', () => {
  const code = codeOf({
    head: `${bind('all')}  OpDecorate %texel NonUniform`,
    globals: `%type = OpTypeImage %uint 2D 0 0 0 2 R32ui  %array = OpTypeArray %type %4
      ${variable('all', 'UniformConstant', '%array')}
      %element_ptr = OpTypePointer UniformConstant %type  %texel_ptr = OpTypePointer Image %uint`,
    body: `%element = OpAccessChain %element_ptr %all %u  %texel = OpImageTexelPointer %texel_ptr %element %i2 %0
      %r = OpAtomicIAdd %uint %texel %1 %0 %v`,
  });
  expect(code).toBe('atomic_add(texel_pointer(access(all, u) [non_uniform], coordinates = i2), v) [scope = device]');
});

describe('depth and comparison', () => {
  const others = {
    head: 'OpDecorate %t2 Binding 2  OpDecorate %f2 Binding 3',
    globals: '%t2 = OpVariable %t_ptr UniformConstant  %f2 = OpVariable %f_ptr UniformConstant',
  };
  const compare = '%r = OpImageSampleDrefImplicitLod %float %both %p2 %x';
  const firstPairOnly = ['t: texture<2d, f32, depth>', 'f: sampler_comparison', 't2: texture<2d, f32>', 'f2: sampler'];

  test('do not come from the Depth operand', () => {
    const fixture = withImage('%float 2D 1 0 0 1 Unknown', '%r = OpImageSampleImplicitLod %vec4 %both %p2');
    expect(declarations(fixture)).toEqual(['t: texture<2d, f32>', 'f: sampler']);
  });

  test('are inferred for each variable, not for its type', () => {
    expect(declarations(withImage(plain, compare, others))).toEqual(firstPairOnly);
  });

  test('are inferred through parameters, by pointer or by value', () => {
    const fixture = withImage(plain, '%r = OpFunctionCall %void %shade %t %filter', {
      head: others.head,
      globals: `${others.globals}  %takes = OpTypeFunction %void %t_ptr %sampler  %origin = OpConstantNull %vec2`,
      functions: `%shade = OpFunction %void None %takes  %a = OpFunctionParameter %t_ptr
        %b = OpFunctionParameter %sampler  %start = OpLabel  %loaded = OpLoad %type %a
        %pair = OpSampledImage %combined %loaded %b  %lit = OpImageSampleDrefImplicitLod %float %pair %origin %one
        OpReturn  OpFunctionEnd`,
    });
    expect(declarations(fixture)).toEqual(firstPairOnly);
  });

  test('do not spread through integer arguments that equal the ids of variables', () => {
    const numbers = Array.from({ length: 16 }, (_, index) => index);
    const calls = numbers.map((n) => `%call${n} = OpFunctionCall %void %count %int${n}`).join('\n');
    const fixture = withImage(plain, `${compare}  ${calls}`, {
      head: others.head,
      globals: `${others.globals}  %takes = OpTypeFunction %void %int
        ${numbers.map((n) => `%int${n} = OpConstant %int ${n}`).join('\n')}`,
      functions:
        '%count = OpFunction %void None %takes  %n = OpFunctionParameter %int  %start = OpLabel OpReturn OpFunctionEnd',
    });
    expect(declarations(fixture)).toEqual(firstPairOnly);
  });
});
