// Types as the source spells them.
import type { Instruction } from '@shader/ir';
import {
  type AddressSpace,
  channelOf,
  f32,
  isInteger,
  matrixType,
  type ScalarType,
  type TexelFormat,
  texelFormats,
  type Type,
  vectorType,
} from '@shader/types';
import { accessModes, addressSpaces, isBaselineFormat, isTexelFormat, textureShapes } from '@shader/wgsl';
import { bufferType } from '../builtins/buffer-views.js';
import { didYouMean } from '../suggestions.js';
import { type Expression, ExpressionKind, type Word } from '../syntax/ast.js';
import { Char } from '../syntax/characters.js';
import { resolveValue } from './expressions.js';
import { declarationOf, meaningOf, misused } from './names.js';
import type { Resolver } from './resolver.js';
import { checkStoreType, checkTypeLimits, contentsOf, Holds, isPlain } from './type-traits.js';
import { type Access, typeName, type WgslType } from './types.js';
import { Phase, type Value } from './value.js';

export function resolveType(resolver: Resolver, expression: Expression): WgslType {
  if (expression.kind !== ExpressionKind.Name) resolver.fail(expression, 'expected a type');
  const meaning = meaningOf(resolver, expression);
  if (meaning.kind === 'generator') return generateType(resolver, expression);
  if (!meaning.type) return misused(resolver, expression, meaning, 'a type');
  checkTemplateCount(resolver, expression, 0);
  return meaning.type;
}

export function checkTemplateCount(resolver: Resolver, name: Expression, least: number, most = least): void {
  const { length } = name.templateArgs;
  if (length >= least && length <= most) return;
  const count = most === 0 ? 'no' : least === most ? least : `${least} or ${most}`;
  resolver.fail(name, `'${name.word?.text}' takes ${count} template argument${most === 1 ? '' : 's'}`);
}

/** The vector or matrix that a generator such as `vec3` or `mat2x4` makes of a scalar. */
export function shapedType(generator: string, scalar: ScalarType): Type {
  const count = generator.charCodeAt(3) - Char.Zero;
  if (generator.length === 4) return vectorType(scalar, count);
  return matrixType(scalar, count, generator.charCodeAt(5) - Char.Zero);
}

/** The type that a predeclared generator makes of its template arguments. */
export function generateType(resolver: Resolver, name: Expression): WgslType {
  const { text } = name.word as Word;
  if (text[0] === 'v') return shapedType(text, scalarArgument(resolver, name, 'a scalar', always));
  if (text[0] === 'm') return shapedType(text, scalarArgument(resolver, name, "'f32' or 'f16'", isFloat));
  switch (text) {
    case 'array':
      return arrayType(resolver, name);
    case 'atomic':
      return resolver.builder.types.atomic(scalarArgument(resolver, name, "'i32' or 'u32'", isInteger));
    case 'ptr':
      return pointerType(resolver, name);
    case 'buffer':
      checkTemplateCount(resolver, name, 0, 1);
      return bufferType(resolver, name.templateArgs[0] && resolveValue(resolver, name.templateArgs[0]), name);
    default:
      return textureType(resolver, name, text);
  }
}

const always = (): boolean => true;
const isFloat = (scalar: ScalarType): boolean => scalar.numeric === 'float';
const isSampled = (scalar: ScalarType): boolean => scalar === f32 || isInteger(scalar);

function scalarArgument(
  resolver: Resolver,
  name: Expression,
  wanted: string,
  fits: (scalar: ScalarType) => boolean,
): ScalarType {
  checkTemplateCount(resolver, name, 1);
  const argument = name.templateArgs[0];
  const type = resolveType(resolver, argument);
  if (type.kind === 'scalar' && fits(type)) return type;
  return resolver.fail(argument, `'${name.word?.text}' needs ${wanted}, not '${typeName(type)}'`);
}

function arrayType(resolver: Resolver, name: Expression): Type {
  checkTemplateCount(resolver, name, 1, 2);
  const [elementName, size] = name.templateArgs;
  const element = resolveType(resolver, elementName);
  if (!isPlain(element) || contentsOf(resolver, element) & (Holds.RuntimeArray | Holds.OverrideArray)) {
    resolver.fail(elementName, `an array's element cannot be of type '${typeName(element)}'`);
  }
  if (!size) return checkedArray(resolver, element, 0, name);
  const length = resolver.concretize(resolveEvenIfSkipped(resolver, size), size);
  if (length.phase === Phase.Runtime || !isInteger(length.type as Type) || length.type.kind !== 'scalar') {
    resolver.fail(size, "an array's length must be a constant or override expression of an integer");
  }
  if (length.phase === Phase.Override) {
    const instruction = length.instruction as Instruction;
    return checkedArray(resolver, element, resolver.defaultLength(instruction), name, instruction);
  }
  if ((length.constant as number) < 1)
    resolver.fail(size, `an array's length must be at least 1, not ${length.constant}`);
  return checkedArray(resolver, element, length.constant as number, name);
}

