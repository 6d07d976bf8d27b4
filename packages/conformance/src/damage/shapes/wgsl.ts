import { deep, deepType, doubling, huge, long, many, nested, shapesIn, times } from './shape.js';

/** A compute shader with the variable `x`, whose last value is kept. */
export function shader(body: string, declarations = ''): string {
  return `@group(0) @binding(0) var<storage, read_write> data: array<u32>;
${declarations}
@compute @workgroup_size(1) fn main() {
var x = data[0];
${body}
data[0] = x;
}`;
}

const chain = (count: number, link: (name: number, next: number) => string): string =>
  times(count, (index) => link(index + 1, index));

const doubledStructs = (count: number, leaf = 'x: u32'): string =>
  `struct S0 { ${leaf} }\n${chain(count, (n, part) => `struct S${n} { a: S${part}, b: S${part} }`)}`;

const copies = (space: string, type: string): string =>
  `@group(0) @binding(1) var<${space}> source: ${type};
@group(0) @binding(2) var<storage, read_write> copy: ${type};`;

export function manyCases(count: number): string {
  return shader(`switch x { ${times(count, (i) => `case ${i} { x = data[${i}]; }`)} default {} }`);
}

export function manyMembers(count: number): string {
  return shader(
    `copy = source; ${times(count, (i) => `x += source.m${i};`)}`,
    `${copies('uniform', 'S')} struct S { ${times(count, (i) => `m${i}: u32,`)} }`,
  );
}

const nestingShapes = shapesIn('wgsl', {
  brackets: [deep, (n) => shader(`x = ${nested(n, '(', 'x', ')')};`)],
  'open brackets': [deep, (n) => shader(`x = ${'('.repeat(n)}`)],
  'less-than signs': [deep, (n) => shader(`x = ${'a<'.repeat(n)}`)],
  indices: [deep, (n) => shader(`x = ${nested(n, 'data[', 'x', ']')};`)],
  arguments: [deep, (n) => shader(`x = ${nested(n, 'max(x, ', 'x', ')')};`)],
  'unary operators': [deep, (n) => shader(`x = ${'~'.repeat(n)}x;`)],
  'pointer operators': [deep, (n) => shader(`x = ${'*&'.repeat(n)}x;`)],
  swizzles: [deep, (n) => shader(`x = vec2(x, 1u)${'.yx'.repeat(n)}.x;`)],
  comments: [deep, (n) => shader(nested(n, '/* ', '', ' */'))],
  blocks: [deep, (n) => shader(nested(n, '{', 'x++;', '}'))],
  ifs: [deep, (n) => shader(nested(n, 'if x > 1 { x--;', '', '}'))],
  loops: [deep, (n) => shader(nested(n, 'for (var i = 0; i < 2; i++) {', 'workgroupBarrier();', '}'))],
  'loops that continue': [deep, (n) => shader(nested(n, 'loop { if x > 9 { continue; }', '', 'break; }'))],
  'continuing blocks': [
    [10, 26, ...deep],
    (n) => shader(nested(n, 'loop { if x > 9 { continue; } x++; continuing {', '', 'break if x > 1; } }')),
  ],
  switches: [deep, (n) => shader(`while x > 1 {${nested(n, 'switch x { case 1 {} default {', 'continue;', '}}')}}`)],
  'else ifs': [deep, (n) => shader(times(n, (i) => `if x == ${i} { x = data[${i}]; }`, ' else '))],
  'arrays of arrays': [
    deepType,
    (n) => shader('copy = source;', copies('storage', nested(n, 'array<', 'u32', ', 1>'))),
  ],
  'calls in a chain': [
    [500, 20_000],
    (n) => shader(`f${n}(&data[0]);`, `fn f0(p: Word) { *p = 1; }\n${chain(n, passOn)}\n${word}`),
  ],
  'calls in deep blocks': [
    [100, 400],
    (n) =>
      shader(
        `f${n}(&data[0]);`,
        `fn f0(p: Word) { *p = 1; } ${word}
${chain(n, (f, g) => `fn f${f}(p: Word) { ${nested(100, 'if *p > 1 {', `f${g}(p);`, '}')} }`)}`,
      ),
  ],
  'structs in a chain': [
    deepType,
    (n) =>
      shader(
        'copy = source;',
        `${copies('storage', `S${n}`)} struct S0 { x: u32 } ${chain(n, (s, t) => `struct S${s} { a: S${t} }`)}`,
      ),
  ],
});

