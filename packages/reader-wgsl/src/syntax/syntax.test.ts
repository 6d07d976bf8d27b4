import { checkVerdicts, errorOf, inFunction } from '../testing/verdicts.js';

describe('tokens', () => {
  checkVerdicts([
    [''],
    ['/* a /* nested */ comment */ // and a last line'],
    ['/* /* */', 'no end'],
    ['// a comment ends at\u2028const a = 1; const b = a;'],
    ['const\u200ea\u0085=\u20291;'],
    ['const größe = 1; const 朝焼け = größe; const 𐰓𐰏𐰇 = 朝焼け; const _a = 1; const _é = 2;'],
    ['const a\u00a0= 1;', 'U+00A0'],
    ['const 😀 = 1;', 'U+1F600'],
    ['const a = 1; #', "'#'"],
    ['// \0', 'null character'],
    ['const __a = 1;', 'two underscores'],
    ['const _ = 1;', 'expected a name'],
    ['const target = 1;', "'target' is a reserved word"],
    ['const constructor = 1; const toString = constructor;'],
  ]);
});

describe('numbers', () => {
  checkVerdicts(
    [
      ['0x10 == 16 && 0XaBu == 171 && 0x1f == 31'],
      ['1. == 1 && .5 == 0.5 && 01.5 == 1.5 && 1e2 == 100 && 25E-2 == 0.25 && 0f == 0 && 01e1 == 10'],
      ['0x1.8 == 1.5 && 0x.8p1 == 1 && 0x1p-2f == 0.25 && 0x1.f == 1.9375'],
      ['0x1p-1074 > 0 && 0x1.fffffffffffffp1023 > 1e308 && 0x0p99999 == 0'],
      ['0.1 == 0.1000000000000000055511151231257827'],
      ['9223372036854775807 - 9223372036854775806 == 1 && 0x7fffffffffffffff > 0'],
      ['4294967295u > 0 && 2147483647i > 0'],
      ['9223372036854775808 > 0', 'too large'],
      ['1e309 > 0', 'too large'],
      ['2147483648i > 0', 'cannot be represented'],
      ['-2147483648i < 0', 'cannot be represented'],
      ['false && 4294967296u > 0', 'cannot be represented'],
      ['1e39f > 0', 'cannot be represented'],
      ['0x1.0000001p0f > 0', 'more digits'],
      ['01 == 1', 'cannot start with 0'],
      ['1h == 1', "needs 'enable f16;'"],
      ['1e == 1', "expected ';'"],
    ],
    (condition) => `const_assert ${condition};`,
  );
});

describe('template lists and precedence', () => {
  checkVerdicts(
    [
      ['var v: array<vec2<i32>, 1>= array(vec2(1));'],
      ['var v: array<i32, 1 << 2>; var w: array<i32, (8 >> 1)> = v;'],
      ['var v: array<i32, select(1, 2, 1 <= 2),>;'],
      ['_ = a < b || a > b;'],
      ['_ = vec2(a < b, (a > b));'],
      ['_ = vec2(a < b, a > b);', 'expected'],
      ['_ = vec2(1 < b, a > b);'],
      ['_ = a--b;'],
      ['_ = a & b & a; _ = a == b && a != b && true;'],
      ['_ = a & b | a;', "'|' cannot follow '&'"],
      ['_ = a + b & a;', "'&' cannot follow '+'"],
      ['_ = a << 1 + 1;', "'+' cannot follow '<<'"],
      ['_ = 1 < 2 == true;', "'==' cannot follow '<'"],
      ['_ = true && true || true;', "'||' cannot follow '&&'"],
      ['const_assert 1 + 2 * 3 - 4 / 2 == 5 && -2 % 3 == -2 && 1 << 2 < 5;'],
    ],
    (body) => inFunction(`let a = 1; let b = 2; ${body}`),
  );
});

describe('grammar', () => {
  checkVerdicts([
    ['enable f16, subgroups,; requires pointer_composite_access; diagnostic(off, a.b,); ;;'],
    ['const a = 1; enable f16;', 'before all declarations'],
    ['enable f17;', 'not an extension'],
    ['requires nothing;', 'not a language extension'],
    ['struct S { a: i32, b: i32, } fn f(a: i32,) { f2(a,); } fn f2(a: i32) {}'],
    ['struct S {}', 'expected a name'],
    ['struct S { a: i32; }', "expected ',' or '}'"],
    ['let a = 1;', "use 'const'"],
    ['var<private> a;', "expected ':' or '='"],
    ['@compute @workgroup_size(1, 1, 1, 1) fn f() {}', 'takes 1 to 3 arguments'],
    ['@compote fn f() {}', 'no attribute'],
    ['fn f() { if true return; }', "expected '{'"],
    ['fn f() { switch 1 { case 1, default, 2,: {} case 3 {} } }'],
    ['fn f() { 1 + 2; }', 'expected a statement'],
    ['fn f() { var a = 1; a; }', "expected '='"],
    ['fn f() { var a = 1; (a)++; *&a += 1; for (;;a--) { break; } }'],
    ['fn f() { _ += 1; }', "expected '='"],
    ['fn f() { @diagnostic(off, a.b) return; }', 'takes no attributes'],
    ['fn f() {', "expected '}', found the end"],
  ]);
});

describe('limits', () => {
  it.each([
    ['brackets', `const a = ${'('.repeat(100_000)}1${')'.repeat(100_000)};`],
    ['unary operators', `const a = ${'- '.repeat(100_000)}1;`],
    ['members', `const a = vec2(1)${'.xy'.repeat(100_000)};`],
    ['blocks', inFunction('{'.repeat(100_000) + '}'.repeat(100_000))],
    ['else if', inFunction(`if true {}${' else if true {}'.repeat(10_000)}`)],
    ['types', `alias A = ${'array<'.repeat(300)}i32${', 1>'.repeat(300)};`],
    ['bytes', 'alias A = array<array<vec4f, 65535>, 65535>;'],
    ['elements', 'var<private> a: array<i32, 65536>;'],
  ])('refuses too many %s', (_, source) => {
    expect(errorOf(source)?.code).toBe('limit');
  });

  it('takes long sums and long chains of declarations', () => {
    const chain = Array.from({ length: 20_000 }, (_, index) => `const c${index} = c${index + 1} + 1;`).join('');
    expect(errorOf(`${chain} const c20000 = 0; const_assert c0 == 0${' + 1'.repeat(20_000)};`)).toBeUndefined();
  });
});
