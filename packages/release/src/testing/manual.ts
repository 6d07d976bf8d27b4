import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { publishedPackages } from '../workspace.js';

export const root = path.join(__dirname, '../../../..');

const files = [
  path.join(root, 'README.md'),
  ...readdirSync(path.join(root, 'docs')).map((name) => path.join(root, 'docs', name)),
  ...publishedPackages(root).map(({ folder }) => path.join(folder, 'README.md')),
];

export const pages = files
  .filter((file) => file.endsWith('.md') && existsSync(file))
  .map((file) => ({
    file,
    name: path.relative(root, file),
    tokens: new MarkdownIt().parse(readFileSync(file, 'utf8'), {}),
  }));

export function blocksIn(...languages) {
  return pages.flatMap(({ name, tokens }) =>
    tokens
      .filter(({ type, info }) => type === 'fence' && languages.includes(info))
      .map(({ content, map }) => ({ place: `${name}:${map[0] + 1}`, content })),
  );
}
