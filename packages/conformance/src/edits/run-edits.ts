import colors from 'picocolors';
import { judgeWgsl } from '../judges/tint.js';
import { prepareFolder } from '../shaders/folder.js';
import { tokenize } from '../shaders/wgsl-tokens.js';
import { SetupError } from '../tools/run.js';
import { compareVerdicts, ourVerdict } from './compare.js';
import { makeEdit, type WgslFile } from './edit.js';
import { Random } from './random.js';
import { EditTally, formatCauses, keepDisagreements } from './report.js';

export interface EditOptions {
  readonly count: number;
  readonly seed: number;
  readonly filter?: RegExp;
  readonly keep?: string;
  readonly causes: number;
}

const requiredShare = 0.999;

/** Bounds the memory that the edited files take. */
const batchSize = 10_000;

/** Makes the edits, and prints how our verdicts compare with Tint's. Says whether enough agree, with no crash. */
export async function runEdits(folders: readonly string[], options: EditOptions): Promise<boolean> {
  const { count, seed, filter, keep, causes } = options;
  const files = await readFiles(folders, filter);
  console.log(`${colors.bold(`${count} edits of ${files.length} files, seed ${seed}`)}\n`);
  const random = new Random(seed);
  const tally = new EditTally();
  for (let done = 0; done < count; done += batchSize) {
    const edits = Array.from({ length: Math.min(batchSize, count - done) }, () => makeEdit(files, random));
    const verdicts = await judgeWgsl(edits.map(({ text }) => text));
    for (const [index, edit] of edits.entries())
      tally.add(compareVerdicts(edit, ourVerdict(edit.text), verdicts[index]));
  }

  console.log([tally.format(), ...formatCauses(tally.disagreements, causes)].join('\n'));
  console.log(`\n${(100 * tally.agreedShare()).toFixed(3)}% agree`);
  if (keep) await keepDisagreements(keep, tally.disagreements);
  const failures = [
    tally.agreedShare() < requiredShare && `fewer than ${100 * requiredShare}% agree`,
    tally.count(['we crash']) > 0 && `we crash on ${tally.count(['we crash'])} edits`,
  ].filter(Boolean);
  for (const failure of failures) console.error(`${colors.red('failed:')} ${failure}`);
  return failures.length === 0;
}

async function readFiles(folders: readonly string[], filter: RegExp | undefined): Promise<WgslFile[]> {
  const files: WgslFile[] = [];
  for (const folder of folders) {
    for (const { name, wgsl } of (await prepareFolder(folder, filter, ['wgsl'])).shaders.wgsl) {
      if (wgsl) files.push({ name, text: wgsl.text });
    }
  }
  if (!files.some(({ text }) => tokenize(text).length > 0)) throw new SetupError('there is no WGSL to edit');
  return files;
}
