// Koffi calls native libraries. It is installed with the tools, not with the repository, so its types are given here.
import { createRequire } from 'node:module';
import path from 'node:path';

export const koffiVersion = '3.5.1';

/** A C type: its name, or what `struct`, `pointer`, `out` or `proto` made. */
export type NativeType = string | object;
export type NativeFunction<Result = number> = (...args: unknown[]) => Result;

export interface Koffi {
  load(library: string): {
    func<Result = number>(declaration: string): NativeFunction<Result>;
    func<Result = number>(name: string, result: NativeType, parameters: NativeType[]): NativeFunction<Result>;
  };
  config(settings: { sync_stack_size: number }): void;
  struct(fields: Record<string, NativeType>): NativeType;
  pointer(target: NativeType): NativeType;
  out(pointer: NativeType): NativeType;
  proto(result: NativeType, parameters: NativeType[]): NativeType;
  /** Gives the address through which native code can call `callback`. */
  register(callback: (...args: unknown[]) => void, pointer: NativeType): unknown;
  call(address: unknown, prototype: NativeType, ...args: unknown[]): unknown;
  decode(address: unknown, offset: number, type: NativeType, length?: number): unknown;
  address(memory: Buffer): bigint;
  /** Native memory, not copied. */
  view(address: unknown, length: number): ArrayBuffer;
}

/** Loads Koffi from a folder into which it was installed. */
export function loadKoffi(folder: string): Koffi {
  return createRequire(path.join(folder, 'package.json'))('koffi');
}
