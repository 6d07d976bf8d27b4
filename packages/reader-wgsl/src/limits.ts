import { maxUniformitySteps } from '@shader/wgsl';

/** WGSL past one of these is refused with the code `limit`. The IR's own limits apply too. */
export const wgslLimits = {
  /** Levels of blocks, `else if`s and operands, together. A chain of binary operators is one level. */
  nesting: 500,
  /** Parameters of a function. */
  parameters: 255,
  /** Members of a struct, and values of a switch. */
  members: 16_383,
  /** Elements of an array outside a storage buffer. */
  elements: 65_535,
  /** Levels of arrays and structs in a type. */
  typeDepth: 255,
  /** Bytes of a type. */
  bytes: 0xffff_ffff,
  /** Changes of variables that the uniformity analysis follows. An assignment makes a few for each block around it. */
  uniformitySteps: maxUniformitySteps,
  /** Past this many errors, the rest are most likely consequences, and reading stops. */
  errors: 30,
} as const;
