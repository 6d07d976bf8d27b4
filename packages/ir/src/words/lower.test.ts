import { disassemble, extendedAlignmentBreakers, lowerToWords, parse, validate, type WordOptions } from '../index.js';
import { refusal } from '../testing/helpers.js';

const extended = () => ({ picks: extendedAlignmentBreakers() });
const bound = '[group = 0, binding = 0, defined]';
const words = `%b = variable storage array<u32, stride = 4> ${bound}`;
const halves = `%b = variable storage array<u16, stride = 2> ${bound}`;
const registers = (count: number) => `%b = variable uniform array<vec4<u32>, ${count}, stride = 16> ${bound}`;

/** A module whose entry point runs some instructions with a run-time `%i`. */
function moduleOf(declarations: string, body: string) {
  return parse(`%index = variable private u32\n${declarations}
    function @main() { %i = load %index\n${body} }\nentry_point vertex @main`);
}

function expectLowered(
  declarations: string,
  body: string,
  newDeclarations: string,
  newBody: string,
  options: WordOptions = extended(),
) {
  const module = moduleOf(declarations, body);
  const before = disassemble(module);
  const lowered = lowerToWords(module, options);
  validate(lowered);
  expect(disassemble(lowered)).toBe(disassemble(moduleOf(newDeclarations, newBody)));
  expect(disassemble(module)).toBe(before);
}

describe('uniform buffers', () => {
  const structs = `struct $Small { x: f32 [offset = 0] }
    struct $Followed { s: $Small [offset = 0], y: f32 [offset = 4] }
    struct $Padded { s: $Small [offset = 0], y: f32 [offset = 16] }
    struct $Late { y: f32 [offset = 0], s: $Small [offset = 4] }
    struct $Packed { v: vec3<f32> [offset = 0], y: f32 [offset = 12] }
    struct $Nested { a: array<mat2x2<f32>, 2, stride = 16> [offset = 0] }`;
  const isLowered = (type: string, layout: 'any' | 'extended', attributes = bound) => {
    const module = moduleOf(`${structs}\n%b = variable uniform ${type} ${attributes}`, '');
    return lowerToWords(module, layout === 'any' ? {} : extended()) !== module;
  };

  test.each(['f32', 'mat2x3<f32>', 'array<vec3<f32>, 2, stride = 16>', '$Small', '$Padded', '$Packed'])(
    '%s keeps its type',
    (type) => expect(isLowered(type, 'extended')).toBe(false),
  );

  test.each(['mat3x2<f32>', 'mat4x4<f16>', 'array<f32, 1, stride = 4>', '$Followed', '$Late', '$Nested'])(
    '%s becomes words, unless the target or the source allows any layout',
    (type) => {
      expect(isLowered(type, 'extended')).toBe(true);
      expect(isLowered(type, 'any')).toBe(false);
      expect(isLowered(type, 'extended', '[group = 0, binding = 0]')).toBe(false);
    },
  );

  test('a constant index picks components, and the variable keeps its place among the others', () => {
    const other = '%c = variable uniform f32 [group = 0, binding = 1]';
    expectLowered(
      `%b = variable uniform mat3x2<f32> ${bound}\n${other}`,
      '%0 = access %b, 1u; %column = load %0',
      `${registers(2)}\n${other}`,
      `%0 = access %b, 0u, 2u [defined]; %1 = load %0; %2: f32 = bitcast %1
       %3 = access %b, 0u, 3u [defined]; %4 = load %3; %5: f32 = bitcast %4
       %column: vec2<f32> = construct %2, %5`,
    );
  });

  test('a run-time index picks the register, the word and the half', () => {
    expectLowered(
      `%b = variable uniform array<f16, 9, stride = 2> ${bound}`,
      '%0 = access %b, %i [defined]; %x = load %0',
      registers(2),
      `%0 = divide %i, 2u; %1 = bit_and %0, 3u; %2 = divide %i, 8u; %3 = access %b, %2, %1 [defined]; %4 = load %3
       %5: vec2<f16> = bitcast %4; %6 = bit_and %i, 1u; %x = extract %5, %6`,
    );
  });
});

