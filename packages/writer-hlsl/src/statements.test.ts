// What `@shader/emit` makes of functions, seen through this writer.
import { absent, type Case, fxc, program, writes } from './testing/cases.js';

const shader = (body: string, functions = '') =>
  program(
    'a b: i32',
    `%p = less %a, %b; %q = less %a, 3\n${body}`,
    `%c = variable output i32 [location = 0]
    %g = variable private i32; %n = variable storage i32 [group = 0, binding = 1]\n${functions}`,
  );
const cases = (rows: [title: string, body: string, expected: Case[2], functions?: string][]) =>
  writes(rows.map(([title, body, expected, functions]) => [title, shader(body, functions), expected, fxc]));
const setG = 'function @set() { store %g, 1 }';
const leave = '%80 = atomic_add %n, 1; %81 = less %80, %a; if %81 { break }';
const bump = 'function @bump(%x: ptr<function, i32>) { %0 = load %x; %1 = add %0, 1; store %x, %1 }';

describe('inlining', () => {
  cases([
    ['joins expressions', '%0 = add %a, %b; %1 = multiply %0, %a; store %c, %1', 'c = (a + b) * a;'],
    [
      'computes a shared value once',
      '%0 = add %a, %b; %1 = multiply %0, %0; store %c, %1',
      'int _ = a + b; output.c = _ * _;',
    ],
    ['drops dead code', '%0 = modulo %a, %b; store %c, 1', [absent('mod'), absent('a_in')]],
    ['passes a store to another variable', '%0 = load %g; store %n, 1; store %c, %0', 'c = g;'],
    ['stops at a store', '%0 = load %g; store %g, 1; store %c, %0', 'int _ = g; g = 1; output.c = _;'],
    ['stops at a call that writes', '%0 = load %g; call @set(); store %c, %0', 'int _ = g; set(); output.c = _;', setG],
    [
      'stops at a call that writes its argument',
      '%v = variable i32 = 0; %0 = load %v; call @bump(%v); store %c, %0',
      ['inout int x', 'int _ = v; bump(v);'],
      bump,
    ],
    [
      'keeps a call before a store that it would see',
      '%0 = call @get(); store %g, 2; store %c, %0',
      'int _ = get(); g = 2;',
      'function @get() -> i32 { %0 = load %g; return %0 }',
    ],
    [
      'stops at an atomic',
      '%0 = load %n; %1 = atomic_add %n, 1; store %c, %0',
      /_ = int\(n\.Load\(0u\)\); n\.Interlocked/,
    ],
    [
      'stops at a barrier',
      '%0 = load %n; barrier [execution = invocation, memory(storage)]; store %c, %0',
      /Load\(0u\)\); DeviceMemoryBarrier/,
    ],
    ['stops at a loop', `%0 = load %g; loop { store %c, %0; store %g, 1; ${leave} }`, 'int _ = g; while'],
    [
      'fixes an index when the pointer is made',
      '%v = variable array<i32, 4>; %0 = load %g; %1 = access %v, %0; store %g, 1; store %1, 2',
      /int _ = g;.* v\[_\] = 2;/,
    ],
    [
      'keeps a derivative out of a skipped side',
      '%0: f32 = convert %a; %1 = dpdx %0; %2 = less %1, 0.0; %3 = and %p, %2; if %3 { store %c, 1 }',
      'if (p && _)',
    ],
    [
      'swaps through a temporary',
      '%0 = load %g; %1 = load %c; store %g, %1; store %c, %0',
      'int _ = g; g = output.c; output.c = _;',
    ],
  ]);
});

