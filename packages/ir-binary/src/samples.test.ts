// The .sir files here were written by the first release of format 1. They are never written again.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { disassemble, forEachInstruction, type Instruction, Op, operations, parse, validate } from '@shader/ir';
import type { Type } from '@shader/types';
import { dataKinds } from './data-kinds.js';
import { decode, encode, isSir } from './index.js';
import { samples } from './testing/files.js';

describe.each(samples)('$name', ({ bytes, text }) => {
  test('opens whole', () => {
    const module = decode(bytes);
    validate(module);
    expect(isSir(bytes)).toBe(true);
    expect(disassemble(module)).toBe(text);
  });

  test.each([{}, { positions: false }])('its text survives encoding with %j', (options) => {
    const module = parse(text);
    const { count } = module.types;
    const stored = encode(module, options);
    expect(disassemble(decode(stored))).toBe(text);
    expect(encode(decode(stored), options)).toEqual(stored);
    expect([disassemble(module), module.types.count]).toEqual([text, count]);
  });
});

test('a stored position comes back', () => {
  const module = decode(samples.find(({ name }) => name === 'control-flow')?.bytes as Uint8Array);
  const { position } = module.functions[0].body[1];
  expect(module.locate(position)).toEqual({ file: 'control-flow.ir', line: 6, column: 8, length: 4 });
});

test('every operation is in a sample, or needs nothing stored but its number and operands', () => {
  const seen = new Set<Op>();
  const visit = ({ op, args }: Instruction) => {
    seen.add(op);
    for (const arg of args) seen.add(arg.op);
  };
  for (const { globals, functions } of samples.map(({ bytes }) => decode(bytes))) {
    globals.forEach(visit);
    for (const { body } of functions) forEachInstruction(body, visit);
  }
  const isPlain = (op: Op) => operations[op].signature !== '' && dataKinds[op] === undefined;
  const uncovered = Object.keys(operations)
    .map(Number)
    .filter((op) => !seen.has(op) && !isPlain(op));
  expect(uncovered.map((op) => Op[op])).toEqual([]);
});

test('every kind of type is in a sample', () => {
  // The kinds exist only as TypeScript types, so they are read from the source.
  const source = readFileSync(path.join(__dirname, '../../types/src/type.ts'), 'utf8');
  const kinds = Array.from(source.matchAll(/readonly kind: '(\w+)'/g), (match) => match[1]);
  const seen = new Set<Type['kind']>();
  for (const { types } of samples.map(({ bytes }) => decode(bytes))) {
    for (let id = 0; id < types.count; id++) seen.add(types.at(id).kind);
  }
  expect([...seen].sort()).toEqual(kinds.sort());
});
