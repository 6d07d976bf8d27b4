import { assemble, disassemble } from '@shader/spirv/text';
import { compile } from './index.js';

const source = `@group(0) @binding(0) var<storage, read_write> data: array<i32>;
fn twice(x: i32) -> i32 {
  return x * 103;
}
@compute @workgroup_size(1) fn main() {
  let first = data[106];
  var late: i32;
  for (var i = 0; i < 108; i++) {
    if data[109] > 0 {
      late += 110;
    } else if data[111] > 0 {
      data[112] = twice(first);
    }
  }
  switch data[115] {
    case 1: { data[116] = late; }
    default: {}
  }
}`;

/** The numbers from 100 up name their own lines, and so each must be found at a place that comes from that line. */
function expectRightLines(numbered: [text: string, line: number | undefined][]) {
  const found = numbered.flatMap(([text, line]) =>
    (text.match(/\b(1\d\d|4[2-6]\d)u?\b/g) ?? []).map((number) => {
      const value = parseInt(number);
      return [(value > 400 ? value / 4 : value) - 100, line];
    }),
  );
  expect(found.map(([, line]) => line)).toEqual(found.map(([written]) => written));
  expect(new Set(found.map(([written]) => written)).size).toBe(9);
}

it.each([
  ['hlsl', {}],
  ['hlsl', { lineInfo: true }],
  ['wgsl', {}],
  ['wgsl', { minify: true }],
])('%s with %j gives the origin of each statement, and the same code', (to, options) => {
  const plain = compile(source, { to, ...options, file: 'a.wgsl' });
  const { code, origins } = compile(source, { to, ...options, file: 'a.wgsl', origins: true });
  expect(code).toBe(plain.code);
  expect(plain).not.toHaveProperty('origins');
  const lines = code.split('\n');
  expectRightLines(
    origins.map(({ line, column, source: origin }, index) => {
      const next = origins[index + 1];
      return [lines[line - 1].slice(column - 1, next?.line === line ? next.column - 1 : undefined), origin?.line];
    }),
  );
  expect(origins[0].source).toEqual({ file: 'a.wgsl', line: 2, column: 4 });
  expect(origins.at(-1).source).toBeUndefined();
});

it('#line makes a preprocessor count the lines of the source', () => {
  const { code } = compile(source, { to: 'hlsl', lineInfo: true, file: 'a.wgsl' });
  let line = 0;
  const counted = code.split('\n').map((text): [string, number] => {
    line = text.startsWith('#line') ? parseInt(text.slice(6)) - 1 : line + 1;
    return [text, line];
  });
  expectRightLines(counted);
  expect(code.match(/"a.wgsl"/g)).toHaveLength(1);
  expect(code.replace(/^#line.*\n/gm, '')).toBe(compile(source, { to: 'hlsl' }).code);
});

it('a file name stays inside its #line', () => {
  const { code } = compile(source, { to: 'hlsl', lineInfo: true, file: 'C:\\a "b"\n#error??/' });
  expect(code).toContain('#line 2 "C:/a _b__#error__/"\n');
});

it('OpLine carries the lines through SPIR-V', () => {
  const { code: words } = compile(source, { to: 'spirv', lineInfo: true, file: 'a.wgsl' });
  const { code, origins } = compile(words, { to: 'wgsl', origins: true });
  const lineOf = (text) => origins.find(({ line }) => code.split('\n')[line - 1].includes(text)).source;
  expect(['103', '110', 'twice(first'].map(lineOf)).toMatchObject(
    [3, 10, 12].map((line) => ({ file: 'a.wgsl', line })),
  );
  expect(disassemble(compile(source, { to: 'spirv' }).code)).not.toMatch(/OpLine|OpString/);
});

describe('SPIR-V with lines of two files, and code of none', () => {
  const words = assemble(`
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" %out
    OpExecutionMode %main OriginUpperLeft
    %a = OpString "a.frag"
    %b = OpString "b.glsl"
    OpDecorate %out Location 0
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %int = OpTypeInt 32 1
    %pointer = OpTypePointer Output %int
    %out = OpVariable %pointer Output
    %one = OpConstant %int 1
    %main = OpFunction %void None %signature
    %start = OpLabel
    OpLine %a 7 0
    OpStore %out %one
    OpLine %b 8 3
    OpStore %out %one
    OpNoLine
    OpStore %out %one
    OpReturn
    OpFunctionEnd`);

  it('has origins where they are known', () => {
    const { code, origins } = compile(words, { to: 'hlsl', origins: true });
    const stores = origins.filter(({ line }) => code.split('\n')[line - 1].endsWith('= 1;'));
    expect(stores.map(({ source }) => source)).toEqual([
      { file: 'a.frag', line: 7, column: 1 },
      { file: 'b.glsl', line: 8, column: 3 },
      undefined,
    ]);
  });

  it('keeps them as #line and OpLine', () => {
    const directives = compile(words, { to: 'hlsl', lineInfo: true }).code.match(/^#line.*/gm);
    expect(directives).toEqual(['#line 7 "a.frag"', '#line 8 "b.glsl"']);
    const listing = disassemble(compile(words, { to: 'spirv', lineInfo: true }).code);
    expect(listing).toMatch(/OpLine %\w+ 7 0\s+OpStore.*\s+OpLine %\w+ 8 3\s+OpStore.*\s+OpNoLine\s+OpStore/);
  });
});

it('maps what an entry point does first to its header, and a helper to nothing', () => {
  const { code, origins } = compile(
    `struct In { @location(0) @interpolate(flat) n: i32 }
    @fragment fn main(given: In) -> @location(0) i32 { return 7 / given.n; }`,
    { to: 'hlsl', origins: true },
  );
  const lines = code.split('\n');
  const mapped = origins.filter((origin) => origin.source);
  expect(lines.slice(0, mapped[0].line - 1).join()).toContain('return');
  expect(lines[mapped[0].line - 1]).toContain(' main(');
  expect(new Set(mapped.map((origin) => origin.source.line))).toEqual(new Set([2]));
});
