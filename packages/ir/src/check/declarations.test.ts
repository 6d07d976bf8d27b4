import { parse } from '../index.js';
import { refusal } from '../testing/helpers.js';

const bound = '[group = 0, binding = 0]';

test.each([
  ['function f32', ''],
  ['texel f32', ''],
  ['private sampler', ''],
  ['private array<f32>', ''],
  ['workgroup array<atomic<u32>>', ''],
  ['workgroup sampler', ''],
  ['handle f32', bound],
  ['uniform bool', bound],
  ['uniform $Loose', bound],
  ['storage array<array<f32, 2>, stride = 8>', bound],
  ['handle texture<2d, f32, rgba8uint>', bound],
  ['handle texture<2d, u32, rgba8unorm>', bound],
  ['handle texture<2d, f64, r32float>', bound],
  ['handle texture<subpass, u32, r32uint>', bound],
  ['handle texture<2d, bool>', bound],
  ['handle texture<3d, f32, arrayed>', bound],
  ['push $Loose', ''],
  ['input bool', '[location = 0]'],
  ['input mat2x2<f32>', '[location = 0]'],
  ['input vec3<f32>', '[location = 0, component = 2]'],
  ['input f32', '[location = 0, interpolation = per_vertex]'],
  ['input array<f32, 4>', '[location = 0, interpolation = per_vertex]'],
  ['input vec3<f32>', '[builtin = position]'],
  ['input u32', '[builtin = front_facing]'],
  ['input u16', '[builtin = vertex_index]'],
  ['output array<f32, 9>', '[builtin = clip_distances]'],
])('a variable cannot be %s %s', (variable, attributes) => {
  const text = `struct $Loose { x: f32 }; %v = variable ${variable} ${attributes}`;
  expect(refusal(() => parse(text))).toMatch(/^invalid: .* cannot be of type /);
});

test.each([
  ['%v = variable input f32', 'an input needs a location'],
  ['%v = variable handle sampler [group = 0]', 'a resource needs a group and a binding'],
  [`%v = variable uniform f32 = 1.0 ${bound}`, 'a variable in the uniform space cannot have an initial value'],
  ['%v = variable private f32 = 1u', 'the initial value must be a constant f32'],
  ['%o = override vec2<f32>', 'an override must be a scalar'],
  ['%v = variable private f32; load %v', "'load' is not a constant expression here"],
  ['%v = variable private vec2<f32>; access %v, 0', "'access' is not a constant expression here"],
  ['dpdx 1.0', "'dpdx' is not a constant expression here"],
  ['%c = constant zero<sampler>', 'sampler has no zero'],
  ['%o = override f32; %c = constant vec2<f32>(%o, 1.0)', 'these are not the parts of a constant vec2<f32>'],
  ['function @f(%s: sampler) {}', 'a parameter cannot be of type sampler'],
  ['function @f(%p: ptr<texel, u32>) {}', 'a parameter cannot be of type ptr<texel, u32>'],
  ['function @f() -> ptr<function, f32> {}', 'a function cannot return ptr<function, f32>'],
  ['function @f() -> f32 {}', 'a function must end by returning its value'],
  ['function @f() -> f32 { return }', 'this function must return f32'],
])('%s is refused', (text, message) => {
  expect(refusal(() => parse(text))).toBe(`invalid: ${message}`);
});

const interfaces = `
  %xy = variable input vec2<f32> [location = 0]
  %yz = variable input vec2<f32> [location = 0, component = 1]
  %zw = variable input vec2<f32> [location = 0, component = 2]
  %far = variable input f32 [location = 4294967295]
  %first = variable output f32 [location = 0]
  %second = variable output f32 [location = 0, blend_source = 1]
  %depth = variable output f32 [builtin = frag_depth]
  %deeper = variable output f32 [builtin = frag_depth]
  function @f() {}
  function @g(%x: f32) {}
  entry_point `;

test.each([
  ['vertex @g', 'must take no parameters and return nothing'],
  ['compute @f', 'needs a workgroup size if, and only if, it computes'],
  ['vertex @f [workgroup_size(1, 1, 1)]', 'needs a workgroup size if, and only if, it computes'],
  ['compute @f [workgroup_size(1, 1, 1.0)]', 'needs an integer workgroup size'],
  ['compute @f [workgroup_size(1, 1, 1), inputs(%xy)]', 'cannot have an input at a location'],
  ['vertex @f [outputs(%xy)]', 'lists a variable of the input space as an output'],
  ['vertex @f [outputs(%depth)]', 'cannot have frag_depth as an output'],
  ['fragment @f [outputs(%depth, %deeper)]', 'has two outputs for frag_depth'],
  ['vertex @f [inputs(%far, %far)]', 'has two inputs at location 4294967295'],
  ['vertex @f [inputs(%xy, %yz)]', 'has two inputs at location 0'],
])('the entry point %s %s', (entry, message) => {
  expect(refusal(() => parse(interfaces + entry))).toMatch(new RegExp(`^invalid: entry point '.' ${message}$`));
});

test('components and blend sources share a location', () => {
  const [entry] = parse(`${interfaces} fragment @f [inputs(%xy, %zw), outputs(%first, %second)]`).entryPoints;
  expect([...entry.inputs, ...entry.outputs].map(({ name }) => name)).toEqual(['xy', 'zw', 'first', 'second']);
});
