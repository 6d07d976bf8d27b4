import { fromFragment, toFragment } from './link.js';
import { toProject } from './project.js';

const source = { name: 'a b', language: 'wgsl', text: '// größe 😀 %20 #\n' };

test('a link holds the whole project, in characters that need no escape', async () => {
  const project = toProject({ source, view: 'spirv', options: { version: '1.3', overrides: [['__proto__', '1']] } });
  const fragment = await toFragment(project);
  expect(fragment).toMatch(/^#shader=[\w-]+$/);
  expect(await fromFragment(fragment)).toEqual(project);
});

test('what a link lacks takes its default', async () => {
  const project = await fromFragment(await toFragment({ source }));
  expect(project).toMatchObject({ view: 'hlsl', options: { shaderModel: '6.0', guards: true } });
});

test.each([
  ['cut short', async () => (await toFragment({ source })).slice(0, -3)],
  ['not base64', async () => '#shader=!'],
  ['of another shape', () => toFragment({ source, view: 'glsl' })],
  ['too large to edit', () => toFragment({ source: { ...source, text: ' '.repeat(1000) } })],
])('a link that is %s is refused', async (_, make) => {
  await expect(fromFragment(await make(), 1000)).rejects.toThrow('This link is damaged');
});
