import { gzipSync } from 'node:zlib';
import { formatTable } from '@shader/conformance';
import { build } from 'esbuild';

/** What an application imports, with sizes in kB: the one that we aim for, and the one that CI holds it under. */
const bundles = [
  { imports: { decode: 'ir-binary', writeHlsl: 'writer-hlsl' }, goal: 50, ceiling: 85 },
  { imports: { readSpirv: 'reader-spirv', writeHlsl: 'writer-hlsl' }, goal: 75, ceiling: 110 },
  { imports: { compile: 'compiler' }, goal: 150, ceiling: 220 },
];

/** Prints the size of each bundle, minified and gzipped, and fails the process if one is over its ceiling. */
export async function runSizes(): Promise<void> {
  const rows = [['size', 'kB', 'goal', 'ceiling']];
  for (const { imports, goal, ceiling } of bundles) {
    const size = (await bundledSize(imports)) / 1000;
    const verdict = `${size > ceiling ? 'over ' : ''}${ceiling}`;
    rows.push([`  ${Object.keys(imports).join(' with ')}`, size.toFixed(1), `${goal}`, verdict]);
    if (size > ceiling) process.exitCode = 1;
  }
  console.log(`${formatTable(rows)}\n`);
}

async function bundledSize(imports: object): Promise<number> {
  const contents = Object.entries(imports)
    .map(([name, from]) => `export { ${name} } from '@shader/${from}';`)
    .join('\n');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}
