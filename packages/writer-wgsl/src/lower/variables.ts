// The private and workgroup variables of the module.
import { type Expression, name } from '@shader/emit';
import { type GlobalVariable, isZero } from '@shader/ir';
import { holdsSpecialFloat } from '../print/literals.js';
import { interfaceName } from '../print/names.js';
import type { Writer } from '../writer.js';
import { isEarly } from './operands.js';

/** Declares a private variable, or the private copy of an input or output, unless that has been done. */
export function declarePrivate(writer: Writer, variable: GlobalVariable): Expression {
  const { declarations, emitter } = writer;
  const declare = (): string => {
    const [initial] = variable.args;
    const type = writer.types.name(variable.type.element);
    const value = initial && !isZero(initial) ? emitter.value(initial) : undefined;
    const isLate = value && (!isEarly(writer, initial) || holdsSpecialFloat(writer, initial));
    const identifier = writer.namer.global(
      interfaceName(variable),
      variable.data.location < 0 ? 'global' : variable.type.space,
    );
    declarations.add(`var<private> ${identifier}: ${type}${value && !isLate ? ` = ${value.text}` : ''};`, 'variable');
    if (isLate) writer.lateInitializers.push(`${identifier} = ${value.text}`);
    return identifier;
  };
  const text = name(declarations.once(`variable ${variable.id}`, declare));
  emitter.bind(variable, text);
  return text;
}

export function declareWorkgroup(writer: Writer, variable: GlobalVariable): void {
  const { types, resources } = writer;
  const { element } = variable.type;
  if (variable.args.length > 0 && !isZero(variable.args[0]))
    writer.unsupported('initial value for workgroup memory other than zero');
  // The host cannot see this memory, so only atomics change its types.
  const atomics = writer.survey.atomics.get(variable);
  const stored = (resources.stored[variable.id] = atomics && writer.layouts.of(element, atomics));
  if (stored?.isPossible === false) writer.unsupported('way to lay out this workgroup memory as the source does');
  const type = stored ? types.storedName(stored) : types.name(element);
  const identifier = writer.namer.global(variable.name, 'shared_data');
  writer.declarations.add(`var<workgroup> ${identifier}: ${type};`, 'variable');
  writer.emitter.bind(variable, name(identifier));
}
