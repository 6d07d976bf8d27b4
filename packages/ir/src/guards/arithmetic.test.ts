import { guarded, guardedText, needsGuard, shader } from '../testing/guarded.js';
import { type Data, interpret } from '../testing/interpreter.js';

const [min, max] = [-(2 ** 31), 2 ** 31 - 1];

/** The operands come from memory, where no range can see them. */
function operation(name: string, operandTypes: string[], type: string): string {
  const variables = operandTypes.map((each, index) => `%in${index} = variable private ${each}`);
  const loads = operandTypes.map((_, index) => `%a${index} = load %in${index}`);
  const operands = operandTypes.map((_, index) => `%a${index}`);
  return shader(
    [...variables, `%out = variable private ${type}`].join('\n'),
    [...loads, `%r: ${type} = ${name} ${operands} [defined]; store %out, %r`].join('\n'),
  );
}

function result(source: string, operands: Data[], guards = true): Data {
  const memory = { out: undefined, ...Object.fromEntries(operands.map((each, index) => [`in${index}`, each])) };
  interpret(guarded(source, { guards }), memory);
  return memory.out;
}

test.each([
  ['divide', 'i32 i32', 'i32', [7, 0], 7],
  ['divide', 'i32 i32', 'i32', [min, -1], min],
  ['divide', 'u32 u32', 'u32', [7, 0], 7],
  [
    'divide',
    'vec3<i32> vec3<i32>',
    'vec3<i32>',
    [
      [7, min, -7],
      [0, -1, -1],
    ],
    [7, min, 7],
  ],
  ['remainder', 'i32 i32', 'i32', [7, 0], 0],
  ['remainder', 'i32 i32', 'i32', [min, -1], 0],
  ['remainder', 'i32 i32', 'i32', [-7, 3], -1],
  ['remainder', 'i32 i32', 'i32', [7, -3], 1],
  [
    'remainder',
    'vec2<u32> vec2<u32>',
    'vec2<u32>',
    [
      [7, 7],
      [0, 4],
    ],
    [0, 3],
  ],
  ['shift_left', 'i32 u32', 'i32', [1, 33], 2],
  [
    'shift_right',
    'vec2<i32> vec2<u32>',
    'vec2<i32>',
    [
      [-8, 8],
      [65, 32],
    ],
    [-4, 8],
  ],
  ['convert', 'f32', 'i32', [1e20], 2147483520],
  ['convert', 'f32', 'i32', [-1e20], min],
  ['convert', 'vec3<f32>', 'vec3<u32>', [[-1, 3.9, 1e20]], [0, 3, 4294967040]],
  ['convert', 'vec2<f16>', 'vec2<i32>', [[Infinity, -Infinity]], [65504, -65504]],
  ['convert', 'f16', 'u32', [-2], 0],
  ['extract_bits', 'i32 u32 u32', 'i32', [min, 30, 5], -2],
  ['extract_bits', 'u32 u32 u32', 'u32', [255, 40, 5], 0],
  ['insert_bits', 'u32 u32 u32 u32', 'u32', [1, 255, 30, 0xffffffff], 0xc0000001],
])('%s of %s to %s: %j needs its guard to be %j', (name, operandTypes, type, operands, expected) => {
  const source = operation(name, operandTypes.split(' '), type);
  expect(result(source, operands)).toEqual(expected);
  expect(() => result(source, operands, false)).toThrow('undefined');
});

test.each([
  ['clamp', 'i32', [5, 9, 2], 2],
  ['smooth_step', 'f32', [4, 0, 1], 0.84375],
  ['add', 'i32', [max, 1], min],
  ['multiply', 'i32', [max, 2], -2],
  ['negate', 'i32', [min], min],
  ['abs', 'i32', [min], min],
  ['abs', 'i32', [-3], 3],
])('%s on %s: %j is %j', (name, type, operands, expected) => {
  expect(result(operation(name, Array(operands.length).fill(type), type), operands)).toBe(expected);
});

test.each([
  'divide %x, 3',
  'divide 5, -1',
  'divide %f, %f',
  '%w: vec2<i32> = construct %x; divide %w, vec2<i32>(-2, 2)',
  '%d = max %u, 1u; remainder %v, %d',
  '%p = bit_and %x, 255; remainder %p, 7',
  'shift_left %x, 31u',
  '%n = remainder %u, 32u; shift_right %x, %n',
  '%c = clamp %f, 0.0, 255.0; %r: u32 = convert %c',
  '%r: f32 = convert %x',
  '%n = bit_and %u, 15u; extract_bits %x, %n, 17u',
  'clamp %x, 0, 9',
  'smooth_step 0.0, 1.0, %f',
  '%p = shift_right %x, 16u; multiply %p, 1000',
  'add %u, %v',
])('%s needs no guard', (body) => {
  expect(needsGuard(shader('', `${body} [defined]`))).toBe(false);
});

test.each([
  'divide %x, -1',
  'divide %x, 0',
  '%d = bit_and %u, 7u; divide %v, %d',
  'remainder %x, 7',
  'shift_left %x, 32u',
  '%c = clamp %f, -1.0, 255.0; %r: u32 = convert %c',
  '%n = bit_and %u, 15u; extract_bits %x, %n, 18u',
  'clamp %x, %y, 9',
  'smooth_step 1.0, 0.0, %f',
])('%s needs a guard only if it is defined', (body) => {
  expect(needsGuard(shader('', `${body} [defined]`))).toBe(true);
  expect(needsGuard(shader('', body))).toBe(false);
});

test.each(['%p = shift_right %x, 1u; multiply %p, 3', 'add %x, 1', 'negate %x', 'abs %x'])(
  '%s must wrap around, whatever its source',
  (body) => {
    expect(needsGuard(shader('', body))).toBe(true);
  },
);

test.each([
  ['shift_left %x, %u', { masksShifts: true }, 'shifts'],
  ['remainder %x, 7', { hasSignedRemainder: true }, 'division'],
  ['abs %x', { wrapsAbs: true }, 'overflow'],
  ['subtract %x, %y', { wrapsSignedArithmetic: true }, 'overflow'],
])('%s is left to a target with %j, or by its switch', (body, target, name) => {
  const source = shader('', `${body} [defined]`);
  expect(needsGuard(source, target)).toBe(false);
  expect(needsGuard(source, { guards: { [name]: false } })).toBe(false);
  expect(needsGuard(source, { guards: { loops: false } })).toBe(true);
});

test('one helper serves every use at its type', () => {
  const text = guardedText(
    shader('', '%a = divide %x, %y [defined]; %b = divide %a, %y [defined]; divide %u, %v [defined]'),
  );
  expect(text.match(/function @\w+/g)).toEqual(['function @divide_i32', 'function @divide_u32', 'function @main']);
  expect(text).toContain('%b = call @divide_i32(%a, %y)');
});

test('an override expression is guarded in place, and what depends on it follows', () => {
  const module = guarded(
    shader(
      `%gain = override f32 = -3.0; %level: u32 = convert %gain [defined]; %steps = override u32 = %level
       %start = variable private u32 = %steps; %out = variable private u32`,
      '%s = load %start; store %out, %s',
    ),
  );
  const memory = { out: undefined };
  interpret(module, memory);
  expect(memory.out).toBe(0);
  interpret(module, memory, { steps: 5 });
  expect(memory.out).toBe(5);
});
