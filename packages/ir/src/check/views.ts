// Rules for buffer views. Each gives the result's type, or undefined if the operands do not fit.
import { i32, type Type, u16, u32 } from '@shader/types';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { LazyMap } from '../lazy.js';
import { spaceOf } from '../values.js';
import type { Operands, RuleContext } from './context.js';
import { checkTypeDepth } from './declarations.js';
import { hasLayout } from './layout.js';

/** Whether a type points to what can be viewed: tightly packed words or half words, in a space that has layouts. */
export function pointsToWords(type: Type): boolean {
  if (type.kind !== 'pointer' || type.element.kind !== 'array') return false;
  const { element, stride } = type.element;
  return (element === u32 ? stride === 4 : element === u16 && stride === 2) && canHoldViews(type.space);
}

function canHoldViews(space: string): boolean {
  return space === 'storage' || space === 'uniform' || space === 'workgroup';
}

/** Whether a pointer leads into a view, or into a parameter that may be given one. */
export function mayBeInView(pointer: Instruction): boolean {
  const { op } = pointer.op === Op.Access ? pointer.args[0] : pointer;
  return op === Op.BufferView || (op === Op.Parameter && canHoldViews(spaceOf(pointer)));
}

function isBuffer({ op, type, args }: Instruction): boolean {
  return pointsToWords(type) && (op === Op.BufferView ? args.length === 1 : op !== Op.Access);
}

export function bufferViewType(context: RuleContext, args: Operands, type: Type | undefined): Type | undefined {
  if (args.length < 1 || args.length > 3 || !isBuffer(args[0])) return undefined;
  if (type?.kind !== 'pointer' || type.space !== spaceOf(args[0])) return undefined;
  if (args.length === 1) return pointsToWords(type) ? type : undefined;
  if (!args.every((arg, index) => index === 0 || arg.type === u32 || arg.type === i32)) return undefined;
  if (args.length === 3 && type.element.isData) return undefined;
  checkTypeDepth(context, type.element);
  return hasLayout(context, type.element, new LazyMap()) ? type : undefined;
}

export function bufferLengthType(args: Operands): Type | undefined {
  return args.length === 1 && isBuffer(args[0]) ? u32 : undefined;
}
