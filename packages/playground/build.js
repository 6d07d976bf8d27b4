// Builds the static site in dist/.
import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
cpSync('public', 'dist', { recursive: true });
await build({
  entryPoints: { page: 'src/main.tsx', worker: 'src/worker.ts', style: 'src/styles/index.css' },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2025',
  loader: { '.wgsl': 'text', '.spvasm': 'text' },
  logLevel: 'warning',
});
