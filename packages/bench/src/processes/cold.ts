// What a new process pays before V8 has optimised anything.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { formatTable } from '@shader/conformance';
import { compareTimes, type Timing, timeHeadings, translatable } from '../measure.js';
import { locateNaga30, naga30 } from '../peers/naga.js';
import type { Input } from '../route.js';
import { toHlsl } from '../routes.js';
import { sample, withFiles } from './scratch.js';

const passLength = 300;

export async function runCold(modules: readonly Input[], { rounds }: Timing): Promise<string> {
  const common = translatable(await naga30('hlsl').load(), translatable(toHlsl, modules));
  const urls = { ours: import.meta.resolve('@shader/compiler'), peer: await locateNaga30() };
  const host = path.join(import.meta.dirname, 'cold-host.js');
  const times = withFiles(sample(common, Math.min(passLength, common.length)), (cwd, files) => {
    const run = (side: keyof typeof urls): Record<'first' | 'pass', number> =>
      JSON.parse(execFileSync(process.execPath, [host, side, urls[side], ...files], { cwd, encoding: 'utf8' }));
    return Array.from({ length: rounds }, () => ({ ours: run('ours'), peer: run('peer') }));
  });
  const cells = (key: 'first' | 'pass'): string[] =>
    compareTimes(times.map(({ ours, peer }) => ({ ours: ours[key], peer: peer[key] })));
  return formatTable([
    ['cold, beside naga 30', ...timeHeadings],
    ['  import and first result', ...cells('first')],
    [`  first pass over ${Math.min(passLength, common.length)} modules`, ...cells('pass')],
  ]);
}
