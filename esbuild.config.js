// Bundles the package in the working directory: one file in dist/ for each `name=source` argument.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const packages = path.join(import.meta.dirname, 'packages');

/** The source file that holds each package's enums. */
const enumSources = {
  '@shader/emit': 'emit/src/enums.ts',
  '@shader/ir': 'ir/src/enums.ts',
  '@shader/spirv': 'spirv/src/enums.ts',
  '@shader/wgsl': 'wgsl/src/enums.ts',
};

/** Where a package has all but its enums, if loading those would take long. */
const withoutEnums = { '@shader/spirv': '@shader/spirv/binary' };

/**
 * V8 turns a `switch` into a jump table only when its cases are literals, and esbuild inlines an enum only when it
 * sees the declaration. So enums are taken from the dependency's source, and all else from the dependency itself.
 */
const inlineEnums = {
  name: 'inline-enums',
  setup(bundler) {
    bundler.onResolve({ filter: /^@shader\/[a-z]+$/ }, ({ path: name, namespace }) =>
      name in enumSources && namespace === 'file' ? { path: name, namespace: 'facade' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'facade' }, async ({ path: name }) => {
      const source = path.join(packages, enumSources[name]);
      const enums = Array.from(readFileSync(source, 'utf8').matchAll(/^export enum (\w+)/gm), (match) => match[1]);
      const built = await import(pathToFileURL(path.join(source, '../../dist/index.js')).href);
      const others = Object.keys(built).filter((key) => !enums.includes(key));
      const external = others.length > 0 ? `export { ${others} } from '${withoutEnums[name] ?? name}';` : '';
      return { contents: `export { ${enums} } from ${JSON.stringify(source)}; ${external}`, resolveDir: packages };
    });
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: Object.fromEntries(process.argv.slice(2).map((argument) => argument.split('='))),
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'neutral',
  external: ['node:*'],
  target: 'es2025',
  sourcemap: true,
  plugins: [inlineEnums],
  logLevel: 'warning',
});
