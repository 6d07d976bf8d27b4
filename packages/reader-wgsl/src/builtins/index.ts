import type { Type } from '@shader/types';
import { evaluateBuiltin } from '../constants/builtins.js';
import type { Constant } from '../constants/value.js';
import type { Resolver } from '../resolve/resolver.js';
import type { WgslType } from '../resolve/types.js';
import { computedValue, latestPhase, Phase, type Value } from '../resolve/value.js';
import type { Expression, Word } from '../syntax/ast.js';
import { callBitcast } from './bitcast.js';
import { bitBuiltins } from './bits.js';
import { callBufferBuiltin } from './buffer-views.js';
import { type Builtin, type Builtins, Call } from './call.js';
import { collectiveBuiltins } from './collective.js';
import { memoryBuiltins } from './memory.js';
import { numericBuiltins } from './numeric.js';
import { describeOverload, match, type Overload, parameterType } from './overloads.js';
import { packingBuiltins } from './packing.js';
import { textureBuiltins } from './textures.js';

const builtins: Builtins = {
  ...numericBuiltins,
  ...bitBuiltins,
  ...packingBuiltins,
  ...textureBuiltins,
  ...memoryBuiltins,
  ...collectiveBuiltins,
};

/** The functions that template arguments or buffers give rules of their own. All are `@must_use`. */
const irregularNames = ['bitcast', 'bufferView', 'bufferArrayView', 'bufferLength'];

export function builtinFunctionNames(): Iterable<string> {
  return [...Object.keys(builtins), ...irregularNames];
}

/** Checks a call whose arguments are loaded, and folds it or adds its instructions. Gives its result, if it has one. */
export function callBuiltin(
  resolver: Resolver,
  syntax: Expression,
  templateTypes: readonly WgslType[],
  args: readonly Value[],
  isStatement: boolean,
): Value | undefined {
  const name = (syntax.word as Word).text;
  const builtin = builtins[name] as Builtin | undefined;
  if (isStatement && (builtin?.mustUse ?? true)) resolver.fail(syntax, `the result of '${name}' must be used`);
  const call = new Call(resolver, syntax, name, args);
  resolver.builder.position = syntax.start;
  if (name === 'bitcast') return callBitcast(call, templateTypes);
  if (!resolver.function && !builtin?.constantType) resolver.fail(syntax, `'${name}' can only be called in a function`);
  if (!builtin) return callBufferBuiltin(resolver, syntax, templateTypes, args);
  if (templateTypes.length > 0) resolver.fail(syntax, `'${name}' takes no template arguments`);

  const { check, constantType, lower } = builtin;
  const phase = constantType ? latestPhase(args) : Phase.Runtime;
  const generic = chooseOverload(call, builtin, phase === Phase.Constant);
  check?.(call);
  if (constantType && phase === Phase.Constant) return fold(call, constantType(generic, resolver.types));
  const result = typeof lower === 'function' ? lower(call) : call.add(lower, call.operands());
  return result.type.kind === 'void' ? undefined : computedValue(result, phase);
}

/** Converts the arguments for the overload that takes them, and gives what its `T` stands for. */
function chooseOverload(call: Call, { overloads }: Builtin, isConstant: boolean): Type {
  const candidates = typeof overloads === 'function' ? overloads(call) : overloads;
  for (const candidate of candidates) {
    const generic = match(call.resolver.types, candidate, call.args, isConstant);
    if (!generic) continue;
    call.overload = candidate;
    call.args = convertArguments(call, candidate, generic);
    return generic;
  }
  return call.mismatch(candidates.map((candidate) => `candidate: ${describeOverload(call.name, candidate)}`));
}

function convertArguments({ resolver, syntax, args }: Call, { parameters }: Overload, generic: Type): readonly Value[] {
  let converted: Value[] | undefined;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    const type = parameterType(parameters[index], generic, arg.type) as WgslType;
    if (type !== arg.type) (converted ??= args.slice())[index] = resolver.convert(arg, type, syntax.args[index]);
  }
  return converted ?? args;
}

function fold({ resolver, syntax, name, args }: Call, resultType: Type): Value {
  const types = args.map(({ type }) => type as Type);
  const constants = args.map(({ constant }) => constant as Constant);
  return resolver.evaluate(syntax, resultType, () => evaluateBuiltin(name, types, constants, resultType));
}
