// Attributes stand in square brackets at the end of what they qualify: `[precise, scope = device, inputs(%a, %b)]`.
import { Flag, Memory, Op } from '../enums.js';
import type { BarrierInfo, Instruction, Scan, Scope } from '../instruction.js';
import { builtins, completeVariableInfo, type Interpolation, type Sampling, type VariableInfo } from '../interface.js';
import type { Scanner } from './scanner.js';

/** For each attribute that is not a flag, what reads the rest of it once its name is taken. */
export type AttributeReaders = Record<string, () => void>;
/** The words that a setting takes, or `number`. */
type Choices = Readonly<Record<string, unknown>> | 'number';
type BitEnum = Readonly<Record<string, string | number>>;

const scopes: Record<Scope, true> = { invocation: true, subgroup: true, workgroup: true, device: true };
const scans: Record<Scan, true> = { reduce: true, inclusive: true, exclusive: true };
const interpolations: Record<Interpolation, true> = { perspective: true, linear: true, flat: true, per_vertex: true };
const samplings: Record<Sampling, true> = { center: true, centroid: true, sample: true };

function snakeCase(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
}

function namesOfBits(bitEnum: BitEnum, bits: number): string[] {
  const names = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) names.push(snakeCase(String(bitEnum[rest & -rest])));
  return names;
}

function takeBit(scanner: Scanner, bitEnum: BitEnum, what: string): number {
  for (const [name, bit] of Object.entries(bitEnum)) {
    if (typeof bit === 'number' && bit !== 0 && scanner.accept(snakeCase(name))) return bit;
  }
  return scanner.expected(what);
}

function isAtomic(op: Op): boolean {
  return op >= Op.AtomicLoad && op <= Op.AtomicXor;
}

function isScan(op: Op): boolean {
  return op === Op.SubgroupBallotCount || (op >= Op.SubgroupAdd && op <= Op.SubgroupXor);
}

// Printing

export function printAttributes(attributes: readonly string[], flags: number = Flag.None): string {
  const all = [...attributes, ...namesOfBits(Flag, flags)];
  return all.length > 0 ? ` [${all.join(', ')}]` : '';
}

/** The fields of `actual` that differ from those of `defaults`. */
export function printSettings<Fields extends object>(actual: Fields, defaults: Fields): string[] {
  return (Object.keys(defaults) as (keyof Fields & string)[])
    .filter((key) => actual[key] !== defaults[key])
    .map((key) => `${snakeCase(key)} = ${actual[key]}`);
}

/** The attributes that hold an instruction's data. */
export function printData({ op, data }: Instruction): string[] {
  if (isAtomic(op)) return [`scope = ${data}`];
  if (isScan(op)) return data === 'reduce' ? [] : [`scan = ${data}`];
  if (op === Op.Override) return data === undefined ? [] : [`id = ${data}`];
  if (op === Op.Variable) return data ? printSettings(data, completeVariableInfo({})) : [];
  if (op !== Op.Barrier) return [];
  const memory = data.memory ? [`memory(${namesOfBits(Memory, data.memory).join(', ')})`] : [];
  return [`execution = ${data.execution}`, `visibility = ${data.visibility}`, ...memory];
}

// Parsing

/** Takes the attributes that come next, if any do, and gives the flags among them. */
export function parseAttributes(scanner: Scanner, readers: AttributeReaders = {}, takesFlags = true): number {
  let flags: number = Flag.None;
  if (!scanner.is('[')) return flags;
  const seen = new Set<string>();
  const what = 'an attribute that applies here';
  scanner.list('[', ']', () => {
    const { text } = scanner.token;
    if (seen.has(text)) scanner.fail(`'${text}' is given twice`);
    seen.add(text);
    if (takesFlags && !Object.hasOwn(readers, text)) flags |= takeBit(scanner, Flag, what);
    else readers[scanner.oneOf(readers, what)]();
  });
  return flags;
}

/** Readers of `name = value` that write to the fields of `target`. */
export function settingReaders<Fields extends object>(
  scanner: Scanner,
  target: Fields,
  settings: { [Key in keyof Fields]?: Choices },
): AttributeReaders {
  const readers: AttributeReaders = {};
  for (const [key, choices] of Object.entries(settings) as [string, Choices][]) {
    readers[snakeCase(key)] = () => {
      scanner.expect('=');
      (target as Record<string, unknown>)[key] =
        choices === 'number' ? scanner.natural() : scanner.oneOf(choices, `one of ${Object.keys(choices).join(', ')}`);
    };
  }
  return readers;
}

export function parseVariableInfo(scanner: Scanner): { info: Partial<VariableInfo>; flags: number } {
  const info: Partial<VariableInfo> = {};
  const settings: Record<keyof VariableInfo, Choices> = {
    group: 'number',
    binding: 'number',
    attachment: 'number',
    builtin: builtins,
    location: 'number',
    component: 'number',
    blendSource: 'number',
    interpolation: interpolations,
    sampling: samplings,
  };
  return { info, flags: parseAttributes(scanner, settingReaders(scanner, info, settings)) };
}

/** Takes the attributes of an operation. */
export function parseData(scanner: Scanner, op: Op): { data: Scope | Scan | BarrierInfo | undefined; flags: number } {
  if (op === Op.Barrier) return parseBarrier(scanner);
  const given: { scope: Scope; scan: Scan } = { scope: 'device', scan: 'reduce' };
  const settings = isAtomic(op) ? { scope: scopes } : isScan(op) ? { scan: scans } : {};
  const flags = parseAttributes(scanner, settingReaders(scanner, given, settings));
  return { data: isAtomic(op) ? given.scope : isScan(op) ? given.scan : undefined, flags };
}

function parseBarrier(scanner: Scanner): { data: BarrierInfo; flags: number } {
  const data = { execution: 'workgroup' as Scope, visibility: 'workgroup' as Scope, memory: Memory.None as number };
  const flags = parseAttributes(scanner, {
    ...settingReaders(scanner, data, { execution: scopes, visibility: scopes }),
    memory: () => scanner.list('(', ')', () => (data.memory |= takeBit(scanner, Memory, 'a kind of memory'))),
  });
  return { data, flags };
}
