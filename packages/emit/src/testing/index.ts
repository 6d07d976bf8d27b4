// Small shaders in IR text, and tables of what a writer's text must hold. Tests import this as `@shader/emit/testing`.

/** An entry point that lists every input and output of the declarations. */
function entryPoint(stage: string, declarations: string, body: string, attributes: string): string {
  const labels = (space: string) =>
    [...declarations.matchAll(new RegExp(`(%[\\w.]+|%"[^"]*") = variable ${space}`, 'g'))].map(([, label]) => label);
  const all = [`inputs(${labels('input')})`, `outputs(${labels('output')})`, attributes].filter(Boolean);
  return `${declarations}\nfunction @main() {\n${body}\n}\nentry_point ${stage} @main [${all.join(', ')}]`;
}

export const vertex = (declarations: string, body = '') =>
  entryPoint('vertex', `${declarations}\n%position = variable output vec4<f32> [builtin = position]`, body, '');
export const fragment = (declarations: string, body = '', modes = '') =>
  entryPoint('fragment', declarations, body, modes);
export const compute = (declarations: string, body = '', attributes = 'workgroup_size(4u, 2u, 1u)') =>
  entryPoint('compute', declarations, body, attributes);

/** A fragment shader in which `given`, such as `a b: f32, i: u32`, are values that no compiler can know. */
export function program(given: string, body: string, declarations = ''): string {
  const values = given
    .split(', ')
    .filter(Boolean)
    .flatMap((group) => {
      const [names, type] = group.split(': ');
      return names.split(' ').map((name) => ({ name, type }));
    });
  const buffers = values.map(
    ({ name, type }, index) => `%${name}_in = variable storage ${type} [group = 9, binding = ${index}, read_only]`,
  );
  const loads = values.map(({ name }) => `%${name} = load %${name}_in`);
  return fragment([...buffers, declarations].join('\n'), [...loads, body].join('\n'));
}

/** A shader that keeps the result of one operation, whose type is by default that of the first value given. */
export function operation(given: string, text: string, type = given.split(/: |, /)[1]): string {
  const sink = type.includes('bool') ? `private ${type}` : `storage ${type} [group = 0, binding = 1]`;
  return program(given, `%0: ${type} = ${text}; store %kept, %0`, `%kept = variable ${sink}`);
}

export type Expected = string | RegExp | { absent: string };
export const absent = (text: string): Expected => ({ absent: text });

export function refusal(message: string, code = 'unsupported'): unknown {
  return expect.objectContaining({ name: 'ShaderError', code, message: expect.stringContaining(message) });
}

/** A title, a shader, and what its `flatCode` holds. */
export type Case<Options> = [title: string, source: string, expected: Expected | Expected[], options?: Options];

/** The checks, for one writer. */
export function checksFor<Options>(write: (source: string, options?: Options) => { code: string }) {
  /** The code on one line, with `_` for every temporary. */
  function flatCode(source: string, options?: Options): string {
    return write(source, options)
      .code.replace(/\b_\d+\b/g, '_')
      .replace(/\s+/g, ' ');
  }

  function expectCode(source: string, expected: Expected | Expected[], options?: Options): void {
    const code = flatCode(source, options);
    for (const each of [expected].flat()) {
      if (typeof each === 'string' || each instanceof RegExp) expect(code).toMatch(each);
      else expect(code).not.toContain(each.absent);
    }
  }

  function writes(cases: Case<Options>[]): void {
    for (const [title, source, expected, options] of cases) it(title, () => expectCode(source, expected, options));
  }

  function refuses(cases: [message: string, source: string, options?: Options][]): void {
    for (const [message, source, options] of cases)
      it(`refuses: ${message}`, () => expect(() => write(source, options)).toThrow(refusal(message)));
  }

  return { flatCode, expectCode, writes, refuses };
}
