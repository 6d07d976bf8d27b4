// `return`, `break` and `continue`.
import { type Instruction, Op } from '@shader/ir';
import { Behavior } from '@shader/wgsl';
import { type Statement, StatementKind } from '../syntax/ast.js';
import type { Body, OpenConstruct } from './body.js';
import { resolveAs } from './expressions.js';
import { typeName } from './types.js';

export function resolveExit(body: Body, statement: Statement, isLast: boolean): Behavior {
  const { builder, facts } = body.resolver;
  const { kind } = statement;
  const target = kind === StatementKind.Return ? undefined : targetOf(body, statement);
  const results = target ? [] : resolveResults(body, statement);
  builder.position = statement.start;
  if (!isLast) facts.exitWrappers.add(builder.beginIf(builder.bool(true)));
  if (target) builder.exit(kind === StatementKind.Break ? Op.Break : Op.Continue, target.instruction);
  else builder.add(Op.Return, results);
  if (!isLast) builder.end();
  return !target ? Behavior.Return : kind === StatementKind.Break ? Behavior.Break : Behavior.Continue;
}

function targetOf({ resolver, construct }: Body, statement: Statement): OpenConstruct {
  const isBreak = statement.kind === StatementKind.Break;
  let target = construct;
  while (!isBreak && target?.instruction.op === Op.Switch) target = target.outer;
  if (!target)
    return resolver.fail(statement, isBreak ? "'break' must be in a loop or a switch" : "'continue' must be in a loop");
  if (target.isContinuing)
    resolver.fail(
      statement,
      isBreak
        ? "'break' cannot leave a continuing block: use 'break if'"
        : "'continue' cannot stand in a continuing block",
    );
  if (!isBreak) target.firstContinue ??= statement;
  return target;
}

/** The operands of the IR's return. */
function resolveResults({ resolver, info, construct, outputs }: Body, statement: Statement): Instruction[] {
  const { builder } = resolver;
  const { returnType } = info;
  for (let open = construct; open; open = open.outer) {
    if (open.isContinuing) resolver.fail(statement, "'return' cannot stand in a continuing block");
  }
  if (!statement.value)
    return returnType
      ? resolver.fail(statement, `this function must return a value of type '${typeName(returnType)}'`)
      : [];
  if (!returnType)
    return resolver.fail(statement.value, 'this function has no return type, and so cannot return a value');
  const result = resolver.instructionOf(resolveAs(resolver, statement.value, returnType, 'the result'));
  if (!outputs) return [result];
  builder.position = statement.start;
  outputs.forEach((output, index) =>
    builder.store(output, returnType.kind === 'struct' ? builder.extract(result, index) : result),
  );
  return [];
}
