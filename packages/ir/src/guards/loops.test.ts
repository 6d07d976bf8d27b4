import { guarded, guardedText, needsGuard, shader } from '../testing/guarded.js';
import { interpret } from '../testing/interpreter.js';

const declarations = `
  %a = variable private array<u32, 4>
  %items = variable storage array<u32, stride = 4> [group = 0, binding = 0]
  %others = variable storage array<u32, stride = 4> [group = 0, binding = 1]
  %n = override u32 = 3
  %sized = variable workgroup array<u32, %n = 3>
  function @reset(%counter: ptr<function, i32>) { store %counter, 0 }`;

const index = (array = '%a'): string => `%k = load %i; access ${array}, %k [defined]`;

/** `for (var i = start; i comparison limit; i = i step amount) { body }` */
function forLoop(header: string, body = ''): string {
  const [type, start, comparison, limit, step, amount] = header.split(' ');
  return `%i = variable ${type} = ${start}
    loop [defined] {
      %now = load %i; %go = ${comparison} %now, ${limit}
      if %go {} else { break }
      ${body}
    } continuing { %old = load %i; %next = ${step} %old, ${amount}; store %i, %next }`;
}

function guardsIn(body: string): string[] {
  const text = guardedText(shader(declarations, body));
  return [text.includes('%budget') ? 'budget' : '', / = min /.test(text) ? 'clamp' : ''].filter(Boolean);
}

test.each([
  ['i32 0 less 4 add 1', []],
  ['i32 0 less_equal 3 add 2', []],
  ['u32 0 not_equal 4u add 1u', []],
  ['i32 3 greater_equal 0 subtract 1', []],
  ['i32 3 greater -1 add -1', []],
  ['u32 2 greater 0u shift_right 1u', []],
  ['u32 3 not_equal 0u divide 2u', []],
  ['u32 1 less 4u multiply 2u', []],
  ['i32 0 less_equal 4 add 1', ['clamp']],
  ['i32 -1 less 4 add 1', ['clamp']],
  ['i32 %x less 4 add 1', ['clamp']],
  ['i32 0 less %x add 1', ['clamp']],
  ['u32 %u greater 0u shift_right 1u', ['clamp']],
  ['i32 0 less_equal %x add 1', ['budget', 'clamp']],
  ['i32 0 less %x add 2', ['budget', 'clamp']],
  ['u32 3 greater_equal 0u subtract 1u', ['budget', 'clamp']],
  ['i32 0 less 4 subtract 1', ['budget', 'clamp']],
  ['i32 0 less 4 add 0', ['budget', 'clamp']],
  ['i32 0 less 4 add %x', ['budget', 'clamp']],
  ['i32 0 not_equal 3 add 2', ['budget', 'clamp']],
  ['u32 0 less 4u multiply 2u', ['budget', 'clamp']],
  ['u32 1 less %u shift_left 1u', ['budget', 'clamp']],
  ['i32 3 greater_equal 0 divide 2', ['budget', 'clamp']],
])('for %s needs %j', (header, expected) => {
  expect(guardsIn(forLoop(header, index()))).toEqual(expected);
});

test.each([
  ['f32 -1.0 less_equal 1.0 add 0.25', false],
  ['f32 1.0 greater 0.0 subtract 0.1', false],
  ['f32 0.0 less 1e9 add 1.0', true],
  ['f32 0.0 less %f add 1.0', true],
])('for %s needs a budget: %p', (header, expected) => {
  expect(needsGuard(shader('', forLoop(header)))).toBe(expected);
});

const counted = 'i32 0 less 4 add 1';
const start = '%i = variable i32 = 0; %c = less %x, %y';
const exitTest = '%now = load %i; %done = greater_equal %now, 4; if %done { break }';
const step = '%old = load %i; %next = add %old, 1; store %i, %next';

