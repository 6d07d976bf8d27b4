import { existsSync } from 'node:fs';
import path from 'node:path';
import { floatBits } from '../judges/dispatch.js';
import type { Rendering } from '../judges/draw.js';
import { differences, tolerance, varieties } from './compare.js';
import { defaultHeader, parseHeader } from './header.js';
import { faults } from './planted.js';
import { compose } from './scene/index.js';

const subject = (input: string) => ({
  name: 'a',
  isOwn: false,
  fragment: { input, entryPoint: 'main' },
  header: defaultHeader(),
});
const copying = (type: string) =>
  subject(`@fragment fn main(@location(0) @interpolate(flat) v: ${type}) -> @location(0) ${type} { return v; }`);
const floats = compose(copying('f32'), 1);
const integers = compose(copying('u32'), 1);

function rendering(wordAt: (pixel: number) => number, observed: number[][] = []): Rendering {
  return { targets: [Array.from({ length: 256 }, (_, pixel) => wordAt(pixel))], depth: Array(256).fill(0), observed };
}
const ramp = (last = 1) => rendering((pixel) => floatBits(pixel === 255 ? last : pixel / 255));

describe('comparing', () => {
  it.each([
    ['within the tolerance', 1 + tolerance / 2, 0],
    ['past it', 1 + tolerance * 2, 1],
    ['NaN', NaN, 1],
  ])('a float %s', (_, last, count) => expect(differences(floats, ramp(), ramp(last))).toHaveLength(count));

  it('names the first pixel that differs', () => {
    expect(differences(floats, ramp(), ramp(2))[0]).toContain('1 pixels differ; (15, 15) is (2), not (1)');
  });

  it('takes a NaN in the original for undefined', () => expect(differences(floats, ramp(NaN), ramp())).toEqual([]));

  it('wants integers equal', () => {
    const [a, b] = [2 ** 30, 2 ** 30 + 1].map((word) => rendering(() => word));
    expect(differences(integers, a, b)).toHaveLength(1);
  });

  it('sees a count in a buffer', () => {
    const [a, b] = [191, 192].map((count) => rendering(() => 0, [[0, count]]));
    expect(differences(floats, a, b)).toEqual(['written resource 0: word 1 is 192, not 191']);
  });
});

it.each([
  ['a ramp', ramp(), true],
  ['one colour', rendering(() => floatBits(0.5)), false],
  ['noise below the tolerance', rendering((pixel) => floatBits(0.5) + pixel), false],
  ['mostly NaN', rendering((pixel) => floatBits(pixel < 100 ? pixel : NaN)), false],
])('whether %s is varied', (_, drawn, isVaried) => expect(varieties(floats, drawn)).toMatchObject([{ isVaried }]));

it('a scene follows from its seed', () => {
  expect(compose(copying('f32'), 1)).toEqual(floats);
  expect(compose(copying('f32'), 2).frame.mesh).not.toEqual(floats.frame.mesh);
});

it.each([
  ['return sampled(uv);', false],
  ['if uv.x < 0.5 { discard; } return sampled(uv);', false],
  ['if uv.x < 0.5 { return sampled(uv); } return vec4f();', true],
  ['if uv.x < 0.5 { return vec4f(); } return sampled(uv);', true],
])('whether the level is pinned for: %s', (body, isPinned) => {
  const source = `diagnostic(off, derivative_uniformity);
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var state: sampler;
    fn sampled(uv: vec2f) -> vec4f { return textureSample(image, state, uv); }
    @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { ${body} }`;
  const samplers = compose(subject(source), 1).setup.descriptors.flatMap(({ sampler }) => sampler ?? []);
  expect(samplers).toMatchObject([{ isPinned }]);
});

it('every planted fault names a case', () => {
  const fileOf = (picture: string) => path.join(__dirname, '../../pictures', picture.replace(/\.spv$/, ''));
  expect(faults.filter(({ picture }) => !existsSync(fileOf(picture)))).toEqual([]);
});

describe('directives', () => {
  it('are read', () => {
    expect(parseHeader('//> multisampled\r\n//> range 2 -1 1\r\n//> misjudged hlsl  # why')).toMatchObject({
      samples: 4,
      ranges: { 2: [-1, 1] },
      misjudgedBy: ['hlsl'],
    });
  });

  it.each(['//> flip', '//> range 1 2', '//> instances x'])('%s is an error', (text) =>
    expect(() => parseHeader(`\n${text}`)).toThrow('line 2'),
  );
});
