// `const`, `override`, `let`, `var` and `const_assert`.
import { type BindingPoint, Flag, type Instruction, isConstant, Op, placeKey } from '@shader/ir';
import { type AddressSpace, bool, type Type } from '@shader/types';
import type { Declaration, Expression } from '../syntax/ast.js';
import { collectAttributes, numberArgument } from './attributes.js';
import { resolveEarly } from './expressions.js';
import { noteDroppable } from './mentions.js';
import { isConstructible, type Resolver } from './resolver.js';
import { resolveAccess, resolveSpace, resolveType } from './type-expressions.js';
import { checkStoreType } from './type-traits.js';
import { type Access, isHandleType, spaceName, storedType, typeName, type WgslType } from './types.js';
import { computedValue, Phase, reference, type Value, wholeView } from './value.js';

const maxOverrideId = 65_535;

/** The initializer, as the declared type. Without one of those, only a constant stays abstract. */
function resolveInitializer(resolver: Resolver, declaration: Declaration, phase: Phase): Value {
  const initializer = declaration.initializer as Expression;
  const type = declaration.type && resolveType(resolver, declaration.type);
  const value = resolveEarly(resolver, initializer, phase, 'this initializer');
  if (type) return resolver.convert(value, type, initializer, 'this initializer');
  return phase === Phase.Constant ? value : resolver.concretize(value, initializer);
}

export function resolveAssertion(resolver: Resolver, { initializer }: Declaration): void {
  const span = initializer as Expression;
  const value = resolver.convert(
    resolveEarly(resolver, span, Phase.Constant, 'an assertion'),
    bool,
    span,
    'an assertion',
  );
  if (!value.constant) resolver.fail(span, 'this assertion fails');
}

export function resolveConst(resolver: Resolver, declaration: Declaration): Value {
  const value = resolveInitializer(resolver, declaration, Phase.Constant);
  resolver.nameConstant(value, declaration.word.text);
  return value;
}

export function resolveLet(resolver: Resolver, declaration: Declaration): Value {
  const value = resolveInitializer(resolver, declaration, Phase.Runtime);
  if (isHandleType(value.type))
    resolver.requireAllowed('texture_and_sampler_let', declaration, "a 'let' of a texture or sampler");
  noteDroppable(resolver, value);
  let instruction = resolver.instructionOf(value);
  // A copy of an override is no override expression, and so may be a zero divisor or a bad index.
  if (instruction.op === Op.Override)
    instruction = resolver.add(declaration, Op.Convert, [instruction], instruction.type);
  if (!instruction.name && !isConstant(instruction)) instruction.name = declaration.word.text;
  return computedValue(instruction, Phase.Runtime, value.type);
}

export function resolveOverride(resolver: Resolver, declaration: Declaration): Value {
  const { builder, overrideIds } = resolver;
  const attribute = collectAttributes(resolver, declaration.attributes, ['id'], 'an override').id;
  const id = attribute && numberArgument(resolver, attribute, 0, maxOverrideId);
  const initial = declaration.initializer && resolveInitializer(resolver, declaration, Phase.Override);
  const type = initial?.type ?? resolveType(resolver, declaration.type as Expression);
  if (type.kind !== 'scalar')
    return resolver.fail(declaration, `an override must be a scalar, not '${typeName(type)}'`);
  if (id !== undefined) {
    const first = overrideIds.get(id);
    if (first)
      resolver.fail(attribute ?? declaration, `the id ${id} is used twice`, [
        resolver.source.note('it is first used here', first),
      ]);
    overrideIds.set(id, declaration);
  }
  builder.position = declaration.start;
  const override = builder.override(type, id, initial && resolver.instructionOf(initial));
  override.name = declaration.word.text;
  return computedValue(override, Phase.Override);
}

/** The address space that a `var` names, if any, and its access mode. */
function resolveMemory(
  resolver: Resolver,
  { templateArgs }: Declaration,
  otherwise: AddressSpace,
): [AddressSpace, Access] {
  if (templateArgs.length > 2)
    resolver.fail(templateArgs[2], "'var' takes an address space and an access mode at most");
  const space = templateArgs.length > 0 ? resolveSpace(resolver, templateArgs[0]) : otherwise;
  return [space, resolveAccess(resolver, space, templateArgs[1])];
}

