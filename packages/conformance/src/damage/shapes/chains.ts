// Long chains of one operation, whose ends go wherever a writer may look back at how a value was made.
import { type Shape, times } from './shape.js';

/** The type of a link, and how it is made from the one before, which is `$`. */
const links: Record<string, readonly [type: 'u32' | 'bool' | 'vec2<u32>' | 'f32', make: string]> = {
  not: ['bool', 'not $'],
  and: ['bool', 'and $, $'],
  add: ['u32', 'add $, 1u [defined]'],
  multiply: ['u32', 'multiply $, $'],
  select: ['u32', 'select %bool, $, $'],
  negate: ['f32', 'negate $'],
  swizzle: ['vec2<u32>', 'swizzle $, yx'],
  insert: ['vec2<u32>', 'insert $, %u32, 0u'],
};

const toWord = {
  u32: '%word = add $, 0u',
  bool: '%word = select $, 1u, 2u',
  f32: '%word: u32 = convert $ [defined]',
  'vec2<u32>': '%word = extract $, 1u',
};

function chainOf(count: number, [type, make]: (typeof links)[string]): string {
  const at = (index: number): string => (index === 0 ? `%${type.replace(/<.*/, '')}` : `%v${index}`);
  return `%bool = less %u32, 9u; %f32: f32 = convert %u32; %vec2: vec2<u32> = construct %u32, %u32
${times(count, (index) => `${at(index + 1)} = ${make.replaceAll('$', at(index))}`)}
${toWord[type].replace('$', at(count))}
%test = ${type === 'bool' ? `not ${at(count)}` : 'less %word, 3u'}`;
}

function shader(declarations: string, body: string): string {
  return `%data = variable storage array<u32, 8, stride = 4> [group = 0, binding = 0]
%shared = variable workgroup array<u32, 8> [defined]
${declarations}
function @main() {
%first = access %data, 0u; %local = variable array<u32, 8>; %counter = variable u32
${body}
%quotient = divide 7u, %word [defined]; %shifted = shift_left %quotient, %word [defined]
%p = access %local, %word [defined]; %q = access %shared, %word [defined]; %r = access %data, %word [defined]
store %p, %shifted; store %q, %word; %kept = load %p; store %r, %kept
barrier; loop [defined] { if %test { break }; %n = load %counter; %more = less %n, %word
if %more {} else { break }; %next = add %n, 1u; store %counter, %next }
}
entry_point compute @main [workgroup_size(8u, 1u, 1u)]`;
}

const sizes = [20_000];

export const chainShapes = Object.entries(links).flatMap(([name, link]): Shape[] => [
  { name: `chain of ${name}`, format: 'ir', sizes, make: (n) => shader('', `%u32 = load %first\n${chainOf(n, link)}`) },
  {
    name: `chain of ${name} on an override`,
    format: 'ir',
    sizes,
    make: (n) => shader(`%u32 = override u32 = 1u [id = 0]\n${chainOf(n, link)}`, ''),
  },
]);
