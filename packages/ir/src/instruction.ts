import type { PointerType, Type } from '@shader/types';
import type { Op } from './enums.js';
import type { VariableInfo } from './interface.js';
import type { ShaderFunction } from './module.js';

/** Instructions in the order in which they run. Reaching the end leaves the `if` or `switch`, or continues the loop. */
export type Block = readonly Instruction[];

/** The bits of a scalar, read as unsigned: a bigint for 64-bit types, and a number for the rest. */
export type Bits = number | bigint;

/** A set of invocations. */
export type Scope = 'invocation' | 'subgroup' | 'workgroup' | 'device';

/** Which invocations of a subgroup add to a result: all, those up to this one, or those before it. */
export type Scan = 'reduce' | 'inclusive' | 'exclusive';

export interface BarrierInfo {
  /** Who waits. With `invocation`, nobody does, and only memory is ordered. */
  readonly execution: Scope;
  /** Who sees the writes. */
  readonly visibility: Scope;
  /** Bits of `Memory`. */
  readonly memory: number;
}

export interface SwitchCase {
  readonly values: readonly Bits[];
  readonly isDefault: boolean;
  readonly body: Block;
}

interface View<Ops extends Op, Data, Result extends Type = Type> {
  readonly op: Ops;
  /** Dense within a module: an index for side tables. */
  readonly id: number;
  readonly type: Result;
  readonly args: readonly Instruction[];
  readonly data: Data;
  /** Bits of `Flag`. Like the name, they are set while the module is built. */
  flags: number;
  /** The author's name for the value, or empty. */
  name: string;
  /** What `Module.locate` turns into a place in the source, or -1. */
  readonly position: number;
}

export type TextureOp =
  | Op.TextureSample
  | Op.TextureGather
  | Op.TextureLoad
  | Op.TextureStore
  | Op.TextureSize
  | Op.TextureLayers
  | Op.TextureLevels
  | Op.TextureSamples
  | Op.TextureLod
  | Op.TexelPointer;

export type AtomicOp =
  | Op.AtomicLoad
  | Op.AtomicStore
  | Op.AtomicExchange
  | Op.AtomicCompareExchange
  | Op.AtomicAdd
  | Op.AtomicSubtract
  | Op.AtomicMin
  | Op.AtomicMax
  | Op.AtomicAnd
  | Op.AtomicOr
  | Op.AtomicXor;

export type ScanOp =
  | Op.SubgroupBallotCount
  | Op.SubgroupAdd
  | Op.SubgroupMultiply
  | Op.SubgroupMin
  | Op.SubgroupMax
  | Op.SubgroupAnd
  | Op.SubgroupOr
  | Op.SubgroupXor;

export type Constant = View<Op.Constant, Bits>;
/** `data` is the number by which the host sets it, if the source gives one. */
export type Override = View<Op.Override, number | undefined>;
/** `data` is undefined for a function's own variables. */
export type Variable = View<Op.Variable, VariableInfo | undefined, PointerType>;
export type GlobalVariable = View<Op.Variable, VariableInfo, PointerType>;
export type If = View<Op.If, { readonly then: Block; readonly otherwise: Block }>;
/** The continuing block sees the values that the body itself defines before its first `Continue`. */
export type Loop = View<Op.Loop, { readonly body: Block; readonly continuing: Block }>;
/** Exactly one case is the default. */
export type Switch = View<Op.Switch, readonly SwitchCase[]>;
/** `data` is the construct that it leaves or repeats. */
export type Exit = View<Op.Break | Op.BreakIf | Op.Continue | Op.Fallthrough, Loop | Switch>;
export type Call = View<Op.Call, ShaderFunction>;
export type Swizzle = View<Op.Swizzle, readonly number[]>;
/** `data` holds bits of `TextureOperand`. */
export type TextureInstruction = View<TextureOp, number>;
export type Atomic = View<AtomicOp, Scope>;
export type Barrier = View<Op.Barrier, BarrierInfo>;
export type SubgroupScan = View<ScanOp, Scan>;

type WithData =
  | Constant
  | Override
  | Variable
  | If
  | Loop
  | Switch
  | Exit
  | Call
  | Swizzle
  | TextureInstruction
  | Atomic
  | Barrier
  | SubgroupScan;

/** The operations that are neither values of the module, variables, pointers, views, mentions, constructs nor exits. */
export type ComputedOp = Exclude<
  Op,
  | Op.Constant
  | Op.Composite
  | Op.Zero
  | Op.Override
  | Op.Parameter
  | Op.Variable
  | Op.Access
  | Op.BufferView
  | Op.BufferLength
  | Op.Mention
  | Op.TexelPointer
  | Op.If
  | Op.Loop
  | Op.Switch
  | Exit['op']
>;

/** An instruction has at most one result, and is that value. */
export type Instruction = WithData | View<Exclude<Op, WithData['op']>, undefined>;

/** Every instruction is an instance of this one class, so that code which reads them sees a single object shape. */
export class InstructionRecord {
  name = '';

  constructor(
    readonly op: Op,
    readonly id: number,
    readonly type: Type,
    readonly args: readonly Instruction[],
    readonly data: unknown,
    public flags: number,
    readonly position: number,
  ) {}
}
