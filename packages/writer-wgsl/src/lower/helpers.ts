// Functions that WGSL lacks, declared when they are first used. WGSL has no overloading, so each type gets its own.
import { call, type Expression, type Helper as SharedHelper, helperBody, helperParameters } from '@shader/emit';
import type { Instruction } from '@shader/ir';
import { type NumericKind, scalarOrVector, scalarType, type Type } from '@shader/types';
import { withShortLocals } from '../print/minify.js';
import type { Writer } from '../writer.js';
import { operands } from './operands.js';

/** What the text of a helper may ask about the type of its first parameter. */
export interface HelperTypes {
  readonly type: Type;
  readonly own: string;
  /** The same shape, of another kind of 32 bits. */
  as(numeric: NumericKind): string;
}

export type Helper = SharedHelper<HelperTypes>;

export function callHelper(
  writer: Writer,
  called: Helper,
  result: Type,
  parameterTypes: readonly Type[],
  args: Expression[],
): Expression {
  const { types, declarations } = writer;
  const [type] = parameterTypes;
  const own = types.name(type);
  const identifier = declarations.once(`${called.name}_${own}`, () => {
    const name = writer.namer.global(`${called.name}_${own}`);
    const parameters = helperParameters(called, (each, index) => `${each}: ${types.name(parameterTypes[index])}`);
    const as = (numeric: NumericKind): string => types.name(scalarOrVector(scalarType(numeric, 32), type.count));
    const text = `(${parameters}) -> ${types.name(result)} ${helperBody(called, { type, own, as })}`;
    declarations.add(`fn ${name}${writer.options.minify ? withShortLocals(text) : text}`);
    return name;
  });
  writer.helperCalls++;
  return call(identifier, ...args);
}

/** Lowers an instruction to a call of a helper on its operands. */
export function lowerToHelper(writer: Writer, { type, args }: Instruction, called: Helper): Expression {
  return callHelper(
    writer,
    called,
    type,
    args.map((arg) => arg.type),
    operands(writer, args),
  );
}
