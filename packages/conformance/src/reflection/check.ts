import { formatFailure } from '../execution/report.js';
import { withoutParticulars } from '../report/causes.js';
import { formatTable } from '../report/table.js';
import { groupBy } from '../report/tally.js';
import { prepareFolder } from '../shaders/folder.js';
import type { Outcome, Row } from './outcome.js';
import { checkPacking } from './packing.js';
import { checkPairs } from './pairs.js';
import { compareWithPeer } from './peers.js';
import { checkPipelines } from './pipelines.js';
import { checkSourceMaps } from './source-maps.js';
import { spirvCross } from './spirv-cross.js';
import { checkTypeScript } from './typescript.js';
import { wgslReflect } from './wgsl-reflect.js';

export const reflectionChecks = ['peers', 'pipelines', 'pairs', 'maps', 'typescript', 'packing'].map((name) => ({
  name,
}));

export interface ReflectionOptions {
  readonly checks: readonly { readonly name: string }[];
  readonly filter?: RegExp;
  /** How many random buffers to pack in each language. */
  readonly count: number;
  readonly seed: number;
}

const verdicts = ['passed', 'set aside', 'failed'] as const;

/** Prints a table for each folder and one for the random buffers, and says whether nothing failed. */
export async function checkReflection(folders: readonly string[], options: ReflectionOptions): Promise<boolean> {
  const wanted = options.checks.map(({ name }) => name);
  const reports: boolean[] = [];
  for (const folder of wanted.some((name) => name !== 'packing') ? folders : []) {
    const { label, shaders } = await prepareFolder(folder, options.filter);
    const all = [...shaders.spirv, ...shaders.wgsl];
    const rows: Row[] = [];
    for (const peer of wanted.includes('peers') ? [spirvCross, wgslReflect] : [])
      rows.push([peer.name, await compareWithPeer(peer, shaders[peer.language])]);
    if (wanted.includes('pipelines')) rows.push(['pipelines of one stage', await checkPipelines(all)]);
    if (wanted.includes('pairs')) rows.push(...(await checkPairs(all)));
    if (wanted.includes('maps')) {
      const { files, statements } = checkSourceMaps(shaders.wgsl);
      rows.push(['source maps', files], ['statements in those maps', statements]);
    }
    if (wanted.includes('typescript')) rows.push(['strict tsc', await checkTypeScript(all)]);
    reports.push(report(label, rows));
  }
  if (wanted.includes('packing')) {
    const rows: Row[] = [];
    for (const dialect of ['wgsl', 'glsl'] as const)
      rows.push([`packed for ${dialect}`, await checkPacking(dialect, options.count, options.seed)]);
    reports.push(report('random buffers', rows));
  }
  return reports.every(Boolean);
}

function report(label: string, all: readonly Row[]): boolean {
  const rows = all.filter(([, outcomes]) => outcomes.length > 0);
  const having = (outcomes: readonly Outcome[], wanted: string): Outcome[] =>
    outcomes.filter(({ verdict }) => verdict === wanted);
  const counts = rows.map(([check, outcomes]) => [
    check,
    ...verdicts.map((each) => `${having(outcomes, each).length}`),
  ]);
  console.log(`${formatTable([[label, ...verdicts], ...counts])}\n`);
  for (const [check, outcomes] of rows) {
    const causes = groupBy(having(outcomes, 'set aside'), ({ message }) => withoutParticulars(message.split('\n')[0]));
    for (const [cause, group] of causes)
      console.log(`${check}, ${group.length} set aside: ${cause} (${group[0].name})`);
    for (const { name, message } of having(outcomes, 'failed'))
      console.error(formatFailure(`${name} (${check})`, message));
  }
  console.log();
  return rows.every(([, outcomes]) => having(outcomes, 'failed').length === 0);
}
