import { applyGuards, parse } from '../index.js';
import { bareTarget, guarded, guardedText, needsGuard, shader } from '../testing/guarded.js';
import { fixtures, refusal } from '../testing/helpers.js';
import { type Data, interpret } from '../testing/interpreter.js';

test('a module that promises nothing stays as it is', () => {
  const plain = Object.values(fixtures).filter((text) => !text.includes('defined'));
  expect(plain.map((text) => needsGuard(text, { wrapsSignedArithmetic: true, wrapsAbs: true }))).toEqual(
    plain.map(() => false),
  );
});

test('what no guard touches is shared with the original', () => {
  const module = parse(shader('function @idle() { return }', 'call @idle(); shift_left %x, %u [defined]'));
  const { functions } = applyGuards(module, {}, bareTarget);
  expect(functions[0]).toBe(module.functions[0]);
  expect(functions[1].body[0]).toBe(module.functions[1].body[0]);
});

test.each([
  [{ bounds: false }, "option: there is no guard 'bounds'"],
  [{ loops: 0 }, "option: the guard 'loops' must be true or false"],
  ['none', "option: 'guards' must be"],
])('guards cannot be %j', (guards, message) => {
  expect(refusal(() => guarded(shader('', ''), { guards }))).toContain(message);
});

describe('workgroup memory', () => {
  const declarations = `
    struct $Cell { hits: atomic<u32>, weights: array<vec2<f32>, 3> }
    %n = override i32 = 3
    %total = variable workgroup u32 [defined]
    %eight = variable workgroup array<u32, 8> [defined]
    %grid = variable workgroup array<array<i32, 5>, 4> [defined]
    %cells = variable workgroup array<$Cell, %n = 3> [defined]
    %unused = variable workgroup u32 [defined]
    function @touch(%p: ptr<workgroup, u32>) { access %eight, 0; access %grid, 0; access %cells, 0 }`;
  const source = (size: string): string =>
    shader(declarations, 'call @touch(%total)', `compute @main [workgroup_size(${size})]`);
  const repeat = (count: number, make: () => Data): Data => Array.from({ length: count }, make);
  const filledWith = (value: number, n: number): Record<string, Data> => ({
    total: value,
    eight: repeat(8, () => value),
    grid: repeat(4, () => repeat(5, () => value)),
    cells: repeat(n, () => [value, repeat(3, () => [value, value])]),
  });

  test.each([
    ['1u, 1u, 1u', 1],
    ['4u, 2u, 1u', 8],
    ['64u, 1u, 1u', 64],
    ['%n, 2, 1', 14],
  ])('is cleared by a workgroup of %s, which then waits', (size, invocations) => {
    const module = guarded(source(size));
    const memory = { ...filledWith(9, 7), unused: 9, local_invocation_index: 0 };
    for (let index = invocations - 1; index >= 0; index--) {
      memory.local_invocation_index = index;
      expect(interpret(module, memory, { n: 7 })).toEqual(['barrier']);
    }
    expect(memory).toEqual({ ...filledWith(0, 7), unused: 9, local_invocation_index: 0 });
  });

  test('is cleared for each entry point that shares a function, with the index that it has', () => {
    const second = `%mine = variable input i32 [builtin = local_invocation_index]
      entry_point compute "other" @main [inputs(%mine), workgroup_size(2u, 1u, 1u)]`;
    const { entryPoints } = guarded(`${source('8u, 1u, 1u')}\n${second}`);
    expect(entryPoints.map(({ inputs }) => inputs.map(({ name }) => name))).toEqual([
      ['local_invocation_index'],
      ['mine'],
    ]);
    expect(entryPoints[0].function).not.toBe(entryPoints[1].function);
  });

  test('has a switch', () => {
    expect(needsGuard(source('1u, 1u, 1u'), { guards: { workgroupMemory: false } })).toBe(false);
  });
});

