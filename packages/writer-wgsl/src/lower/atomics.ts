import { binary, call, type Expression, member, Statement, unary } from '@shader/emit';
import { type Instruction, Op, spaceOf } from '@shader/ir';
import type { Writer } from '../writer.js';
import type { Lowering } from './operands.js';
import { placeOf } from './places.js';

const names: Partial<Record<Op, string>> = {
  [Op.AtomicLoad]: 'atomicLoad',
  [Op.AtomicStore]: 'atomicStore',
  [Op.AtomicExchange]: 'atomicExchange',
  [Op.AtomicAdd]: 'atomicAdd',
  [Op.AtomicSubtract]: 'atomicSub',
  [Op.AtomicMin]: 'atomicMin',
  [Op.AtomicMax]: 'atomicMax',
  [Op.AtomicAnd]: 'atomicAnd',
  [Op.AtomicOr]: 'atomicOr',
  [Op.AtomicXor]: 'atomicXor',
};

export const lowerAtomic: Lowering = (writer, instruction) => {
  const { emitter } = writer;
  const { op, args, type, id } = instruction;
  if (spaceOf(args[0]) === 'texel') writer.unsupported('atomics on textures');
  if ((args[1]?.type ?? type).numeric === 'float') writer.unsupported('atomics on floats');
  const isOtherKind = (op === Op.AtomicMin || op === Op.AtomicMax) && args[1].type !== type;
  if (op === Op.AtomicCompareExchange || isOtherKind) return lowerToLoop(writer, instruction);
  const name = writer.survey.uniformLoads.has(instruction) ? 'workgroupUniformLoad' : (names[op] as string);
  const result = call(
    name,
    unary('&', placeOf(writer, args[0]).text),
    ...args.slice(1).map((arg) => emitter.value(arg)),
  );
  if (writer.plan.uses[id] > 0) return writer.let(result, instruction.name);
  emitter.add(result.text);
  return undefined;
};

/** WGSL's compare-exchange may fail for no reason, and its minimum and maximum compare only by the atomic's own type. */
function lowerToLoop(writer: Writer, { op, type, args }: Instruction): Expression {
  const { emitter, types } = writer;
  for (const index of args[0].op === Op.Access ? args[0].args.slice(1) : []) emitter.snapshot(index);
  const pointer = unary('&', placeOf(writer, args[0]).text);
  const [first, second] = args.slice(1).map((arg) => emitter.snapshot(arg));
  const old = emitter.temporary(type, second ? undefined : call('atomicLoad', pointer));
  const body = emitter.capture(() => {
    const wanted =
      second ??
      call(types.name(type), call(op === Op.AtomicMin ? 'min' : 'max', call(types.name(args[1].type), old), first));
    const attempt = writer.let(call('atomicCompareExchangeWeak', pointer, second ? first : old, wanted), 'attempt');
    emitter.assign(old, member(attempt, 'old_value'));
    const exchanged = member(attempt, 'exchanged');
    emitter.statements.push(
      Statement.if(second ? binary(exchanged, '||', binary(old, '!=', first)) : exchanged, [
        new Statement('exit', 'break'),
      ]),
    );
  });
  emitter.statements.push(Statement.compound('loop', body));
  return old;
}
