import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import * as fc from 'fast-check';
import { disassemble, parse, ShaderError, validate } from '../index.js';
import { errorOf, fixtures } from '../testing/helpers.js';

// The error is expected where the ¦ stands.
test.each([
  ['¦hello', "expected a declaration, found 'hello'"],
  ['%a = ¦frobnicate 1', "expected an operation, found 'frobnicate'"],
  ['%a = negate ¦#', "expected a value, found '#'"],
  ['%a = negate 1 ¦2', "expected the end of the line, found '2'"],
  ['%a = negate ¦%b', '%b is not defined above'],
  ['%a = negate 1\n¦%a = negate 2', '%a is defined twice'],
  ['function @f() { %a = negate 1 }\n%b = negate ¦%a', '%a is not defined above'],
  ['\n\n  %a = ¦add 1, 1.0', "'add' cannot take (i32, f32)"],
  ['%a = negate ¦2147483648', 'i32 cannot hold this number'],
  ['%a = negate ¦-1u', 'u32 cannot hold this number'],
  ['%a = negate ¦1.5u', 'u32 cannot hold this number'],
  ['%a = negate ¦1e9f16', 'f16 cannot hold this number'],
  ['%a = negate ¦1x', "expected a number, found '1x'"],
  ['%a = negate ¦bits<f16>(0x10000)', 'f16 has only 16 bits'],
  ['%a = negate vec2<f32>(1.0 ¦2.0)', "expected ',' or ')'"],
  ['%a = negate ¦vec2<f32>(1u)', 'not the parts of a constant vec2<f32>'],
  ['%a = negate 1 [¦scope = device]', 'expected an attribute that applies here'],
  ['%a = negate 1 [precise, ¦precise]', "'precise' is given twice"],
  ['%a = swizzle vec2<f32>(1), ¦rg', 'expected components'],
  ['%a: u32 = ¦constant 1.0f', 'this is of type f32, not u32'],
  ['¦%"\\q" = negate 1', 'as in JSON'],
  ['%a = variable ¦f32', 'expected an address space'],
  ['%a = variable ¦constructor f32', 'expected an address space'],
  ['%a = variable private ¦mat2x2<i32>', "expected a type, found 'mat2x2<i32>'"],
  ['%a = variable private array<¦void, 2>', 'expected a type that memory can hold'],
  ['%n = override f32\n%a = variable private array<f32, ¦%n = 1>', 'a length must be an integer override'],
  ['%n = override u32\n%a = variable private array<f32, %n¦>', "expected '=' and the length"],
  ['%a = variable handle combined<¦sampler>', 'expected a texture'],
  ['%a = variable handle texture<2d, f32, ¦shiny>', 'one texel format'],
  ['%a = variable input f32 [sampling = ¦middle]', 'one of center, centroid, sample'],
  ['struct $S { next: ¦$S }', '$S is not defined above'],
  ['struct $S [¦precise] {}', 'expected an attribute'],
  ['function @f() {\n¦', "expected '}', found the end of the text"],
  ['function @f() { ¦break }', "'break' stands in no loop or switch"],
  ['function @f() { loop { ¦fallthrough } }', "'fallthrough' stands in no switch"],
  ['function @f() { %a = ¦override f32 }', 'must stand outside functions'],
  ['function @f() { switch 1 { case ¦1u {} } }', 'expected a number of type i32'],
  ['function @f() { texture_size 1, level = 0, ¦level = 0 }', "'level' is given twice"],
  ['%a = override f32; function @f() {}; entry_point vertex @f [inputs(¦%a)]', 'expected a variable'],
])('%j', (marked, message) => {
  const lines = marked.slice(0, marked.indexOf('¦')).split('\n');
  const { code, diagnostics } = errorOf(() => parse(marked.replace('¦', ''), { file: 'a.ir' }));
  expect(code).toBe('invalid');
  expect(diagnostics[0].message).toContain(message);
  expect(diagnostics[0].position).toMatchObject({ file: 'a.ir', line: lines.length, column: lines.at(-1).length + 1 });
});