describe('padding', () => {
  const storing = (type: string, flags = ', defined'): string =>
    shader(
      `struct $Tight { a: vec3<f32> [offset = 0], b: f32 [offset = 12] }
       struct $Loose { a: f32 [offset = 0], b: vec2<f32> [offset = 8] }
       %from = variable private ${type}; %to = variable storage ${type} [group = 0, binding = 0${flags}]`,
      '%value = load %from; store %to, %value',
    );

  test.each([
    ['$Loose', 2],
    ['mat4x3<f32>', 4],
    ['array<$Loose, 2, stride = 16>', 4],
    ['array<vec3<f32>, 3, stride = 16>', 3],
  ])('%s is stored in %d parts', (type, count) => {
    expect(guardedText(storing(type)).match(/store /g)).toHaveLength(count);
    expect(needsGuard(storing(type, ''))).toBe(false);
    expect(needsGuard(storing(type), { keepsPadding: true })).toBe(false);
    expect(needsGuard(storing(type), { guards: { padding: false } })).toBe(false);
  });

  test.each(['$Tight', 'mat3x2<f32>', 'vec3<f32>', 'array<$Tight, 9, stride = 16>'])('%s is stored whole', (type) => {
    expect(needsGuard(storing(type))).toBe(false);
  });

  test('a long array is stored by a loop', () => {
    const source = storing('array<$Loose, 100, stride = 16>');
    const cells = (factor: number): Data => Array.from({ length: 100 }, (_, at) => [at * factor, [factor, at]]);
    const memory = { from: cells(2), to: cells(0) };
    interpret(guarded(source), memory);
    expect(memory.to).toEqual(cells(2));
    expect(guardedText(source).match(/store /g)).toHaveLength(3);
  });
});

describe('discard', () => {
  const source = shader(
    `%log = variable storage array<u32, 3, stride = 4> [group = 0, binding = 0]
     %count = variable storage atomic<u32> [group = 0, binding = 1]
     %seen = variable private u32
     function @cut(%c: bool) { if %c { demote [defined] } }
     function @note(%at: i32) { %p = access %log, %at; store %p, 1u }`,
    `call @note(0); %c = less %x, 0; call @cut(%c); call @note(1)
     %old = atomic_add %count, 1u; store %seen, %old
     %early = less %y, 0; if %early { return }; call @note(2); dpdx %f`,
    'fragment @main',
  );

  test.each([
    [1, 1, { log: [1, 1, 1], count: 6, seen: 5 }, []],
    [-1, 1, { log: [1, 0, 0], count: 5, seen: 0 }, ['kill']],
    [-1, -1, { log: [1, 0, 0], count: 5, seen: 0 }, ['kill']],
  ])('goes on without writing, and kills at the end (%d, %d)', (x_in, y_in, expected, events) => {
    const memory = { x_in, y_in, log: [0, 0, 0], count: 5, seen: 9 };
    expect(interpret(guarded(source), memory)).toEqual(events);
    expect(memory).toMatchObject(expected);
  });

  const cut = 'function @cut(%c: bool) { if %c { demote [defined] } }; function @derive() { dpdx 1.0 }';

  test.each([
    ['call @derive(); call @cut(true)', false],
    ['demote [defined]; return', false],
    ['call @derive(); loop { call @cut(true); break }', false],
    ['call @cut(true); call @derive()', true],
    ['call @cut(true); subgroup_elect', true],
    ['loop { call @derive(); call @cut(true) }', true],
    ['loop { break } continuing { call @cut(true) }', true],
  ])('needs a flag in %s: %p', (body, expected) => {
    const text = guardedText(shader(cut, body, 'fragment @main'));
    expect(text.includes('is_demoted')).toBe(expected);
    expect(text).toContain(' kill ');
    expect(text).not.toContain(' demote ');
  });

  test('is left to a target that demotes, or by its switch', () => {
    expect(needsGuard(source, { demotes: true })).toBe(false);
    expect(needsGuard(source, { guards: { discard: false } })).toBe(false);
  });
});
