// Applies the signatures in the table of operations.
import {
  bool,
  f32,
  i32,
  isInteger,
  isScalarOrVector,
  scalarOf,
  scalarOrVector,
  type Type,
  u32,
  vectorType,
  voidType,
} from '@shader/types';
import { Domain } from '../enums.js';
import type { Operation } from '../operations.js';
import type { Operands } from './context.js';

/** The result of an operation on these operands, or undefined if its signature does not take them. */
export function applySignature({ signature, domain }: Operation, args: Operands): Type | undefined {
  if (args.length !== signature.length - 2) return undefined;
  const first = args.length > 0 ? args[0].type : voidType;
  if (!isInDomain(first, domain)) return undefined;
  for (let index = 0; index < args.length; index++) {
    if (!matches(signature[index], args[index].type, first)) return undefined;
  }
  return typeFor(signature[args.length + 1], first);
}

function isInDomain(type: Type, domain: Domain): boolean {
  const { numeric, kind } = type;
  switch (domain) {
    case Domain.None:
      return true;
    case Domain.Any:
      return isScalarOrVector(type);
    case Domain.Boolean:
      return numeric === 'bool';
    case Domain.Integer:
      return isInteger(type);
    case Domain.Float:
      return numeric === 'float' && kind !== 'matrix';
    case Domain.Number:
      return numeric !== 'bool' && isScalarOrVector(type);
    case Domain.Bits:
      return numeric === 'bool' || isInteger(type);
    case Domain.NumberVector:
      return numeric !== 'bool' && kind === 'vector';
    case Domain.FloatTriple:
      return numeric === 'float' && kind === 'vector' && type.count === 3;
    case Domain.FloatComposite:
      return numeric === 'float' && kind !== 'scalar';
    case Domain.SquareMatrix:
      return type.kind === 'matrix' && type.count === type.element.count;
  }
}

function matches(letter: string, type: Type, first: Type): boolean {
  if (letter === 'T') return type === first;
  if (letter === 'I') return isInteger(type) && type.count === first.count;
  if (letter === 'i') return isInteger(type) && type.count === 1;
  return type === typeFor(letter, first);
}

function typeFor(letter: string, first: Type): Type {
  switch (letter) {
    case 'T':
      return first;
    case 'S':
      return scalarOf(first);
    case 'B':
      return scalarOrVector(bool, first.count);
    case 'E':
      return scalarOrVector(i32, first.count);
    case 'b':
      return bool;
    case 'u':
      return u32;
    case 'U':
      return vectorType(u32, 4);
    case 'v':
      return voidType;
    default:
      return vectorType(f32, Number(letter));
  }
}
