// FXC's faults with stores to memory that other invocations see.
import { indentation, Statement } from '@shader/emit';
import { Flag, type GlobalVariable, type Instruction, isConstant, Op, operations, spaceOf, Trait } from '@shader/ir';
import { isOwnMemory } from '../analysis/flow.js';
import { findHoistableStores } from '../analysis/hoisting.js';
import type { Writer } from '../writer.js';

/**
 * At model 5.0, FXC moves a buffer load down to its first use, even past a store to the same address. It moves none
 * past an empty loop, and later drops the loop.
 */
export function finishLoads(writer: Writer, buffer: Instruction): void {
  if (writer.model !== 50 || !(writer.flow.isLoaded[buffer.id] || buffer.flags & Flag.Aliased)) return;
  const fence = writer.declarations.once('finish loads', () => {
    const identifier = writer.namer.global('finish_loads');
    writer.declarations.add(`void ${identifier}() {\n${indentation}[loop] do {} while (false);\n}`);
    return identifier;
  });
  writer.emitter.add(`${fence}()`);
}

/** FXC neither checks nor moves a store in a loop, so one that it would mistreat gets a loop of one pass. */
export function addSharedStore(writer: Writer, store: Instruction, write: () => void): void {
  if (!writer.isFxc || !(mayBeHoisted(writer, store) || looksLikeRace(writer, store))) return write();
  const { emitter } = writer;
  // A name that the store gave to an operand would be out of reach after the loop.
  for (const operand of operandsOf(store)) emitter.repeatable(operand);
  const pass = writer.namer.local('once');
  emitter.statements.push(
    Statement.compound(`[loop] for (uint ${pass} = 0u; ${pass} < 1u; ${pass}++)`, emitter.capture(write)),
  );
}

/** The indices or coordinates, and then the value. */
function operandsOf({ args }: Instruction): Instruction[] {
  return args[0].op === Op.Access ? [...args[0].args.slice(1), ...args.slice(1)] : args.slice(1);
}

function mayBeHoisted(writer: Writer, store: Instruction): boolean {
  return (
    spaceOf(store.args[0]) === 'storage' && (writer.hoistableStores ??= findHoistableStores(writer.plan)).has(store)
  );
}

/** FXC refuses a store that every invocation makes to one place, unless it can tell that the values are equal. */
function looksLikeRace(writer: Writer, store: Instruction): boolean {
  const hasCompany = writer.anyEntryPoint('has several invocations', ({ workgroupSize }) =>
    workgroupSize.some((size) => size.op !== Op.Constant || size.data !== 1),
  );
  if (!hasCompany) return false;
  const uniformity = new Uniformity(writer);
  const place = operandsOf(store);
  const value = place.pop() as Instruction;
  if (!place.every((index) => uniformity.holds(index))) return false;
  for (let nesting = writer.flow.nestingOf(store); nesting; nesting = nesting.outer) {
    const { op, args } = nesting.construct;
    if (op === Op.Loop || !uniformity.holds(args[0])) return false;
  }
  return !uniformity.holds(value);
}

/** Whether FXC can tell that a value is the same throughout a workgroup. Past its budget, the search says no. */
class Uniformity {
  private steps = 256;

  constructor(private readonly writer: Writer) {}

  holds(value: Instruction): boolean {
    if (isConstant(value) || value.op === Op.Override) return true;
    if (this.steps-- <= 0) return false;
    switch (value.op) {
      case Op.Variable:
        return isOwnMemory(value) ? this.holdsOneValue(value) : isUniformMemory(value as GlobalVariable);
      case Op.Parameter:
        return this.writer.flow.sourcesOf(value).every((source) => this.holds(source));
      case Op.Call:
        return this.holdsOneValue(value);
      default:
        return !(operations[value.op].traits & Trait.Writes) && value.args.every((arg) => this.holds(arg));
    }
  }

  private holdsOneValue(holder: Instruction): boolean {
    const sources = this.writer.flow.sourcesOf(holder);
    return sources.length === 1 && this.holds(sources[0]);
  }
}

function isUniformMemory(variable: GlobalVariable): boolean {
  const space = spaceOf(variable);
  const { builtin } = variable.data;
  return space === 'uniform' || space === 'push' || builtin === 'workgroup_id' || builtin === 'num_workgroups';
}
