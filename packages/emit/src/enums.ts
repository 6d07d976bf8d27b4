// The build inlines every enum of this file into the packages that use it.

/** How tightly an expression binds, loosest first. */
export enum Precedence {
  /** A list in braces, which only a declaration or another list can take. */
  List,
  Conditional,
  Logical,
  Bitwise,
  Comparison,
  Additive,
  Multiplicative,
  Unary,
  Postfix,
}
