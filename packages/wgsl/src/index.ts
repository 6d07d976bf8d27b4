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
export { keywords, reservedWords } from './words.js';
