// The builder holds the rules, so a module is valid if it can be built again. All that is checked here is what a
// builder gets right by making the objects itself: ids, and which module a value, type or function belongs to.
import { describeType, type ScalarType } from '@shader/types';
import { Builder } from './builder.js';
import { FunctionCopier } from './copy.js';
import { Op } from './enums.js';
import { reportingBugs } from './error.js';
import type { Call, GlobalVariable, Instruction } from './instruction.js';
import type { EntryPoint } from './interface.js';
import { limits } from './limits.js';
import type { Module, ShaderFunction } from './module.js';
import { operations } from './operations.js';
import { checkOrigin } from './origin.js';
import { isConstant, isGlobalVariable } from './values.js';

/** Applies the builder's rules to a finished module, and throws a `ShaderError` at the first that it breaks. */
export function validate(module: Module): void {
  checkOrigin(module);
  reportingBugs(() => new Replay(module).run());
}

class Replay extends FunctionCopier {
  /** For each id, the value that has it. */
  private readonly owners: (Instruction | undefined)[] = [];
  private constantDepth = 0;

  constructor(private readonly module: Module) {
    // The new builder shares the module's types, and none of its values.
    super(new Builder(module.locate, { ...module, globals: [], valueCount: 0 }));
  }

  run(): void {
    const { module, builder } = this;
    for (const global of module.globals) {
      builder.position = global.position;
      this.claimId(global);
      this.replace(global, this.copyGlobal(global, this.valuesFor(global.args)));
    }
    module.functions.forEach((original, index) => {
      builder.position = original.position;
      if (original.id !== index) builder.fail("a function's id must be its index");
      this.copyFunction(original);
    });
    for (const entry of module.entryPoints) this.copyEntryPoint(entry);
  }

  protected override valueFor(original: Instruction): Instruction {
    const copy = this.owners[original.id] === original ? this.values[original.id] : undefined;
    if (copy) return copy;
    if (!isConstant(original)) this.builder.fail('a value is used before it is defined');
    const constant = this.copyConstant(original);
    this.replace(original, constant);
    return constant;
  }

  protected override replace(original: Instruction, copy: Instruction): void {
    if (this.owners[original.id] !== original) this.claimId(original);
    if (copy.op !== original.op || copy.type !== original.type) {
      this.builder.fail(`'${operations[original.op].name}' cannot be of type ${describeType(original.type)} here`);
    }
    super.replace(original, copy);
  }

  protected override copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    this.claimId(original);
    if (original.op === Op.Variable && (original.data || original.type.kind !== 'pointer' || args.length > 1)) {
      this.builder.fail('this is not a local variable');
    }
    // The copier would mend an access that starts from another.
    return original.op === Op.Access ? this.builder.add(Op.Access, args) : super.copyInstruction(original, args);
  }

  protected override copyCall(original: Call, args: Instruction[]): Instruction {
    return this.builder.call(this.functionFor(original.data), args);
  }

  private valuesFor(originals: readonly Instruction[]): Instruction[] {
    return originals.map((original) => this.valueFor(original));
  }

  /** A function that has not been copied stands for itself, which the builder refuses. */
  private functionFor(original: ShaderFunction): ShaderFunction {
    return (this.module.functions[original.id] === original && this.functions[original.id]) || original;
  }

  private claimId(value: Instruction): void {
    const { builder, module } = this;
    if (!Object.hasOwn(operations, value.op)) builder.fail(`there is no operation ${value.op}`);
    if (!Number.isInteger(value.id) || value.id < 0 || value.id >= module.valueCount || this.owners[value.id]) {
      builder.fail("each value needs an id of its own, below the module's count of values");
    }
    if (module.types.at(value.type.id) !== value.type) builder.fail('a value has a type of another module');
    this.owners[value.id] = value;
  }

  private copyConstant(original: Instruction): Instruction {
    const { builder } = this;
    if (original.op === Op.Constant) return builder.constant(original.type as ScalarType, original.data);
    if (original.op === Op.Zero) return builder.zero(original.type);
    // A matrix and its columns lie below the deepest array or struct.
    if (++this.constantDepth > limits.typeDepth + 2) builder.fail('a constant is nested deeper than any type');
    const parts = this.valuesFor(original.args);
    this.constantDepth--;
    return builder.composite(original.type, parts);
  }

  private copyGlobal(original: Instruction, args: Instruction[]): Instruction {
    const { builder } = this;
    if (original.op === Op.Override && args.length <= 1) return builder.override(original.type, original.data, args[0]);
    if (isGlobalVariable(original) && original.type.kind === 'pointer' && args.length <= 1) {
      return builder.global(original.type.space, original.type.element, original.data, args[0]);
    }
    return builder.add(original.op, args, original.type, original.data);
  }

  private copyEntryPoint(entry: EntryPoint): void {
    const variablesFor = (originals: readonly GlobalVariable[]): GlobalVariable[] =>
      this.valuesFor(originals).map((copy) =>
        isGlobalVariable(copy) ? copy : this.builder.fail("an input or output must be one of the module's variables"),
      );
    this.builder.position = entry.function.position;
    this.builder.entryPoint({
      ...entry,
      function: this.functionFor(entry.function),
      inputs: variablesFor(entry.inputs),
      outputs: variablesFor(entry.outputs),
      workgroupSize: this.valuesFor(entry.workgroupSize),
      subgroupSize: entry.subgroupSize && this.valueFor(entry.subgroupSize),
    });
  }
}
