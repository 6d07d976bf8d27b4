import { forEachInstruction, type Instruction, Op, parse } from '@shader/ir';
import { findDivergentBarrier } from '../index.js';

const declarations = `
  %index = variable input u32 [builtin = local_invocation_index]
  %group = variable input vec3<i32> [builtin = workgroup_id]
  %size = variable input i32 [builtin = subgroup_size]
  %subgroup = variable input u32 [builtin = subgroup_id]
  %constants = variable uniform array<u32, 4, stride = 16> [group = 0, binding = 0]
  %readable = variable storage array<u32, stride = 4> [group = 0, binding = 1]
  %writable = variable storage array<u32, stride = 4> [group = 0, binding = 2]
  %image = variable handle texture<2d, u32> [group = 0, binding = 3]
  %texels = variable handle texture<2d, u32, r32uint> [group = 0, binding = 4]
  %shared = variable workgroup array<u32, 4>
  %own = variable private u32`;

/** Values that differ between invocations, and values that do not. */
const prologue = `
  %id = load %index
  %differs = equal %id, 0u
  %place = access %constants, 0u
  %number = load %place
  %same = equal %number, 0u`;

function compute(body: string, functions = ''): string {
  return `${declarations}
    ${functions}
    function @main() { ${prologue}; ${body} }
    entry_point compute @main [workgroup_size(8u, 1u, 1u), inputs(%index, %group, %size, %subgroup)]`;
}

/** Loads named `agreed` are uniform loads, and the buffer named `readable` is declared `read`. */
function find(text: string): Instruction | undefined {
  const module = parse(text);
  const uniformLoads = new Set<Instruction>();
  for (const { body } of module.functions)
    forEachInstruction(body, (each) => each.name === 'agreed' && uniformLoads.add(each));
  const isReadOnly = ({ name }: Instruction) => name === 'readable';
  return findDivergentBarrier(module, module.entryPoints, { isReadOnly, uniformLoads });
}

const verdict = (text: string) => (find(text) ? 'divergent' : 'uniform');
const onV = '%zero = equal %v, 0u; if %zero { barrier }';
const onX = `%v = load %x; ${onV}`;

describe('values', () => {
  test.each([
    ['uniform', '%0 = load %group; %1 = extract %0, 0u; %v: u32 = bitcast %1'],
    ['uniform', '%0 = load %size; %v: u32 = bitcast %0'],
    ['divergent', '%v = load %subgroup'],
    ['divergent', '%v = load %own'],
    ['uniform', '%0 = access %readable, %number; %v = load %0'],
    ['divergent', '%0 = access %readable, %id; %v = load %0'],
    ['divergent', '%0 = access %writable, 0u; %v = load %0'],
    ['divergent', '%0 = access %readable, 0u; %v = atomic_load %0'],
    ['uniform', '%v = array_length %writable'],
    ['divergent', '%0 = access %shared, 0u; %v = load %0'],
    ['uniform', '%0 = access %shared, %number; %agreed = load %0; %v = add %agreed, 1u'],
    ['uniform', '%0 = access %shared, 0u; %agreed = atomic_load %0; %v = add %agreed, 1u'],
    ['uniform', '%0 = texture_load %image, coordinates = vec2<i32>(0), level = 0; %v = extract %0, 0u'],
    ['divergent', '%0 = texture_load %texels, coordinates = vec2<i32>(0); %v = extract %0, 0u'],
    ['divergent', '%v = subgroup_broadcast_first %number'],
    ['divergent', '%0 = dpdx 1.0; %v: u32 = convert %0'],
    ['uniform', '%0 = insert vec2<u32>(0), %number, 1u; %v = extract %0, 0u'],
    ['divergent', '%0 = insert vec2<u32>(0), %id, 1u; %v = extract %0, 0u'],
    ['uniform', '%x = variable u32; if %same { store %x, 1u }; %v = load %x'],
    ['divergent', '%x = variable u32; if %differs { store %x, 1u } else { store %x, 1u }; %v = load %x'],
  ])('%s: %s', (expected, value) => expect(verdict(compute(`${value}; ${onV}`))).toBe(expected));
});

