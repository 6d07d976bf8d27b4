import { f16, f32, f64, i16, i32, i64, matrixType, u16, u32, u64, voidType } from '@shader/types';
import * as fc from 'fast-check';
import {
  Builder,
  disassemble,
  Domain,
  Flag,
  forEachInstruction,
  type Instruction,
  limits,
  Op,
  operations,
  parse,
  validate,
} from '../index.js';
import { fixtures } from '../testing/helpers.js';

const seeded = { seed: 1, numRuns: 200 };

const firstOperands = {
  [Domain.None]: '',
  [Domain.Any]: 'vec3<i32>(1)',
  [Domain.Boolean]: 'vec3<bool>(true)',
  [Domain.Integer]: 'vec3<u32>(1)',
  [Domain.Float]: 'vec3<f32>(1.0)',
  [Domain.Number]: 'vec3<f16>(1.0)',
  [Domain.Bits]: 'vec3<bool>(false)',
  [Domain.NumberVector]: 'vec3<i64>(1)',
  [Domain.FloatTriple]: 'vec3<f64>(1.0)',
  [Domain.FloatComposite]: 'vec3<f32>(1.0)',
  [Domain.SquareMatrix]: 'mat2x2<f32>(vec2<f32>(1.0, 0.0), vec2<f32>(0.0, 1.0))',
};
// prettier-ignore
const otherOperands = {
  S: '1.0', I: 'vec3<i32>(2)', i: '1', b: 'true', u: '1u', U: 'vec4<u32>(1)', 2: 'vec2<f32>(1.0)', 4: 'vec4<f32>(1.0)',
};

/** An operation with a signature gets its case from that. The others need a line in a fixture. */
const signatureCases = Object.values(operations)
  .filter(({ signature }) => signature)
  .map(({ name, domain, signature }) => {
    const args = [...signature.slice(0, -2)].map((letter) => otherOperands[letter] ?? firstOperands[domain]);
    const line = `${signature.endsWith('v') ? '' : '%0 = '}${name} ${args.join(', ')}`.trim();
    return [name, `function @f() {\n  ${line}\n}\n`];
  });
const cases = [...Object.entries(fixtures), ...signatureCases];

test.each(cases)('%s is printed as it was read, and is valid', (_, text) => {
  const module = parse(text);
  expect(disassemble(module)).toBe(text);
  validate(module);
});

test('every operation has a case', () => {
  const missing = new Set(Object.values(operations).map(({ name }) => name));
  const visit = (value: Instruction) => {
    missing.delete(operations[value.op].name);
    value.args.forEach(visit);
  };
  for (const { globals, functions } of cases.map(([, text]) => parse(text))) {
    for (const block of [globals, ...functions.map(({ body }) => body)]) forEachInstruction(block, visit);
  }
  expect([...missing]).toEqual([]);
});

test('every flag is kept', () => {
  const builder = new Builder();
  const all = Object.values(Flag).reduce<number>((bits, bit) => (typeof bit === 'number' ? bits | bit : bits), 0);
  builder.global('private', f32).flags = all;
  expect(parse(disassemble(builder.finish())).globals[0].flags).toBe(all);
});

function printed(type, bits) {
  const builder = new Builder();
  builder.add(Op.Negate, [builder.constant(type, bits)]);
  return disassemble(builder.finish());
}

test.each([
  ['0.1', f32, 0x3dcccccd],
  ['-0.0', f32, 0x80000000],
  ['1e-45', f32, 1],
  ['3.4028235e+38', f32, 0x7f7fffff],
  ['bits<f32>(0xff800000)', f32, 0xff800000],
  ['bits<f32>(0x7f800001)', f32, 0x7f800001],
  ['65500.0f16', f16, 0x7bff],
  ['bits<f64>(0xfff8000000000123)', f64, 0xfff8000000000123n],
  ['-2147483648', i32, 0x80000000],
  ['4294967295u', u32, 0xffffffff],
  ['-1i16', i16, 0xffff],
  ['-9223372036854775808i64', i64, 1n << 63n],
])('the scalar %s', (text, type, bits) => {
  expect(printed(type, bits)).toBe(`%0 = negate ${text}\n`);
  expect(parse(printed(type, bits)).globals[0].args[0]).toMatchObject({ type, data: bits });
});

