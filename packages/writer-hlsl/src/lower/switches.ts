// What FXC needs of a switch beside its meaning.
import { binary, call, type Expression, literal } from '@shader/emit';
import { type Bits, blocksOf, endsWithExit, type Instruction, Op, type Switch } from '@shader/ir';
import { scalarLiteral } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { contains, takesDerivative } from './loops.js';

export function switchHeader(writer: Writer, construct: Switch, selector: Expression): string {
  if (!writer.isFxc) return `switch (${selector.text})`;
  const attribute = needsBranches(writer, construct) ? '[branch] ' : '';
  return `${attribute}switch (${(numberCases(writer, construct, selector) ?? selector).text})`;
}

export function caseLabel(writer: Writer, construct: Switch, bits: Bits): string {
  const number = writer.caseNumbers.get(construct)?.get(bits);
  return number === undefined ? scalarLiteral(writer, construct.args[0].type, bits).text : String(number);
}

/**
 * Where FXC can fold a selector, it matches no label whose highest bit is set. So the labels of such a switch are
 * numbered from 1, and this gives the selector's number.
 */
function numberCases(writer: Writer, construct: Switch, selector: Expression): Expression | undefined {
  if (!construct.data.some(({ values }) => values.some((bits) => bits >= 0x8000_0000))) return undefined;
  const { type } = construct.args[0];
  const labels = construct.data.flatMap(({ values }) => values);
  writer.caseNumbers.set(construct, new Map(labels.map((bits, index) => [bits, index + 1])));
  const value = selector.isSimple ? selector : writer.emitter.temporary(type, selector);
  return labels
    .map((bits, index) => {
      const matches = call('int', binary(value, '==', scalarLiteral(writer, type, bits)));
      return binary(matches, '*', literal(String(index + 1)));
    })
    .reduce((sum, term) => binary(sum, '+', term));
}

/**
 * In a true switch, FXC loses a store to workgroup memory that follows a conditional `break`, and may stop with an
 * internal error at a loop. `[branch]` makes `if`s of the switch. It bars derivatives, and has faults of its own, such as
 * a lost `return`, so no other switch gets it.
 */
function needsBranches(writer: Writer, construct: Switch): boolean {
  const { plan } = writer;
  const hasLoop = (each: Instruction): boolean =>
    each.op === Op.Loop || (each.op === Op.Call && plan.summaryOf(each.data).hasLoop);
  const writesShared = (each: Instruction): boolean =>
    plan.hasEffect(each) && (each.op === Op.Call ? [...plan.globalsOf(each.data)] : each.args).some(isShared);
  const isAtRisk =
    contains(construct, hasLoop) || (contains(construct, writesShared) && contains(construct, exitsEarly));
  return isAtRisk && !takesDerivative(writer, construct);
}

function isShared({ type }: Instruction): boolean {
  return type.kind === 'pointer' && type.space === 'workgroup';
}

function exitsEarly(instruction: Instruction): boolean {
  return instruction.op === Op.If && blocksOf(instruction).some(endsWithExit);
}
