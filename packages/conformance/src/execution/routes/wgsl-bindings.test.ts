import { parseHeader } from '../case/header.js';
import { bindForWebGpu } from './wgsl-bindings.js';

const { setup } = parseHeader(`
//> texture 1[0] r32f 1d 2: 1 2
//> texture 1[1] r32f 1d 2: 3 4
//> sampler 1[1] linear
//> push: 7 8 9
//> output 0: 1`);
const source = { group: 0, binding: 1 };
const bind = (binding) =>
  bindForWebGpu({ bindings: [{ name: 'a', group: 2, binding: 5, ...binding }], immediateSize: 0 }, setup);

test('both halves of a combined element go where the output says', () => {
  const texture = bind({ kind: 'texture', type: 'texture_2d<f32>', source, element: 1, contents: 'as 2D' });
  expect(texture.descriptors).toEqual([{ type: 'texture', group: 2, binding: 5, element: 0, memory: 1 }]);
  expect(texture.layout).toEqual([{ texture: { viewDimension: '2d', sampleType: 'float', multisampled: false } }]);
  expect(bind({ kind: 'sampler', type: 'sampler', source, element: 1 }).layout).toEqual([
    { sampler: { type: 'filtering' } },
  ]);
});

test('a texture keeps its shape unless the output reports a change', () => {
  expect(bind({ kind: 'texture', type: 'texture_2d<f32>', source }).memories[0].image.dimension).toBe('1d');
});

test('push constants become a buffer', () => {
  const { descriptors, memories, pushConstants } = bind({ kind: 'push' });
  expect([memories[descriptors[0].memory].words, pushConstants]).toEqual([[7, 8, 9], []]);
});

test.each([
  [{ kind: 'storage', source: { group: 0, binding: 9 } }, 'does not give'],
  [{ kind: 'sampler', source, element: 0 }, 'for a sampler'],
  [{ kind: 'texture', source: { group: 0, binding: 0 } }, 'for a texture'],
])('a report of %j fails the case', (binding, message) => {
  expect(() => bind(binding)).toThrow(message);
});
