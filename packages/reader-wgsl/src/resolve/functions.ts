import { Op } from '@shader/ir';
import { type Type, voidType } from '@shader/types';
import { Behavior } from '@shader/wgsl';
import { wgslLimits } from '../limits.js';
import type { Declaration, Expression, Statement } from '../syntax/ast.js';
import type { AttributeName } from '../syntax/attribute-forms.js';
import { collectAttributes } from './attributes.js';
import { Body } from './body.js';
import { applyFilters } from './directives.js';
import { type EntryInterface, finishEntryPoint, resolveEntryPoint } from './entry-points.js';
import { loadParameters } from './entry-values.js';
import { FunctionInfo, Meaning } from './meaning.js';
import { mentionDroppedResources } from './mentions.js';
import { isConstructible, type Resolver } from './resolver.js';
import { resolveStatement } from './statements.js';
import { resolveType } from './type-expressions.js';
import { isHandleType, typeName, type WgslType } from './types.js';
import { computedValue, Phase } from './value.js';
import { variableFlags } from './variables.js';

const functionAttributeNames: readonly AttributeName[] = [
  'vertex',
  'fragment',
  'compute',
  'workgroup_size',
  'subgroup_size',
  'must_use',
  'diagnostic',
];

export function resolveFunction(resolver: Resolver, declaration: Declaration): Meaning {
  const parameters = declaration.parts as Declaration[];
  if (parameters.length > wgslLimits.parameters)
    resolver.source.exceed(declaration, `a function may have at most ${wgslLimits.parameters} parameters`);
  const attributes = collectAttributes(resolver, declaration.attributes, functionAttributeNames, 'a function');
  const info = new FunctionInfo(
    declaration,
    parameters.map((parameter) => parameterType(resolver, parameter)),
    resultType(resolver, declaration),
  );
  info.mustUse = attributes.must_use !== undefined;
  if (attributes.must_use && !info.returnType)
    resolver.fail(attributes.must_use, "'@must_use' needs a function that returns a value");
  const entry = resolveEntryPoint(resolver, info, attributes);
  if (!entry) {
    for (const parameter of parameters)
      collectAttributes(resolver, parameter.attributes, [], 'a parameter of a function that is no entry point');
    collectAttributes(resolver, declaration.returnAttributes, [], 'the result of a function that is no entry point');
  }
  const { severities } = resolver;
  applyFilters(resolver, declaration.attributes);
  buildFunction(resolver, info, entry);
  resolver.severities = severities;
  if (entry) finishEntryPoint(resolver, info, entry);
  const meaning = new Meaning('function');
  meaning.function = info;
  return meaning;
}

function parameterType(resolver: Resolver, parameter: Declaration): WgslType {
  const span = parameter.type as Expression;
  const type = resolveType(resolver, span);
  if (type.kind === 'ptr') {
    if (type.space !== 'function' && type.space !== 'private')
      resolver.requireAllowed('unrestricted_pointer_parameters', span, 'a pointer parameter in this address space');
  } else if (!isHandleType(type) && !isConstructible(type))
    resolver.fail(span, `a parameter cannot be of type '${typeName(type)}'`);
  return type;
}

function resultType(resolver: Resolver, { type: span }: Declaration): Type | undefined {
  if (!span) return undefined;
  const type = resolveType(resolver, span);
  return isConstructible(type) ? type : resolver.fail(span, `a function cannot return '${typeName(type)}'`);
}

function buildFunction(resolver: Resolver, info: FunctionInfo, entry: EntryInterface | undefined): void {
  const { builder, source } = resolver;
  const { declaration, parameterTypes, returnType } = info;
  const { errorCount } = source;
  builder.position = declaration.start;
  const irTypes = entry ? [] : parameterTypes.map((type) => resolver.types.irType(type));
  const built = (info.built = builder.beginFunction(
    declaration.word.text,
    irTypes,
    (!entry && (returnType as Type)) || voidType,
  ));
  resolver.function = info;
  const values = entry ? loadParameters(resolver, entry) : built.parameters;
  declaration.parts?.forEach((parameter, index) => {
    const type = parameterTypes[index];
    const value = values[index];
    value.name = parameter.word.text;
    if (!entry)
      value.flags =
        type.kind === 'ptr'
          ? variableFlags(type.element, type.space, type.access)
          : variableFlags(type, 'function', 'read');
    parameter.meaning = Meaning.ofValue(computedValue(value, Phase.Runtime, type));
    info.locals.push(parameter);
  });
  const behavior = resolveStatement(new Body(resolver, info, entry?.outputs), declaration.body as Statement, true);
  if (returnType && !builder.isClosed) builder.add(Op.Unreachable);
  if (info.mayDropResource) mentionDroppedResources(resolver, info, built.body);
  builder.endFunction();
  resolver.function = undefined;
  if (returnType && behavior & Behavior.Next && source.errorCount === errorCount) {
    source.report(
      'error',
      source.positionOf(declaration),
      `'${declaration.word.text}' can reach its end without returning a value`,
    );
  }
}
