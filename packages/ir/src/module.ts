import type { Type, TypeManager } from '@shader/types';
import type { Diagnostic, Position } from './error.js';
import type { Block, Instruction } from './instruction.js';
import type { EntryPoint } from './interface.js';

export interface ShaderFunction {
  /** The index in `Module.functions`. */
  readonly id: number;
  /** The author's name, or empty. */
  readonly name: string;
  readonly parameters: readonly Instruction[];
  readonly returnType: Type;
  readonly body: Block;
  readonly position: number;
}

/** Turns an instruction's position into a place in the source. */
export type Locator = (position: number) => Position | undefined;

/** A whole shader. Nothing changes it once it is built, so any number of writers may share it. */
export interface Module {
  /** Stands for the copy of this package that built the module. */
  readonly origin: symbol;
  readonly types: TypeManager;
  /** Variables, overrides and expressions of overrides, each after what it uses. Constants are in no block. */
  readonly globals: Block;
  /** Each function comes after those that it calls. */
  readonly functions: readonly ShaderFunction[];
  readonly entryPoints: readonly EntryPoint[];
  /** One more than the highest id of a value. */
  readonly valueCount: number;
  /** False if no instruction has `Flag.Defined`, which spares the writers a search for one. */
  readonly mayPromise: boolean;
  readonly locate: Locator;
  /** What the reader had to say. Writers pass it on. */
  readonly warnings: readonly Diagnostic[];
}