function checkedArray(resolver: Resolver, element: Type, count: number, name: Expression, length?: Instruction): Type {
  const array = resolver.types.array(element, count, length);
  checkTypeLimits(resolver, length ? resolver.types.array(element, 1) : array, name);
  return array;
}

/** A type needs its template arguments' values, also on the side of `&&` or `||` that is not evaluated. */
function resolveEvenIfSkipped(resolver: Resolver, expression: Expression): Value {
  const { skippedDepth } = resolver;
  resolver.skippedDepth = 0;
  const value = resolveValue(resolver, expression);
  resolver.skippedDepth = skippedDepth;
  return value;
}

function pointerType(resolver: Resolver, name: Expression): WgslType {
  checkTemplateCount(resolver, name, 2, 3);
  const [spaceName, elementName, accessName] = name.templateArgs;
  const space = resolveSpace(resolver, spaceName);
  const access = resolveAccess(resolver, space, accessName);
  const element = resolveType(resolver, elementName);
  checkStoreType(resolver, element, space, access, elementName, true);
  return resolver.types.pointer(space, element, access);
}

function textureType(resolver: Resolver, name: Expression, text: string): WgslType {
  const { types } = resolver;
  const shape = textureShapes[text];
  if (!shape || shape.depth) {
    checkTemplateCount(resolver, name, 0);
    const texture = types.manager.texture(f32, shape ?? textureShapes.texture_2d);
    return shape ? texture : types.extra('external_texture', texture, 'handle', 'read');
  }
  if (!shape.format)
    return types.manager.texture(scalarArgument(resolver, name, "'f32', 'i32' or 'u32'", isSampled), shape);
  checkTemplateCount(resolver, name, 2);
  const [formatName, accessName] = name.templateArgs;
  const format: TexelFormat = resolveEnumerant(resolver, formatName, 'a texel format', texelFormats, isTexelFormat);
  const access = resolveEnumerant(resolver, accessName, 'an access mode', accessModes);
  if (!resolver.allows('texture_formats_tier1') && !isBaselineFormat(format))
    resolver.requireAllowed('texture_formats_tier1', formatName, `'${format}'`);
  if (access !== 'write')
    resolver.requireAllowed('readonly_and_readwrite_storage_textures', accessName, 'a storage texture that is read');
  return types.extra(
    'storage_texture',
    types.manager.texture(channelOf(format), { ...shape, format }),
    'handle',
    access,
  );
}

function resolveEnumerant<Name extends string>(
  resolver: Resolver,
  expression: Expression,
  wanted: string,
  names: readonly Name[],
  isAllowed: (name: string) => boolean = always,
): Name {
  if (expression.kind !== ExpressionKind.Name) return resolver.fail(expression, `expected ${wanted}`);
  if (declarationOf(expression)) misused(resolver, expression, meaningOf(resolver, expression), wanted);
  const text = (expression.word as Word).text as Name;
  if (!names.includes(text) || !isAllowed(text))
    resolver.fail(expression, `'${text}' is not ${wanted}`, didYouMean(text, names.filter(isAllowed)));
  checkTemplateCount(resolver, expression, 0);
  return text;
}

export function resolveSpace(resolver: Resolver, expression: Expression): AddressSpace {
  const space = resolveEnumerant(resolver, expression, 'an address space', addressSpaces);
  if (space !== 'immediate') return space;
  resolver.requireAllowed('immediate_address_space', expression, "'immediate'");
  return 'push';
}

/** The access mode that is written, or else the default of the address space. */
export function resolveAccess(resolver: Resolver, space: AddressSpace, expression: Expression | undefined): Access {
  if (!expression) return space === 'function' || space === 'private' || space === 'workgroup' ? 'read_write' : 'read';
  const access = resolveEnumerant(resolver, expression, 'an access mode', accessModes);
  if (space !== 'storage') resolver.fail(expression, "only the 'storage' address space takes an access mode");
  if (access === 'write') resolver.fail(expression, "the access mode of a storage buffer is 'read' or 'read_write'");
  return access;
}
