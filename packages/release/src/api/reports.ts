// The declarations of each public module, as API Extractor lists them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import type { Package } from '../workspace.js';

export interface Report {
  owner: Package;
  /** The name of its file. */
  name: string;
  text: string;
}

export function makeReports(packages: readonly Package[], scratch: string): Report[] {
  const jobs = packages.flatMap((owner) =>
    owner.modules.map(({ specifier, file }) => {
      const name = `${specifier.split('/').slice(1).join('.')}.api.md`;
      return { owner, name, config: configure(owner, file.replace(/\.js$/, '.d.ts'), name, scratch) };
    }),
  );
  // One program for all modules takes a fraction of the time.
  const additionalEntryPoints = jobs.map(({ config }) => config.mainEntryPointFilePath);
  const compilerState = CompilerState.create(jobs[0].config, { additionalEntryPoints });
  return jobs.map(({ owner, name, config }) => {
    const { succeeded } = Extractor.invoke(config, { compilerState, localBuild: true, messageCallback: showErrors });
    if (!succeeded) throw new Error(`API Extractor cannot read ${config.mainEntryPointFilePath}`);
    return { owner, name, text: declarationsIn(readFileSync(path.join(scratch, name), 'utf8')) };
  });
}

function configure({ folder }: Package, declarations: string, name: string, scratch: string): ExtractorConfig {
  const compilerOptions = { module: 'NodeNext', target: 'ES2023', strict: true, skipLibCheck: true, types: [] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: path.join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: path.join(scratch, 'temp'),
        includeForgottenExports: true,
      },
    },
  });
}

function showErrors(message: { logLevel: string; handled: boolean }): void {
  message.handled = message.logLevel !== 'error';
}

/** Drops the remarks on doc comments, so that a report changes only with the API. */
function declarationsIn(report: string): string {
  return report.replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*\n/gm, '');
}