describe('views', () => {
  test('an array of words with no view is left alone', () => {
    const module = moduleOf(words, '%0 = access %b, %i; store %0, 1u');
    expect(lowerToWords(module, extended())).toBe(module);
  });

  test('an offset is rounded down to the alignment, and padding is not written', () => {
    expectLowered(
      `struct $S { a: u32 [offset = 0], b: vec2<u32> [offset = 8] }\n${words}`,
      '%0: ptr<storage, $S> = buffer_view %b, 23u; store %0, $S(1u, vec2<u32>(2, 3))',
      words,
      `%0 = access %b, 4u [defined]; store %0, 1u
       %1 = access %b, 6u [defined]; store %1, 2u
       %2 = access %b, 7u [defined]; store %2, 3u`,
    );
  });

  test('a whole register is read at once', () => {
    expectLowered(
      `%b = variable uniform array<u32, 8, stride = 4> ${bound}`,
      '%0: ptr<uniform, vec4<i32>> = buffer_view %b, %i; %v = load %0',
      registers(2),
      '%0 = divide %i, 16u; %1 = access %b, %0 [defined]; %2 = load %1; %v: vec4<i32> = bitcast %2',
    );
  });

  test('a constant offset past the end stays in the variable', () => {
    const shared = '%b = variable workgroup array<u32, 4, stride = 4>';
    expectLowered(
      shared,
      '%0: ptr<workgroup, u32> = buffer_view %b, -4; store %0, %i',
      shared,
      '%0 = access %b, 3u [defined]; store %0, %i',
    );
  });

  test('a buffer that a callee stores 16-bit values in has half words', () => {
    expectLowered(
      `${words}\nfunction @f(%p: ptr<storage, f16>) { store %p, 1.0f16 }`,
      '%0: ptr<storage, f16> = buffer_view %b, 6u; call @f(%0); %1: ptr<storage, f32> = buffer_view %b, 8u; %x = load %1',
      `${halves}\nfunction @f(%p_start: u32) { %0 = access %b, %p_start [defined]; store %0, 15360u16 }`,
      `call @f(3u); %0 = access %b, 4u [defined]; %1 = load %0; %2 = access %b, 5u [defined]; %3 = load %2
       %4: vec2<u16> = construct %1, %3; %x: f32 = bitcast %4`,
    );
  });

  test('a buffer is as long as the shortest type that it went by', () => {
    const fixed = (count: number) => `array<u32, ${count}, stride = 4>`;
    const unsized = 'ptr<storage, array<u32, stride = 4>>';
    expectLowered(
      `%b = variable storage ${fixed(8)} ${bound}
       function @length(%p: ${unsized}) -> u32 { %0 = buffer_length %p; return %0 }
       function @short(%p: ptr<storage, ${fixed(2)}>) { %0: ${unsized} = buffer_view %p; %1 = call @length(%0) }`,
      `%0: ptr<storage, ${fixed(2)}> = buffer_view %b; call @short(%0)
       %1: ${unsized} = buffer_view %b; %2 = call @length(%1)`,
      `%b = variable storage ${fixed(8)} ${bound}
       function @length(%p_end: u32) -> u32 { return %p_end }
       function @short() { %0 = call @length(8u) }`,
      'call @short(); %0 = call @length(32u)',
    );
  });

  test.each([
    ['8u', 4],
    ['8u, 32u', 2],
    ['8u, 39u', 2],
    ['8u, 400u', 4],
    ['400u', 0],
  ])('the array in a view at %s has %i elements', (range, length) => {
    const shared = '%b = variable workgroup array<u32, 16, stride = 4>';
    expectLowered(
      `struct $S { n: u32 [offset = 0], rest: array<u32, stride = 12> [offset = 8] }\n${shared}`,
      `%0: ptr<workgroup, $S> = buffer_view %b, ${range}; %1 = access %0, 1u; %2 = array_length %1; store %index, %2`,
      shared,
      `store %index, ${length}u`,
    );
  });

  test('a function that also takes other pointers keeps a copy for those', () => {
    const plain = '%c = variable storage u32 [group = 0, binding = 1]';
    const original = 'function @f(%p: ptr<storage, u32>) { store %p, 1u }';
    expectLowered(
      `${words}\n${plain}\n${original}`,
      'call @f(%c); %0: ptr<storage, u32> = buffer_view %b, 8u; call @f(%0)',
      `${words}\n${plain}\n${original}
       function @f.1(%p_start: u32) { %0 = access %b, %p_start [defined]; store %0, 1u }`,
      'call @f(%c); call @f.1(2u)',
    );
  });

  test('a long array is copied by a loop', () => {
    const body = '%0: ptr<storage, array<f32, 100000, stride = 4>> = buffer_view %b, 0u; %1 = load %0; store %0, %1';
    const text = disassemble(lowerToWords(moduleOf(words, body)));
    expect(text.match(/loop \{|access %b/g)).toEqual(['loop {', 'access %b', 'loop {', 'access %b']);
  });
});

describe('buffers that a target picks', () => {
  const all = { picks: () => true };

  test('a column of a row-major matrix has a component in each row', () => {
    expectLowered(
      `struct $S { m: mat2x2<f32> [offset = 4, matrix_stride = 12, row_major] }\n%b = variable storage $S ${bound}`,
      '%0 = access %b, 0u, 1u; store %0, vec2<f32>(0.0, 2.0)',
      words,
      '%0 = access %b, 2u [defined]; store %0, 0u; %1 = access %b, 5u [defined]; store %1, 0x40000000u',
      all,
    );
  });

  test('a runtime-sized array is as long as the words after its start allow', () => {
    expectLowered(
      `struct $S { a: array<vec3<f32>, stride = 12> [offset = 8] }\n%b = variable storage $S ${bound}`,
      '%0 = access %b, 0u; %n = array_length %0',
      words,
      '%0 = array_length %b; %1 = multiply %0, 4u; %2 = max %1, 8u; %3 = subtract %2, 8u; %n = divide %3, 12u',
      all,
    );
  });

  test('an atomic works on the word, and compares by its own operand', () => {
    expectLowered(
      `%b = variable storage vec2<i32> ${bound}`,
      '%0 = access %b, 1u; %old = atomic_min %0, -1; atomic_store %0, -1',
      words,
      `%0 = access %b, 1u [defined]; %1 = atomic_min %0, -1; %old: i32 = bitcast %1
       %2 = access %b, 1u [defined]; atomic_store %2, 0xffffffffu`,
      all,
    );
  });

  test('each buffer of an array has words of its own, as many as the overrides ask for', () => {
    expectLowered(
      `%n = override u32 = 1u\n%b = variable uniform array<array<u32, %n = 1, stride = 4>, 2> ${bound}`,
      '%0 = access %b, %i, 5u; %x = load %0',
      `%n = override u32 = 1u\n%b = variable uniform array<array<vec4<u32>, 3, stride = 16>, 2> ${bound}`,
      '%0 = access %b, %i; %1 = access %b, %i, 1u, 1u [defined]; %x = load %1',
      { ...all, lengthOf: () => 9 },
    );
  });

  test('without half words, a 16-bit store leaves the other half of its word alone', () => {
    const module = moduleOf(words, '%0: ptr<storage, f16> = buffer_view %b, 6u; store %0, 1.0f16');
    const text = disassemble(lowerToWords(module, { lacksHalfWords: true }));
    expect(text.match(/u16|access %b, \w+|atomic_\w+/g)).toEqual(['access %b, 1u', 'atomic_and', 'atomic_or']);
  });
});

const deepArray = Array.from({ length: 10 }).reduce(
  (inner, _, depth) => `array<${inner}, 4, stride = ${4 ** (depth + 1)}>`,
  'u32',
);

test.each([
  ['%0: ptr<storage, f32> = buffer_view %index, 0u', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<uniform, f32> = buffer_view %b, 0u', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<storage, bool> = buffer_view %b, 0u', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<storage, f32> = buffer_view %b, 0.0', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<storage, f32> = buffer_view %b, 0u, 4u', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<storage, f32> = buffer_view %b', /^invalid: 'buffer_view' cannot take/],
  ['%0: ptr<storage, array<u32, stride = 4>> = buffer_view %b, 4u; %1 = buffer_length %0', /'buffer_length' cannot/],
  ['%0: ptr<storage, f32> = buffer_view %b, 0u; %1 = atomic_add %0, 1.0', /^unsupported: .* this atomic on f32/],
  ['%0: ptr<storage, f64> = buffer_view %b, 0u; %1 = load %0', /^unsupported: .* 64-bit values/],
  [
    '%0: ptr<storage, $Rows> = buffer_view %b, 0u; %1 = access %0, 0u; call @f(%1)',
    /^unsupported: .* passed as an offset/,
  ],
  ['%0: ptr<storage, $Odd> = buffer_view %b, 0u; %1 = load %0', /^invalid: member 'x' .* is not aligned/],
  [`%0: ptr<storage, ${deepArray}> = buffer_view %b, 0u; %1 = load %0`, /^limit: copying whole arrays/],
])('refuses %s', (body, message) => {
  const declarations = `struct $Rows { m: mat2x2<f32> [offset = 0, matrix_stride = 8, row_major] }
    struct $Odd { x: f32 [offset = 2] }\n${words}\nfunction @f(%p: ptr<storage, mat2x2<f32>>) {}`;
  expect(refusal(() => lowerToWords(moduleOf(declarations, body)))).toMatch(message);
});