test.each([
  ['a second write', forLoop(counted, `${index()}; %c = less %x, %y; if %c { store %i, 0 }`), ['budget', 'clamp']],
  ['a write through a call', forLoop(counted, `${index()}; call @reset(%i)`), ['budget', 'clamp']],
  ['a continue', forLoop(counted, `%c = less %x, %y; if %c { continue }; ${index()}`), []],
  ['a use after the loop', `${forLoop(counted)}; ${index()}`, ['clamp']],
  ['a while loop', `${start}; loop [defined] { ${exitTest}; ${index()}; ${step} }`, []],
  ['a use before the test', `${start}; loop [defined] { ${index()}; ${exitTest}; ${step} }`, ['clamp']],
  ['a use after the step', `${start}; loop [defined] { ${exitTest}; ${step}; ${index()} }`, ['clamp']],
  ['a step that is skipped', `${start}; loop [defined] { ${exitTest}; if %c { continue }; ${step} }`, ['budget']],
  [
    'a test that is skipped',
    `${start}; loop [defined] { if %c { continue }; ${exitTest} } continuing { ${step} }`,
    ['budget'],
  ],
  [
    'a test at the end',
    `${start}; loop [defined] { ${index()} } continuing { ${step}; %z = less 3, %next; break_if %z }`,
    [],
  ],
  [
    'a test of the old value at the end',
    `${start}; loop [defined] { ${index()} } continuing { ${step}; %z = less 3, %old; break_if %z }`,
    ['budget', 'clamp'],
  ],
  ['a counter that starts again', `loop [defined] { ${start}; ${exitTest}; ${step} }`, ['budget']],
  [
    'a start in a branch',
    `${start}; if %c { store %i, -1 }; loop [defined] { ${exitTest}; ${index()}; ${step} }`,
    ['clamp'],
  ],
  ['one pass', 'loop [defined] { break }', []],
  ['the length', `%m = array_length %items; ${forLoop('u32 0 less %m add 1u', index('%items'))}`, []],
  ['another length', `%m = array_length %others; ${forLoop('u32 0 less %m add 1u', index('%items'))}`, ['clamp']],
  ['an override length', forLoop('u32 0 less %n add 1u', index('%sized')), []],
])('a loop with %s has the guards that it needs', (_, body, expected) => {
  expect(guardsIn(body)).toEqual(expected);
});

test('either side of a conjunction can count, but neither side of a disjunction', () => {
  const joined = (op: string): string =>
    `${start}; loop [defined] { %now = load %i; %in = less %now, 4; %go = ${op} %c, %in; if %go {} else { break }; ${step} }`;
  expect([guardsIn(joined('and')), guardsIn(joined('or'))]).toEqual([[], ['budget']]);
});

test('the left side of a short-circuit conjunction can count', () => {
  const after = (branch: string): string =>
    `${start}; loop [defined] { %now = load %i; %in = less %now, 4; %both = variable bool = %in; ${branch}
     %go = load %both; if %go {} else { break }; ${step} }`;
  expect(guardsIn(after('if %in { store %both, %c }'))).toEqual([]);
  expect(guardsIn(after('if %c { store %both, %c }'))).toEqual(['budget']);
});

test('a budget follows the condition, and changes no result', () => {
  const source = shader(
    '%sum = variable private i32',
    forLoop('i32 0 less_equal %x add 1', '%s = load %sum; %t = add %s, %now; store %sum, %t'),
  );
  const memory = { x_in: 4, sum: 0 };
  interpret(guarded(source), memory);
  expect(memory.sum).toBe(10);
  expect(guardedText(source)).toMatch(/if %go { } else { break } _ = load %budget/);
  expect(needsGuard(source, { guards: { loops: false }, wrapsSignedArithmetic: true })).toBe(false);
});

test('a function returns once its budget is spent', () => {
  const spin = 'function @spin(%c: bool) -> f32 { loop [defined] { if %c { return 1.0 } }; unreachable }';
  expect(guardedText(shader(spin, 'call @spin(true)'))).toMatch(/return 1.0 } .*} return 0.0 }/);
});