const word = 'alias Word = ptr<storage, u32, read_write>;';

function passOn(caller: number, callee: number): string {
  return `fn f${caller}(p: Word) { f${callee}(p); }`;
}

const lengthShapes = shapesIn('wgsl', {
  sum: [[...long, 5_000_000], (n) => shader(`x = x${'+x'.repeat(n)};`)],
  blanks: [[100_000_000], (n) => ' '.repeat(n)],
  'constant sum': [long, (n) => shader(`x = ${times(n, () => '1', ' + ')};`)],
  'override sum': [long, (n) => shader('x = o;', `override p = 1u; override o = ${times(n, () => 'p', ' + ')};`)],
  conjunction: [[490, ...long], (n) => shader(`x = u32(${times(n, (i) => `data[${i}] > 1`, ' && ')});`)],
  lets: [long, (n) => shader(`let v0 = x; ${chain(n, (a, b) => `let v${a} = v${b} % 7;`)} x = data[v${n}];`)],
  'constant lets': [long, (n) => shader(`let v0 = 1u; ${chain(n, (a, b) => `let v${a} = v${b} + 1;`)} x /= v${n};`)],
  'pointer lets': [long, (n) => shader(`let p0 = &x; ${chain(n, (a, b) => `let p${a} = p${b};`)} *p${n} = 1;`)],
  constants: [long, (n) => shader('x = c0;', `${chain(n, (a, b) => `const c${b} = c${a} + 1;`)} const c${n} = 0;`)],
  overrides: [
    long,
    (n) =>
      shader(
        'x = w[o0];',
        `${chain(n, (a, b) => `override o${b} = o${a} | 1;`)} override o${n} = 1; var<workgroup> w: array<u32, o0>;`,
      ),
  ],
  aliases: [long, (n) => shader('x = T0(1);', `${chain(n, (a, b) => `alias T${b} = T${a};`)} alias T${n} = u32;`)],
  cycle: [long, (n) => `${chain(n, (a, b) => `fn f${b}() { f${a}(); }`)} fn f${n}() { f0(); }`],
  cases: [long, manyCases],
  members: [long, manyMembers],
  elements: [long, (n) => shader(`x = array(${times(n, (i) => `${i}u`, ', ')})[x];`)],
  parameters: [[255, ...long], (n) => shader(`f(${'x,'.repeat(n)});`, `fn f(${times(n, (i) => `p${i}: u32,`)}) {}`)],
  locations: [
    [16_000],
    (n) => `struct In { ${times(n, (i) => `@location(${n - i}) m${i}: f32,`)} } @fragment fn main(all: In) {}`,
  ],
  attributes: [long, (n) => `${times(n, (i) => `@diagnostic(off, a.r${i})`)} fn f() {}`],
  errors: [long, (n) => shader(times(n, (i) => `let v${i} = w${i};`))],
  warnings: [long, (n) => times(n, (i) => `diagnostic(off, unknown${i});`, ' ')],
  'variables under barriers': [
    many,
    (n) => shader(times(n, (i) => `var v${i} = 0; loop { v${i}++; if v${i} > 1 { break; } workgroupBarrier(); }`)),
  ],
  'workgroup variables': [
    many,
    (n) =>
      shader(
        times(n, (i) => `x += w${i}[x];`),
        times(n, (i) => `var<workgroup> w${i}: array<u32, ${i + 1}>;`),
      ),
  ],
  'entry points that share much': [
    [5000],
    (n) => `${times(n, (i) => `var<workgroup> w${i}: u32;`)} fn all() { ${times(n, (i) => `w${i}++;`)} }
${times(n, (i) => `@compute @workgroup_size(1) fn main${i}() { all(); }`)}`,
  ],
  'entry points at one binding': [
    many,
    (n) =>
      times(
        n,
        (i) => `@group(0) @binding(0) var<storage, read_write> b${i}: u32;
@compute @workgroup_size(1) fn main${i}() { b${i}++; }`,
      ),
  ],
  'one long name used often': [
    [1_000_000],
    (n) =>
      shader(
        times(10_000, (i) => `{ var v: A; v = A(); p${i} = v; }`),
        `struct ${'n'.repeat(n)} { ${'m'.repeat(n)}: u32 } alias A = ${'n'.repeat(n)};
${times(10_000, (i) => `@group(1) @binding(${i}) var<storage, read_write> p${i}: A;`)}`,
      ),
  ],
  'one long name': [
    [5_000_000],
    (n) => shader(`let ${'n'.repeat(n)} = data[1]; x *= ${'n'.repeat(n)} * ${'n'.repeat(n)};`),
  ],
  'one long number': [[1_000_000], (n) => shader(`x = u32(0.${'1'.repeat(n)} + 0x0.${'1'.repeat(n)}p0);`)],
});

