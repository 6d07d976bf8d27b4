import { Command, Option } from 'commander';
import colors from 'picocolors';
import { checkFolder, type CheckOptions } from './check.js';
import { runCommand, userPath } from './command.js';
import { namesOf, parseCount, parsePattern, pickRoutes } from './options.js';
import { routes } from './routes/index.js';
import { fixturesFolder } from './tools/paths.js';

async function check(folders: string[], options: CheckOptions): Promise<void> {
  const failures: string[] = [];
  for (const folder of folders.length > 0 ? folders.map(userPath) : [fixturesFolder]) {
    failures.push(...(await checkFolder(folder, options)));
  }
  for (const failure of failures) console.error(`${colors.red('failed:')} ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

await runCommand(
  new Command('conformance')
    .description('Translates shaders, and has the real downstream compilers judge every output.')
    .argument('[folders...]', "folders of SPIR-V, SPIR-V assembly and Vulkan GLSL (default: the project's fixtures)")
    .addOption(
      new Option('--routes <names>', 'the routes to run, with commas between')
        .argParser((list) => pickRoutes(list, routes))
        .default(routes, namesOf(routes)),
    )
    .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
    .option('--keep <folder>', 'write the input, output and message of each shader that is not valid', userPath)
    .option('--causes <count>', 'how many causes to list for each outcome', parseCount, 8)
    .addOption(new Option('--record', 'make these results the ones that later runs must match').conflicts('filter'))
    .action(check),
);
