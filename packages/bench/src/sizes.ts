import { gzipSync } from 'node:zlib';
import { formatTable } from '@shader/conformance';
import { build } from 'esbuild';

/** What an application imports, and the most that it may cost in kB. */
const budgets = [
  { imports: { decode: 'ir-binary', writeHlsl: 'writer-hlsl' }, most: 50 },
  { imports: { readSpirv: 'reader-spirv', writeHlsl: 'writer-hlsl' }, most: 75 },
  { imports: { compile: 'compiler' }, most: 150 },
];

/** Prints the size of each bundle, minified and gzipped, and fails the process if one is over its budget. */
export async function runSizes(): Promise<void> {
  const rows = [['size', 'kB', 'budget']];
  for (const { imports, most } of budgets) {
    const size = (await bundledSize(imports)) / 1000;
    rows.push([`  ${Object.keys(imports).join(' with ')}`, size.toFixed(1), size > most ? `over ${most}` : `${most}`]);
    if (size > most) process.exitCode = 1;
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
