export { decode } from './decode/module.js';
export { encode, type EncodeOptions } from './encode/module.js';
export { formatVersion, isSir } from './header.js';
