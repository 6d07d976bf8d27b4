import type { DispatchResult } from '../judges/dispatch.js';
import type { Header } from './case/header.js';

/** One form of a case, such as its optimised module. */
export interface Program {
  /** A file name, unique among all programs. */
  readonly name: string;
  /** What `compile` takes. */
  readonly input: Uint8Array | string;
  readonly entryPoint: string;
  readonly header: Header;
}

/** A language that cases are written in. */
export interface Source {
  /** Names the reference in reports. */
  readonly name: string;
  /** Matches its files in a folder of cases. */
  readonly pattern: string;
  /** Gives the forms of each file, or why there are none. */
  build(folder: string, files: readonly string[]): Promise<(Omit<Program, 'header'>[] | { failure: string })[]>;
  /** Runs the programs with no part of our compiler involved. */
  runReference(programs: readonly Program[]): Promise<Execution[]>;
}

/** What became of an output: it ran, it failed to, its compiler rejected it, or it was accepted and cannot be run. */
export type Execution = (DispatchResult | { readonly rejection: string } | { readonly accepted: true }) & {
  /** Forms that the output took on its way, by file extension. */
  readonly products?: Readonly<Record<string, Uint32Array>>;
};

/** The compiler's output, with whatever else it takes to run it. */
export interface Translation {
  readonly code: string | Uint32Array;
  readonly warnings?: readonly string[];
}

/** A way from a program of any source, through our compiler, to results. */
export interface ExecutionRoute<Translated extends Translation = Translation> {
  readonly name: string;
  /** The file extension of the route's output. */
  readonly extension: string;
  /** Throws what the compiler throws. */
  translate(program: Program): Translated;
  /** Takes all translations at once, since judges are slow to start. The case's memories come first in the contents. */
  execute(translations: readonly Translated[]): Promise<Execution[]>;
}
