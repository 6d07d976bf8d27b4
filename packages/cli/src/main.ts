import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { run } from './run.js';

const { env, stdout, stderr } = process;
const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

// The repository's own script runs in its root, wherever it was typed. Any other script means its working directory.
const isRepositoryScript = env.npm_package_name === 'shader-monorepo' && env.npm_lifecycle_event === 'shader';

// A reader such as `head` may stop early.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2), {
  version,
  directory: (isRepositoryScript && env.INIT_CWD) || process.cwd(),
  readStandardInput: () => buffer(process.stdin),
  stdout,
  stderr,
  workerScript: fileURLToPath(new URL('worker.js', import.meta.url)),
  hasColors: stderr.isTTY ? stderr.hasColors() : !['0', 'false', undefined].includes(env.FORCE_COLOR),
});