const expandingShapes = shapesIn('wgsl', {
  'doubled structs in buffers': [
    doubling,
    (n) => shader('copy = source;', doubledStructs(n) + copies('storage', `S${n}`)),
  ],
  'doubled structs in uniforms': [
    [10, 16, 26],
    (n) => shader('var s = source; copy = s;', doubledStructs(n, 'm: mat2x2f') + copies('uniform', `S${n}`)),
  ],
  'doubled structs in variables': [
    doubling,
    (n) =>
      shader(`var s = S${n}(); p = s; w = p;`, `${doubledStructs(n)} var<private> p: S${n}; var<workgroup> w: S${n};`),
  ],
  'doubled structs in private variables': [
    doubling,
    (n) =>
      shader(`var s = S${n}(); p = s; s = p; x = s${'.a'.repeat(n)}.x;`, `${doubledStructs(n)} var<private> p: S${n};`),
  ],
  'doubled structs at the end of a chain': [
    [10, 14, 26],
    (n) =>
      shader(
        'copy = source; w = source;',
        `${doubledStructs(n, 'm: mat2x2f, v: vec3f')} alias T = ${nested(200, 'array<', `S${n}`, ', 1>')};
${copies('storage', 'T')} var<workgroup> w: T;`,
      ),
  ],
  'huge arrays in private variables': [
    [60, 1000, 30_000],
    (n) =>
      shader(
        'const zero = Big(); var a = zero; a[x][x] = x; p = a; x = zero[x][x] + zero[1][2] + p[x][x];',
        `alias Big = array<array<u32, ${n}>, ${n}>; var<private> p: Big;`,
      ),
  ],
  'doubled atomics': [
    doubling,
    (n) => shader('_ = &w;', `${doubledStructs(n, 'x: atomic<u32>')} var<workgroup> w: S${n};`),
  ],
  'doubled constants': [
    doubling,
    (n) =>
      shader(
        `var a = c${n}; x = a${'[x]'.repeat(n)};`,
        `const c0 = 1u; ${chain(n, (a, b) => `const c${a} = array(c${b}, c${b});`)}`,
      ),
  ],
  'doubled overrides': [
    doubling,
    (n) => shader(`x = o${n};`, `override o0 = 0u; ${chain(n, (a, b) => `override o${a} = o${b} + o${b};`)}`),
  ],
  'doubled calls': [
    doubling,
    (n) =>
      shader(
        `f${n}(&data[0]);`,
        `fn f0(p: Word) { *p = 1; } ${word} ${chain(n, (f, g) => `fn f${f}(p: Word) { f${g}(p); f${g}(p); }`)}`,
      ),
  ],
  'huge arrays in buffers': [huge, (n) => shader('copy = source;', copies('storage', `array<u32, ${n}>`))],
  'huge arrays in uniforms': [
    huge,
    (n) => shader('copy = source;', copies('uniform', `array<array<mat2x2f, 64>, ${Math.ceil(n / 256)}>`)),
  ],
  'huge arrays in variables': [
    [60, 1000, 30_000],
    (n) =>
      shader(
        'const zero = Big(); var a = zero; a[x][x] = x; p = a; w = p; x = zero[x][x] + zero[1][2];',
        `alias Big = array<array<u32, ${n}>, ${n}>; var<private> p: Big; var<workgroup> w: Big;`,
      ),
  ],
  'one large constant used often': [
    many,
    (n) =>
      shader(
        times(n, () => 'x += c[x]; p = c;'),
        `const c = array(${times(n, (i) => `${i}u`, ', ')}); var<private> p = c;`,
      ),
  ],
  'many lines in deep blocks': [
    long,
    (n) =>
      shader(
        nested(
          450,
          'if x > 1 {',
          times(n, (i) => `x += data[${i}];`),
          '}',
        ),
      ),
  ],
  'huge padding': [
    huge,
    (n) => shader('copy = source;', `struct S { @size(${n * 2}) a: u32, b: u32 } ${copies('uniform', 'S')}`),
  ],
});

export const wgslShapes = [...nestingShapes, ...lengthShapes, ...expandingShapes];
