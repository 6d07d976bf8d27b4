// Functions that a target lacks, which a writer declares when they are first used.
import { indentation } from './statement.js';

/** `Types` is what a writer tells a helper's text about the type of its first parameter. */
export interface Helper<Types> {
  readonly name: string;
  /** The parameters' names, separated by spaces. */
  readonly parameters: string;
  /** Statements. The last is the expression to return. */
  readonly body: (types: Types) => string[];
}

/** A helper's parameters, each declared by its name and position. */
export function helperParameters<Types>(
  { parameters }: Helper<Types>,
  declare: (name: string, index: number) => string,
): string {
  return parameters.split(' ').map(declare).join(', ');
}

/** A helper's body in its braces. */
export function helperBody<Types>({ body }: Helper<Types>, types: Types): string {
  const lines = body(types);
  const last = lines.length - 1;
  return `{\n${lines.map((line, index) => `${indentation}${index === last ? 'return ' : ''}${line};\n`).join('')}}`;
}
