import { compile, type GuardName, guardNames, type HlslOptions, type SpirvOptions } from './index.js';

const declarations = `
  struct Padded { a: f32, b: vec4f }
  @group(0) @binding(0) var<storage, read_write> data: array<i32, 4>;
  @group(0) @binding(1) var<storage, read_write> padded: Padded;
  @group(0) @binding(2) var image: texture_multisampled_2d<f32>;
  var<workgroup> total: i32;`;

const compute = (body: string): string =>
  `${declarations} @compute @workgroup_size(4) fn main() { let x = data[0]; let u = u32(data[1]); ${body} }`;
const fragment = (body: string): string => `${declarations} @fragment fn main(@location(0) f: f32) { ${body} }`;

const hlsl = (source: string, options?: HlslOptions): string => compile(source, { ...options, to: 'hlsl' }).code;
const spirv = (source: string, options?: SpirvOptions): string =>
  compile(source, { ...options, to: 'spirv' }).code.join(' ');

/** A shader that needs one guard, and the targets that lack it. */
const cases: Record<GuardName, [string, string]> = {
  indices: [compute('data[x] = 1;'), 'spirv dxc fxc'],
  textures: [compute('padded.b = textureLoad(image, vec2(x), u);'), 'spirv dxc fxc'],
  workgroupMemory: [compute('total = x; data[2] = total;'), 'spirv dxc fxc'],
  division: [compute('data[2] = 7 / x;'), 'spirv dxc fxc'],
  shifts: [compute('data[2] = x << u;'), 'spirv'],
  overflow: [compute('data[2] = -x;'), 'dxc'],
  conversions: [compute('data[2] = i32(padded.a);'), 'spirv dxc fxc'],
  bitRanges: [compute('data[2] = extractBits(x, u, 3);'), 'spirv dxc fxc'],
  padding: [compute('padded = Padded();'), 'spirv'],
  loops: [compute('while data[2] > 0 {}'), 'spirv dxc fxc'],
  discard: [fragment('if f > 0 { discard; } padded.a = dpdx(f);'), 'spirv fxc'],
};

const targets = {
  spirv,
  dxc: hlsl,
  fxc: (source: string, options?: HlslOptions): string => hlsl(source, { ...options, shaderModel: '5.1' }),
};

test.each(guardNames)('the switch %s takes its guard, and no other, off the targets that need it', (name) => {
  const [source, needing] = cases[name];
  const changed = Object.entries(targets).filter(([, write]) => {
    const unguarded = write(source, { guards: { [name]: false } });
    expect(write(source, { guards: false })).toBe(unguarded);
    return write(source) !== unguarded;
  });
  expect(changed.map(([target]) => target).join(' ')).toBe(needing);
});

test('a counted loop reads as it was written', () => {
  const source = compute('var a: array<i32, 4>; for (var i = 0; i < 4; i++) { a[i] = x; } data = a;');
  expect(hlsl(source)).toMatch(/for \(int i = 0; i < 4; i\+\+\) {\s+a\[i\] = x;\s+}/);
  expect(spirv(source)).toBe(spirv(source, { guards: false }));
});

test('without its guard, a padded struct is stored whole', () => {
  const opStore = (3 << 16) | 62;
  const stores = (guards: boolean): string[] =>
    spirv(cases.padding[0], { guards })
      .split(' ')
      .filter((word) => Number(word) === opStore);
  expect([stores(true).length, stores(false).length]).toEqual([2, 1]);
});

test('a let may hold an index that is out of range', () => {
  expect(spirv(compute('let i = 9; data[i] = 1;'))).toBe(spirv(compute('data[3u] = 1;')));
});

test('only SPIR-V 1.6 demotes by itself', () => {
  const [source] = cases.discard;
  const opDemoteToHelperInvocation = ` ${(1 << 16) | 5380} `;
  expect(spirv(source)).not.toContain(opDemoteToHelperInvocation);
  expect(spirv(source, { version: '1.6' })).toContain(opDemoteToHelperInvocation);
});

describe('overrides', () => {
  const source = (body: string): string =>
    `override unset: i32; override twice = unset * 2; var<workgroup> tile: array<i32, unset>; ${compute(body)}`;

  test('HLSL needs a value only for one that it uses', () => {
    expect(() => hlsl(source('data[2] = twice;'))).toThrow("override 'unset' has no default");
    expect(() => hlsl(source('tile[0] = x;'))).toThrow("override 'unset' has no default");
    expect(hlsl(source('data[2] = twice;'), { overrides: { twice: 6 } })).not.toContain('unset');
  });

  test.each([hlsl, spirv])('a zero divisor is an error, unless a let copies it', (write) => {
    const options = { overrides: { unset: 0 } };
    expect(() => write(source('data[2] = x / twice;'), options)).toThrow(
      expect.objectContaining({ code: 'option', message: expect.stringContaining("'unset', a divisor is 0") }),
    );
    expect(() => write(source('let copy = twice; data[2] = x / copy;'), options)).not.toThrow();
  });
});
