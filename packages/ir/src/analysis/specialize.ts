// Targets restrict pointer parameters: HLSL copies them in and out, and SPIR-V wants whole variables. Where a call
// passes a pointer that the target cannot take, the callee is copied for that pointer's root, and gets its indices.
import type { Type } from '@shader/types';
import { Builder } from '../builder.js';
import { FunctionCopier } from '../copy.js';
import { Flag, Op } from '../enums.js';
import type { Call, Instruction } from '../instruction.js';
import { limits } from '../limits.js';
import type { Module, ShaderFunction } from '../module.js';
import { forEachInstruction, isGlobalVariable, rootOf } from '../values.js';
import { CopyCount } from './copy-count.js';

/** Whether a target can pass this pointer, one of a call's arguments, as it is. */
export type CanPass = (pointer: Instruction, args: readonly Instruction[]) => boolean;

/** Whether no other argument of a call points into the same variable. */
export function isUnaliased(pointer: Instruction, args: readonly Instruction[]): boolean {
  const root = rootOf(pointer);
  return args.filter((arg) => arg.type.kind === 'pointer' && rootOf(arg) === root).length === 1;
}

/** How a copy rebuilds one pointer parameter. */
interface Path {
  /** A module's variable, or the index of the copy's parameter that points to the root. */
  root: Instruction | number;
  /** Constants, or indices of the copy's parameters. */
  indices: (Instruction | number)[];
  /** Whether the indices pick a resource that may differ between invocations. */
  isNonUniform?: boolean;
}

interface Variant {
  original: ShaderFunction;
  parameterTypes: Type[];
  /** For each original parameter. A value, or a pointer that is passed as it is, has a root and no indices. */
  paths: Path[];
}

/** The module with only calls that the target can make. It is the module itself if that has no others. */
export function specializeCalls(module: Module, canPass: CanPass): Module {
  const takesPointer = (each: ShaderFunction): boolean => each.parameters.some(({ type }) => type.kind === 'pointer');
  if (!module.functions.some(takesPointer) || !hasCallToChange(module, canPass)) return module;
  const builder = new Builder(module.locate, module);
  const specializer = new Specializer(builder, canPass);
  for (const entry of module.entryPoints) {
    builder.entryPoint({
      ...entry,
      function: specializer.build({ original: entry.function, parameterTypes: [], paths: [] }),
    });
  }
  return builder.finish();
}

function hasCallToChange(module: Module, canPass: CanPass): boolean {
  let found = false;
  const visit = ({ op, args }: Instruction): void => {
    if (op === Op.Call) found ||= args.some((arg) => arg.type.kind === 'pointer' && !canPass(arg, args));
  };
  for (const { body } of module.functions) forEachInstruction(body, visit);
  return found;
}

function keyOf({ original, parameterTypes, paths }: Variant): string {
  const part = (value: Instruction | number): string => (typeof value === 'number' ? `p${value}` : `v${value.id}`);
  const pathKeys = paths.map(({ root, indices, isNonUniform }) =>
    [root, ...indices].map(part).join(isNonUniform ? '~' : '.'),
  );
  return `${original.id} ${parameterTypes.map((type) => type.id).join()} ${pathKeys.join()}`;
}

/** The variant of the callee that a call needs, and the arguments to give it. */
function planCall(original: ShaderFunction, args: Instruction[], canPass: CanPass): [Variant, Instruction[]] {
  const passed: Instruction[] = [];
  const pass = (value: Instruction): number => passed.push(value) - 1;
  const paths = args.map((arg): Path => {
    if (arg.type.kind !== 'pointer' || canPass(arg, args)) return { root: pass(arg), indices: [] };
    const root = rootOf(arg);
    return {
      root: isGlobalVariable(root) ? root : passed.includes(root) ? passed.indexOf(root) : pass(root),
      indices: arg === root ? [] : arg.args.slice(1).map((index) => (index.op === Op.Constant ? index : pass(index))),
      isNonUniform: arg !== root && (arg.flags & Flag.NonUniform) !== 0,
    };
  });
  return [{ original, parameterTypes: passed.map((value) => value.type), paths }, passed];
}

/**
 * A builder takes callees before their callers, but which variants a caller calls depends on its own pointers. So each
 * variant is walked twice: with stand-ins for its pointers, to find its callees, and then to copy it.
 */
class Specializer {
  private readonly built = new Map<string, ShaderFunction>();
  private readonly copies = new CopyCount();
  private depth = 0;

  constructor(
    private readonly builder: Builder,
    private readonly canPass: CanPass,
  ) {}

  build(variant: Variant): ShaderFunction {
    const key = keyOf(variant);
    let copy = this.built.get(key);
    if (copy) return copy;
    if (++this.depth > limits.callDepth)
      this.builder.fail(`calls are nested more than ${limits.callDepth} deep`, 'limit');
    this.copies.add(variant.original);
    for (const callee of this.calleesOf(variant)) this.build(callee);
    this.depth--;
    copy = new VariantCopier(this.builder, (call, args) => {
      const [callee, passed] = planCall(call.data, args, this.canPass);
      return this.builder.call(this.build(callee), passed);
    }).copyVariant(variant);
    this.built.set(key, copy);
    return copy;
  }

  private calleesOf(variant: Variant): Variant[] {
    const callees: Variant[] = [];
    const pointers = new Map<Instruction, Instruction>();
    const standIns = variant.parameterTypes.map((type, id) => ({ op: Op.Parameter, id, type }) as Instruction);
    const resolve = (part: Instruction | number): Instruction => (typeof part === 'number' ? standIns[part] : part);
    const extend = (base: Instruction, indices: readonly Instruction[], type: Type, flags: number): Instruction =>
      indices.length === 0
        ? base
        : ({
            op: Op.Access,
            type,
            flags,
            args: [...(base.op === Op.Access ? base.args : [base]), ...indices],
          } as never);
    variant.original.parameters.forEach((parameter, index) => {
      const { root, indices, isNonUniform } = variant.paths[index];
      const flags = parameter.flags | (isNonUniform ? Flag.NonUniform : Flag.None);
      pointers.set(parameter, extend(resolve(root), indices.map(resolve), parameter.type, flags));
    });
    forEachInstruction(variant.original.body, (instruction) => {
      const args = instruction.args.map((arg) => pointers.get(arg) ?? arg);
      if (instruction.op === Op.Access)
        pointers.set(instruction, extend(args[0], args.slice(1), instruction.type, instruction.flags));
      if (instruction.op === Op.Call) callees.push(planCall(instruction.data, args, this.canPass)[0]);
    });
    return callees;
  }
}

class VariantCopier extends FunctionCopier {
  constructor(
    builder: Builder,
    private readonly call: (original: Call, args: Instruction[]) => Instruction,
  ) {
    super(builder);
  }

  copyVariant({ original, parameterTypes, paths }: Variant): ShaderFunction {
    const { builder } = this;
    builder.position = original.position;
    const copy = builder.beginFunction(original.name, parameterTypes, original.returnType);
    const resolve = (part: Instruction | number): Instruction =>
      typeof part === 'number' ? copy.parameters[part] : part;
    paths.forEach(({ root, indices, isNonUniform }, index) => {
      const pointer = builder.access(resolve(root), indices.map(resolve));
      if (isNonUniform) pointer.flags |= Flag.NonUniform;
      this.replace(original.parameters[index], pointer);
    });
    this.copyBlock(original.body);
    builder.endFunction();
    return copy;
  }

  protected override copyCall(original: Call, args: Instruction[]): Instruction {
    return this.call(original, args);
  }
}
