export * from './declarations.js';
export type * from './dialect.js';
export * from './emitter.js';
export * from './enums.js';
export * from './expression.js';
export * from './kills.js';
export * from './literals.js';
export * from './namer.js';
export * from './statement.js';
