import { Command, Option } from 'commander';
import { userPath } from '../command.js';
import { namesOf, parseCount, parsePattern, pickRoutes } from '../options.js';
import { fixturesFolder } from '../tools/paths.js';
import { checkReflection, reflectionChecks, type ReflectionOptions } from './check.js';

export function reflectionSubcommand(): Command {
  return new Command('reflection')
    .description(
      "Compares reflection with its peers', and judges layouts, linked pairs, source maps and host TypeScript.",
    )
    .argument('[folders...]', "folders of shaders (default: the project's fixtures)")
    .addOption(
      new Option('--checks <names>', 'the checks to run, with commas between')
        .argParser((list) => pickRoutes(list, reflectionChecks))
        .default(reflectionChecks, namesOf(reflectionChecks)),
    )
    .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
    .option('--count <count>', 'how many random buffers to pack for each language', parseCount, 100)
    .option('--seed <number>', 'the same seed gives the same buffers', parseCount, 1)
    .action(async (folders: string[], options: ReflectionOptions) => {
      const paths = folders.length > 0 ? folders.map(userPath) : [fixturesFolder];
      if (!(await checkReflection(paths, options))) process.exitCode = 1;
    });
}
