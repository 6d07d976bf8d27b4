import { parse } from '@shader/ir';
import { writeWgsl } from './index.js';
import { absent, program, refusal, write, writes } from './testing/cases.js';

const pair = `
override gain: f32 = 2.0;
@group(1) @binding(2) var<uniform> tint: vec4f;
@vertex fn place(@location(3) corner: vec4f) -> @builtin(position) vec4f { return corner * gain; }
@fragment fn shade() -> @location(0) vec4f { let doubled = tint * 2.0; return doubled; }`;

it('writes what a person would', () =>
  expect(write(pair, { entryPoint: 'shade' }).code).toContain(`@group(1) @binding(2) var<uniform> tint: vec4f;

@fragment
fn shade() -> @location(0) vec4f {
    let doubled = tint * 2.0;
    return doubled;
}
`));

it('renames only what WGSL reserves, and reports the new name', () => {
  const source = program('', 'store %target, 1u', '%target = variable storage u32 [group = 0, binding = 0]');
  expect(write(source).bindings).toMatchObject([{ name: 'target', emittedName: 'target_1' }]);
});

it.each([
  [{ pushConstants: { group: -1, binding: 0 } }, 'the push constants'],
  [{ formats: { a: 'red' } }, 'no texel format "red"'],
  [{ languageExtensions: 'all' }, 'a list of names'],
  [{ entryPoint: 'other' }, "no entry point 'other'"],
])('rejects the options %j', (options, message) =>
  expect(() => writeWgsl(parse(program('', '')), options as never)).toThrow(refusal(message, 'option')),
);

describe('minify', () => {
  const minify = { minify: true };
  const body = (statements: string) => `
    @group(0) @binding(0) var<storage, read_write> f: f32;
    @group(0) @binding(1) var<storage, read_write> u: u32;
    @group(0) @binding(2) var<storage, read_write> v: vec2f;
    @compute @workgroup_size(1) fn main() { ${statements} }`;

  it('keeps the interface', () => {
    const interfaceOf = ({ entryPoints, overrides, bindings }) => [
      entryPoints,
      overrides,
      bindings.map((each) => ({ ...each, emittedName: '' })),
    ];
    const small = write(pair, minify);
    expect(interfaceOf(small)).toEqual(interfaceOf(write(pair)));
    expect(small.code).toContain('@location(3)');
  });

  writes([
    ['inlines a named value', pair, 'return A*2;', minify],
    ['drops the brackets of a condition', body('if f < 0.5 { f = 1.0; }'), 'if A<.5{A=1;}', minify],
    ['drops suffixes that an operand settles', body('u = u * 3u; v = vec2f(f, 2.0);'), ['*=3;', ',2);'], minify],
    ['keeps the type of what is shifted', body('u = 1u << u;'), '=1u<<A', minify],
    [
      'keeps the type of a variable',
      body('var a = 1.0; var b = 2u; a += f; b += u; f = a; u = b;'),
      ['=1.;', '=2u;'],
      minify,
    ],
    ['keeps the type of a choice', body('f = select(1.0, 2.0, u == 0u);'), 'select(1.,2.,', minify],
    ['keeps the sign of zero', body('f = f * -0.0;'), '*=-0.;', minify],
    ['keeps minus signs apart', body('f = 1.5 - -f;'), '1.5- -A', minify],
    [
      'keeps the brackets within a break if',
      body('loop { if f > 1.0 { continue; } continuing { u++; break if (u & 1u) == 0u; } }'),
      'break if(B&1)==0;',
      minify,
    ],
    ['names a common type once', body('v = vec2f(f, v.x);'.repeat(6)), /^(?!(.*vec2f){2}).*alias \w=vec2f;$/, minify],
    ['gives a rare type no alias', body('v = vec2f(f, v.x);'), absent('alias'), minify],
  ]);
});
