import { Command, type Option } from 'commander';
import { userPath } from '../command.js';
import { withQuickLavapipe } from '../judges/lavapipe.js';
import { parseCount, parsePattern } from '../options.js';
import { type PictureOptions, runPictures } from './run-pictures.js';

export function picturesSubcommand(routesOption: Option): Command {
  return new Command('pictures')
    .description('Draws fragment shaders and their translations on seeded inputs, and compares the pixels.')
    .argument('[folder]', "a folder of shaders (default: the project's cases and the texture overloads)")
    .addOption(routesOption)
    .option('--seed <number>', 'the same seed gives the same inputs', parseCount, 1)
    .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
    .option('--keep <folder>', 'write the input, output and message of every picture', userPath)
    .action(async (folder: string | undefined, options: PictureOptions) => {
      const chosen = folder === undefined ? undefined : userPath(folder);
      if (!(await withQuickLavapipe(() => runPictures(chosen, options)))) process.exitCode = 1;
    });
}
