// Reads instructions straight from the bytes into the builder. Nesting is a stack here, so depth costs no recursion.
import {
  type BarrierInfo,
  type Bits,
  type Instruction,
  Memory,
  Op,
  operations,
  type Scope,
  TextureOperand,
} from '@shader/ir';
import { isAggregate, type Type } from '@shader/types';
import { DataKind, dataKinds } from '../data-kinds.js';
import { malformed, newer } from '../errors.js';
import { Marker, markerOp, Shape } from '../fields.js';
import { kindOf, scanNumbers, scopeNumbers } from '../kinds.js';
import { type Context, knownBits, missing } from './context.js';
import { asScalar } from './types.js';
import type { WireReader } from './wire.js';

const noArgs: readonly Instruction[] = [];

export class CodeReader {
  private readonly wire: WireReader;
  /** Where results go: the current function's values, or else the module's. */
  private results: Instruction[] = [];
  private readonly open: Instruction[] = [];

  constructor(private readonly context: Context) {
    this.wire = context.wire;
  }

  /** Reads the code between two offsets, adding each instruction to `results`. Leaves the wire as it was. */
  read(start: number, end: number, results: Instruction[]): void {
    const { wire } = this;
    const { pos: outerOffset, end: outerEnd } = wire;
    this.results = results;
    wire.pos = start;
    wire.end = end;
    while (wire.pos < end) {
      const op = wire.next();
      if (op === markerOp) this.marker();
      else results.push(this.instruction(op));
    }
    wire.pos = outerOffset;
    wire.end = outerEnd;
  }

  private instruction(op: Op): Instruction {
    const { wire, context } = this;
    if (!operations[op]) newer('operation', op);
    const shape = wire.next();
    const args = this.operands(Math.floor(shape / Shape.Operand));
    const type = shape & Shape.Type ? context.type(wire.next()) : undefined;
    const kind = dataKinds[op] ?? DataKind.Elsewhere;
    const dataCount = shape & Shape.Data ? wire.next() : 0;
    const data = kind === DataKind.Elsewhere && dataCount === 0 ? undefined : this.data(op, kind, dataCount, type);
    const flags = shape & Shape.Flags ? wire.next() : 0;
    let instruction: Instruction;
    if (op <= Op.Zero) instruction = this.literal(op, args, type, data, flags);
    else if (op === Op.Variable) instruction = this.variable(args, type, flags);
    else if (op >= Op.If && op <= Op.Switch) instruction = this.construct(op, args, type, flags);
    else instruction = context.builderForNext(flags).add(op, args, type, data);
    if (shape & Shape.Name) instruction.name = context.name(wire.next());
    return instruction;
  }

  private operands(count: number): readonly Instruction[] {
    if (count === 0) return noArgs;
    // Literals keep the arrays packed, as the other readers' are.
    if (count === 1) return [this.operand()];
    if (count === 2) return [this.operand(), this.operand()];
    const args = [this.operand(), this.operand(), this.operand()];
    while (args.length < count) args.push(this.operand());
    return args;
  }

  private operand(): Instruction {
    const { results, context } = this;
    const reference = this.wire.next();
    if (reference & 1) return context.value(reference >>> 1);
    const index = results.length - 1 - (reference >>> 1);
    return index >= 0 && results !== context.values ? results[index] : missing('value');
  }

  private literal(
    op: Op,
    args: readonly Instruction[],
    type: Type | undefined,
    bits: unknown,
    flags: number,
  ): Instruction {
    const { builder, values } = this.context;
    if (this.results !== values) malformed('a constant stands inside a function');
    if (!type || flags !== 0) return misshapen(op);
    builder.position = -1;
    if (op === Op.Composite) return builder.composite(type, args);
    if (args.length > 0) misshapen(op);
    if (op === Op.Constant) return builder.constant(asScalar(type), bits as Bits);
    return isAggregate(type) ? builder.zero(type) : misshapen(op);
  }

