import { Command, Option } from 'commander';
import colors from 'picocolors';
import { checkFolder, type CheckOptions } from './check.js';
import { runCommand, userPath } from './command.js';
import { checkConstants } from './constants/check.js';
import { type DamageOptions, runDamage } from './damage/run-damage.js';
import { type EditOptions, runEdits } from './edits/run-edits.js';
import { executionRoutes } from './execution/routes/index.js';
import { runCases, type RunOptions } from './execution/run-cases.js';
import { generateSubcommand } from './generated/command.js';
import { withQuickLavapipe } from './judges/lavapipe.js';
import { namesOf, parseCount, parsePattern, pickRoutes } from './options.js';
import { picturesSubcommand } from './pictures/command.js';
import { pictureRoutes } from './pictures/routes/index.js';
import { reflectionSubcommand } from './reflection/command.js';
import { routes } from './routes/index.js';
import { checkTextures } from './textures/check.js';
import { casesFolder, fixturesFolder } from './tools/paths.js';

async function check(folders: string[], options: CheckOptions): Promise<void> {
  const failures: string[] = [];
  for (const folder of folders.length > 0 ? folders.map(userPath) : [fixturesFolder]) {
    failures.push(...(await checkFolder(folder, options)));
  }
  for (const failure of failures) console.error(`${colors.red('failed:')} ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}

async function run(folder: string | undefined, options: RunOptions): Promise<void> {
  const chosen = folder === undefined ? casesFolder : userPath(folder);
  if (!(await withQuickLavapipe(() => runCases(chosen, options)))) process.exitCode = 1;
}

function routesOption(choices: readonly { name: string }[]): Option {
  return new Option('--routes <names>', 'the routes to run, with commas between')
    .argParser((list) => pickRoutes(list, choices))
    .default(choices, namesOf(choices));
}

const runSubcommand = new Command('run')
  .description('Runs compute shaders and their translations, and checks every byte that they write.')
  .argument('[folder]', "a folder of cases (default: the project's own)")
  .addOption(routesOption(executionRoutes))
  .option('--filter <pattern>', 'only the cases whose path matches this regular expression', parsePattern)
  .option('--keep <folder>', 'write the input, output and message of every case', userPath)
  .action(run);

const texturesSubcommand = new Command('textures')
  .description('Has the real compilers judge every texture operation on every kind of texture.')
  .action(async () => {
    if (!(await checkTextures())) process.exitCode = 1;
  });

const editsSubcommand = new Command('edits')
  .description("Changes one token of a WGSL file at a time, and compares our verdict with Tint's.")
  .argument('[folders...]', "folders of WGSL (default: the project's fixtures)")
  .option('--count <count>', 'how many edits to make', parseCount, 10_000)
  .option('--seed <number>', 'the same seed and files give the same edits', parseCount, 1)
  .option('--filter <pattern>', 'only the files whose path matches this regular expression', parsePattern)
  .option('--keep <folder>', 'write each edited file on which we do not agree, with its message', userPath)
  .option('--causes <count>', 'how many causes to list for each outcome', parseCount, 8)
  .action(async (folders: string[], options: EditOptions) => {
    const paths = folders.length > 0 ? folders.map(userPath) : [fixturesFolder];
    if (!(await runEdits(paths, options))) process.exitCode = 1;
  });

const damageSubcommand = new Command('damage')
  .description('Gives damaged input to every reader, and what is read to every writer.')
  .argument('[folders...]', "folders of shaders to damage (default: the project's fixtures and cases)")
  .option('--count <count>', 'how many damaged inputs to try', parseCount, 10_000)
  .option('--seed <number>', 'the same seed and files give the same inputs', parseCount, 1)
  .option('--sample <count>', "how many of those that are read go on to their targets' checkers", parseCount, 100)
  .option('--oversized', 'also try the deepest, longest and most expansive shaders')
  .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
  .option('--keep <folder>', 'write each input that shows a fault, with its message', userPath)
  .action(async (folders: string[], options: DamageOptions) => {
    const paths = folders.length > 0 ? folders.map(userPath) : [fixturesFolder, casesFolder];
    if (!(await runDamage(paths, options))) process.exitCode = 1;
  });

const constantsSubcommand = new Command('constants')
  .description('Has Tint confirm the verdict and value of every constant WGSL operation on edge values.')
  .action(async () => {
    if (!(await checkConstants())) process.exitCode = 1;
  });

await runCommand(
  new Command('conformance')
    .description('Translates shaders, and has the real downstream compilers judge every output.')
    .argument(
      '[folders...]',
      "folders of SPIR-V, SPIR-V assembly, Vulkan GLSL and WGSL (default: the project's fixtures)",
    )
    .enablePositionalOptions()
    .addCommand(runSubcommand)
    .addCommand(generateSubcommand(routesOption(executionRoutes)))
    .addCommand(picturesSubcommand(routesOption(pictureRoutes)))
    .addCommand(texturesSubcommand)
    .addCommand(constantsSubcommand)
    .addCommand(reflectionSubcommand())
    .addCommand(editsSubcommand)
    .addCommand(damageSubcommand)
    .addOption(routesOption(routes))
    .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
    .option('--keep <folder>', 'write the input, output and message of each shader that is not valid', userPath)
    .option('--causes <count>', 'how many causes to list for each outcome', parseCount, 8)
    .addOption(new Option('--record', 'make these results the ones that later runs must match').conflicts('filter'))
    .action(check),
);
