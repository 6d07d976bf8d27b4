import { type Instruction, Op } from '@shader/ir';

/** What an operation holds beside its operands. */
export enum DataKind {
  /** Nothing in the instruction itself: the data is blocks, or the fields of a declaration. */
  Elsewhere,
  Bits,
  Callee,
  Target,
  Components,
  TextureOperands,
  Scope,
  Scan,
  Barrier,
}

type OpWithData = Exclude<Instruction, { data: undefined }>['op'];

/** An operation that gains data fails the type check until it is listed here. */
export const dataKinds: Partial<Record<Op, DataKind>> = {
  [Op.Constant]: DataKind.Bits,
  [Op.Override]: DataKind.Elsewhere,
  [Op.Variable]: DataKind.Elsewhere,
  [Op.If]: DataKind.Elsewhere,
  [Op.Loop]: DataKind.Elsewhere,
  [Op.Switch]: DataKind.Elsewhere,
  [Op.Call]: DataKind.Callee,
  [Op.Break]: DataKind.Target,
  [Op.BreakIf]: DataKind.Target,
  [Op.Continue]: DataKind.Target,
  [Op.Fallthrough]: DataKind.Target,
  [Op.Swizzle]: DataKind.Components,
  [Op.TextureSample]: DataKind.TextureOperands,
  [Op.TextureGather]: DataKind.TextureOperands,
  [Op.TextureLoad]: DataKind.TextureOperands,
  [Op.TextureStore]: DataKind.TextureOperands,
  [Op.TextureSize]: DataKind.TextureOperands,
  [Op.TextureLayers]: DataKind.TextureOperands,
  [Op.TextureLevels]: DataKind.TextureOperands,
  [Op.TextureSamples]: DataKind.TextureOperands,
  [Op.TextureLod]: DataKind.TextureOperands,
  [Op.TexelPointer]: DataKind.TextureOperands,
  [Op.AtomicLoad]: DataKind.Scope,
  [Op.AtomicStore]: DataKind.Scope,
  [Op.AtomicExchange]: DataKind.Scope,
  [Op.AtomicCompareExchange]: DataKind.Scope,
  [Op.AtomicAdd]: DataKind.Scope,
  [Op.AtomicSubtract]: DataKind.Scope,
  [Op.AtomicMin]: DataKind.Scope,
  [Op.AtomicMax]: DataKind.Scope,
  [Op.AtomicAnd]: DataKind.Scope,
  [Op.AtomicOr]: DataKind.Scope,
  [Op.AtomicXor]: DataKind.Scope,
  [Op.Barrier]: DataKind.Barrier,
  [Op.SubgroupBallotCount]: DataKind.Scan,
  [Op.SubgroupAdd]: DataKind.Scan,
  [Op.SubgroupMultiply]: DataKind.Scan,
  [Op.SubgroupMin]: DataKind.Scan,
  [Op.SubgroupMax]: DataKind.Scan,
  [Op.SubgroupAnd]: DataKind.Scan,
  [Op.SubgroupOr]: DataKind.Scan,
  [Op.SubgroupXor]: DataKind.Scan,
} satisfies Record<OpWithData, DataKind>;
