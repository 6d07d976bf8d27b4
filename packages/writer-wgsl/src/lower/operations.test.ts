import { absent, operation, program, refuses, warningsOf, writes } from '../testing/cases.js';

const kept = '%kept = variable storage u32 [group = 0, binding = 1]';
const withSpecials = (source: string) => source.replace(/]$/, ', preserve_specials_32]');

describe('numbers', () => {
  writes([
    ['test for NaN by bits', operation('x: f32', 'is_nan %x', 'bool'), '> u32(0x7f800000u)'],
    ['test for infinity by bits', operation('x: vec2<f32>', 'is_infinite %x', 'vec2<bool>'), '== vec2u(0x7f800000u)'],
    ['take x != x for a test of NaN', operation('x: f32', 'not_equal %x, %x', 'bool'), 'is_nan_f32(x)'],
    ['negate == where NaNs are kept', withSpecials(operation('x y: f32', 'not_equal %x, %y', 'bool')), '!(x == y)'],
    ['make infinity at run time', operation('x: f32', 'min %x, bits<f32>(0x7f800000)'), 'float_from_u32(0x7f800000u)'],
    ['hide a zero divisor', operation('x: i32', 'divide %x, 0'), 'let _ = 0; kept = x / _;'],
    ['hide a long shift', operation('x: u32', 'shift_left %x, 40u'), 'let _ = 40u; kept = x << _;'],
    ['negate an unsigned number', operation('x: u32', 'negate %x'), '0u - x'],
    ['give a modulus the sign of its divisor', operation('x y: f32', 'modulo %x, %y'), 'x - y * floor(x / y)'],
    ['need no splat beside a vector', operation('v: vec3<f32>', 'subtract vec3<f32>(1.0), %v'), 'kept = 1.0 - v;'],
    [
      'keep one of two splats',
      program(
        'x: f32',
        '%0: vec2<f32> = construct %x; %1 = add %0, %0; %2 = add %1, vec2<f32>(2.0); store %k, %2',
        '%k = variable private vec2<f32>',
      ),
      'k = _ + _ + 2.0;',
    ],
    ['enable f16', operation('x: f16', 'add %x, 1.0f16'), ['enable f16;', 'x + 1.0h']],
  ]);

  describe.each([2, 3, 4])('the inverse of size %d', (size) => {
    const name = `mat${size}x${size}`;
    writes([['is a helper', operation(`m: ${name}<f32>`, 'inverse %m'), `fn inverse_${name}f(m: ${name}f)`]]);
  });

  it('warn that NaN is a best effort', () =>
    expect(warningsOf(operation('x: f32', 'is_nan %x', 'bool'))).toEqual([expect.stringContaining('best effort')]));

  refuses([
    ['64-bit floats', operation('x: f64', 'add %x, %x')],
    ['16-bit integers', operation('x: u16', 'add %x, %x')],
  ]);
});

describe('inserts', () => {
  const inserts = (between: string, end = '') =>
    program(
      'v: vec3<f32>, x: f32',
      `%0 = insert %v, %x, 0u\n${between}\n%1 = insert %0, %x, 1u; store %k, %1\n${end}`,
      '%k = variable private vec3<f32>',
    );
  writes([
    ['share a variable in a run', inserts(''), 'var _ = v; _.x = x; _.y = x;'],
    ['copy a value that is used again', inserts('', 'store %k, %0'), 'var _ = _; _.y = x;'],
    ['copy a value on each pass of a loop', inserts('loop {', '}'), 'var _ = _; _.y = x;'],
  ]);
});

describe('control flow', () => {
  writes([
    [
      'copies the case that another falls into',
      program('x: u32', 'switch %x { case 1 { store %kept, 1u; fallthrough } default { store %kept, 2u } }', kept),
      /case 1u \{ kept = 1u; kept = 2u;.* default \{ kept = 2u; \}/,
    ],
    [
      'leaves a loop from a switch by a flag',
      program('x: u32', 'loop { switch %x { case 1 { break loop } default { store %kept, 2u } } }', kept),
      ['break_loop = true;', 'if (break_loop) { break; }'],
    ],
    [
      'gives an endless loop a way out that is never taken',
      program('', 'loop { store %kept, 1u }', kept),
      ['while (true)', absent('loop {')],
    ],
    [
      'finds no way out in a break that cannot be reached',
      program('c: u32', 'loop { %0 = equal %c, 0u\nif %0 { continue } else { continue }\nbreak }', kept),
      absent('loop {'),
    ],
    [
      'stops a loop that relied on a kill',
      program('c: u32', 'loop { %0 = equal %c, 0u\nif %0 { kill } }'),
      'discard; return;',
    ],
    [
      'lets a derivative stand in a branch',
      program('x: f32', '%0 = less %x, 0.0\nif %0 { %1 = dpdx %x; store %k, %1 }', '%k = variable private f32'),
      'diagnostic(off, derivative_uniformity);',
    ],
  ]);
});
