import { type CanPass, disassemble, Op, parse, spaceOf, specializeCalls, validate } from '../index.js';
import { refusal } from '../testing/helpers.js';

const wholeLocals: CanPass = (pointer) => spaceOf(pointer) === 'function' && pointer.op !== Op.Access;
const entry = 'entry_point vertex @main';

test('a module whose calls are all possible is given back', () => {
  const module = parse(`function @f(%p: ptr<function, f32>) {}
    function @main() { %v = variable f32; call @f(%v) }; ${entry}`);
  expect(specializeCalls(module, wholeLocals)).toBe(module);
});

test.each([
  [
    'a copy for each variable of the module',
    `%a = variable private f32; %b = variable private f32
     function @f(%p: ptr<private, f32>, %x: f32) { store %p, %x }
     function @main() { call @f(%a, 1.0); call @f(%b, 2.0); call @f(%a, 3.0) }`,
    `%a = variable private f32; %b = variable private f32
     function @f(%x: f32) { store %a, %x }
     function @f.1(%x: f32) { store %b, %x }
     function @main() { call @f(1.0); call @f.1(2.0); call @f(3.0) }`,
  ],
  [
    'indices are passed down a chain of calls, and constants are not',
    `%a = variable private array<vec2<f32>, 4>
     function @inner(%p: ptr<private, f32>) { store %p, 1.0 }
     function @outer(%q: ptr<private, vec2<f32>>) { %y = access %q, 1; call @inner(%y) }
     function @main() { %i = negate -1; %e = access %a, %i; call @outer(%e) }`,
    `%a = variable private array<vec2<f32>, 4>
     function @inner(%0: i32) { %p = access %a, %0, 1; store %p, 1.0 }
     function @outer(%0: i32) { %q = access %a, %0; %y = access %a, %0, 1; call @inner(%0) }
     function @main() { %i = negate -1; %e = access %a, %i; call @outer(%i) }`,
  ],
  [
    'two parts of a local share one parameter',
    `function @f(%p: ptr<function, f32>, %q: ptr<function, f32>) { %x = load %p; store %q, %x }
     function @main() { %v = variable vec2<f32>; %0 = access %v, 0; %1 = access %v, 1; call @f(%0, %1) }`,
    `function @f(%0: ptr<function, vec2<f32>>) { %p = access %0, 0; %q = access %0, 1; %x = load %p; store %q, %x }
     function @main() { %v = variable vec2<f32>; %0 = access %v, 0; %1 = access %v, 1; call @f(%v) }`,
  ],
  [
    'a non-uniform index stays so',
    `%t = variable handle array<sampler, 4> [group = 0, binding = 0]
     function @inner(%p: ptr<handle, sampler>) {}
     function @outer(%q: ptr<handle, sampler>) { call @inner(%q) }
     function @main() { %i = negate -1; %e = access %t, %i [non_uniform]; call @outer(%e) }`,
    `%t = variable handle array<sampler, 4> [group = 0, binding = 0]
     function @inner(%0: i32) { %p = access %t, %0 [non_uniform] }
     function @outer(%0: i32) { %q = access %t, %0 [non_uniform]; call @inner(%0) }
     function @main() { %i = negate -1; %e = access %t, %i [non_uniform]; call @outer(%i) }`,
  ],
])('%s', (_, before, after) => {
  const module = parse(`${before}; ${entry}`);
  const original = [disassemble(module), module.types.count];
  const specialized = specializeCalls(module, wholeLocals);
  validate(specialized);
  expect(disassemble(specialized)).toBe(disassemble(parse(`${after}; ${entry}`)));
  expect([disassemble(module), module.types.count]).toEqual(original);
});

test('a very long chain of calls is past a limit', () => {
  const chain = Array.from({ length: 600 }, (_, n) => `function @${n + 1}(%p: ptr<private, f32>) { call @${n}(%p) }`);
  const module = parse(`%a = variable private f32; function @0(%p: ptr<private, f32>) {}
    ${chain.join('\n')}
    function @main() { call @600(%a) }; ${entry}`);
  expect(refusal(() => specializeCalls(module, wholeLocals))).toBe('limit: calls are nested more than 512 deep');
});
