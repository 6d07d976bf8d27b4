import type { Bits } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import type { Type } from '@shader/types';
import { literalBits } from '../declarations/constants.js';
import type { Reader } from '../reader.js';
import type { BasicBlock } from '../scan/outline.js';

export interface Case {
  readonly target: BasicBlock;
  readonly values: Bits[];
  isDefault: boolean;
  /** The case that it falls into, and whether another falls into it. */
  next: Case | undefined;
  isFallenInto: boolean;
}

/**
 * The cases of the current `OpSwitch`, one for each target, ordered so that a case is followed by the one that it falls
 * into. `exits` are the blocks that leave the switch.
 */
export function readCases(
  reader: Reader,
  selector: Type,
  blockOf: (id: number) => BasicBlock,
  exits: (BasicBlock | undefined)[],
): Case[] {
  const cases = new Map<BasicBlock, Case>();
  const caseFor = (target: BasicBlock): Case => {
    if (!cases.has(target))
      cases.set(target, { target, values: [], isDefault: false, next: undefined, isFallenInto: false });
    return cases.get(target) as Case;
  };
  const width = selector.bits === 64 ? 2 : 1;
  for (let operand = 2; operand < reader.operandCount; operand += width + 1) {
    caseFor(blockOf(reader.word(operand + width))).values.push(literalBits(reader, selector, operand));
  }
  caseFor(blockOf(reader.word(1))).isDefault = true;

  // Cases share no blocks, so one search need not look where another has.
  const seen = new Set(exits);
  for (const each of cases.values()) {
    if (exits.includes(each.target)) continue;
    each.next = findFallthrough(reader, each.target, cases, seen);
    if (each.next?.isFallenInto) reader.fail('two cases fall into the same one');
    if (each.next) each.next.isFallenInto = true;
  }
  const ordered: Case[] = [];
  for (const head of cases.values()) {
    if (!head.isFallenInto) for (let each: Case | undefined = head; each; each = each.next) ordered.push(each);
  }
  return ordered.length === cases.size ? ordered : reader.fail('cases fall into each other in a circle');
}

function findFallthrough(
  reader: Reader,
  start: BasicBlock,
  cases: Map<BasicBlock, Case>,
  seen: Set<BasicBlock | undefined>,
): Case | undefined {
  const queue = [start];
  for (const block of queue) {
    for (const id of successorIds(reader, block)) {
      const next = reader.outline.blocks[id];
      if (!next || next === start || seen.has(next)) continue;
      if (cases.has(next)) return cases.get(next);
      seen.add(next);
      queue.push(next);
    }
  }
  return undefined;
}

function successorIds({ words, outline }: Reader, { terminator }: BasicBlock): number[] {
  const count = (words[terminator] >>> 16) - 1;
  const every = (first: number, step: number, end: number): number[] => {
    const ids = [];
    for (let operand = first; operand < end; operand += step) ids.push(words[terminator + 1 + operand]);
    return ids;
  };
  switch (words[terminator] & 0xffff) {
    case Opcode.Branch:
      return every(0, 1, count);
    case Opcode.BranchConditional:
      return every(1, 1, Math.min(count, 3));
    case Opcode.Switch: {
      // The selector has no type yet. With 64-bit literals, every other operand would include a literal's upper half.
      const narrow = every(1, 2, count);
      return count % 2 === 0 && narrow.every((id) => outline.blocks[id]) ? narrow : every(1, 3, count);
    }
    default:
      return [];
  }
}
