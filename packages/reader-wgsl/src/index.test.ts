import { disassemble, formatDiagnostic } from '@shader/ir';
import { readWgsl } from './index.js';
import { errorOf } from './testing/verdicts.js';

const placesOf = (source) =>
  errorOf(source).diagnostics.map(({ position }) => `${position.line}:${position.column}+${position.length}`);

describe('errors', () => {
  it('shows the place, the line and the nearest name', () => {
    const source = 'fn f(color: f32) -> f32 {\n  return colour * 2;\n}';
    const [diagnostic] = errorOf(source, { file: 'a.wgsl' }).diagnostics;
    expect(diagnostic.position).toEqual({ file: 'a.wgsl', line: 2, column: 10, length: 6 });
    expect(diagnostic.notes).toEqual([{ message: "did you mean 'color'?" }]);
    expect(formatDiagnostic(diagnostic, { source })).toMatch(/return colour \* 2;\n.* \^+/);
  });

  it('reports independent errors in order, and not their consequences', () => {
    const source = [
      'fn f() -> i32 {',
      '  let a = nothing;',
      '  if a { _ = 1u + 1i; }',
      '  return a + g();',
      '}',
      'fn g() -> i32 { return true; }',
    ];
    expect(placesOf(source.join('\n'))).toEqual(['2:11+7', '3:14+7', '6:24+4']);
  });

  it('goes on after syntax errors', () => {
    const source = [
      'fn f() {',
      '  let a = ;',
      '  if a b { c; } else { d; }',
      '  return 1 2;',
      '}',
      'struct S { a }',
      'const b 1;',
    ];
    expect(placesOf(source.join('\n'))).toEqual(['2:11+1', '3:8+1', '4:12+1', '6:14+1', '7:9+1']);
  });

  it('stops after thirty errors', () => {
    expect(errorOf(`fn f() { ${'_ = a;'.repeat(1000)} }`).diagnostics).toHaveLength(30);
  });

  it('names the calls that lead to what a stage cannot use', () => {
    const { diagnostics } = errorOf(
      'fn a() { discard; }\nfn b() { a(); }\n@compute @workgroup_size(1) fn c() { b(); }',
    );
    expect([diagnostics[0], ...diagnostics[0].notes].map(({ position }) => position.line)).toEqual([1, 2, 3]);
  });

  it.each([
    [new Uint8Array(4), {}],
    ['', { languageExtensions: 'buffer_view' }],
  ])('refuses a wrong call', (source, options) => {
    expect(errorOf(source, options).code).toBe('option');
  });
});

it('passes warnings on in the module', () => {
  const { warnings } = readWgsl('diagnostic(off, derivative_uniformty);');
  expect(warnings).toMatchObject([
    { severity: 'warning', notes: [{ message: "did you mean 'derivative_uniformity'?" }] },
  ]);
});

describe.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
])('a file with %s', (_, save) => {
  it('gives the same module', () => {
    const source = '// twice\nfn f(a: f32) -> f32 {\n  return a * 2; // so\n}\n';
    expect(disassemble(readWgsl(save(source)))).toBe(disassemble(readWgsl(source)));
  });

  it('gives the same positions', () => {
    const source = 'const a = b;\nconst c = 1u +\n 1i;\n';
    expect(placesOf(save(source))).toEqual(placesOf(source));
  });
});