describe('variables', () => {
  cases([
    [
      'are declared by their first store',
      '%v = variable i32; if %p { store %v, %a; %0 = load %v; store %c, %0 }',
      'if (p) { int v = a;',
    ],
    [
      'need no zero if both branches assign',
      '%v = variable i32; if %p { store %v, 1 } else { store %v, 2 }; %0 = load %v; store %c, %0',
      'int v; if (p)',
    ],
    [
      'start at zero if one may not',
      '%v = variable i32; if %p { store %v, 1 }; %0 = load %v; store %c, %0',
      'int v = 0; if (p)',
    ],
    [
      'stay outside a loop that carries them',
      `%v = variable i32; loop { %0 = load %v; store %c, %0; store %v, %a; ${leave} }`,
      'int v = 0; while',
    ],
    [
      'start again on each pass',
      `loop { %v = variable i32 = 5; call @bump(%v); ${leave} }`,
      '{ int v = 5; bump(v);',
      bump,
    ],
  ]);
});

describe('a variable without a name', () => {
  const through = (type: string, stored: string, use: string, flags = '') =>
    program(
      `a: ${type}`,
      `%h = add %a, %a ${type === 'f32' ? '[relaxed]' : ''}; %0 = variable ${type} ${flags}; store %0, ${stored}; %1 = load %0; %2 = ${use}; store %c, %2`,
      `%c = variable output ${type} [location = 0]`,
    );
  writes([
    ['widens a relaxed value', through('f32', '%h', 'multiply %1, %1'), 'float(h) * float(h)'],
    ['stays precise', through('f32', '%a', 'add %1, %a', '[precise]'), 'precise float _ = a;'],
    ['does not hide a zero divisor', through('u32', '0u', 'divide %a, %1'), 'a / (_ + uint(_ == 0))'],
    ['gives a literal its type', through('i32', '1', 'shift_left %1, %a'), 'int _ = 1; output.c = _ << a;'],
  ]);
});

describe('loops and switches', () => {
  const counted = (body: string, after = '') => `%i = variable i32; store %i, 0
    loop { %90 = load %i; %91 = less %90, %b; if %91 {} else { break }; ${body} } continuing { %92 = load %i; %93 = add %92, 1; store %i, %93 }\n${after}`;
  cases([
    ['a counted loop', counted('store %c, 1'), 'for (int i = 0; i < b; i++) {'],
    [
      'a counter that outlives its loop',
      counted('store %c, 1', '%0 = load %i; store %n, %0'),
      'int i = 0; for (; i < b; i++)',
    ],
    [
      'break_if',
      'loop { store %g, %a } continuing { %0 = load %g; %1 = equal %0, %b; break_if %1 }',
      'do { g = a; } while (g != b);',
    ],
    ["a demotion stays out of a loop's header", `loop { ${leave} } continuing { demote }`, 'break; } clip(-1.0f); }'],
    [
      'a continuing block that uses the body runs at each continue',
      'loop { %x = load %n; if %p { continue }; store %c, 1 } continuing { store %g, %x; break_if %q }',
      'if (p) { g = x; if (q) { break; } continue; } output.c = 1; g = x;',
    ],
    [
      'continue through a switch',
      counted('switch %a { case 1 { continue } default {} }; store %c, 1'),
      ['bool continue_loop = false; switch', 'continue_loop = true; break;', '} if (continue_loop) { continue; }'],
    ],
    [
      'break through two switches',
      counted('switch %a { case 1 { switch %b { case 2 { break loop } default {} } } default {} }; store %c, 1'),
      /if \(break_loop\) { (break_loop_1) = true; } } if \(\1\) { break; }/,
    ],
    [
      'fallthrough copies the next case',
      'switch %a { case 1 { store %g, 1; fallthrough } default { store %c, 2 } }',
      'case 1: { g = 1; output.c = 2; break; } default: { output.c = 2; break; }',
    ],
    [
      'an empty case shares its label',
      'switch %a { case 1 { fallthrough } case 2 { store %c, 2 } default {} }',
      'case 1: case 2: {',
    ],
    [
      'a default has no other label',
      'switch %a { case 2 { store %c, 1 } case 1 { fallthrough } default { store %c, 2 } }',
      ['} default: {', absent('case 1')],
    ],
    ['so it may be left alone', 'switch %a { case 1 { fallthrough } default { store %c, 2 } }', absent('switch')],
    [
      'an if that ends a case needs no break',
      'switch %a { case 1 { if %p { store %c, 1; break } else { store %c, 2; break } } default {} }',
      'if (a == 1) { if (p) { output.c = 1; } else { output.c = 2; } }',
    ],
    [
      'negative labels are compared, for FXC',
      'switch %a { case -2147483648 { store %c, 2 } case 7 { store %c, 3 } default {} }',
      'if (a == int(0x80000000u)) { output.c = 2; } else if (a == 7) { output.c = 3; }',
    ],
    [
      'a continue that ends a body is dropped',
      counted('if %p { store %c, 1; continue } else { if %q { continue } else { break } }'),
      ['if (p) { output.c = 1; } else if (!q) { break; }', absent('continue')],
    ],
    [
      'a lone default is a one-trip loop',
      counted('switch %a { default { if %p { break }; if %q { continue }; store %c, 1 } }; store %c, 2'),
      ['} while (false); if (continue_loop) { continue; }', absent('switch')],
    ],
  ]);
  const bound = 'if (++_ == 0u) { break; }';
  cases([
    ['a loop that nothing leaves is bounded', 'loop { store %c, 1 }', `uint _ = 0u; while (true) { ${bound}`],
    [
      'so is one whose test never changes',
      'loop { %0 = load %g; %1 = less %0, %a; if %1 { break }; store %c, 1 }',
      bound,
    ],
    [
      'but not if a call changes it',
      'loop { %0 = load %g; %1 = less %0, %a; if %1 { break }; call @set() }',
      absent(bound),
      setG,
    ],
    ['nor a loop of one pass', 'loop { if %p { break }; store %c, 1; break }', absent(bound)],
    ['a hint keeps a loop', `loop [dont_unroll] { ${leave} }`, '[loop] while'],
  ]);
  const slope =
    'function @slope(%x: i32) -> i32 { %0: f32 = convert %x; %1 = dpdx %0; %2: i32 = convert %1; return %2 }';
  const sloped = shader(counted('%0 = call @slope(%a); store %c, %0'), slope);
  writes([
    ['FXC must not unroll a loop with a derivative', sloped, '[loop] for', fxc],
    ['DXC may', sloped, absent('[loop]')],
  ]);
});

