import { disassemble, type Module, Op, parse } from '@shader/ir';
import { assemble } from '@shader/spirv/text';
import { readSpirv } from './index.js';
import { codeOf, errorOf, read, sourceOf, variable, wordsOf } from './testing/fixture.js';

describe('the input', () => {
  const fixture = { head: 'OpName %r "größe"', body: '%r = OpFAdd %float %x %one' };
  const bytes = () => Buffer.from(wordsOf(fixture).buffer);

  test.each([
    ['bytes', () => bytes()],
    ['bytes in the other order', () => bytes().swap32()],
    ['unaligned bytes', () => Uint8Array.from([0, ...bytes()]).subarray(1)],
    ['an ArrayBuffer', () => bytes().buffer],
  ])('may be %s', (_, input) => {
    const text = disassemble(readSpirv(input()));
    expect(text).toBe(disassemble(read(fixture)));
    expect(text).toContain('größe');
  });

  test.each(['1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6'] as const)('may be of version %s', (version) => {
    expect(disassemble(readSpirv(assemble(sourceOf(fixture), { version })))).toBe(disassemble(read(fixture)));
  });

  test('is left unchanged', () => {
    const swapped = bytes().swap32();
    readSpirv(swapped);
    expect(swapped).toEqual(bytes().swap32());
  });
});

describe('entry points', () => {
  const withOther = (stage: string) => wordsOf({ head: `OpEntryPoint ${stage} %main "other"` });
  const summary = ({ entryPoints }: Module) => entryPoints.map(({ name, stage }) => `${stage} ${name}`);

  test('are all read by default', () => {
    expect(summary(readSpirv(withOther('Vertex')))).toEqual(['fragment main', 'vertex other']);
  });

  test('of other stages do no harm if one is picked', () => {
    expect(summary(readSpirv(withOther('Geometry'), { entryPoint: 'main' }))).toEqual(['fragment main']);
  });

  test('are listed if the name is wrong', () => {
    expect(errorOf(() => readSpirv(withOther('Vertex'), { entryPoint: 'third' }))).toMatchObject({
      code: 'option',
      message: "there is no entry point 'third'; the module has 'main', 'other'",
    });
  });

  test.each([
    ['EarlyFragmentTests', ['early_fragment_tests']],
    ['PostDepthCoverage', ['post_depth_coverage']],
    ['DepthGreater', ['depth_greater']],
    ['DepthLess', ['depth_less']],
    ['DepthUnchanged', ['depth_unchanged']],
    ['DepthReplacing', []],
    ['PixelInterlockOrderedEXT', ['pixel_interlock_ordered']],
    ['PixelInterlockUnorderedEXT', ['pixel_interlock_unordered']],
    ['SampleInterlockOrderedEXT', ['sample_interlock_ordered']],
    ['SampleInterlockUnorderedEXT', ['sample_interlock_unordered']],
    ['DerivativeGroupQuadsKHR', ['derivative_quads']],
    ['DerivativeGroupLinearKHR', ['derivative_linear']],
    ['DenormPreserve 32', ['denorm_preserve_32']],
    ['DenormFlushToZero 16', ['denorm_flush_16']],
    ['SignedZeroInfNanPreserve 64', ['preserve_specials_64']],
    ['RoundingModeRTE 32', ['round_to_even_32']],
    ['RoundingModeRTZ 16', ['round_to_zero_16']],
  ])('keep the mode %s', (mode, modes) => {
    const fixture = mode.startsWith('Derivative')
      ? { stage: 'GLCompute', modes: ['LocalSize 2 2 1', mode] }
      : { modes: ['OriginUpperLeft', mode] };
    expect(read(fixture).entryPoints[0].modes).toEqual(modes);
  });
});

describe('debug information', () => {
  const placesOfNegations = (module: Module) =>
    module.functions[0].body.filter(({ op }) => op === Op.Negate).map(({ position }) => module.locate(position));
  const wordOffset = expect.any(Number);

  test('OpLine holds until OpNoLine or the end of its block', () => {
    const module = read({
      head: '%file = OpString "a.frag"',
      globals: 'OpLine %file 1 1  %late = OpTypeArray %float %2  OpNoLine',
      body: `OpLine %file 7 3  %a = OpFNegate %float %x  OpNoLine  %b = OpFNegate %float %x
        OpLine %file 8 0  %e = OpFNegate %float %x  OpBranch %next  %next = OpLabel  %f = OpFNegate %float %x`,
    });
    expect(placesOfNegations(module)).toEqual([
      { file: 'a.frag', line: 7, column: 3, wordOffset },
      { wordOffset },
      { file: 'a.frag', line: 8, wordOffset },
      { wordOffset },
    ]);
  });

  test.each([100, 102])('DebugLine of revision %d gives lines too', (revision) => {
    const module = read({
      head: `%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.${revision}"  %file = OpString "a.hlsl"`,
      globals: '%source = OpExtInst %void %debug DebugSource %file',
      body: '%line = OpExtInst %void %debug DebugLine %source %5 %6 %2 %9  %a = OpFNegate %float %x',
    });
    expect(placesOfNegations(module)).toEqual([{ file: 'a.hlsl', line: 5, column: 2, wordOffset }]);
  });

  test('an error has the line', () => {
    const words = wordsOf({ head: '%file = OpString "a.frag"', body: 'OpLine %file 7 3  OpEmitVertex' });
    expect(errorOf(() => readSpirv(words)).message).toMatch(/^OpEmitVertex is not supported \(at a\.frag:7:3, word/);
  });

  test('other non-semantic instructions are skipped', () => {
    const fixture = {
      head: '%notes = OpExtInstImport "NonSemantic.Notes"',
      globals: '%early = OpExtInst %void %notes 1',
      body: '%inner = OpExtInst %void %notes 2 %early  %r = OpFNegate %float %x',
      functions: '%late = OpExtInst %void %notes 3',
    };
    expect(codeOf(fixture)).toBe('negate(x)');
  });

  test('names may be empty, repeated or illegal', () => {
    const names = ['', 'same', 'same', '2 + 2'];
    const module = read({
      head: names.map((name, index) => `OpName %g${index} "${name}"`).join('\n'),
      globals: names.map((_, index) => variable(`g${index}`, 'Private', '%float')).join(''),
    });
    expect(parse(disassemble(module)).globals.map(({ name }) => name)).toEqual(names);
  });
});
