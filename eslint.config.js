import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const core = ['types', 'ir'];

/** The packages that each package's source may import. Readers and writers never import each other. */
const allowedImports = {
  types: [],
  ir: ['types'],
  'ir-binary': core,
  reflect: core,
  'source-map': ['ir'],
  spirv: ['ir'],
  wgsl: core,
  emit: core,
  'reader-spirv': [...core, 'spirv'],
  'writer-hlsl': [...core, 'emit'],
  'reader-wgsl': [...core, 'wgsl'],
  'writer-wgsl': [...core, 'emit', 'wgsl'],
  'writer-spirv': [...core, 'spirv'],
  compiler: ['ir', 'ir-binary', 'reader-spirv', 'reader-wgsl', 'reflect', 'writer-hlsl', 'writer-spirv', 'writer-wgsl'],
  cli: ['types', 'ir', 'spirv', 'compiler', 'source-map'],
  unplugin: ['ir', 'compiler'],
};
const runsOnNodeOnly = ['cli', 'unplugin'];
const tests = ['**/*.test.ts', '**/testing/**'];

function importRule(name, allowed) {
  const patterns = [
    {
      regex: `^@shader/(?!(${allowed.join('|')})(/|$))`,
      message: `@shader/${name} may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
    { regex: '^\\.\\./.*/(src|dist)/', message: 'Import another package by its name.' },
  ];
  if (!runsOnNodeOnly.includes(name)) patterns.push({ regex: '^node:', message: 'Libraries run in browsers too.' });
  return {
    files: [`packages/${name}/src/**/*.ts`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist', '**/.tools'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly' },
      parserOptions: { tsconfigRootDir: import.meta.dirname },
    },
    rules: { eqeqeq: 'error', '@typescript-eslint/prefer-literal-enum-member': 'off' },
  },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(allowedImports).map(([name, allowed]) => importRule(name, allowed)),
);
