import { ShaderError } from './error.js';

/** Input past one of these is refused with the code `limit`. */
export const limits = {
  /** Levels of `if`, `loop` and `switch`. */
  nesting: 512,
  /** Levels of arrays and structs in a type. */
  typeDepth: 255,
  /** Values in a module. */
  values: 2_000_000,
  /** Tokens of WGSL or of SPIR-V assembly. */
  tokens: 4_000_000,
  /** Parameters of a function. */
  parameters: 4096,
  /** Functions in one chain of calls. */
  callDepth: 512,
  /** Calls and variables that entry points come to, counted again for each entry point. */
  reach: 1_000_000,
  /** Locations over which one input or output is spread. */
  locations: 1024,
  /** Statements, or parts of aggregates, that a stage may add by copying code or by spelling out a type. */
  expansion: 250_000,
  /** Bytes or characters of an input, and of a text that is written, which indentation and copies can multiply. */
  size: 64_000_000,
} as const;

export function checkInputSize(size: number): void {
  if (size > limits.size) throw new ShaderError('limit', `the input is over ${limits.size} bytes long`);
}

export function checkTextLength(length: number): void {
  if (length > limits.size) throw new ShaderError('limit', `the output is over ${limits.size} characters long`);
}

export function checkReach(steps: number): void {
  if (steps > limits.reach) throw new ShaderError('limit', 'the entry points reach too many functions and variables');
}
