import { readFileSync } from 'node:fs';
import { readSpirv } from '@shader/reader-spirv';
import { assemble } from '@shader/spirv/text';
import { spirvVersions, writeSpirv } from './index.js';
import { differences, HostView } from './testing/host-view.js';

const expectedFacts = {
  fragment: [
    '0:3 Uniform "scene" "Scene" {"bones" f32x2x2[3 ArrayStride 64] Offset 32 MatrixStride 32 RowMajor, f32 Offset 4}',
    '0:4 StorageBuffer {f32[ArrayStride 8] Offset 16 NonWritable}',
    '1:0 UniformConstant combined(image(f32 2D 0 0 1))',
    '1:1 UniformConstant image(i32 Cube 0 0 1)[3]',
    '1:2 UniformConstant sampler',
    '2:0 UniformConstant image(f32 3D 0 0 2 Rgba16f) NonReadable Coherent',
    '2:1 UniformConstant image(f32 Buffer 0 0 1)',
    '2:2 UniformConstant image(f32 SubpassData 0 1 2 Unknown) InputAttachmentIndex 5',
    'Fragment "shade"',
    'Fragment "shade" DepthGreater',
    'Fragment "shade" DepthReplacing',
    'Fragment "shade" Input 0.0.0 f32x2 Centroid',
    'Fragment "shade" Input 1.2.0 i32x1 Flat',
    'Fragment "shade" Input 4.0.0 f32x2 NoPerspective',
    'Fragment "shade" Input 5.0.0 f32x2 NoPerspective',
    'Fragment "shade" Input SampleId',
    'Fragment "shade" OriginUpperLeft',
    'Fragment "shade" Output 0.0.0 f32x4',
    'Fragment "shade" Output 0.0.1 f32x4',
    'Fragment "shade" Output FragDepth',
    'NoContraction',
    'PushConstant {f32x4 Offset 64}',
    'spec7 f32 0.25',
  ],
  'two-stages': [
    '0:0 StorageBuffer {u32[spec2 ArrayStride 4] Offset 0 Volatile Aliased}[2]',
    'GLCompute "count" LocalSize spec1 2 2',
    'GLCompute "count" RoundingModeRTZ 32',
    'Vertex "place"',
    'Vertex "place" Input 2.0.0 f32x4',
    'Vertex "place" Output 3.0.0 f32x4',
    'Vertex "place" Output 4.0.0 u32x1 Flat',
    'Vertex "place" Output PointSize',
    'Vertex "place" Output Position Invariant',
    'spec1 u32 64',
    'spec2 u32 5',
    'spec40 bool SpecConstantTrue',
  ],
};

describe.each(Object.entries(expectedFacts))('%s.spvasm', (name, facts) => {
  const words = assemble(readFileSync(`${__dirname}/../fixtures/${name}.spvasm`, 'utf8'));
  const before = new HostView(words);

  test('shows the host these facts', () => {
    expect(before.facts).toEqual(facts);
  });

  test.each([undefined, ...spirvVersions])('shows the same once written at version %s', (version) => {
    expect(differences(before, new HostView(writeSpirv(readSpirv(words), { version }).code))).toEqual([]);
  });

  test('shows a difference once a resource moves', () => {
    const { code } = writeSpirv(readSpirv(words), { bindings: { [facts[0].slice(0, 3)]: { group: 9, binding: 9 } } });
    expect(differences(before, new HostView(code))).toEqual([`- ${facts[0]}`, `+ 9:9${facts[0].slice(3)}`]);
  });
});