export function resolveLocalVariable(resolver: Resolver, declaration: Declaration): Value {
  const { builder } = resolver;
  if (declaration.templateArgs.length > 0 && resolveMemory(resolver, declaration, 'function')[0] !== 'function') {
    resolver.fail(declaration.templateArgs[0], "a variable in a function must be in the 'function' address space");
  }
  const initial = declaration.initializer && resolveInitializer(resolver, declaration, Phase.Runtime);
  const type = initial?.type ?? resolveType(resolver, declaration.type as Expression);
  if (type.numeric === undefined)
    checkStoreType(resolver, type, 'function', 'read_write', declaration.type ?? declaration, false);
  builder.position = declaration.start;
  const variable = builder.local(type as Type, initial ? resolver.instructionOf(initial) : builder.zero(type as Type));
  variable.name = declaration.word.text;
  return reference(type, variable, wholeView('function', 'read_write'));
}

export function resolveGlobalVariable(resolver: Resolver, declaration: Declaration): Value {
  const { builder } = resolver;
  const [space, access] = resolveMemory(resolver, declaration, 'handle');
  const initial = declaration.initializer && resolveInitializer(resolver, declaration, Phase.Override);
  const type = initial?.type ?? resolveType(resolver, declaration.type as Expression);
  if (space === 'function')
    resolver.fail(declaration.templateArgs[0], "only a variable in a function can be in the 'function' address space");
  if (space !== 'handle') checkStoreType(resolver, type, space, access, declaration.type ?? declaration, false);
  else if (!isHandleType(type))
    resolver.fail(declaration, `a variable of type '${typeName(type)}' needs an address space, as in 'var<private>'`);
  if (initial && space !== 'private')
    resolver.fail(declaration, `a variable in the '${spaceName(space)}' address space cannot have an initializer`);
  const point = resolveBindingPoint(resolver, declaration, space);
  if (point.group >= 0 || space === 'push') notePlace(resolver, point);

  builder.position = declaration.start;
  let value: Instruction | undefined;
  if (space === 'private' && isConstructible(type))
    value = initial ? resolver.instructionOf(initial) : builder.zero(type);
  const variable = builder.global(space, storedType(type), point, value);
  variable.name = declaration.word.text;
  variable.flags = variableFlags(type, space, access);
  return space === 'handle'
    ? computedValue(variable, Phase.Runtime, type)
    : reference(type, variable, wholeView(space, access));
}

function resolveBindingPoint(resolver: Resolver, declaration: Declaration, space: AddressSpace): BindingPoint {
  if (space !== 'uniform' && space !== 'storage' && space !== 'handle') {
    collectAttributes(resolver, declaration.attributes, [], 'a variable that is no resource');
    return { group: -1, binding: -1 };
  }
  const { group, binding } = collectAttributes(resolver, declaration.attributes, ['group', 'binding'], 'a resource');
  if (!group || !binding) return resolver.fail(declaration, "a resource needs '@group' and '@binding'");
  return { group: numberArgument(resolver, group, 0), binding: numberArgument(resolver, binding, 0) };
}

function notePlace(resolver: Resolver, { group, binding }: BindingPoint): void {
  const key = placeKey(group, binding);
  resolver.sharesPlaces ||= resolver.bindingKeys.has(key);
  resolver.bindingKeys.add(key);
}

/** The flags of a module's variable, or of a parameter that points to one. */
export function variableFlags(type: WgslType, space: AddressSpace, access: Access): number {
  if (type.kind === 'external_texture') return Flag.External;
  if (type.kind === 'storage_texture')
    return (
      Flag.Defined | (type.access === 'read' ? Flag.ReadOnly : type.access === 'write' ? Flag.WriteOnly : Flag.None)
    );
  if (type.kind === 'texture') return Flag.Defined;
  if (space === 'storage') return Flag.Defined | (access === 'read' ? Flag.ReadOnly : Flag.None);
  return space === 'uniform' || space === 'workgroup' || space === 'push' ? Flag.Defined : Flag.None;
}
