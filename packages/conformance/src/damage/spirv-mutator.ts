// Damages SPIR-V as a list of instructions. An id mostly gives way to one of the same type, which a reader has to accept.
import { Opcode } from '@shader/spirv';
import type { Random } from '../edits/random.js';
import { edgeNumbers, hostileNames } from './hostile.js';
import { bytesOf } from './input.js';
import { corrupted, near, rearranged, Vocabulary } from './pieces.js';

/** The opcode, without the word count, and then the operands. */
type Instruction = readonly number[];

interface Seed {
  readonly header: readonly number[];
  readonly instructions: readonly Instruction[];
  /** For each id, those that are like it: values of its type, types of its opcode, or labels. */
  readonly peers: ReadonlyMap<number, readonly number[]>;
}

const headerLength = 5;

export class SpirvMutator {
  private readonly seeds: Seed[];
  private readonly vocabulary = new Vocabulary<number>();
  private readonly decorations: Instruction[] = [];

  constructor(modules: readonly Uint8Array[]) {
    this.seeds = modules.map(toSeed);
    for (const instruction of this.seeds.flatMap(({ instructions }) => instructions)) {
      instruction.slice(0, 8).forEach((word, index) => this.vocabulary.add(contextOf(instruction, index), word));
      if (isDecoration(instruction)) this.decorations.push(instruction);
    }
  }

  mutate(index: number, changeCount: number, random: Random): Uint8Array {
    const seed = this.seeds[index];
    let { instructions } = seed;
    for (let count = 0; count < changeCount; count++) instructions = this.change(instructions, seed, random);
    const words = seed.header.slice();
    if (random.below(100) === 0) words[random.below(headerLength)] = random.pick(edgeNumbers);
    for (const instruction of instructions) {
      words.push((instruction.length << 16) | (instruction[0] & 0xffff));
      for (let at = 1; at < instruction.length; at++) words.push(instruction[at]);
    }
    const bytes = bytesOf(Uint32Array.from(words));
    return random.below(20) === 0 ? corrupted(bytes, random) : bytes;
  }

  private change(instructions: readonly Instruction[], seed: Seed, random: Random): readonly Instruction[] {
    const choice = random.below(10);
    if (instructions.length === 0) return instructions;
    if (choice < 2) return rearranged(instructions, random.pick(this.seeds).instructions, random);
    const row = random.below(instructions.length);
    if (choice === 2 && this.decorations.length > 0) {
      const target = random.pick(instructions.filter(isDecoration))?.[1] ?? 1;
      const added = random.pick(this.decorations).with(1, random.below(2) ? target : random.below(seed.header[3]));
      return instructions.toSpliced(instructions.findLastIndex(isDecoration) + 1, 0, added);
    }
    return instructions.with(row, this.changed(instructions, row, seed, random));
  }

  private changed(instructions: readonly Instruction[], row: number, { peers }: Seed, random: Random): Instruction {
    const instruction = instructions[row];
    if (instruction[0] === Opcode.Name) return [...instruction.slice(0, 2), ...stringWords(random.pick(hostileNames))];
    const column = random.below(instruction.length);
    const word = instruction[column];
    switch (random.below(10)) {
      case 0:
        return instruction.with(column, random.pick(edgeNumbers));
      case 1:
        return instruction.with(column, random.pick(instructions[near(row, instructions.length, random)]));
      case 2:
        return random.below(2) ? instruction.slice(0, column + 1) : [...instruction, word];
      case 3:
      case 4:
      case 5:
        return instruction.with(column, this.vocabulary.pick(contextOf(instruction, column), random) ?? word + 1);
      default: {
        const last = Math.max(column, instruction.length - 1 - random.below(2));
        return instruction.with(last, random.pick(peers.get(instruction[last]) ?? edgeNumbers));
      }
    }
  }
}

function toSeed(bytes: Uint8Array): Seed {
  const instructions = splitInstructions(bytes);
  return { header: wordsOf(bytes).slice(0, headerLength), instructions, peers: findPeers(instructions) };
}

function wordsOf(bytes: Uint8Array): number[] {
  return Array.from(new Uint32Array(new Uint8Array(bytes).buffer));
}

/** The instructions of a well-formed module. */
export function splitInstructions(bytes: Uint8Array): Instruction[] {
  const words = wordsOf(bytes);
  const instructions: Instruction[] = [];
  for (let at = headerLength; at < words.length; at += words[at] >>> 16) {
    instructions.push([words[at] & 0xffff, ...words.slice(at + 1, at + (words[at] >>> 16))]);
  }
  return instructions;
}

function findPeers(instructions: readonly Instruction[]): Map<number, number[]> {
  const peers = new Map<number, number[]>();
  const groups = new Map<string, number[]>();
  const types = new Set<number>();
  const add = (id: number, kind: string): void => {
    const group = groups.get(kind) ?? [];
    groups.set(kind, group);
    peers.set(id, group);
    group.push(id);
  };
  for (const [opcode, first, second] of instructions) {
    const isType = opcode >= Opcode.TypeVoid && opcode <= Opcode.TypeFunction;
    if (isType) types.add(first);
    if (isType || opcode === Opcode.Label) add(first, `opcode ${opcode}`);
    else if (types.has(first) && second !== undefined) add(second, `type ${first}`);
  }
  return peers;
}

function isDecoration([opcode, target]: Instruction): boolean {
  return (opcode === Opcode.Decorate || opcode === Opcode.MemberDecorate) && target !== undefined;
}

/** Opcodes with near numbers do like things. */
function contextOf(instruction: Instruction, index: number): string {
  return index === 0 ? `${instruction[0] >> 4} of length ${instruction.length}` : `${instruction[0]} at ${index}`;
}

function stringWords(text: string): Uint32Array {
  const bytes = new TextEncoder().encode(text);
  const words = new Uint32Array((bytes.length >> 2) + 1);
  bytesOf(words).set(bytes);
  return words;
}
