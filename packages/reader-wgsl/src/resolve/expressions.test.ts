import { checkVerdicts, irOf } from '../testing/verdicts.js';

const prelude = `struct S { a: i32, b: vec3f } override o: i32; fn g() -> i32 { return 1; } fn none() {}`;
const locals =
  'var i = 1; var u = 1u; var x = 1f; var v = vec3f(); var m = mat2x3f(); var s: S; var list: array<i32, 2>;';
const wrap = (body) => `${prelude} fn f() { ${locals} ${body} }`;

describe('operators', () => {
  checkVerdicts(
    [
      ['_ = v * 2 + 1 - x / v % 2.0; _ = m * 2 + m; let a: vec3f = m * vec2(1, 2); let b: vec2f = v * m;'],
      ['let a: mat4x3f = m * mat4x2f(); let b: vec3<bool> = v < v; _ = !b | b & b;', "'&' cannot follow '|'"],
      ['_ = m * v;', "'*' does not apply to 'mat2x3<f32>' and 'vec3<f32>'"],
      ['_ = m + 1;', 'does not apply'],
      ['_ = m == m;', 'does not apply'],
      ['_ = -m;', 'does not apply'],
      ['_ = i + u;', 'does not apply'],
      ['_ = i + 1.0;', 'does not apply'],
      ['_ = -u;', 'does not apply'],
      ['_ = v == x;', 'does not apply'],
      ['_ = vec2(i) & 1;', 'does not apply'],
      ['_ = true ^ false;', 'does not apply'],
      ['_ = true < false;', 'does not apply'],
      ['_ = 1 && true;', 'does not apply'],
      ['_ = u + -1;', 'cannot be represented'],
      ['_ = i / 0;', 'divided by zero'],
      ['_ = vec2(u) % vec2(1, 0);', 'divided by zero'],
      ['_ = x / 0; let zero = 0; _ = i / zero;'],
      ['_ = i << 32;', 'less than 32'],
      ['_ = i << i;', 'does not apply'],
      ['let a: i32 = 1 << u; const b = 1 << 40u;'],
      ['let a: u32 = 1 << u;', "must be of type 'u32'"],
      ['const a = false && 1 / 0 == i32(1e20) && array(1)[1] == 0; const_assert !a;'],
      ['const a = true && 1 / 0 == 0;', 'zero'],
      ['const a = false && i == 0;', 'must be a constant expression'],
      ['const a: f32 = 1 / 2; const_assert a == 0;'],
    ],
    wrap,
  );
});

describe('constructors', () => {
  checkVerdicts(
    [
      ['_ = vec4(v.xy, 1, x); _ = vec3u(v); _ = vec2(true, false); _ = vec2(); _ = bool(x); _ = S(1, v); _ = S();'],
      [
        'let a: mat2x2f = mat2x2(1, 2, 3, 4); _ = mat2x3(v, vec3(1)); _ = mat2x3(m); let b: array<f32, 2> = array(1, 2.0);',
      ],
      ['const a = array(vec2(1), vec2(1u)); const_assert a[0].x == 1u;'],
      ['_ = vec3f(1, 2);', 'takes 3 components, not 2'],
      ['_ = vec3f(i);', "must be of type 'f32'"],
      ['_ = vec2(1, true);', 'cannot be made of'],
      ['_ = vec2(true, 1);', 'cannot be made of'],
      ['_ = vec2(i, u);', 'cannot be made of'],
      ['_ = f32(v);', 'cannot be made of'],
      ['_ = mat2x2();', 'cannot be made of'],
      ['_ = mat2x2(i, i, i, i);', 'cannot be made of'],
      ['_ = mat2x2f(m);', 'takes 2 arguments'],
      ['_ = array();', 'cannot be made of'],
      ['_ = array(i, u);', "must be of type 'i32'"],
      ['_ = array<i32, 2>(list);', 'takes 2 arguments'],
      ['_ = array<i32>(1);', 'cannot be constructed'],
      ['_ = array<i32, o>();', 'cannot be constructed'],
      ['_ = S(s);', 'takes 2 arguments'],
      ['_ = u32(-1);', 'cannot be represented'],
      ['S();', 'not used'],
    ],
    wrap,
  );
});

describe('parts, references and pointers', () => {
  checkVerdicts(
    [
      ['_ = v.zyx.rg.x; _ = m[1][u]; _ = s.b[2]; _ = array(1, 2)[i]; let p = &s; p.b.x = 1; (*p).a++;'],
      ['v.zx = vec2(1, 2); v.xy += vec2(1); v.zyx.xy = v.xy; v.yz[i] = 1;'],
      ['v.xx = vec2(1);', 'twice'],
      ['_ = v.w;', 'no swizzle'],
      ['_ = v.xg;', 'no swizzle'],
      ['_ = x.x;', "has no member 'x'"],
      ['_ = list[2];', 'out of range'],
      ['_ = list[-1];', 'out of range'],
      ['_ = list[x];', 'must be an integer'],
      ['_ = i[0];', 'cannot be indexed'],
      ['let a: u32 = array(1, 2)[i];', "must be of type 'u32'"],
      ['_ = &v.x;', 'no address'],
      ['_ = &v.xy;', 'no address'],
      ['let a = 1; _ = &a;', 'no address'],
      ['_ = *i;', 'does not apply'],
      ['let p = &i; p = 1;', "write '*'"],
      ['var p = &i;', 'cannot hold'],
      ['let a = 1; a = 2;', "declared with 'let'"],
      ['x++;', 'only an integer'],
      ['x *= v;', "must be of type 'f32'"],
      ['_ = none();', 'returns no value'],
      ['g(1);', 'takes 0 arguments'],
      ['i();', 'is a value, not a function'],
      ['_ = g;', 'is a function, not a value'],
      ['_ = f32;', 'is a type, not a value'],
    ],
    wrap,
  );
});

describe('order of evaluation', () => {
  const body = (statements) =>
    irOf(`var<private> a: array<i32, 4>; fn g() -> i32 { return 1; } fn f(c: bool) { ${statements} }`).split(
      'function @f(%c: bool) {; ',
    )[1];

  it.each([
    ['a[g()] += g();', /call @g\(\); %\d = access %a, %0 \[defined\]; %\d = load %\d; %\d = call @g\(\); %\d = add/],
    ['_ = a[0] + g();', /load %0; %2 = call @g/],
    ['_ = c && g() > 0;', /variable bool = %c; if %c \{; %1 = call @g/],
    ['_ = c || !c;', /^%0 = not %c; %1 = or %c, %0/],
    ['while c { var n: i32; }', /loop \[defined\] \{.*%n = variable i32 = 0/],
    ['return; a[0] = 1;', /^if true \{; return; \}; .*store/],
  ])('%s', (statements, pattern) => expect(body(statements)).toMatch(pattern));
});
