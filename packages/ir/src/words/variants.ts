// A pointer into words is only an offset, so a function that is given one is copied for the variable that it is into.
import { CopyCount } from '../analysis/copy-count.js';
import { Op } from '../enums.js';
import type { Call, Instruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { Module, ShaderFunction } from '../module.js';
import { forEachInstruction, rootOf } from '../values.js';

/** What a pointer leads into. */
export interface Origin {
  /** The variable, as an array of words. */
  readonly words: Instruction;
  /** Whether the pointer is to the variable itself, and so needs no offset. */
  readonly isWhole: boolean;
}

export interface Variant {
  readonly original: ShaderFunction;
  /** For each parameter that points into words. */
  readonly origins: readonly (Origin | undefined)[];
  readonly callees: Map<Call, Variant>;
  copy: ShaderFunction | undefined;
}

/** The copies of functions that the entry points need. */
export class Variants {
  /** For each function's id, its variants by their origins. */
  private readonly byFunction: Map<string, Variant>[];
  private readonly copies = new CopyCount();

  /** `words` gives the array that stands for each variable held as words. */
  constructor(
    module: Module,
    readonly words: ReadonlyMap<Instruction, Instruction>,
  ) {
    this.byFunction = module.functions.map(() => new Map<string, Variant>());
    for (const entry of module.entryPoints) this.variantOf(entry.function, []);
    // Callers come last, so all of a function's variants are known by the time that it is reached.
    for (const variants of this.byFunction.toReversed()) for (const each of variants.values()) this.findCallees(each);
  }

  /** Each comes after those that it calls. */
  inOrder(): Variant[] {
    return this.byFunction.flatMap((variants) => [...variants.values()]);
  }

  copyOf(entry: EntryPoint): ShaderFunction {
    return this.variantOf(entry.function, []).copy as ShaderFunction;
  }

  private variantOf(original: ShaderFunction, origins: (Origin | undefined)[]): Variant {
    const key = origins.map((origin) => origin && `${origin.words.id} ${origin.isWhole}`).join();
    const variants = this.byFunction[original.id];
    let variant = variants.get(key);
    if (!variant) variants.set(key, (variant = { original, origins, callees: new Map(), copy: undefined }));
    return variant;
  }

  private findCallees(caller: Variant): void {
    this.copies.add(caller.original);
    forEachInstruction(caller.original.body, (instruction) => {
      if (instruction.op !== Op.Call) return;
      const origins = instruction.args.map((arg) => this.originOf(arg, caller));
      caller.callees.set(instruction, this.variantOf(instruction.data, origins));
    });
  }

  private originOf(value: Instruction, { original, origins }: Variant): Origin | undefined {
    if (value.type.kind !== 'pointer') return undefined;
    while (value.op === Op.BufferView && value.args.length === 1) value = value.args[0];
    const root = rootOf(value);
    const passed = root.op === Op.Parameter ? origins[original.parameters.indexOf(root)] : undefined;
    const words = passed?.words ?? this.words.get(root);
    return words && { words, isWhole: value === root && (passed?.isWhole ?? true) };
  }
}
