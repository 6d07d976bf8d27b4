// The repository's `prepare` script. When npm installs from git, it runs this in a fresh clone and then packs the root
// package. npm knows no pnpm workspace, so this builds the command with pnpm, and puts it with all that it needs where
// the root's `bin` and `files` point.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const steps = [
  'install --frozen-lockfile --prod=false --filter=shader-monorepo --filter=@shader/cli... --config.confirmModulesPurge=false',
  '--filter=@shader/cli... run build',
  // A tarball can hold no links, so the packages are copied.
  'deploy dist --filter=@shader/cli --prod --legacy --config.nodeLinker=hoisted --config.packageImportMethod=copy',
];

// In a checkout that pnpm has installed, there is nothing to do.
if (!existsSync('node_modules/.pnpm')) {
  const env = { ...process.env, npm_config_global: 'false' };
  for (const step of steps)
    execSync(`npx -y pnpm@12 --config.verifyDepsBeforeRun=false ${step}`, { stdio: 'inherit', env });
}
