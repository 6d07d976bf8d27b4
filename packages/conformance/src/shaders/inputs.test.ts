import { distinctInputs, inputKind, optimizedName, plainName } from './inputs.js';

test.each([
  ['a.frag', 'glsl', 'a.frag.spv', 'a.frag.opt.spv'],
  ['a.asm.vk.frag', 'assembly', 'a.asm.vk.frag.spv', 'a.asm.vk.frag.opt.spv'],
  ['x.asm.d/a.comp', 'glsl', 'x.asm.d/a.comp.spv', 'x.asm.d/a.comp.opt.spv'],
  ['a.spvasm', 'assembly', 'a.spv', 'a.opt.spv'],
  ['a.asm.frag.spv', 'binary', 'a.asm.frag.spv', 'a.asm.frag.opt.spv'],
])('%s', (file, ...expected) => {
  expect([inputKind(file), plainName(file), optimizedName(file)]).toEqual(expected);
});

test('no shader counts twice', () => {
  const files = ['a.frag', 'a.frag.spv', 'a.frag.opt.spv', 'b.spvasm', 'c.opt.spv'];
  expect(distinctInputs(files)).toEqual(['a.frag.spv', 'b.spvasm', 'c.opt.spv']);
});
