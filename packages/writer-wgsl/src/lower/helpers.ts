// Functions that WGSL lacks, declared when they are first used. WGSL has no overloading, so each type gets its own.
import { call, type Expression, indentation } from '@shader/emit';
import type { Instruction } from '@shader/ir';
import { type NumericKind, scalarOrVector, scalarType, type Type } from '@shader/types';
import type { Writer } from '../writer.js';
import { operands } from './operands.js';

/** What the text of a helper may ask about the type of its first parameter. */
export interface HelperTypes {
  readonly type: Type;
  readonly own: string;
  /** The same shape, of another kind of 32 bits. */
  as(numeric: NumericKind): string;
}

export interface Helper {
  readonly name: string;
  /** The parameters' names, separated by spaces. */
  readonly parameters: string;
  /** Statements. The last is the expression to return. */
  readonly body: (types: HelperTypes) => string[];
}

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
    const parameters = called.parameters
      .split(' ')
      .map((parameter, index) => `${parameter}: ${types.name(parameterTypes[index])}`);
    const lines = called.body({
      type,
      own,
      as: (numeric) => types.name(scalarOrVector(scalarType(numeric, 32), type.count)),
    });
    const body = lines.map((line, index) => `${indentation}${index === lines.length - 1 ? 'return ' : ''}${line};\n`);
    declarations.add(`fn ${name}(${parameters.join(', ')}) -> ${types.name(result)} {\n${body.join('')}}`);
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
