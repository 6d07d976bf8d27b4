import { coreTable, extendedTables, maskTables, valueTables } from './grammar-tables.js';

export interface Operand {
  /** An operand kind of the Khronos grammar, such as `IdRef` or `StorageClass`. */
  readonly kind: string;
  readonly count: 'one' | 'optional' | 'many';
}

/** An instruction or an enumerant, with the operands that follow it. */
export interface Entry {
  readonly value: number;
  readonly name: string;
  readonly operands: readonly Operand[];
}

export class Table {
  readonly byName = new Map<string, Entry>();
  readonly byValue = new Map<number, Entry>();

  constructor(rows: string) {
    for (const row of rows.split('\n').filter(Boolean)) {
      const [value, spellings, ...operands] = row.split(' ');
      const names = spellings.split('/');
      const entry = { value: Number(value), name: names[0], operands: operands.map(parseOperand) };
      this.byValue.set(entry.value, entry);
      for (const name of names) this.byName.set(name, entry);
    }
  }
}

function parseOperand(text: string): Operand {
  if (text.endsWith('?')) return { kind: text.slice(0, -1), count: 'optional' };
  if (text.endsWith('*')) return { kind: text.slice(0, -1), count: 'many' };
  return { kind: text, count: 'one' };
}

/** Tables are parsed on first use, so importing costs nothing. They never change afterwards. */
let parsedTables: Map<string, Table> | undefined;

function parsed(key: string, rows: string): Table {
  parsedTables ??= new Map();
  let table = parsedTables.get(key);
  if (!table) parsedTables.set(key, (table = new Table(rows)));
  return table;
}

export function coreInstructions(): Table {
  return parsed('core', coreTable);
}

export function isMask(kind: string): boolean {
  return kind in maskTables;
}

/** The enumerants of a value kind or a mask kind. */
export function enumerants(kind: string): Table {
  return parsed(kind, maskTables[kind] ?? valueTables[kind]);
}

export interface ExtendedSet {
  readonly name: string;
  /** Empty for a set whose grammar we lack. */
  readonly instructions: Table;
}

export function extendedSet(name: string): ExtendedSet {
  const key = Object.keys(extendedTables).find((key) => (key.endsWith('.') ? name.startsWith(key) : name === key));
  return { name, instructions: key === undefined ? new Table('') : parsed(key, extendedTables[key]) };
}

/** Instruction `value` of a set. A non-semantic set needs no grammar, because all its operands are ids. */
export function extendedInstruction(set: ExtendedSet, value: number): Entry | undefined {
  const known = set.instructions.byValue.get(value);
  if (known || !set.name.startsWith('NonSemantic.')) return known;
  return { value, name: String(value), operands: [{ kind: 'IdRef', count: 'many' }] };
}

/** The bits that are set in a mask, lowest first, which is the order of their operands. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let bit = 1; bit <= mask; bit *= 2) if ((mask & bit) !== 0) bits.push(bit);
  return bits;
}
