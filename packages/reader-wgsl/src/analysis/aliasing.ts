// A function may not reach the same memory by two names if it writes through either. Each function is summed up by the
// parameters and module variables that it reads and writes, and each call is checked against its callee's summary.
import {
  type Call,
  forEachInstruction,
  type Instruction,
  isGlobalVariable,
  type Module,
  Op,
  rootOf,
  type ShaderFunction,
} from '@shader/ir';
import type { Source } from '../source.js';
import type { Facts } from './facts.js';
import { noteAt, placeOf } from './places.js';

/** Where memory is reached: the first write, or else the first read. */
interface Use {
  readonly instruction: Instruction;
  readonly isWrite: boolean;
}

interface Effects {
  /** By parameter or module variable: the function's own uses, and those through pointers that it passes. */
  readonly uses: Map<Instruction, Use>;
  readonly callees: Set<Effects>;
  /** The module variables that it or any callee uses, and writes. Bit sets keep long chains of calls cheap. */
  used: bigint;
  written: bigint;
}

/** Reports the calls whose pointer arguments alias each other, or a variable that the callee names. */
export function checkAliasing(module: Module, facts: Facts, source: Source): void {
  if (!facts.passesPointers) return;
  const checker = new AliasChecker(source);
  for (const each of module.functions) checker.check(each);
}

class AliasChecker {
  /** By function. */
  private readonly effects: Effects[] = [];
  private readonly bitIndices = new Map<Instruction, number>();

  constructor(private readonly source: Source) {}

  check({ body }: ShaderFunction): void {
    const effects: Effects = { uses: new Map(), callees: new Set(), used: 0n, written: 0n };
    forEachInstruction(body, (instruction) => {
      const { op, args } = instruction;
      if (op === Op.Call) this.call(effects, instruction);
      else if (op === Op.Load || op === Op.AtomicLoad) record(effects, args[0], instruction, false);
      else if (op === Op.Store || (op >= Op.AtomicStore && op <= Op.AtomicXor))
        record(effects, args[0], instruction, true);
    });
    for (const [root, { isWrite }] of effects.uses) {
      if (!isGlobalVariable(root)) continue;
      const bit = this.bitOf(root);
      effects.used |= bit;
      if (isWrite) effects.written |= bit;
    }
    for (const { used, written } of effects.callees) {
      effects.used |= used;
      effects.written |= written;
    }
    this.effects.push(effects);
  }

  private call(caller: Effects, call: Call): void {
    const callee = this.effects[call.data.id];
    caller.callees.add(callee);
    let parametersByRoot: Map<Instruction, Instruction> | undefined;
    let isReported = false;
    for (let index = 0; index < call.args.length; index++) {
      const { type } = call.args[index];
      if (type.kind !== 'pointer' || type.space === 'handle') continue;
      const root = rootOf(call.args[index]);
      const parameter = call.data.parameters[index];
      const use = callee.uses.get(parameter);
      if (use) record(caller, root, use.instruction, use.isWrite);
      const twin = (parametersByRoot ??= new Map<Instruction, Instruction>()).get(root);
      if (!twin) parametersByRoot.set(root, parameter);
      isReported ||=
        (twin !== undefined && this.reportTwins(call, root, twin, parameter)) ||
        (use !== undefined && isGlobalVariable(root) && this.reportNamed(call, root, parameter, use));
    }
  }

  /** Reports two parameters that point into the same root, if either is written. */
  private reportTwins(call: Call, root: Instruction, first: Instruction, second: Instruction): boolean {
    const { uses } = this.effects[call.data.id];
    const written = uses.get(first)?.isWrite ? first : second;
    const use = uses.get(written);
    if (!use?.isWrite) return false;
    const message = `parameters '${first.name}' and '${second.name}' of '${call.data.name}' alias`;
    this.report(call, `${message}: both point into '${root.name}'`, [[written, use]]);
    return true;
  }

  /** Reports a parameter that points into a variable which the callee also names, if either use is a write. */
  private reportNamed(call: Call, variable: Instruction, parameter: Instruction, use: Use): boolean {
    const bit = this.bitOf(variable);
    const conflicts = ({ used, written }: Effects): boolean => ((use.isWrite ? used : written) & bit) !== 0n;
    let user: Effects | undefined = this.effects[call.data.id];
    if (!conflicts(user)) return false;
    for (; user; user = [...user.callees].find(conflicts)) {
      const named = user.uses.get(variable);
      if (!named || !(named.isWrite || use.isWrite)) continue;
      const message = `parameter '${parameter.name}' of '${call.data.name}' aliases the variable '${variable.name}'`;
      this.report(call, message, [
        [parameter, use],
        [variable, named],
      ]);
      break;
    }
    return true;
  }

  private report(call: Call, message: string, uses: [Instruction, Use][]): void {
    const notes = uses.map(([{ name }, { instruction, isWrite }]) =>
      noteAt(this.source, instruction, `'${name}' is ${isWrite ? 'written' : 'read'} here`),
    );
    this.source.report('error', placeOf(this.source, call), message, notes);
  }

  private bitOf(variable: Instruction): bigint {
    const index = this.bitIndices.get(variable) ?? this.bitIndices.size;
    this.bitIndices.set(variable, index);
    return 1n << BigInt(index);
  }
}

function record({ uses }: Effects, pointer: Instruction, instruction: Instruction, isWrite: boolean): void {
  const root = rootOf(pointer);
  if (root.op !== Op.Parameter && !isGlobalVariable(root)) return;
  const known = uses.get(root);
  if (!known || (isWrite && !known.isWrite)) uses.set(root, { instruction, isWrite });
}
