// An invocation may do anything to the atomics that it owns. On the shared ones it only adds, or the like.
import { expression } from './expressions.js';
import { findPlace, type Place } from './places.js';
import type { Generator, Scope } from './scope.js';
import { type Node, node, type Value, value } from './tree.js';
import { isSame, type Type, type VectorType } from './types.js';

export const commutingAtomics = ['Add', 'Min', 'Max', 'And', 'Or', 'Xor'];

const wgslForms = [
  'atomicSub(&$0, $1)',
  'atomicLoad(&$0)',
  'atomicCompareExchangeWeak(&$0, $1, $2).old_value',
  '@T(atomicCompareExchangeWeak(&$0, atomicLoad(&$0), $1).exchanged)',
];

export function atomicCall({ isWgsl }: Generator, operation: string, target: string, operand: string): string {
  return `atomic${operation}(${isWgsl ? '&' : ''}${target}, ${operand})`;
}

export function atomicValue(scope: Scope, type: Type, depth: number): Value | undefined {
  if (type.kind !== 'vector' || type.size > 1 || (type.scalar !== 'i32' && type.scalar !== 'u32')) return undefined;
  const { generator } = scope;
  const place = ownAtomic(scope, type);
  if (!place) return undefined;
  const common = [...commutingAtomics, 'Exchange'].map((name) => atomicCall(generator, name, '$0', '$1'));
  const form = generator.random.pick([...common, ...(generator.isWgsl ? wgslForms : ['atomicCompSwap($0, $1, $2)'])]);
  const operands = ['$1', '$2'].filter((each) => form.includes(each)).map(() => expression(scope, type, depth - 1));
  return value(type, form.replace('@T', type.scalar), place.path, ...operands);
}

export function atomicStore(scope: Scope, type: VectorType): Node | undefined {
  const place = scope.generator.isWgsl ? ownAtomic(scope, type) : undefined;
  return place && node('atomicStore(&$0, $1);', place.path, expression(scope, type, 1));
}

function ownAtomic(scope: Scope, type: VectorType): Place | undefined {
  const wanted: Type = scope.generator.isWgsl ? { kind: 'atomic', scalar: type.scalar } : type;
  return findPlace(scope, {
    accepts: (part) => isSame(part, wanted),
    within: ({ space, isWritable }) => isWritable && (space === 'storage' || space === 'workgroup'),
    depth: 0,
  });
}

export function contendedAtomic(scope: Scope): Node {
  const { template, type, root } = scope.generator.random.pick(scope.generator.contended);
  scope.frame.roots.add(root);
  return node(template, expression(scope, type, 1));
}
