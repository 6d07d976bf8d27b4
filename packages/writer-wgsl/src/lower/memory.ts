// Loads and stores. Where memory is declared with other types than its values have, they go part by part.
import {
  addElementLoop,
  call,
  closed,
  componentRange,
  countParts,
  type Expression,
  needsLoop,
  subscript,
  unary,
} from '@shader/emit';
import { type GlobalVariable, rootOf, spaceOf } from '@shader/ir';
import { scalarOf } from '@shader/types';
import type { Writer } from '../writer.js';
import { storePointSize } from './builtins.js';
import { addSwitch, construct, indexText, partText } from './composites.js';
import type { Lowering } from './operands.js';
import { partAt, type Place, placeOf, plainPlace } from './places.js';
import { broadcast, isWorkgroupAddress, uniformLoad } from './uniform-loads.js';

export const lowerLoad: Lowering = (writer, instruction) => {
  const [pointer] = instruction.args;
  const loaded = placeOf(writer, pointer, 'repeatable');
  const isUniform = writer.survey.uniformLoads.has(instruction);
  if (isUniform && loaded.type.kind === 'scalar' && !isWorkgroupAddress(pointer))
    return broadcast(writer, loaded.type, load(writer, loaded, false));
  return load(writer, loaded, isUniform);
};

function load(writer: Writer, loaded: Place, isUniform: boolean): Expression {
  const { text, type, stored, components, picked } = loaded;
  if (isUniform && (!stored || (stored.isAtomic && type.kind === 'scalar'))) return uniformLoad(text);
  if (isUniform && stored?.matrix) return load(writer, { ...loaded, text: writer.let(uniformLoad(text)) }, false);
  if (!stored) return text;
  if (components) {
    const parts = components.map((each) => load(writer, plainPlace(each, scalarOf(type)), isUniform));
    const whole = construct(writer, stored.type, parts);
    return picked === undefined ? whole : subscript(whole, indexText(picked));
  }
  if (type.kind === 'scalar') return call('atomicLoad', unary('&', text));
  if (picked !== undefined && !stored.isTransposed)
    return componentRange(subscript(text, indexText(picked)), 0, type.count);
  if (isJustTransposed(loaded)) {
    const transposed = call('transpose', text);
    transposed.operator = 'transpose';
    transposed.left = text;
    return transposed;
  }
  if (!needsLoop(type))
    return construct(
      writer,
      type,
      partsOf(writer, loaded).map((part) => load(writer, part, isUniform)),
    );
  const array = writer.emitter.temporary(type);
  addElementLoop(writer, type, (index) =>
    writer.emitter.assign(subscript(array, index), load(writer, partAt(writer, loaded, index), isUniform)),
  );
  return array;
}

/** What a loaded matrix is the transpose of, if it is row-major. */
export function transposedOperand({ operator, left }: Expression): Expression | undefined {
  return operator === 'transpose' ? left : undefined;
}

function isJustTransposed({ type, stored }: Place): boolean {
  if (type.kind !== 'matrix' || !stored?.isTransposed) return false;
  return stored.matrix?.element.count === type.count;
}

export const lowerStore: Lowering = (writer, { args: [pointer, value] }) => {
  const { emitter } = writer;
  if (spaceOf(pointer) === 'output' && (rootOf(pointer) as GlobalVariable).data.builtin === 'point_size')
    return storePointSize(writer, pointer, value);
  const target = placeOf(writer, pointer, 'snapshot');
  const isOneStore =
    !target.stored || (target.type.kind === 'scalar' && !target.components) || isJustTransposed(target);
  store(writer, target, isOneStore ? emitter.value(value) : emitter.snapshot(value));
  return undefined;
};

function store(writer: Writer, target: Place, value: Expression): void {
  const { emitter } = writer;
  const { text, type, components, picked } = target;
  if (!target.stored) emitter.assign(text, value, type);
  else if (components && picked !== undefined) storeComponent(writer, components, indexText(picked), value);
  else if (type.kind === 'scalar') emitter.add(call('atomicStore', unary('&', text), value).text);
  else if (isJustTransposed(target)) emitter.assign(text, transposedOperand(value) ?? call('transpose', value));
  else if (needsLoop(type))
    addElementLoop(writer, type, (index) => store(writer, partAt(writer, target, index), subscript(value, index)));
  else partsOf(writer, target).forEach((part, index) => store(writer, part, partText(writer, value, type, index)));
}

function storeComponent(writer: Writer, components: readonly Expression[], index: Expression, value: Expression): void {
  addSwitch(writer, index, components.length, (each) => writer.emitter.assign(components[each], value));
}

function partsOf(writer: Writer, whole: Place): Place[] {
  return Array.from({ length: countParts(writer, whole.type) }, (_, index) => partAt(writer, whole, index));
}

export const lowerArrayLength: Lowering = (writer, { args }) =>
  closed(`arrayLength(&${placeOf(writer, args[0]).text.text})`);