describe('control flow', () => {
  const cases = (first: string, second: string, third = '') =>
    `switch %number { case 0 { ${first} } case 1 { ${second} } default { ${third} } }`;

  test.each([
    ['uniform', 'if %differs { store %own, 1u }; barrier'],
    ['divergent', 'if %differs { return }; barrier'],
    ['uniform', 'if %differs { unreachable }; barrier'],
    ['divergent', 'if %differs { barrier [execution = invocation, memory(storage)] }'],
    ['divergent', 'if %differs { barrier [execution = subgroup] }'],
    ['uniform', 'if %differs { %0 = subgroup_add %id }; barrier'],
    ['divergent', 'loop { barrier } continuing { break_if %differs }'],

    ['uniform', cases('fallthrough', 'barrier')],
    ['uniform', cases('if %differs { store %own, 1u }; fallthrough', 'barrier')],
    ['divergent', cases('if %differs { fallthrough }', 'barrier')],
    ['divergent', cases('if %differs { break }; fallthrough', 'fallthrough', 'barrier')],
    ['uniform', cases('if %differs { fallthrough }', '', 'barrier')],
    ['uniform', `${cases('if %differs { fallthrough }', '')}; barrier`],
    ['divergent', cases('store %x, %id; fallthrough', 'fallthrough', onX)],
    ['uniform', cases('store %x, %id; fallthrough', '', onX)],
    ['divergent', `store %x, %id; ${cases('store %x, 0u; fallthrough', onX)}`],
    ['uniform', `${cases('store %x, %id; fallthrough', 'store %x, 0u')}; ${onX}`],
    ['divergent', `${cases('store %x, %id; fallthrough', '')}; ${onX}`],

    ['uniform', `loop { ${cases('break loop', '')}; barrier }`],
    ['uniform', `loop { ${cases('break loop', 'if %differs { break }')}; barrier }`],
    ['divergent', `loop { ${cases('if %differs { break loop }', '')}; barrier }`],
    ['divergent', `loop { barrier; ${cases('', cases('if %differs { break loop }', ''))} }`],
    ['uniform', `loop { ${cases('if %differs { break loop }', '')} }; barrier`],
    ['divergent', `loop { ${cases('break loop', '')} }; if %differs { barrier }`],
    ['uniform', cases('loop { if %differs { break } }; barrier', '')],
    // WGSL does not see that the flag which leaves the loop is set whenever the variable is.
    ['divergent', `loop { ${cases('store %x, %id; break loop', '')}; ${onX} }`],
    ['divergent', `loop { ${cases('if %differs { continue }', 'break loop')}; barrier }`],
  ])('%s: %s', (expected, body) => expect(verdict(compute(`%x = variable u32; ${body}`))).toBe(expected));
});

describe('functions', () => {
  const wait = 'function @wait(%waits: bool) { if %waits { barrier } }';

  test.each([
    ['uniform', 'call @wait(%same)', wait],
    ['divergent', 'call @wait(%differs)', wait],
    ['divergent', 'if %differs { call @wait(true) }', wait],
    ['uniform', 'barrier', `function @unused() { %v = load %own; ${onV} }`],
    ['uniform', 'call @f()', `function @f() { %0 = load %size; %v: u32 = bitcast %0; ${onV} }`],
    [
      'divergent',
      `%x = variable u32; call @set(%x, %id); ${onX}`,
      'function @set(%p: ptr<function, u32>, %value: u32) { store %p, %value }',
    ],
  ])('%s: %s', (expected, body, functions) => expect(verdict(compute(body, functions))).toBe(expected));
});

describe('a fragment shader', () => {
  const fragment = (body: string) => `
    %covered = variable input bool [builtin = front_facing]
    %color = variable output f32 [location = 0]
    function @stop() { kill }
    function @main() { %differs = load %covered; ${body} }
    entry_point fragment @main [inputs(%covered), outputs(%color)]`;

  test.each([
    ['uniform', 'if true { kill }; barrier'],
    ['divergent', 'if %differs { kill }; barrier'],
    ['divergent', 'if true { call @stop() }; barrier'],
    ['uniform', 'if %differs { demote }; barrier'],
    ['divergent', '%0 = is_helper_invocation; if %0 { barrier }'],
    ['divergent', '%0 = load %color; %1 = less %0, 1.0; if %1 { barrier }'],
  ])('%s: %s', (expected, body) => expect(verdict(fragment(body))).toBe(expected));
});

test('gives the first barrier that fails, and not the call that leads to it', () => {
  const body = 'barrier; if %differs { call @wait(); barrier }';
  const found = find(compute(body, 'function @wait() { barrier [execution = subgroup] }'));
  expect(found).toMatchObject({ op: Op.Barrier, data: { execution: 'subgroup' } });
});

test('gives a uniform load whose pointer is not uniform', () => {
  expect(find(compute('%0 = access %shared, %id; barrier; %agreed = load %0; barrier'))?.name).toBe('agreed');
});

test('refuses a function that takes too many steps', () => {
  const variables = Array.from({ length: 3000 }, (_, index) => `%x${index}`);
  const declared = variables.map((name) => `${name} = variable u32;`).join('');
  const stores = variables.map((name) => `store ${name}, 1u;`).join('');
  const text = compute(`${declared} ${'if %same {'.repeat(400)} ${stores} barrier ${'}'.repeat(400)}`);
  expect(() => find(text)).toThrow(expect.objectContaining({ code: 'limit' }));
});
