// Runs in Node for Windows, under Wine. Arguments: the folder of npm packages, the jobs file, the verdicts file.
// It creates the verdicts file once both compilers have loaded, then adds one line of JSON for each job.
import { openSync, readFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import { loadKoffi } from '../../tools/koffi.js';
import type { HlslJob } from '../verdict.js';
import { loadDxc } from './dxc.js';
import { loadFxc } from './fxc.js';

const [packagesFolder, jobsFile, verdictsFile] = process.argv.slice(2);
const libraries = path.join(packagesFolder, 'node_modules/webgpu/dist/win32-x64');

const koffi = loadKoffi(packagesFolder);
// Native calls run on a stack of Koffi's, whose default size is too small for these compilers.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const compilers = {
  fxc: loadFxc(koffi, path.join(libraries, 'd3dcompiler_47.dll')),
  dxc: loadDxc(koffi, path.join(libraries, 'dxcompiler.dll')),
};

const jobs: HlslJob[] = JSON.parse(readFileSync(jobsFile, 'utf8'));
const verdicts = openSync(verdictsFile, 'w');
for (const job of jobs) writeSync(verdicts, `${JSON.stringify(compilers[job.compiler](job))}\n`);
