import path from 'node:path';
import { type Command, CommanderError } from 'commander';
import colors from 'picocolors';
import { SetupError } from './tools/run.js';

/** Resolves a path as the user meant it: pnpm runs scripts in the repository's root, wherever it was called. */
export function userPath(given: string): string {
  return path.resolve(process.env.INIT_CWD ?? '', given);
}

/** Runs a command line. A bad call or a missing tool exits with 2, which leaves 1 for a bad result. */
export async function runCommand(command: Command): Promise<void> {
  try {
    for (const subcommand of command.commands) subcommand.exitOverride();
    await command.exitOverride().parseAsync();
  } catch (error) {
    if (error instanceof SetupError) console.error(`${colors.red('error:')} ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
