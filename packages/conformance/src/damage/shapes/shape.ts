import type { Format } from '../input.js';

/** A shader that can be made in any size. */
export interface Shape {
  readonly name: string;
  readonly format: Extract<Format, 'wgsl' | 'spvasm' | 'ir'>;
  /** The sizes to try: as a rule, one just within a limit and one far past it. */
  readonly sizes: readonly number[];
  make(size: number): string;
}

export function shapesIn(
  format: Shape['format'],
  table: Record<string, readonly [sizes: readonly number[], make: Shape['make']]>,
): Shape[] {
  return Object.entries(table).map(([name, [sizes, make]]) => ({ name, format, sizes, make }));
}

export function times(count: number, text: (index: number) => string, separator = '\n'): string {
  return Array.from({ length: count }, (_, index) => text(index)).join(separator);
}

export function nested(count: number, open: string, innermost: string, close: string): string {
  return open.repeat(count) + innermost + close.repeat(count);
}

/** Sizes for what nests control flow or calls, for what nests types, for flat lists, and for what doubles. */
export const deep = [160, 240, 490, 100_000];
export const deepType = [250, 20_000];
export const long = [50_000];
export const many = [10_000];
export const doubling = [10, 16, 26, 64];
export const huge = [4000, 65_535, 10_000_000, 0x3fff_ffff];
