import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Flag, Memory, Op, TextureOperand } from '@shader/ir';
import { builtinTypes, describeType, type NumericType } from '@shader/types';
import { builtinTypeNumber, builtinTypeOf, families } from './builtin-types.js';
import * as fields from './fields.js';
import * as kinds from './kinds.js';
import { sampleFolder } from './testing/files.js';
import { definitions, numbersOf, upperSnakeCase } from './testing/schema.js';

const { markerOp, ...fieldEnums } = fields;

/** What the code holds for each message and enum of the schema. */
const tables: Record<string, object> = {
  ...Object.fromEntries(Object.entries(fieldEnums).map(([name, table]) => [name.replace(/Field$/, ''), table])),
  Op: { Marker: markerOp, ...Op },
  Flag,
  Memory,
  TextureOperand: { None: 0, ...TextureOperand },
  Family: Object.fromEntries(families.map((scalar, index) => [scalar ? describeType(scalar) : 'other', index])),
  AddressSpace: kinds.spaceNumbers,
  Dimension: kinds.dimensionNumbers,
  TexelFormat: kinds.formatNumbers,
  Builtin: kinds.builtinNumbers,
  Interpolation: kinds.interpolationNumbers,
  Sampling: kinds.samplingNumbers,
  Stage: kinds.stageNumbers,
  Mode: kinds.modeNumbers,
  Scope: kinds.scopeNumbers,
  Scan: kinds.scanNumbers,
};

test('the code has a table for each message and enum of the schema, and no other', () => {
  expect([...definitions.keys()].sort()).toEqual(Object.keys(tables).sort());
});

test.each(Object.keys(tables))('%s has the same numbers in the schema and the code, each once', (name) => {
  const entries = Object.entries(tables[name]).filter(([, number]) => typeof number === 'number');
  expect(numbersOf(name)).toEqual(Object.fromEntries(entries.map(([key, number]) => [upperSnakeCase(key), number])));
  expect(new Set(entries.map(([, number]) => number)).size).toBe(entries.length);
});

test('every released number keeps its name and type', () => {
  const current = [...definitions].flatMap(([name, lines]) =>
    lines.map(([left, number]) => `${name}: ${left} = ${number}`),
  );
  const released = readFileSync(path.join(sampleFolder, 'numbers.txt'), 'utf8').trimEnd().split('\n');
  expect(released.filter((line) => !current.includes(line))).toEqual([]);
});

test('every built-in type has a number that leads back to it', () => {
  for (const type of builtinTypes) expect(builtinTypeOf(builtinTypeNumber(type as NumericType))).toBe(type);
});
