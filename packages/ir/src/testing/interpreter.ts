// Runs IR on a target that guarantees nothing: whatever SPIR-V leaves undefined throws.
import { partOf, type Type } from '@shader/types';
import {
  type Block,
  decodeBits,
  encodeBits,
  type Evaluated,
  Evaluator,
  type Instruction,
  type Module,
  Op,
  Overrides,
  type OverrideValues,
} from '../index.js';

/** Numbers, or lists of them. Undefined stands for memory that nothing has written. */
export type Data = number | undefined | Data[];
type Pointer = { holder: Data[]; index: number };

const maxSteps = 100_000;

function toBits(type: Type, data: Data): Evaluated {
  return Array.isArray(data) ? data.map((part, index) => toBits(partOf(type, index), part)) : encodeBits(type, data);
}

function fromBits(type: Type, bits: Evaluated): Data {
  if (bits === undefined) throw new Error('a result is undefined');
  if (type.kind === 'scalar') return Number(decodeBits(type, bits as number));
  return Array.from({ length: type.count }, (_, index) => fromBits(partOf(type, index), bits === 0 ? 0 : bits[index]));
}

function isUndefined({ op, type, args }: Instruction, operands: Data[]): boolean {
  const [first, second, third] = operands.map((operand) => [operand].flat());
  const least = type.numeric === 'int' ? -(2 ** 31) : 0;
  return first.some((a: number, index) => {
    const [b, c] = [second?.[index], third?.[index]] as number[];
    if (op === Op.ShiftLeft || op === Op.ShiftRight) return b >= 32;
    if (op === Op.Clamp) return b > c;
    if (op === Op.SmoothStep) return a >= b;
    if (type.numeric === 'float') return false;
    if (op === Op.Convert) return args[0].type.numeric === 'float' && !(a > least - 1 && a < least + 2 ** 32);
    if (op === Op.Divide) return a === -(2 ** 31) && b === -1;
    return op === Op.Remainder && (a < 0 || b < 0);
  });
}

class Interpreter {
  private readonly values = new Map<Instruction, Data | Pointer>();
  private steps = 0;
  /** The effects that memory does not show. */
  readonly events: string[] = [];

  constructor(module: Module, memory: Record<string, Data>, overrides: OverrideValues) {
    const { given } = new Overrides(module, overrides);
    for (const global of module.globals) {
      if (given.has(global)) this.values.set(global, fromBits(global.type, given.get(global)));
      else if (global.op === Op.Override) this.values.set(global, this.data(global.args[0]));
      else if (global.op !== Op.Variable || !(global.name in memory)) this.step(global);
      else this.values.set(global, { holder: memory as never, index: global.name as never });
    }
  }

  /** Gives the exit that left the block, if one did. */
  run(block: Block): Instruction | undefined {
    for (const instruction of block) {
      if (++this.steps > maxSteps) throw new Error('it does not end');
      const exit = this.control(instruction);
      if (exit) return exit;
    }
    return undefined;
  }

  private control(instruction: Instruction): Instruction | undefined {
    switch (instruction.op) {
      case Op.If:
        return this.run(this.data(instruction.args[0]) ? instruction.data.then : instruction.data.otherwise);
      case Op.Loop:
        for (;;) {
          let exit = this.run(instruction.data.body);
          if (!exit || exit.op === Op.Continue) exit = this.run(instruction.data.continuing);
          if (exit) return exit.data === instruction ? undefined : exit;
        }
      case Op.Call: {
        instruction.data.parameters.forEach((each, index) => this.values.set(each, this.data(instruction.args[index])));
        const exit = this.run(instruction.data.body);
        return void (exit?.args.length && this.values.set(instruction, this.data(exit.args[0])));
      }
      case Op.BreakIf:
        return this.data(instruction.args[0]) ? instruction : undefined;
      case Op.Kill:
      case Op.Barrier:
        return void this.events.push(instruction.op === Op.Kill ? 'kill' : 'barrier');
      case Op.Break:
      case Op.Continue:
      case Op.Return:
        return instruction;
      default:
        return void this.step(instruction);
    }
  }

  private step(instruction: Instruction): void {
    const operands = instruction.args.map((arg) => this.data(arg));
    const pointer = operands[0] as unknown as Pointer;
    const define = (value: Data | Pointer): void => void this.values.set(instruction, value);
    switch (instruction.op) {
      case Op.Variable:
        return define({ holder: [structuredClone(operands[0])], index: 0 });
      case Op.Access:
        return define(operands.slice(1).reduce(partPointer, pointer));
      case Op.Load:
        return define(structuredClone(pointer.holder[pointer.index]));
      case Op.Dpdx:
        return define(0);
      case Op.ArrayLength:
        return define((pointer.holder[pointer.index] as Data[]).length);
      case Op.AtomicAdd:
        define(pointer.holder[pointer.index]);
        return void ((pointer.holder[pointer.index] as number) += operands[1] as number);
      case Op.Store:
      case Op.AtomicStore:
        return void (pointer.holder[pointer.index] = structuredClone(operands[1]));
      default:
        return define(compute(instruction, operands));
    }
  }

  private data(value: Instruction): Data {
    return this.values.has(value)
      ? (this.values.get(value) as Data)
      : fromBits(value.type, new Evaluator().valueOf(value));
  }
}

function partPointer(whole: Pointer, index: number): Pointer {
  const holder = whole.holder[whole.index] as Data[];
  if (!(index in holder)) throw new Error(`the index ${index} is out of range`);
  return { holder, index };
}

function compute(instruction: Instruction, operands: Data[]): Data {
  if (isUndefined(instruction, operands)) throw new Error('a result is undefined');
  const args = instruction.args.map(({ type }) => ({ op: Op.Override, type, args: [] }) as unknown as Instruction);
  const given = new Map(args.map((arg, index) => [arg, toBits(arg.type, operands[index]) as number]));
  return fromBits(instruction.type, new Evaluator(given).valueOf({ ...instruction, args }));
}

/** Runs one invocation of the first entry point on some variables, by name. Gives its barriers and kills. */
export function interpret(module: Module, memory: Record<string, Data>, overrides: OverrideValues = {}): string[] {
  const interpreter = new Interpreter(module, memory, overrides);
  interpreter.run(module.entryPoints[0].function.body);
  return interpreter.events;
}
