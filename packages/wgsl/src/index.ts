export * from './enums.js';
export { type EnableExtension, enableExtensions, type LanguageExtension, languageExtensions } from './extensions.js';
export { isBaselineFormat, isTexelFormat } from './formats.js';
export {
  accessModes,
  addressSpaces,
  enumerants,
  predeclaredNames,
  predeclaredTypes,
  textureShapes,
  typeGenerators,
} from './predeclared.js';
export { analyzeUniformity, maxUniformitySteps, type UniformityHooks } from './uniformity/analysis.js';
export { findDivergentBarrier, type UniformityHints } from './uniformity/barriers.js';
export { controlSlot, type Node, parameterOf, type Trail, valueSlot } from './uniformity/graph.js';
export { holdsUniformValues, isCheckedIn, type UniformityScope } from './uniformity/rules.js';
export type { Requirement, Severity } from './uniformity/summary.js';
export { keywords, reservedWords } from './words.js';
