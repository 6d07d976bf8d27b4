// Where the values in variables, parameters and call results come from, whatever the order of the code. FXC and DXC
// see through all three, and so must whoever predicts what they will do. Most shaders never need this walk.
import {
  type Block,
  blocksOf,
  type Call,
  type Instruction,
  LazySet,
  Memory,
  Op,
  type Plan,
  rootOf,
  type ShaderFunction,
  spaceOf,
} from '@shader/ir';

/** A condition that decides whether a loop goes on. */
export interface LoopTest {
  readonly condition: Instruction;
  readonly repeatsIf: boolean;
}

/** The constructs around an instruction, innermost first. */
export interface Nesting {
  readonly construct: Instruction;
  readonly outer: Nesting | undefined;
}

const none: readonly Instruction[] = [];

export class Flow {
  /** For each variable's id, the tests whose first operand is loaded from it. */
  readonly loopTests: (LoopTest[] | undefined)[] = [];
  /** For each variable's id, whether it is loaded from. */
  readonly isLoaded: (boolean | undefined)[];
  /** The variables that an atomic overwrites. */
  readonly storedAtomically = new LazySet<Instruction>();
  /** The workgroup variables that an entry point's own code loads from, ahead of all plain stores to them. */
  readonly loadedFirst = new LazySet<Instruction>();
  /** Whether a barrier orders buffers or textures without making anyone wait. */
  hasDeviceFence = false;

  private readonly stored: (Instruction[] | undefined)[];
  private readonly returned: Instruction[][] = [];
  private readonly calls: [call: Instruction, caller: ShaderFunction][][] = [];
  private readonly nestings: (Nesting | undefined)[];

  constructor(private readonly plan: Plan) {
    this.stored = new Array(plan.module.valueCount);
    this.isLoaded = new Array(plan.module.valueCount);
    this.nestings = new Array(plan.module.valueCount);
    for (const each of plan.module.functions) {
      this.returned[each.id] = [];
      if (plan.summaries[each.id]) this.walk(each.body, each, undefined);
    }
  }

  /** What a call returns, or what is put in any part of a variable or parameter. A pointer stands for its contents. */
  sourcesOf(holder: Instruction): readonly Instruction[] {
    if (holder.op === Op.Call) return this.returned[holder.data.id];
    const stored = this.stored[holder.id] ?? none;
    return holder.args.length > 0 ? [...holder.args, ...stored] : stored;
  }

  callsOf({ id }: ShaderFunction): readonly [call: Instruction, caller: ShaderFunction][] {
    return this.calls[id] ?? [];
  }

  /** For a store, a barrier or a call, within its function. */
  nestingOf(store: Instruction): Nesting | undefined {
    return this.nestings[store.id];
  }

  private walk(block: Block, owner: ShaderFunction, nesting: Nesting | undefined): void {
    for (const instruction of block) {
      this.note(instruction, owner, nesting);
      if (instruction.op !== Op.If && instruction.op !== Op.Loop && instruction.op !== Op.Switch) continue;
      const inner = { construct: instruction, outer: nesting };
      for (const each of blocksOf(instruction)) this.walk(each, owner, inner);
    }
  }

  private note(instruction: Instruction, owner: ShaderFunction, nesting: Nesting | undefined): void {
    const { args } = instruction;
    switch (instruction.op) {
      case Op.Load:
        return this.noteLoad(rootOf(args[0]), owner);
      case Op.Store:
        this.nestings[instruction.id] = nesting;
        return this.addSource(rootOf(args[0]), args[1]);
      case Op.TextureStore:
        this.nestings[instruction.id] = nesting;
        return;
      case Op.AtomicStore:
      case Op.AtomicExchange:
        return void this.storedAtomically.add(rootOf(args[0]));
      case Op.Barrier:
        this.nestings[instruction.id] = nesting;
        this.hasDeviceFence ||=
          instruction.data.execution !== 'workgroup' && (instruction.data.memory & ~Memory.Workgroup) !== 0;
        return;
      case Op.Call:
        this.nestings[instruction.id] = nesting;
        (this.calls[instruction.data.id] ??= []).push([instruction, owner]);
        return this.noteCall(instruction);
      case Op.Return:
        return void this.returned[owner.id].push(...args);
      case Op.BreakIf:
        return this.addLoopTest(args[0], false);
      case Op.If:
        if (breaksLoop(instruction.data.then)) this.addLoopTest(args[0], false);
        if (breaksLoop(instruction.data.otherwise)) this.addLoopTest(args[0], true);
    }
  }

  private noteLoad(root: Instruction, owner: ShaderFunction): void {
    this.isLoaded[root.id] = true;
    if (spaceOf(root) !== 'workgroup') return;
    if (!this.stored[root.id] && !this.plan.summaryOf(owner).isCalled) this.loadedFirst.add(root);
  }

  private addLoopTest(condition: Instruction, repeatsIf: boolean): void {
    for (; condition.op === Op.Not; condition = condition.args[0]) repeatsIf = !repeatsIf;
    const tested = condition.args.at(0);
    if (tested?.op === Op.Load) (this.loopTests[tested.args[0].id] ??= []).push({ condition, repeatsIf });
  }

  private noteCall({ args, data: { parameters } }: Call): void {
    args.forEach((arg, index) => {
      this.addSource(parameters[index], rootOf(arg));
      if (this.plan.isWritten[parameters[index].id]) this.addSource(rootOf(arg), parameters[index]);
    });
  }

  private addSource(holder: Instruction, source: Instruction): void {
    if (!this.stored[holder.id]?.push(source)) this.stored[holder.id] = [source];
  }
}

export function breaksLoop(block: Block): boolean {
  const last = block.at(-1);
  return last?.op === Op.Break && last.data.op === Op.Loop;
}

/** Whether a pointer leads to memory that only its own invocation writes. */
export function isOwnMemory({ type }: Instruction): boolean {
  return type.kind === 'pointer' && (type.space === 'function' || type.space === 'private');
}

/** FXC also carries a value from a store to a load in workgroup memory, even past a barrier. */
export function isSeenThrough(pointer: Instruction): boolean {
  return isOwnMemory(pointer) || spaceOf(pointer) === 'workgroup';
}
