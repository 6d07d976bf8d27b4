export * from './binary/index.js';
export * from './enums.js';
