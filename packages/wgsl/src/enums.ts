// The build inlines every enum of this file into the packages that use it.

/** The ways in which a statement can end, as bits. */
export enum Behavior {
  None = 0,
  Next = 1 << 0,
  Return = 1 << 1,
  Break = 1 << 2,
  Continue = 1 << 3,
}

/** What a node of the uniformity graph is, as far as a search or an explanation cares. */
export enum Role {
  /** Only gathers its inputs. */
  Merge,
  /** What the caller decides: the control flow at the start, an argument, or what an argument points to. */
  Given,
  /** A value that may differ between invocations. */
  Origin,
  /** Control flow past a condition. */
  Branch,
  /** A variable's contents after a store. */
  Assignment,
  /** What a call returns. */
  Result,
  /** A variable's contents after a call that got a pointer to it. */
  Passed,
}