test.each([
  ['%a = negate 0xffu // a comment', '%0 = negate 255u'],
  ['%a = add 1f,\n  2.5e1', '%0 = add 1.0, 25.0'],
  ['%half: f16 = constant 0.5; %a: f16 = negate %half', '%0 = negate 0.5f16'],
  ['%a = negate zero<vec2<u32>>', '%0 = negate vec2<u32>(0)'],
  ['%a = override u64 = 1 [\n  id = 2,\n]', '%0 = override u64 = 1u64 [id = 2]'],
])('%j is short for %j', (written, printed) => {
  expect(disassemble(parse(written.replace('%a', '%5')))).toBe(`${printed}\n`);
});

test.each([
  ['LF', '', '\n'],
  ['CRLF and a byte-order mark', '\uFEFF', '\r\n'],
  ['CR', '', '\r'],
])('texts and positions are the same with %s', (_, start, end) => {
  for (const text of Object.values(fixtures)) expect(disassemble(parse(start + text.replaceAll('\n', end)))).toBe(text);
  const module = parse(start + ['function @f() { // one', '  demote', '}'].join(end));
  const [{ position, body }] = module.functions;
  expect(module.locate(position)).toEqual({ line: 1, column: 10, length: 2 });
  expect(module.locate(body[0].position)).toEqual({ line: 2, column: 3, length: 6 });
});

const deep = 20_000;
const chain = Array.from({ length: 300 }, (_, index) => `struct $${index + 1} { a: $${index} }`);
test.each([
  ['blocks', `function @f() { ${'if true { '.repeat(deep)}`],
  ['switches', `function @f() { ${'switch 0 { default { '.repeat(deep)}`],
  ['arrays', `%a = variable private ${'array<'.repeat(deep)}`],
  ['combined textures', `%a = variable handle ${'combined<'.repeat(deep)}`],
  ['constants', `%a = constant ${'vec2<f32>('.repeat(deep)}`],
  ['structs', ['struct $0 {}', ...chain].join('\n')],
])('deeply nested %s are past a limit', (_, text) => {
  expect(errorOf(() => parse(text)).code).toBe('limit');
});

test('a damaged text is refused with a place, or gives a valid module that is read back', async () => {
  const texts = Object.values(fixtures).map((text) => text.match(/[%@$]?[\w.]+ ?|[^]/g));
  const edit = fc.tuple(fc.constantFrom(...texts), fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.boolean());
  await fc.assert(
    fc.property(edit, ([tokens, at, from, deletes]) => {
      const text = tokens.with(at % tokens.length, deletes ? '' : tokens[from % tokens.length]).join('');
      let module;
      try {
        module = parse(text);
      } catch (error) {
        return error instanceof ShaderError && error.code === 'invalid' && error.diagnostics[0].position.line > 0;
      }
      validate(module);
      return disassemble(parse(disassemble(module))) === disassemble(module);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the example in the documentation is a module', () => {
  const page = readFileSync(path.join(__dirname, '../../../../docs/ir.md'), 'utf8');
  const example = /```ir\n\/\/.*\n([^`]*)```/.exec(page)[1];
  expect(disassemble(parse(example))).toBe(example);
});

test.each([
  ['Builder', false],
  ['parse', true],
])('a bundle of %s holds the text form: %s', (name, holdsText) => {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${name} } from './index.ts';`, resolveDir: path.join(__dirname, '..') },
    bundle: true,
    format: 'esm',
    external: ['@*'],
    // Without the package's word that no file has effects, as when all of them are one file.
    ignoreAnnotations: true,
    write: false,
  });
  const fromText = outputFiles[0].text.split(/^\/\/ /m).filter((file) => /^\S*src\/text\//.test(file));
  expect(fromText.some((file) => /^(var|function|class) /m.test(file))).toBe(holdsText);
});
