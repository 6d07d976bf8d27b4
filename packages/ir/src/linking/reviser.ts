// Gives a module one entry point, with some of its inputs and outputs changed, dropped or added.
import type { Type } from '@shader/types';
import { Builder } from '../builder.js';
import { FunctionReviser } from '../copy.js';
import { Flag, Op } from '../enums.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import type { EntryPoint, VariableInfo } from '../interface.js';
import type { Module } from '../module.js';
import { forEachInstruction, rootOf } from '../values.js';

/** An input that nothing reads. */
export interface Filler {
  readonly name: string;
  readonly type: Type;
  readonly info: Partial<VariableInfo>;
}

export interface InterfaceChanges {
  readonly changed: ReadonlyMap<Instruction, Partial<VariableInfo>>;
  /** Inputs whose values do not matter, and outputs that are only stored to. */
  readonly dropped: ReadonlySet<Instruction>;
  readonly added: readonly Filler[];
}

export function reviseInterface(module: Module, entry: EntryPoint, changes: InterfaceChanges): Module {
  return new InterfaceReviser(module, changes).revise(entry);
}

/** The variables that something does more with than store to. */
export function findUnstorable({ functions }: Module): Set<Instruction> {
  const roots = new Set<Instruction>();
  for (const { body } of functions) {
    forEachInstruction(body, ({ op, args }) => {
      if (op === Op.Store || op === Op.Access) return;
      for (const arg of args) if (arg.type.kind === 'pointer') roots.add(rootOf(arg));
    });
  }
  return roots;
}

class InterfaceReviser extends FunctionReviser {
  constructor(
    private readonly module: Module,
    private readonly changes: InterfaceChanges,
  ) {
    super(new Builder(module.locate, { ...module, globals: [] }), module);
  }

  revise(entry: EntryPoint): Module {
    const { builder, module } = this;
    const { changed, dropped, added } = this.changes;
    this.copyBlock(module.globals);
    builder.position = -1;
    const fillers = added.map(({ name, type, info }) => Object.assign(builder.global('input', type, info), { name }));
    for (const original of module.functions) {
      if (changed.size + dropped.size === 0) this.keepFunction(original);
      else {
        this.beginRevision(original);
        this.copyBlock(original.body);
        builder.endFunction();
      }
    }
    const revised = (variables: readonly GlobalVariable[]): GlobalVariable[] =>
      variables.filter((each) => !dropped.has(each)).map((each) => this.valueFor(each) as GlobalVariable);
    const inputs = [...revised(entry.inputs), ...fillers];
    builder.entryPoint({
      ...entry,
      function: this.functions[entry.function.id],
      inputs,
      outputs: revised(entry.outputs),
    });
    return builder.finish();
  }

  protected mustRebuild(original: Instruction): boolean {
    return original.op === Op.Call || this.changes.changed.has(original) || this.reachesDropped(original);
  }

  protected override copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    const { builder } = this;
    if (this.reachesDropped(original)) {
      builder.flags = Flag.None;
      return original.op === Op.Load ? builder.zero(original.type) : undefined;
    }
    const info = this.changes.changed.get(original);
    if (!info) return super.copyInstruction(original, args);
    const { type, data, name } = original as GlobalVariable;
    return Object.assign(builder.global(type.space, type.element, { ...data, ...info }, args[0]), { name });
  }

  private reachesDropped({ op, args }: Instruction): boolean {
    return (op === Op.Load || op === Op.Store) && this.changes.dropped.has(rootOf(args[0]));
  }
}
