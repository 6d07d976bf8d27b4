import { deep, deepType, doubling, huge, long, nested, shapesIn, times } from './shape.js';

/** A compute shader whose body has the value `%v0` and the condition `%c`. */
function shader(body: string, declarations = ''): string {
  return `%data = variable storage u32 [group = 0, binding = 0]
${declarations}
function @main() {
%v0 = load %data
%c = less %v0, 1u
${body}
}
entry_point compute @main [workgroup_size(1u, 1u, 1u)]`;
}

const copied = (type: string, initial = ''): string =>
  shader('%all = load %kept; store %kept, %all', `%kept = variable private ${type} ${initial}`);

/** Functions that each call the next in two ways, so that every path gives another set of pointers. */
function permutingCalls(count: number): string {
  const list = (text: (index: number) => string): string => times(count, text, ', ');
  const parameters = list((i) => `%p${i}: ptr<storage, u32>`);
  const caller = (level: number): string => `function @f${level + 1}(${parameters}) {
call @f${level}(${list((i) => `%p${i}`)})
call @f${level}(${list((i) => (i === level ? '%other' : `%p${i}`))})
}`;
  return shader(
    `call @f${count}(${list(() => '%data')})`,
    `%other = variable storage u32 [group = 0, binding = 1]
function @f0(${parameters}) { ${times(count, (i) => `store %p${i}, 1u`)} }
${times(count, caller)}`,
  );
}

export const irShapes = shapesIn('ir', {
  ifs: [[510, 100_000], (n) => shader(nested(n, 'if %c {\n', 'store %data, 1u\n', '}\n'))],
  'else ifs': [[510, 100_000], (n) => shader(nested(n, 'if %c { store %data, 1u } else {\n', '', '}\n'))],
  'loops in continuing blocks': [
    deep,
    (n) => shader(nested(n, 'loop { if %c { continue }; store %data, 1u } continuing {\n', '', 'break_if %c }\n')),
  ],
  'doubled fallthroughs': [
    [...doubling, 500],
    (n) => shader(nested(n, 'switch %v0 { case 1 { store %data, 1u; fallthrough }\ndefault {\n', '', '} }\n')),
  ],
  'arrays of arrays': [deepType, (n) => copied(nested(n, 'array<', 'u32', ', 1>'))],
  'pointers to pointers': [deepType, (n) => copied(nested(n, 'ptr<private, ', 'u32', '>'))],
  'constants in constants': [deepType, (n) => shader(`store %data, ${nested(n, 'vec2<u32>(', '1', ')')}`)],
  'huge arrays': [[...huge, 1e14], (n) => copied(`array<u32, ${n}>`, `= zero<array<u32, ${n}>>`)],
  sum: [long, (n) => shader(`${times(n, (i) => `%v${i + 1} = add %v${i}, %v0`)}\nstore %data, %v${n}`)],
  'calls in a chain': [
    [500, 20_000],
    (n) =>
      shader(
        `call @f${n}()`,
        `function @f0() { store %data, 1u }\n${times(n, (i) => `function @f${i + 1}() { call @f${i}() }`)}`,
      ),
  ],
  'calls that permute pointers': [doubling, permutingCalls],
  parameters: [
    [4000, 200_000],
    (n) =>
      shader(
        `call @f(${times(n, () => '%v0', ', ')})`,
        `function @f(${times(n, (i) => `%p${i}: u32`, ', ')}) { store %data, %p0 }`,
      ),
  ],
  elements: [
    [200_000],
    (n) =>
      shader(
        `%all: array<u32, ${n}> = construct ${times(n, () => '%v0', ', ')}; %v = extract %all, %v0; store %data, %v`,
      ),
  ],
  'values of one case': [
    [200_000],
    (n) => shader(`switch %v0 { case ${times(n, String, ', ')} { store %data, 1u }\ndefault {} }`),
  ],
  'one long name': [[5_000_000], (n) => shader(`%"${'n'.repeat(n)}" = load %data`)],
});
