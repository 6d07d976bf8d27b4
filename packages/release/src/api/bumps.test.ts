import { neededBump } from './bumps.js';

const released = `import { A } from 'a';

export interface Options {
    flipY?: boolean;
}

export interface Other {
    flipY?: boolean;
}

export function write(module: A): string;
`;

test.each([
  ['nothing', '', '', 'none'],
  ['an import', "{ A } from 'a'", "{ A } from 'b'", 'none'],
  ['a new member', 'Options {', 'Options {\n    minify?: boolean;', 'minor'],
  ['a new function', 'export function', 'export function read(): A;\nexport function', 'minor'],
  ['a lost member that another type still has', '    flipY?: boolean;\n', '', 'major'],
  ['another result', ': string', ': number', 'major'],
])('%s', (_, from, to, bump) => {
  const current = released.replace(from, to);
  expect(neededBump(released, current, '1.2.0')).toBe(bump);
  expect(neededBump(released, current, '0.2.0')).toBe(bump.replace('major', 'minor'));
});
