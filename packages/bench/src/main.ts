import { availableParallelism, cpus } from 'node:os';
import {
  fixturesFolder,
  inputOf,
  namesOf,
  parseCount,
  parsePattern,
  pickRoutes,
  prepareFolder,
  runCommand,
  userPath,
} from '@shader/conformance';
import { Command, Option } from 'commander';
import type { Timing } from './measure.js';
import { runCold } from './processes/cold.js';
import { runCommandLine } from './processes/command.js';
import type { Input, Route } from './route.js';
import { routes } from './routes.js';
import { runRoute } from './run-route.js';
import { runScaling } from './scaling/run-scaling.js';
import { runSizes } from './sizes.js';

/** One table of the report. */
interface Section extends Pick<Route, 'name' | 'from' | 'takes'> {
  run(modules: readonly Input[], timing: Timing): Promise<string>;
}

const sections: readonly Section[] = [
  ...routes.map((route): Section => ({ ...route, run: (modules, timing) => runRoute(route, modules, timing) })),
  { name: 'cold', from: 'spirv', run: runCold },
  { name: 'cli', from: 'spirv', run: runCommandLine },
];

interface BenchOptions {
  readonly routes: readonly Section[];
  readonly filter?: RegExp;
  readonly rounds: number;
}

async function bench(folders: string[], options: BenchOptions): Promise<void> {
  const timing = { rounds: options.rounds, warmUpMs: 4000, turnMs: 250, now: () => performance.now() };
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  for (const folder of folders.length > 0 ? folders.map(userPath) : [fixturesFolder]) {
    const languages = options.routes.map(({ from }) => from);
    const { label, shaders } = await prepareFolder(folder, options.filter, languages);
    console.log(`${label}\n`);
    for (const { from, takes = () => true, run } of options.routes) {
      // Of a file with no entry point we would write nothing, and naga every function.
      const modules = shaders[from].filter(({ name, entryPoints }) => entryPoints.length > 0 && takes(name));
      if (modules.length > 0) console.log(`${await run(modules.map(inputOf), timing)}\n`);
    }
  }
  if (options.routes === sections) await runSizes();
}

const sizeSubcommand = new Command('size')
  .description('Shows the size of typical bundles, and fails if one is over its ceiling.')
  .action(runSizes);

const scalingSubcommand = new Command('scaling')
  .description('Shows what ten times the input costs each reader and writer, in CPU time and in memory.')
  .option('--size <count>', 'how many statements, functions, types or names the smaller input has', parseCount, 500)
  .option('--filter <pattern>', 'only the kinds of growth whose name matches this regular expression', parsePattern)
  .option('--rounds <count>', 'how many turns each size takes', parseCount, 5)
  .action(runScaling);

await runCommand(
  new Command('bench')
    .description('Times this compiler and its peers in turn.')
    .argument('[folders...]', "folders of shaders, as for conformance (default: the project's fixtures)")
    .enablePositionalOptions()
    .addCommand(scalingSubcommand)
    .addCommand(sizeSubcommand)
    .addOption(
      new Option('--routes <names>', 'the routes to time, with commas between')
        .argParser((list) => pickRoutes(list, sections))
        .default(sections, namesOf(sections)),
    )
    .option('--filter <pattern>', 'only the shaders whose path matches this regular expression', parsePattern)
    .option('--rounds <count>', 'how many turns each side takes', parseCount, 9)
    .action(bench),
);
// Dawn's open device keeps the event loop alive.
process.exit();