test('any scalar keeps its bits', async () => {
  const types = fc.constantFrom(f16, f32, f64, i16, i32, i64, u16, u32, u64);
  await fc.assert(
    fc.property(types, fc.bigInt(0n, 2n ** 64n - 1n), (type, wide) => {
      const bits = type.bits === 64 ? wide : Number(BigInt.asUintN(type.bits, wide));
      const [constant] = parse(printed(type, bits)).globals[0].args;
      return constant.type === type && constant.data === bits;
    }),
    { ...seeded, numRuns: 1000 },
  );
});

test('any names are kept, even equal ones, and none puts a control character in the text', async () => {
  const odd = fc.constantFrom('', '0', 'a', 'a.1', '"', '\\', '\ud800', '\u2028', '\u009b', '\u{e0001}', '__proto__');
  await fc.assert(
    fc.property(fc.array(fc.oneof(odd, fc.string({ unit: 'binary' })), { maxLength: 6 }), (names) => {
      const builder = new Builder();
      for (const [index, name] of names.entries()) {
        builder.global('private', builder.types.struct(name, [{ name, type: f32 }])).name = name;
        const made = builder.beginFunction(name, [], voidType);
        builder.local(f32).name = name;
        builder.endFunction();
        const rest = { inputs: [], outputs: [], workgroupSize: [], modes: [] };
        builder.entryPoint({ name: `${name}_${index}`, stage: 'vertex', function: made, ...rest });
      }
      const text = disassemble(builder.finish());
      const { globals, functions, entryPoints } = parse(text);
      expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      names.forEach((name, index) => {
        expect(globals[index]).toMatchObject({ name, type: { element: { name, members: [{ name }] } } });
        expect(functions[index]).toMatchObject({ name, body: [{ name }] });
        expect(entryPoints[index].name).toBe(`${name}_${index}`);
      });
    }),
    seeded,
  );
});

test('the text does not depend on ids', () => {
  const used = 'function @f() { %x = variable array<f32, 2> = array<f32, 2>(1, 2) }';
  const unused = 'struct $Unused { x: array<u32, 9> }; %two = constant 2.0; %v = constant vec2<u32>(3, 4);';
  expect(disassemble(parse(unused + used))).toBe(disassemble(parse(used)));
});

test('a constant that is shared many times over is printed once', () => {
  const builder = new Builder();
  let constant: Instruction = builder.f32(1);
  for (let level = 0; level < 40; level++) {
    constant = builder.composite(builder.types.array(constant.type, 2), [constant, constant]);
  }
  builder.global('private', constant.type, {}, constant);
  const text = disassemble(builder.finish());
  expect(text.length).toBeLessThan(12_000);
  expect(disassemble(parse(text))).toBe(text);
  validate(parse(text));
});

test('a constant that a function brings in takes no label of that function', () => {
  const text = disassemble(
    parse(`%9 = constant array<i32, 1>(1)
      function @f() { %0 = negate 1; %1 = extract %9, %0; %2 = extract %9, %1 }
      function @g() { %0 = negate 1; %1 = extract %9, %0 }`),
  );
  expect(disassemble(parse(text))).toBe(text);
});

test('the deepest types, constants and blocks are read back', () => {
  const builder = new Builder();
  let constant = builder.zero(matrixType(f32, 2, 2));
  for (let level = 0; level < limits.typeDepth; level++) {
    constant = builder.composite(builder.types.array(constant.type, 1), [constant]);
  }
  builder.beginFunction('f', [builder.types.pointer('function', constant.type)], voidType);
  for (let level = 0; level < limits.nesting; level++) builder.beginLoop();
  builder.local(constant.type, constant);
  for (let level = 0; level < limits.nesting; level++) builder.end();
  builder.endFunction();
  const text = disassemble(builder.finish());
  expect(disassemble(parse(text))).toBe(text);
  validate(parse(text));
});
