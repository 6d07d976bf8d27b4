// Runs the code blocks of the manual. docs/contributing.md says what each kind may use.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { read } from '@shader/compiler';
import { parse } from '@shader/ir';
import { blocksIn, root } from './testing/manual.js';
import { Sandbox } from './testing/sandbox.js';
import { readManifest } from './workspace.js';

const fixtures = 'packages/release/fixtures';

describe('scripts', () => {
  const examples = blocksIn('js', 'ts').map((block) => ({ ...block, name: block.place.replace(/\W/g, '-') }));
  const givens = readFileSync(path.join(root, fixtures, 'givens.ts'), 'utf8').match(/(?<=^export const )\w+/gm);
  const functions = `
    import { compile, read, reflect } from '@shader/compiler';
    import { writeHlsl } from '@shader/writer-hlsl';
    import { writeSpirv } from '@shader/writer-spirv';
    import { writeWgsl } from '@shader/writer-wgsl';`;
  const importPattern = /^import [^;]+;$/gm;

  /** In a block, the example's own declarations hide the givens. */
  function asModule(code) {
    if (/^export /m.test(code)) return code;
    const imports = code.match(importPattern)?.join('\n') ?? functions;
    return `import { ${givens} } from './givens.js';\n${imports}\n{\n${code.replace(importPattern, '')}}\n`;
  }

  let sandbox;
  afterAll(() => sandbox.remove());
  beforeAll(() => {
    sandbox = new Sandbox();
    sandbox.copy(`${fixtures}/givens.ts`, 'givens.ts');
    for (const { name, content } of examples) sandbox.write(`${name}.ts`, asModule(content));
    sandbox.node(path.join(root, fixtures, 'bundle.js'), ...examples.map(({ name }) => `${name}.ts`));
  });

  test('pass the type check', () => {
    const types = ['node', 'vite/client', '@webgpu/types', '@shader/unplugin/client'];
    const compilerOptions = { strict: true, noImplicitAny: false, skipLibCheck: true, module: 'preserve', types };
    sandbox.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts'] }));
    expect(sandbox.node(require.resolve('typescript/bin/tsc'), '--noEmit')).toBe('');
  });

  test.each(examples)('$place runs', ({ name, content }) => {
    const promised = Array.from(content.matchAll(/^ *console\.log\(.*\); \/\/ (.*)$/gm), (match) => match[1]);
    const printed = sandbox.node(`out/${name}.js`).split('\n');
    if (promised.length > 0) expect(printed).toEqual([...promised, '']);
  });
});

describe.each(blocksIn('sh'))('$place', ({ content }) => {
  const commands = content
    .replaceAll('\\\n', '')
    .split('\n')
    .map((line) => line.replace(/^npx -y pnpm@12 /, 'pnpm ').replace(/^(npx|pnpm) shader /, 'shader '))
    .map((line) => line.replace(/\s+#.*/, '').split(/\s+/));
  const calls = commands.filter((words) => words[0] === 'shader' && !words.includes('--watch'));
  const scripts = commands.filter(([program, script]) => program === 'pnpm' && !script.startsWith('-'));

  if (calls.length > 0) {
    test('has shader commands that succeed, in order', () => {
      const sandbox = new Sandbox();
      try {
        for (const [, ...args] of calls)
          expect(() => sandbox.node(path.join(root, 'packages/cli/dist/shader.js'), ...args)).not.toThrow();
      } finally {
        sandbox.remove();
      }
    });
  }
  if (scripts.length > 0) {
    test('names scripts that exist', () => {
      const known = ['install', 'exec', ...Object.keys(readManifest(root).scripts)];
      expect(known).toEqual(expect.arrayContaining(scripts.map(([, script]) => script)));
    });
  }
});

test.each(blocksIn('wgsl').filter(({ content }) => !content.includes('#include')))('$place is WGSL', ({ content }) => {
  expect(read(content).warnings).toEqual([]);
});

test.each(blocksIn('ir'))('$place is IR', ({ content }) => {
  expect(() => parse(content)).not.toThrow();
});
