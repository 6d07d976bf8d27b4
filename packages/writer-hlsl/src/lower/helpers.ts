// Functions that HLSL lacks, declared when they are first used. Each is one name, overloaded by type.
import { call, type Expression, type Helper as SharedHelper, helperBody, helperParameters } from '@shader/emit';
import type { Instruction } from '@shader/ir';
import { isScalarOrVector, type NumericKind, scalarOf, type Type, withNumeric } from '@shader/types';
import type { Writer } from '../writer.js';

/** What the text of a helper may ask about the type of its first parameter. */
export class HelperTypes {
  constructor(
    private readonly writer: Writer,
    readonly type: Type,
  ) {}

  /** The type itself, and its scalar. */
  get own(): string {
    return this.writer.types.name(this.type);
  }

  get scalar(): string {
    return this.writer.types.name(scalarOf(this.type));
  }

  /** The same shape, of another kind. */
  as(numeric: NumericKind): string {
    return this.writer.types.name(withNumeric(this.type, numeric));
  }

  /** A choice by component. DXC's `?:` takes only scalars, and FXC has nothing else. */
  select(condition: string, ifTrue: string, ifFalse: string): string {
    const isVector = isScalarOrVector(this.type) && this.type.count > 1;
    return isVector && !this.writer.isFxc
      ? `select(${condition}, ${ifTrue}, ${ifFalse})`
      : `(${condition} ? ${ifTrue} : ${ifFalse})`;
  }
}

export type Helper = SharedHelper<HelperTypes>;

export function helper(name: string, parameters: string, body: Helper['body']): Helper {
  return { name, parameters, body };
}

export function callHelper(
  writer: Writer,
  called: Helper,
  result: Type,
  parameterTypes: readonly Type[],
  args: Expression[],
): Expression {
  const { types } = writer;
  const name = writer.declarations.once(`helper ${called.name}`, () => writer.namer.global(called.name));
  writer.declarations.once(`${name} ${parameterTypes.map(({ id }) => id).join()}`, () => {
    const parameters = helperParameters(called, (each, index) => types.declaration(parameterTypes[index], each));
    const body = helperBody(called, new HelperTypes(writer, parameterTypes[0]));
    writer.declarations.add(`${types.name(result)} ${name}(${parameters}) ${body}`);
    return name;
  });
  return call(name, ...args);
}

/** Lowers an instruction to a call of a helper on its operands. */
export function lowerToHelper(writer: Writer, { type, args }: Instruction, called: Helper): Expression {
  return callHelper(
    writer,
    called,
    type,
    args.map((arg) => arg.type),
    args.map((arg) => writer.exact(arg)),
  );
}
