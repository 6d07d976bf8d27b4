import { type Instruction, Op, type ShaderFunction } from '@shader/ir';
import { convertBufferPointer } from '../builtins/buffer-views.js';
import { callBuiltin } from '../builtins/index.js';
import type { Expression, Word } from '../syntax/ast.js';
import { construct, constructInferred } from './constructors.js';
import { resolveValue } from './expressions.js';
import type { FunctionInfo, StageLimit } from './meaning.js';
import { meaningOf, misused } from './names.js';
import type { Resolver } from './resolver.js';
import { checkTemplateCount, generateType, resolveType } from './type-expressions.js';
import type { WgslType } from './types.js';
import { computedValue, Phase, type Value } from './value.js';

const noTypes: readonly WgslType[] = [];

/** A call of a function, a built-in function or a constructor. Gives undefined if there is no result. */
export function resolveCall(resolver: Resolver, call: Expression, isStatement: boolean): Value | undefined {
  const meaning = meaningOf(resolver, call);
  const { templateArgs } = call;
  if (meaning.function) return callFunction(resolver, call, meaning.function, isStatement);
  if (meaning.kind === 'builtin') {
    const types = templateArgs.length === 0 ? noTypes : templateArgs.map((argument) => resolveType(resolver, argument));
    return callBuiltin(resolver, call, types, resolveArguments(resolver, call), isStatement);
  }
  if (meaning.kind !== 'type' && meaning.kind !== 'generator') misused(resolver, call, meaning, 'a function');
  if (isStatement) resolver.fail(call, 'the value that this constructs is not used');
  if (meaning.type) checkTemplateCount(resolver, call, 0);
  else if (templateArgs.length === 0 && infersType(call.word as Word))
    return constructInferred(resolver, resolveArguments(resolver, call), call);
  return construct(resolver, meaning.type ?? generateType(resolver, call), resolveArguments(resolver, call), call);
}

function infersType({ text }: Word): boolean {
  return text[0] === 'v' || text[0] === 'm' || text === 'array';
}

function resolveArguments(resolver: Resolver, { args }: Expression): Value[] {
  const values = new Array<Value>(args.length);
  for (let index = 0; index < args.length; index++) values[index] = resolveValue(resolver, args[index]);
  return values;
}

function callFunction(
  resolver: Resolver,
  call: Expression,
  callee: FunctionInfo,
  isStatement: boolean,
): Value | undefined {
  const { declaration, parameterTypes, returnType } = callee;
  const { text } = declaration.word;
  const caller =
    resolver.function ?? resolver.fail(call, `the function '${text}' can be called only in a function's body`);
  if (callee.stage) resolver.fail(call, `'${text}' is an entry point, which cannot be called`);
  if (isStatement && callee.mustUse) resolver.fail(call, `the result of '${text}' must be used`);
  const { length } = parameterTypes;
  if (call.args.length !== length) {
    resolver.fail(call, `'${text}' takes ${length} argument${length === 1 ? '' : 's'}, not ${call.args.length}`, [
      resolver.source.note('it is declared here', declaration),
    ]);
  }
  const args = call.args.map((argument, index) => passArgument(resolver, argument, parameterTypes[index]));
  if (declaration.lastUser !== caller.declaration) {
    declaration.lastUser = caller.declaration;
    caller.callees.push(callee);
    const [own, inherited] = [caller.stageLimits, callee.stageLimits];
    own.vertex ??= through(call, inherited.vertex);
    own.fragment ??= through(call, inherited.fragment);
    own.compute ??= through(call, inherited.compute);
  }
  const result = resolver.add(call, Op.Call, args, undefined, callee.built as ShaderFunction);
  return returnType && computedValue(result, Phase.Runtime);
}

function through(call: Expression, via: StageLimit | undefined): StageLimit | undefined {
  return via && { what: via.what, span: call, via };
}

function passArgument(resolver: Resolver, argument: Expression, type: WgslType): Instruction {
  let value = resolveValue(resolver, argument);
  if (type.kind === 'ptr') {
    resolver.facts.passesPointers = true;
    if (value.instruction?.op === Op.Access)
      resolver.requireAllowed('unrestricted_pointer_parameters', argument, 'passing a pointer to a part of a variable');
    if (value.type !== type) value = convertBufferPointer(resolver, value, type, argument) ?? value;
  }
  return resolver.instructionOf(resolver.convert(value, type, argument, 'this argument'));
}
