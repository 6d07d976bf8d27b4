export { assemble, type AssembleOptions } from './assemble.js';
export { disassemble, type DisassembleOptions } from './disassemble.js';
