export { Evaluator, type Evaluated } from './analysis/evaluate.js';
export { Overrides } from './analysis/overrides.js';
export { findReached, type LoopFacts, Plan } from './analysis/plan.js';
export { type CanPass, isUnaliased, specializeCalls } from './analysis/specialize.js';
export { findStaticUses, type StaticUses } from './analysis/static-uses.js';
export { checkBindingClashes } from './bindings/clashes.js';
export { BindingChoices, type BindingMap, checkBindingPoint } from './bindings/option.js';
export type { NumberingRule } from './bindings/packing.js';
export * from './bindings/resources.js';
export { Builder } from './builder.js';
export { isBufferArray } from './check/declarations.js';
export { FunctionCopier } from './copy.js';
export * from './enums.js';
export * from './error.js';
export { escapeControls, formatDiagnostic, type FormatOptions } from './format-diagnostic.js';
export { applyGuards } from './guards/index.js';
export { type GuardName, guardNames, type GuardOptions, type TargetGuarantees } from './guards/options.js';
export type {
  Atomic,
  AtomicOp,
  Barrier,
  BarrierInfo,
  Bits,
  Block,
  Call,
  ComputedOp,
  Constant,
  Exit,
  GlobalVariable,
  If,
  Instruction,
  Loop,
  Override,
  Scan,
  ScanOp,
  Scope,
  SubgroupScan,
  Switch,
  SwitchCase,
  Swizzle,
  TextureInstruction,
  TextureOp,
  Variable,
} from './instruction.js';
export * from './interface.js';
export { LazyMap, LazySet } from './lazy.js';
export { listOf } from './list.js';
export * from './limits.js';
export { lineBreak, Lines } from './lines.js';
export { type LinkedStage, type LinkOptions, linkStages, type Pair } from './linking/link.js';
export { checkSharedBindings } from './linking/shared-bindings.js';
export type * from './module.js';
export * from './operations.js';
export { checkOrigin } from './origin.js';
export * from './output.js';
export { sortList } from './sort.js';
export { disassemble } from './text/disassemble.js';
export { parse, type ParseOptions } from './text/parse.js';
export * from './texture-operands.js';
export { validate } from './validate.js';
export * from './values.js';
export { lowerToWords } from './words/lower.js';
export { extendedAlignmentBreakers } from './words/uniform-rules.js';
export type { WordOptions } from './words/variables.js';
