/** Input past one of these is refused with the code `limit`. */
export const limits = {
  /** Levels of `if`, `loop` and `switch`. */
  nesting: 512,
  /** Levels of arrays and structs in a type. */
  typeDepth: 255,
  /** Values in a module. */
  values: 4_000_000,
  /** Functions in one chain of calls. */
  callDepth: 512,
  /** Calls and variables that entry points come to, counted again for each entry point. */
  reach: 1_000_000,
  /** Locations over which one input or output is spread. */
  locations: 1024,
  /** Statements, or parts of aggregates, that a stage may add by copying code or by spelling out a type. */
  expansion: 250_000,
} as const;
