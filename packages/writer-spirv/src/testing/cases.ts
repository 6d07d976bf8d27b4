// Small shaders in IR text, and tables of what their SPIR-V must hold.
import { parse } from '@shader/ir';
import { disassemble } from '@shader/spirv/text';
import { type SpirvOptions, type SpirvOutput, writeSpirv } from '../index.js';
import { Listing } from './listing.js';

/** Also holds the output to the rules on ids that every module must keep. */
export function write(source: string, options?: SpirvOptions): SpirvOutput {
  const output = writeSpirv(parse(source), options);
  const listing = new Listing(output.code);
  const operands = listing.lines.flatMap((line) => line.operands);
  expect(operands.filter((operand) => operand.startsWith('%') && !listing.at(operand))).toEqual([]);
  const unique = listing.lines
    .filter(({ op }) => /^(Capability|Extension|Constant.*|Type(?!Struct|Array|RuntimeArray).*)$/.test(op))
    .map(({ op, operands }) => `${op} ${operands}`);
  expect(unique).toEqual([...new Set(unique)]);
  return output;
}

export function listingOf(source: string, options?: SpirvOptions): Listing {
  return new Listing(write(source, options).code);
}

/** One line for each instruction, with `_` for every id that has no name. */
export function textOf(source: string, options?: SpirvOptions): string {
  return disassemble(write(source, options).code)
    .replace(/^ +/gm, '')
    .replace(/%\d+\b/g, '_');
}

/** An entry point that lists every input and output of the declarations. */
function entryPoint(stage: string, declarations: string, body: string, attributes: string): string {
  const labels = (space: string) =>
    [...declarations.matchAll(new RegExp(`(%\\w+) = variable ${space}`, 'g'))].map(([, label]) => label);
  const all = [`inputs(${labels('input')})`, `outputs(${labels('output')})`, attributes].filter(Boolean);
  return `${declarations}\nfunction @main() {\n${body}\n}\nentry_point ${stage} @main [${all.join(', ')}]`;
}

export const vertex = (declarations = '', body = '') =>
  entryPoint('vertex', `${declarations}\n%position = variable output vec4<f32> [builtin = position]`, body, '');
export const fragment = (declarations = '', body = '', modes = '') => entryPoint('fragment', declarations, body, modes);
export const compute = (declarations = '', body = '', attributes = 'workgroup_size(4u, 2u, 1u)') =>
  entryPoint('compute', declarations, body, attributes);

/** A fragment shader that keeps the result of `text`. The values `given`, as in `a b: f32, i: u32`, are unknown. */
export function operation(given: string, text: string, type = given.split(/: |, (?=[a-z ]+:)/)[1]): string {
  const values = given.split(/, (?=[a-z ]+:)/).flatMap((group) => {
    const [names, held] = group.split(': ');
    return names.split(' ').map((name) => ({ name, held }));
  });
  return fragment(
    [
      ...values.map(({ name, held }) => `%${name}_in = variable private ${held}`),
      `%kept = variable private ${type}`,
    ].join('\n'),
    [
      ...values.map(({ name }) => `%${name} = load %${name}_in`),
      `%result: ${type} = ${text}; store %kept, %result`,
    ].join('\n'),
  );
}

type Expected = string | RegExp | { absent: string };
export const absent = (text: string): Expected => ({ absent: text });

export function writes(
  cases: [title: string, source: string, expected: Expected | Expected[], options?: SpirvOptions][],
) {
  for (const [title, source, expected, options] of cases) {
    it(title, () => {
      const text = textOf(source, options);
      for (const each of [expected].flat()) {
        if (typeof each === 'string' || each instanceof RegExp) expect(text).toMatch(each);
        else expect(text).not.toContain(each.absent);
      }
    });
  }
}

export function refuses(code: string, cases: [message: string, source: string, options?: SpirvOptions][]): void {
  for (const [message, source, options] of cases) {
    it(`refuses: ${message}`, () =>
      expect(() => write(source, options)).toThrow(
        expect.objectContaining({ name: 'ShaderError', code, message: expect.stringContaining(message) }),
      ));
  }
}
