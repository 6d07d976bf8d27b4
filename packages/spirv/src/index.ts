export * from './enums.js';
export * from './names.js';
export { readString, stringWordCount } from './strings.js';
export { magicNumber, toWords } from './words.js';
