// The `shader` command on whole folders.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { formatTable, installDebianPackages } from '@shader/conformance';
import { compareTimes, type Timing, timeHeadings, translatable } from '../measure.js';
import { spirvCrossToHlsl } from '../peers/spirv-cross.js';
import type { Input } from '../route.js';
import { toHlsl } from '../routes.js';
import { sample, withFiles } from './scratch.js';

const timedCount = 1000;
const manyCount = 50_000;

const shader = [path.join(import.meta.dirname, '../../cli/dist/shader.js'), 'in', '--to', 'hlsl', '-o', 'out'];
/** A shell starts a program sooner than Node does. */
const spirvCrossOnEach =
  'for file; do spirv-cross --hlsl --shader-model 60 "$file" --output "out/${file##*/}.hlsl" || exit; done';
const reportPeak = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

export async function runCommandLine(modules: readonly Input[], { rounds }: Timing): Promise<string> {
  await installDebianPackages(['spirv-cross']);
  const common = translatable(await spirvCrossToHlsl.load(), translatable(toHlsl, modules));
  const times = withFiles(sample(common, timedCount), (folder, files) =>
    Array.from({ length: rounds }, () => ({
      ours: run(folder, process.execPath, shader).milliseconds,
      peer: run(folder, 'sh', ['-c', spirvCrossOnEach, 'sh', ...files]).milliseconds,
    })),
  );
  const many = withFiles(sample(common, manyCount), (folder) =>
    run(folder, process.execPath, ['--import', reportPeak, ...shader]),
  );
  const table = formatTable([
    ['cli, beside spirv-cross on each file', ...timeHeadings],
    [`  ${timedCount} modules`, ...compareTimes(times)],
  ]);
  const megabytes = ((Number(many.printed) * 1024) / 1e6).toFixed(0);
  return `${table}\n  ${manyCount} modules take ${(many.milliseconds / 1000).toFixed(1)} s and at most ${megabytes} MB`;
}

/** Every run starts with no outputs, so that none is skipped. */
function run(cwd: string, program: string, args: readonly string[]): { milliseconds: number; printed: string } {
  rmSync(path.join(cwd, 'out'), { recursive: true, force: true });
  mkdirSync(path.join(cwd, 'out'));
  const start = performance.now();
  const printed = execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return { milliseconds: performance.now() - start, printed };
}