describe('calls and kills', () => {
  cases([
    [
      'a pointer to a global is not copied in and out',
      'call @both(%g)',
      [absent('inout'), 'g = 1; g = 2;'],
      'function @both(%x: ptr<private, i32>) { store %x, 1; store %g, 2 }',
    ],
    [
      'nor are two pointers to one variable',
      '%v = variable i32; call @two(%v, %v); %0 = load %v; store %c, %0',
      absent('two(v, v)'),
      'function @two(%x: ptr<function, i32>, %y: ptr<function, i32>) { store %x, 1; store %y, 2 }',
    ],
    [
      'an array is returned through a typedef',
      '%0 = call @pair(%a); %1 = extract %0, 1u; store %c, %1',
      ['typedef int int_array[2];', 'int _[2] = { x, x }; return _;'],
      'function @pair(%x: i32) -> array<i32, 2> { %0: array<i32, 2> = construct %x, %x; return %0 }',
    ],
    [
      'unreachable code returns',
      '%0 = call @f(%p); store %c, %0',
      'return 1; } return 0; }',
      'function @f(%x: bool) -> i32 { if %x { return 1 }; unreachable }',
    ],
    ['a kill discards', 'if %p { kill }; store %c, 1', 'if (p) { discard; }'],
    [
      'a kill leaves the loops that rely on it',
      'loop { call @stop(%p); if %q { break } }',
      ['clip(-1.0f); is_discarded = true; return;', 'stop(p); if (is_discarded) { return output; }'],
      'function @stop(%x: bool) { if %x { kill } }',
    ],
    ['a demotion goes on', 'loop { if %p { demote }; if %q { break } }', 'if (p) { clip(-1.0f); }'],
  ]);
  writes([['DXC needs no clip', shader('loop { if %p { demote }; if %q { break } }'), 'if (p) { discard; }']]);
});
