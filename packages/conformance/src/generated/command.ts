import { Command, Option } from 'commander';
import { userPath } from '../command.js';
import { parseCount } from '../options.js';
import { languages } from './model/types.js';
import { type GenerateOptions, runGenerated } from './run-generated.js';

export function generateSubcommand(routesOption: Option): Command {
  return new Command('generate')
    .description('Runs random compute programs and their translations, and compares every byte that they write.')
    .addOption(routesOption)
    .addOption(new Option('--language <name>', 'only the programs in this language').choices(languages))
    .option('--count <count>', 'how many programs in each language', parseCount, 100)
    .option('--seed <number>', "the first program's seed; the others follow it", parseCount, 1)
    .option('--keep <folder>', 'write each failing program as a case, with its output and message', userPath)
    .option('--shrink', 'make each failing program as small as it can be')
    .action(async (options: GenerateOptions) => {
      if (!(await runGenerated(options))) process.exitCode = 1;
    });
}
