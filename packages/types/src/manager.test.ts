import { builtinTypes, f32, sampler, type Type, TypeManager, u32 } from './index.js';

const length = { id: 1 };
const makers: ((types: TypeManager) => Type)[] = [
  (types) => types.pointer('function', f32),
  (types) => types.pointer('private', f32),
  (types) => types.pointer('private', u32),
  (types) => types.array(f32, 0),
  (types) => types.array(f32, 4),
  (types) => types.array(f32, 4, 16),
  (types) => types.array(f32, 4, 0, length),
  (types) => types.array(types.array(f32, 4), 4),
  (types) => types.atomic(u32),
  (types) => types.texture(f32, { dimension: '2d' }),
  (types) => types.texture(u32, { dimension: '2d' }),
  (types) => types.texture(f32, { dimension: '3d' }),
  (types) => types.texture(f32, { dimension: '2d', arrayed: true }),
  (types) => types.texture(f32, { dimension: '2d', multisampled: true }),
  (types) => types.texture(f32, { dimension: '2d', depth: true }),
  (types) => types.texture(f32, { dimension: '2d', format: 'unknown' }),
  (types) => types.combined(types.texture(f32, { dimension: '2d' })),
  // More arrays of one element than a list holds.
  ...Array.from({ length: 40 }, (_, index) => (types) => types.array(u32, index + 1)),
];
const makeAll = (types: TypeManager) => makers.map((make) => make(types));

test('each type is made once, and has the next id', () => {
  const types = new TypeManager();
  const made = makeAll(types);
  expect(made.map(({ id }) => id)).toEqual(made.map((_, index) => builtinTypes.length + index));
  makeAll(types).forEach((type, index) => expect(type).toBe(made[index]));
  for (const type of [...builtinTypes, ...made]) expect(types.at(type.id)).toBe(type);
});

test('look-alike structs differ', () => {
  const types = new TypeManager();
  const members = [{ name: 'x', type: f32 }];
  expect(types.struct('S', members)).not.toBe(types.struct('S', members));
});

test('a child finds the types of its ancestors, and adds none to them', () => {
  const parent = new TypeManager();
  const made = makeAll(parent);
  const { count } = parent;
  const child = new TypeManager(new TypeManager(parent));
  makeAll(child).forEach((type, index) => expect(type).toBe(made[index]));
  const own = child.array(u32, 1000);
  expect([own.id, child.count, parent.count]).toEqual([count, count + 1, count]);
  expect(child.at(own.id)).toBe(own);
  expect(child.at(made[0].id)).toBe(made[0]);
  expect(new TypeManager(parent).array(u32, 1000)).not.toBe(own);
});

test.each<[string, (types: TypeManager) => Type, boolean, number]>([
  ['an array of arrays', (types) => types.array(types.array(f32, 2), 2), true, 2],
  ['a runtime-sized array', (types) => types.array(f32, 0), false, 1],
  ['an array of samplers', (types) => types.array(sampler, 2), false, 1],
  ['a struct of an array', (types) => types.struct('', [{ name: '', type: types.array(f32, 2) }]), true, 2],
  ['a struct of an atomic', (types) => types.struct('', [{ name: '', type: types.atomic(u32) }]), false, 1],
  ['a pointer', (types) => types.pointer('function', f32), false, 0],
])('whether %s is data, and its depth', (_, make, isData, depth) => {
  expect(make(new TypeManager())).toMatchObject({ isData, depth });
});
