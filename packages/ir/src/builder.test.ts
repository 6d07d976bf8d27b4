import { bool, f32, i32, u16, u32, u64, vectorType, voidType } from '@shader/types';
import { Builder, disassemble, Flag, Op, parse, validate } from './index.js';
import { refusal } from './testing/helpers.js';

const vec2 = vectorType(f32, 2);

function inFunction(): Builder {
  const builder = new Builder();
  builder.beginFunction('f', [], voidType);
  return builder;
}

// What the text form cannot spell. The other rules are tested beside their files, in check/.
test.each<[string, (builder: Builder) => unknown]>([
  ['a function has no end', (b) => b.finish()],
  ['a function cannot start inside another', (b) => b.beginFunction('g', [], voidType)],
  ['there is no function to end', (b) => [b.endFunction(), b.endFunction()]],
  ['a function ends inside a construct', (b) => [b.beginLoop(), b.endFunction()]],
  ['a local variable needs a function', (b) => [b.endFunction(), b.hoistedLocal(f32)]],
  ['there is no construct to end', (b) => b.end()],
  ['a block belongs to no open construct of its kind', (b) => [b.beginLoop(), b.beginElse()]],
  ['a construct has this block already', (b) => [b.beginIf(b.bool(true)), b.beginElse(), b.beginElse()]],
  ['an instruction follows the exit of its block', (b) => [b.beginSwitch(b.i32(0)), b.add(Op.Demote)]],
  ['a case has no values', (b) => [b.beginSwitch(b.i32(0)), b.beginCase([], false)]],
  ['-1 is not the bits of a i32', (b) => [b.beginSwitch(b.i32(0)), b.beginCase([-1], false)]],
  ['an exit must leave the innermost loop or switch', (b) => b.exit(Op.Break, [b.beginLoop(), b.beginLoop()][0])],
  ['an exit names the wrong kind of construct', (b) => b.exit(Op.Fallthrough, b.beginLoop())],
  ['the initial value must be a constant f32', (b) => b.global('private', f32, {}, b.load(b.local(f32)))],
  ['2 is not the bits of a bool', (b) => b.constant(bool, 2)],
  ['65536 is not the bits of a u16', (b) => b.constant(u16, 0x10000)],
  ['1 is not the bits of a u64', (b) => b.constant(u64, 1)],
  ['1.5 is not the bits of a u32', (b) => b.constant(u32, 1.5)],
])('%s', (message, build) => {
  expect(refusal(() => build(inFunction()))).toBe(`invalid: ${message}`);
});

test('equal scalars are one value, without flags', () => {
  const builder = new Builder();
  builder.flags = Flag.Precise;
  expect(builder.i32(-1)).toBe(builder.number(i32, -1));
  expect(builder.f32(0)).not.toBe(builder.f32(-0));
  expect(builder.u32(1).flags).toBe(Flag.None);
});

test('what is already a value is not computed again', () => {
  const builder = inFunction();
  const x = builder.load(builder.local(f32));
  const pair = builder.construct(vec2, [x, builder.f32(2)]);
  expect(builder.extract(pair, 0)).toBe(x);
  expect(builder.extract(builder.swizzle(pair, [1, 0]), 1)).toBe(x);
  expect(builder.swizzle(pair, [0, 1])).toBe(pair);
  expect(builder.bitcast(builder.bitcast(x, u32), f32)).toBe(x);
  expect(builder.bitcast(builder.f32(1), u32)).toBe(builder.u32(0x3f800000));
  expect(builder.construct(vec2, [builder.f32(1), builder.f32(2)]).op).toBe(Op.Composite);
});

test('an access from another starts at its root', () => {
  const builder = inFunction();
  const root = builder.local(builder.types.array(vec2, 2));
  const [first, second] = [builder.u32(0), builder.u32(1)];
  expect(builder.access(builder.access(root, [first]), [second]).args).toEqual([root, first, second]);
});

test('a value leaves a block that has ended through a hoisted variable', () => {
  const builder = inFunction();
  builder.beginIf(builder.bool(true));
  const value = builder.add(Op.Negate, [builder.f32(1)]);
  builder.add(Op.Demote);
  builder.end();
  const spill = builder.hoistedLocal(f32);
  builder.storeAfter(value, spill);
  builder.load(spill);
  builder.endFunction();
  const expected = 'function @f() { %0 = variable f32; if true { %1 = negate 1.0; store %0, %1; demote }; load %0 }';
  expect(disassemble(builder.finish())).toBe(disassemble(parse(expected)));
  validate(builder.finish());
});
