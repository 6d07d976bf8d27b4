import { Builder, disassemble, limits, type Locator, Op, parse, type Position } from '@shader/ir';
import { f32, voidType } from '@shader/types';
import { decode, encode, isSir } from '../index.js';
import { outcome } from '../testing/files.js';

/** A function with an instruction at each position. */
function moduleAt(positions: number[], locate: Locator) {
  const builder = new Builder(locate);
  builder.beginFunction('main', [], voidType);
  for (const position of positions) {
    builder.position = position;
    builder.add(Op.Negate, [builder.f32(1)]);
  }
  builder.endFunction();
  return builder.finish();
}

test('the bytes depend neither on ids, nor on what is unused, nor on which vectors are shared', () => {
  const plain = parse('function @f() {\n%0 = add vec2<f32>(1.0, 2.0), vec2<f32>(1.0, 2.0)\n}');
  const cluttered = parse(`struct $Unused { a: array<u32, 3> }
    %7 = constant vec3<f32>(2.0, 9.0, 1.0)
    %8 = constant vec2<f32>(1.0, 2.0)
    function @f() { %0 = add %8, %8 }`);
  expect(encode(cluttered, { positions: false })).toEqual(encode(plain, { positions: false }));
});

test('without names, only those that the host looks things up by remain', () => {
  const module = parse(`%byId = override f32 [id = 3]
    %byName = override f32
    struct $S { member: f32 }
    %global = variable private $S
    function @helper(%parameter: f32) { %value = negate %parameter }
    function @main() {}
    entry_point fragment @main`);
  const bytes = encode(module, { names: false });
  expect(Buffer.from(bytes).toString('latin1')).not.toMatch(/byId|member|global|helper|parameter|value/);
  expect(outcome(bytes)).toMatch(/%byName = override f32[^]*entry_point fragment main @1/);
});

test('positions with a line are kept, part by part, and word offsets are not', () => {
  const full = { file: 'a.glsl', line: 0xffff_ffff, column: 2, length: 0 };
  const places: Position[] = [{ wordOffset: 5 }, full, { line: 0, wordOffset: 9, id: 4 }, { line: 3, file: '' }];
  const module = decode(encode(moduleAt([0, 1, 1, 2, -1, 3], (position) => places[position])));
  expect(module.functions[0].body.map(({ position }) => module.locate(position))).toEqual([
    undefined,
    full,
    full,
    { line: 0 },
    undefined,
    { line: 3, file: '' },
  ]);
});

test('dropped positions and word offsets cost no bytes', () => {
  const nowhere = encode(moduleAt([0, 1], () => undefined));
  expect(encode(moduleAt([0, 1], (wordOffset) => ({ wordOffset })))).toEqual(nowhere);
  expect(
    encode(
      moduleAt([0, 1], (line) => ({ line, file: 'a' })),
      { positions: false },
    ),
  ).toEqual(nowhere);
});

test.each([
  ['a byte order mark', '\ufeffa name of more than thirty-two bytes', undefined],
  ['a great length', 'x'.repeat(300_000), undefined],
  ['half a surrogate pair', 'a\ud800', 'a\ufffd'],
])('stores a name with %s', (_, name, expected) => {
  const builder = new Builder();
  builder.override(f32, undefined).name = name;
  expect(decode(encode(builder.finish())).globals[0].name).toBe(expected ?? name);
});

test('stores the deepest nesting, an empty module, and a size past 32 bits', () => {
  const deep = `function @f() {\n${'if true {\n'.repeat(limits.nesting)}${'}\n'.repeat(limits.nesting)}}`;
  const large = 'struct $S { a: array<f32, 4000000000, stride = 4> [offset = 0] }\n%s = variable push $S';
  for (const module of [deep, '', large].map((text) => parse(text))) {
    expect(outcome(encode(module))).toBe(disassemble(module));
  }
});

test('refuses a number that its field cannot hold', () => {
  const builder = new Builder();
  builder.override(f32, 2 ** 32);
  expect(() => encode(builder.finish())).toThrow(expect.objectContaining({ code: 'limit' }));
});

test('a file reads from an ArrayBuffer, and from a view into a larger one', () => {
  const text = '%x = override f32\n';
  const bytes = encode(parse(text));
  expect(disassemble(decode(bytes.buffer as ArrayBuffer))).toBe(text);
  expect(outcome(Uint8Array.of(7, ...bytes, 7).subarray(1, -1))).toBe(text);
  expect([bytes, bytes.subarray(0, 4), Uint8Array.of(3, 2, 0x23, 7, 0)].map(isSir)).toEqual([true, false, false]);
});
