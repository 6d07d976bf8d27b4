import path from 'node:path';
import { blocksIn, root } from './testing/manual.js';
import { publishedPackages, readManifest } from './workspace.js';

const { devDependencies } = readManifest(path.join(root, 'packages/release'));

test.each(publishedPackages(root))('$name is built before these checks, and has an example', ({ name, folder }) => {
  const readme = path.relative(root, path.join(folder, 'README.md'));
  const examples = blocksIn('js', 'ts', 'sh').filter(({ place }) => place.startsWith(readme));
  expect(Object.keys(devDependencies)).toContain(name);
  expect(examples).not.toEqual([]);
});
