import { checkVerdicts, inFunction } from '../testing/verdicts.js';

describe('scopes', () => {
  checkVerdicts([
    ['const b = a; const a = 1; fn f(p: S) { g(); } fn g() {} struct S { m: A } alias A = i32;'],
    ['const a = 1; fn f() { let a = a; { let a = a; } }'],
    ['fn f(i32: i32) -> i32 { let max = i32; return max; } alias vec2 = f32; const x = vec2(1);'],
    ['fn f() { for (var i = 0; i < 1; i++) { let i = 1f; } }'],
    ['fn f() { { let a = 1; } _ = a; }', "'a' is not declared"],
    ['fn f(a: i32) { let a = 1; }', 'declared twice'],
    ['const a = 1; fn a() {}', 'declared twice'],
    ['const a = b; const b = a;', 'depends on itself'],
    ['fn f() { f(); }', 'depends on itself'],
    ['struct S { a: array<S, 1> }', 'depends on itself'],
    ['const private = 1; var<private> a: i32;', 'not an address space'],
    ['var<private> a = 1; var<private> b = a;', "only in a function's body"],
    ['fn g() -> i32 { return 1; } const a = g();', "only in a function's body"],
  ]);
});

describe('control flow', () => {
  checkVerdicts(
    [
      ['loop { let a = true; if a { continue; } continuing { break if a; } }'],
      ['loop { if true { continue; } let a = true; continuing { break if a; } }', 'skips the declaration'],
      ['loop { loop { if true { continue; } break; } let a = true; continuing { break if a; } }'],
      ['loop { break; let a = true; continuing { break if a; } }'],
      ['loop { continuing { break; } }', "use 'break if'"],
      ['loop { break; continuing { continue; } }', 'continuing block'],
      ['loop { break; continuing { loop { return; } } }', 'continuing block'],
      ['loop { break; continuing { switch 1 { default { break; } } for (;false;) { continue; } } }'],
      ['loop { break if true; }', 'last statement of a continuing block'],
      ['loop {}', 'never ends'],
      ['for (;;) { continue; break; }', 'never ends'],
      ['loop { switch 1 { default { break; } } }', 'never ends'],
      ['break;', 'in a loop or a switch'],
      ['switch 1 { default { continue; } }', 'in a loop'],
      ['if 1 {}', "must be of type 'bool'"],
      ['switch 1 { case 1u, 2 {} default {} }'],
      ['switch 1i { case 1u, default {} }', "must be of type 'i32'"],
      ['switch 1.0 { default {} }', 'must be integers'],
      ['switch 1 { case 1 {} }', 'needs a default'],
      ['switch 1 { default {} case default {} }', 'only one default'],
      ['switch 1 { case 2, 1 + 1, default {} }', 'two cases for 2'],
      ['let a = 1; switch 1 { case a, default {} }', 'constant expression'],
      ['return 1;', 'no return type'],
      ['const_assert 1 > 2;', 'assertion fails'],
      ['@diagnostic(off, derivative_uniformity) if true @diagnostic(info, subgroup_uniformity) {}'],
      ['@diagnostic(off, a.b) @diagnostic(info, a.b) {}', 'has a filter here already'],
      ['@diagnostic(quiet, a.b) {}', 'not a severity'],
      ['@must_use {}', 'does not apply'],
    ],
    inFunction,
  );
});

describe('returning', () => {
  checkVerdicts(
    [
      ['if true { return 1; } else { return 2; }'],
      ['loop { if true { return 1; } }'],
      ['switch 1 { default { return 1; } }'],
      ['{ return 1; } _ = 2;'],
      ['if true { return 1; }', 'without returning'],
      ['while true { return 1; }', 'without returning'],
      ['switch 1 { default { if true { break; } return 1; } }', 'without returning'],
      ['discard;', 'without returning'],
      ['return;', 'must return a value'],
      ['return 1u;', "must be of type 'i32'"],
    ],
    (body) => `fn f() -> i32 { ${body} }`,
  );
});
