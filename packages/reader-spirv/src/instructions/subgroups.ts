import { type Instruction, Op, type Scan } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import type { Type } from '@shader/types';
import type { Reader } from '../reader.js';
import { readScope } from './atomics.js';
import { type Mapping, readAs } from './operation-map.js';

/** Instructions whose operands follow a scope. */
const scopedOps: Partial<Record<Opcode, Op>> = {
  [Opcode.GroupNonUniformElect]: Op.SubgroupElect,
  [Opcode.GroupNonUniformAll]: Op.SubgroupAll,
  [Opcode.GroupNonUniformAny]: Op.SubgroupAny,
  [Opcode.GroupNonUniformAllEqual]: Op.SubgroupAllEqual,
  [Opcode.GroupNonUniformBroadcast]: Op.SubgroupBroadcast,
  [Opcode.GroupNonUniformBroadcastFirst]: Op.SubgroupBroadcastFirst,
  [Opcode.GroupNonUniformBallot]: Op.SubgroupBallot,
  [Opcode.GroupNonUniformInverseBallot]: Op.SubgroupInverseBallot,
  [Opcode.GroupNonUniformBallotBitExtract]: Op.SubgroupBallotBit,
  [Opcode.GroupNonUniformBallotFindLSB]: Op.SubgroupBallotFirst,
  [Opcode.GroupNonUniformBallotFindMSB]: Op.SubgroupBallotLast,
  [Opcode.GroupNonUniformShuffle]: Op.SubgroupShuffle,
  [Opcode.GroupNonUniformShuffleXor]: Op.SubgroupShuffleXor,
  [Opcode.GroupNonUniformShuffleUp]: Op.SubgroupShuffleUp,
  [Opcode.GroupNonUniformShuffleDown]: Op.SubgroupShuffleDown,
  [Opcode.GroupNonUniformQuadBroadcast]: Op.QuadBroadcast,
};

/** Instructions whose operand follows a scope and a group operation. */
const scanOps: Partial<Record<Opcode, Mapping>> = {
  [Opcode.GroupNonUniformBallotBitCount]: [Op.SubgroupBallotCount, 'uint'],
  [Opcode.GroupNonUniformIAdd]: [Op.SubgroupAdd, 'integer'],
  [Opcode.GroupNonUniformFAdd]: [Op.SubgroupAdd, 'float'],
  [Opcode.GroupNonUniformIMul]: [Op.SubgroupMultiply, 'integer'],
  [Opcode.GroupNonUniformFMul]: [Op.SubgroupMultiply, 'float'],
  [Opcode.GroupNonUniformSMin]: [Op.SubgroupMin, 'int'],
  [Opcode.GroupNonUniformUMin]: [Op.SubgroupMin, 'uint'],
  [Opcode.GroupNonUniformFMin]: [Op.SubgroupMin, 'float'],
  [Opcode.GroupNonUniformSMax]: [Op.SubgroupMax, 'int'],
  [Opcode.GroupNonUniformUMax]: [Op.SubgroupMax, 'uint'],
  [Opcode.GroupNonUniformFMax]: [Op.SubgroupMax, 'float'],
  [Opcode.GroupNonUniformBitwiseAnd]: [Op.SubgroupAnd, 'integer'],
  [Opcode.GroupNonUniformBitwiseOr]: [Op.SubgroupOr, 'integer'],
  [Opcode.GroupNonUniformBitwiseXor]: [Op.SubgroupXor, 'integer'],
  [Opcode.GroupNonUniformLogicalAnd]: [Op.SubgroupAnd, 'bool'],
  [Opcode.GroupNonUniformLogicalOr]: [Op.SubgroupOr, 'bool'],
  [Opcode.GroupNonUniformLogicalXor]: [Op.SubgroupXor, 'bool'],
};

/** Instructions of the older extensions, which have no scope. */
const extensionOps: Partial<Record<Opcode, Op>> = {
  [Opcode.SubgroupBallotKHR]: Op.SubgroupBallot,
  [Opcode.SubgroupFirstInvocationKHR]: Op.SubgroupBroadcastFirst,
  [Opcode.SubgroupReadInvocationKHR]: Op.SubgroupShuffle,
  [Opcode.SubgroupAllKHR]: Op.SubgroupAll,
  [Opcode.SubgroupAnyKHR]: Op.SubgroupAny,
  [Opcode.SubgroupAllEqualKHR]: Op.SubgroupAllEqual,
};

/** By the value of the operand that picks one. */
const scans: readonly Scan[] = ['reduce', 'inclusive', 'exclusive'];
const quadSwaps: readonly Op[] = [Op.QuadSwapX, Op.QuadSwapY, Op.QuadSwapDiagonal];

export function readSubgroup(reader: Reader, opcode: Opcode, type: Type): Instruction | undefined {
  const { builder } = reader;
  const extension = extensionOps[opcode];
  if (extension) return builder.add(extension, reader.valuesFrom(0));
  const scoped = scopedOps[opcode];
  const scanning = scanOps[opcode];
  if (!scoped && !scanning && opcode !== Opcode.GroupNonUniformQuadSwap) return undefined;
  if (readScope(reader, 0) !== 'subgroup') reader.unsupported('a group operation on more than a subgroup');
  if (scoped) return builder.add(scoped, reader.valuesFrom(1));
  if (!scanning)
    return builder.add(quadSwaps[reader.constant(2)] ?? reader.fail('there is no such direction'), [reader.value(1)]);

  const [op, reading] = scanning;
  const scan = scans[reader.word(1)] ?? reader.unsupported('a clustered or partitioned subgroup operation');
  const numeric = reading !== 'integer' ? reading : type.numeric === 'int' ? 'int' : 'uint';
  return builder.add(op, [readAs(reader, reader.value(2), numeric)], undefined, scan);
}
