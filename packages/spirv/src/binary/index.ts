// All but the enums, whose thousands of members take longer to set up than a shader takes to translate. The stages,
// in which the build has inlined the enums, load only this.
export * from '../names.js';
export { readString, stringWordCount } from '../strings.js';
export { magicNumber, toWords } from '../words.js';
