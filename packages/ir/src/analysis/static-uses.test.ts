import { findStaticUses, lowerToWords, parse, Plan, ResourceUse, validate } from '../index.js';

const declarations = `
  %data = variable storage array<u32, stride = 4> [group = 0, binding = 0]
  %color = variable handle texture<2d, f32> [group = 0, binding = 1]
  %depth = variable handle texture<2d, f32, depth> [group = 0, binding = 2]
  %linear = variable handle sampler [group = 0, binding = 3]
  %nearest = variable handle sampler [group = 0, binding = 4]
  %shadow = variable handle sampler_comparison [group = 0, binding = 5]
  %image = variable handle texture<1d, u32, r32uint> [group = 0, binding = 6]
  %both = variable handle array<combined<texture<2d, f32>>, 2> [group = 0, binding = 7]
  %own = variable private u32
  function @put(%p: ptr<storage, u32>) { store %p, 1u }
  function @ignore(%p: ptr<storage, u32>) {}
  function @inner(%s: ptr<handle, sampler>, %t: ptr<handle, texture<2d, f32>>) {
    %0 = texture_sample %t, sampler = %s, coordinates = vec2<f32>(0.0)
  }
  function @outer(%t: ptr<handle, texture<2d, f32>>) { call @inner(%linear, %t) }`;

const moduleOf = (body) => parse(`${declarations}\nfunction @main() { ${body} }\nentry_point fragment @main`);
const at = 'coordinates = vec2<f32>(0.0)';
const { None, Read, Written, Atomic, Sampled, Compared, Queried } = ResourceUse;

test.each([
  ['store %own, 1u', {}, []],
  ['mention %color', { color: None }, []],
  ['%0 = access %data, 0u; if false { %1 = load %0 }', { data: Read }, []],
  ['%0 = array_length %data', { data: Queried }, []],
  ['%0 = access %data, 0u; call @put(%0)', { data: Written }, []],
  ['%0 = access %data, 0u; call @ignore(%0)', { data: None }, []],
  ['%0 = access %data, 0u; %1 = atomic_load %0', { data: Atomic | Read }, []],
  ['%0 = texel_pointer %image, coordinates = 0; %1 = atomic_add %0, 1u', { image: Atomic | Read | Written }, []],
  ['%0 = texture_size %image; %1 = texture_load %image, coordinates = 0', { image: Queried | Read }, []],
  [
    `%0 = texture_sample %depth, sampler = %shadow, ${at}, reference = 0.5`,
    { depth: Compared, shadow: Compared },
    ['depth shadow'],
  ],
  [`%0 = access %both, 1u; %1 = texture_sample %0, sampler = %0, ${at}`, { both: Sampled }, ['both both']],
  [
    'call @outer(%color); call @inner(%nearest, %color)',
    { color: Sampled, linear: Sampled, nearest: Sampled },
    ['color linear', 'color nearest'],
  ],
])('%s', (body, uses, pairs) => {
  const [{ resources, samplers }] = findStaticUses(moduleOf(body));
  expect(Object.fromEntries([...resources].map(([{ name }, use]) => [name, use]))).toEqual(uses);
  expect([...samplers].flatMap(([texture, all]) => [...all].map(({ name }) => `${texture.name} ${name}`))).toEqual(
    pairs,
  );
});

test('a mention is dead code to a writer', () => {
  const module = moduleOf('mention %color');
  expect(new Plan(module, module.entryPoints).globalsOf(module.entryPoints[0].function).size).toBe(0);
});

test('a mention follows its buffer into words', () => {
  const module = lowerToWords(
    moduleOf('mention %data; %0: ptr<storage, f16> = buffer_view %data, 0u; store %0, 1.0f16'),
    'any',
  );
  validate(module);
  expect([...findStaticUses(module)[0].resources.keys()]).toEqual([module.globals[0]]);
});

test.each(['mention %own', 'mention 1u', 'mention %color, %color', '%0 = access %data, 0u; mention %0'])(
  '%s is refused',
  (body) => expect(() => moduleOf(body)).toThrow(/'mention'/),
);