  private variable(args: readonly Instruction[], type: Type | undefined, flags: number): Instruction {
    if (!type || args.length > 1) return misshapen(Op.Variable);
    return this.context.builderForNext(flags).local(type, args.at(0));
  }

  private construct(op: Op, args: readonly Instruction[], type: Type | undefined, flags: number): Instruction {
    if (type || args.length !== (op === Op.Loop ? 0 : 1)) misshapen(op);
    const builder = this.context.builderForNext(flags);
    const construct =
      op === Op.Loop ? builder.beginLoop() : op === Op.If ? builder.beginIf(args[0]) : builder.beginSwitch(args[0]);
    this.open.push(construct);
    return construct;
  }

  private marker(): void {
    const { builder } = this.context;
    const marker = this.wire.next();
    switch (marker) {
      case Marker.End:
        this.open.pop();
        return builder.end();
      case Marker.Else:
        return builder.beginElse();
      case Marker.Continuing:
        return builder.beginContinuing();
      case Marker.Case:
      case Marker.DefaultCase:
        return builder.beginCase(this.caseValues(), marker === Marker.DefaultCase);
      default:
        newer('marker', marker);
    }
  }

  private caseValues(): Bits[] {
    const construct = this.open.at(-1);
    if (construct?.op !== Op.Switch) malformed('a case stands outside a switch');
    const { type } = construct.args[0];
    const count = this.wire.next() / numbersIn(type);
    if (!Number.isInteger(count)) malformed('a case has half a value');
    const values: Bits[] = [];
    while (values.length < count) values.push(this.bits(type));
    return values;
  }

  private data(op: Op, kind: DataKind, count: number, type: Type | undefined): unknown {
    const { wire } = this;
    if (kind === DataKind.Components) return this.components(count);
    const expected = dataCountOf(kind, type);
    if (count > expected) newer(`'${operations[op].name}' with a data count of`, count);
    if (count < expected) misshapen(op);
    switch (kind) {
      case DataKind.Bits:
        return this.bits(type ?? misshapen(op));
      case DataKind.Callee:
        return this.context.function(wire.next());
      case DataKind.Target:
        return this.target();
      case DataKind.TextureOperands:
        return knownBits(TextureOperand.Texel, wire.next(), 'texture operand');
      case DataKind.Scope:
        return this.scope();
      case DataKind.Scan:
        return kindOf(scanNumbers, wire.next(), 'scan');
      case DataKind.Barrier:
        return this.barrier();
      case DataKind.Elsewhere:
        return undefined;
    }
  }

  private bits(type: Type): Bits {
    const low = this.wire.next();
    return type.bits === 64 ? BigInt(low) | (BigInt(this.wire.next()) << 32n) : low;
  }

  private components(count: number): number[] {
    const components: number[] = [];
    while (components.length < count) components.push(this.wire.next());
    return components;
  }

  private target(): Instruction {
    const target = this.open.at(-1 - this.wire.next());
    return target && target.op !== Op.If ? target : malformed('an exit names no loop or switch');
  }

  private scope(): Scope {
    return kindOf(scopeNumbers, this.wire.next(), 'scope');
  }

  private barrier(): BarrierInfo {
    const execution = this.scope();
    const visibility = this.scope();
    return { execution, visibility, memory: knownBits(Memory.Texture, this.wire.next(), 'kind of memory') };
  }
}

/** How many numbers hold the bits of a scalar. */
function numbersIn(type: Type | undefined): number {
  return type?.bits === 64 ? 2 : 1;
}

function dataCountOf(kind: DataKind, type: Type | undefined): number {
  if (kind === DataKind.Bits) return numbersIn(type);
  return kind === DataKind.Elsewhere ? 0 : kind === DataKind.Barrier ? 3 : 1;
}

function misshapen(op: Op): never {
  return malformed(`'${operations[op].name}' has the wrong parts`);
}
