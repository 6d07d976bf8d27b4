// An entry point's attributes, its inputs and outputs, and the rules on what it reaches.
import {
  Flag,
  type GlobalVariable,
  type Instruction,
  type Mode,
  type Note,
  type ShaderFunction,
  type Stage,
} from '@shader/ir';
import type { Type } from '@shader/types';
import type { Span } from '../source.js';
import type { Attribute, Declaration, Expression } from '../syntax/ast.js';
import { type Attributes, collectAttributes, integerArgument, isPowerOfTwo } from './attributes.js';
import { builtinValues, type IoAttributes, ioAttributeNames, resolveIoAttributes } from './io-attributes.js';
import type { FunctionInfo, StageLimit } from './meaning.js';
import type { Resolver } from './resolver.js';
import { checkDistinctLocations } from './structs.js';
import { converts, type WgslType } from './types.js';
import { Phase } from './value.js';

/** One scalar, vector or array of clip distances that a stage takes or gives. */
export interface Port {
  readonly name: string;
  readonly type: Type;
  readonly io: IoAttributes;
}

export interface EntryInterface {
  readonly stage: Stage;
  /** For each parameter, its type and its ports. */
  readonly parameters: readonly { readonly type: Type; readonly ports: readonly Port[] }[];
  /** Filled in when the parameters are loaded. */
  readonly inputs: GlobalVariable[];
  readonly outputs: readonly GlobalVariable[];
  readonly workgroupSize: readonly Instruction[];
  readonly subgroupSize: Instruction | undefined;
  readonly modes: readonly Mode[];
}

/** Gives undefined if the function is no entry point. */
export function resolveEntryPoint(
  resolver: Resolver,
  info: FunctionInfo,
  attributes: Attributes,
): EntryInterface | undefined {
  const { declaration, parameterTypes, returnType } = info;
  const { vertex, fragment, compute, workgroup_size: workgroupSize, subgroup_size: subgroupSize } = attributes;
  const first = vertex ?? fragment ?? compute;
  const second = vertex ? (fragment ?? compute) : fragment && compute;
  if (second) resolver.fail(second, 'a function can be the entry point of only one stage');
  const size = workgroupSize ?? subgroupSize;
  if (size && !compute) resolver.fail(size, `'@${size.name}' applies only to a compute entry point`);
  if (!first) return undefined;
  const stage = (info.stage = first.name as Stage);
  if (compute && !workgroupSize) resolver.fail(declaration, "a compute entry point needs '@workgroup_size'");

  const parameters = (declaration.parts as Declaration[]).map((parameter, index) => ({
    type: parameterTypes[index] as Type,
    ports: portsOf(resolver, parameter.attributes, parameterTypes[index], parameter.word.text, parameter),
  }));
  const results = returnType
    ? portsOf(resolver, declaration.returnAttributes, returnType, '', declaration.type as Expression)
    : [];
  const inputs: Port[] = [];
  for (const { ports } of parameters) for (const port of ports) inputs.push(port);
  checkPorts(resolver, inputs, stage, 'input');
  checkPorts(resolver, results, stage, 'output');
  if (vertex && !results.some(({ io }) => io.builtin === 'position'))
    resolver.fail(declaration, "a vertex entry point must return '@builtin(position)'");
  return {
    stage,
    parameters,
    inputs: [],
    workgroupSize: workgroupSize ? resolveWorkgroupSize(resolver, workgroupSize) : [],
    subgroupSize: subgroupSize && resolveSubgroupSize(resolver, subgroupSize),
    outputs: results.map((port) => declarePort(resolver, port, stage, 'output')),
    modes: results.map(({ io }) => io.depthMode).filter((mode) => mode !== undefined),
  };
}

function portsOf(resolver: Resolver, list: readonly Attribute[], type: WgslType, name: string, span: Span): Port[] {
  const attributes = collectAttributes(resolver, list, ioAttributeNames, 'a parameter or a result');
  if (attributes.blend_src) resolver.fail(attributes.blend_src, "'@blend_src' applies only to a member");
  const io = resolveIoAttributes(resolver, attributes, type, span);
  if (type.kind !== 'struct') return [{ name: name || (io.builtin ?? 'result'), type: type as Type, io }];
  const memberIo = resolver.memberIo.get(type) as readonly IoAttributes[];
  return type.members.map((member, index) => ({ name: member.name, type: member.type, io: memberIo[index] }));
}

function checkPorts(resolver: Resolver, ports: readonly Port[], stage: Stage, direction: 'input' | 'output'): void {
  for (const { type, io } of ports) {
    const { builtin, location, span } = io;
    if ((builtin !== undefined) === location >= 0)
      resolver.fail(span, `an entry point's ${direction} needs either '@builtin' or '@location'`);
    if (builtin) {
      const { readIn, writtenIn } = builtinValues[builtin];
      if (!(direction === 'input' ? readIn : writtenIn).includes(stage[0]))
        resolver.fail(span, `'${builtin}' is no ${direction} of the ${stage} stage`);
      continue;
    }
    if (stage === 'compute') resolver.fail(span, "a compute entry point cannot use '@location'");
    if (io.blendSource >= 0 && (stage !== 'fragment' || direction !== 'output'))
      resolver.fail(span, "'@blend_src' applies only to a fragment's output");
    if (isInterpolated(stage, direction) && type.numeric !== 'float' && io.interpolation !== 'flat')
      resolver.fail(span, "an integer that passes between stages needs '@interpolate(flat)'");
  }
  checkDistinctLocations(
    resolver,
    ports.map(({ io }) => io),
  );
}

function isInterpolated(stage: Stage, direction: 'input' | 'output'): boolean {
  return stage === (direction === 'input' ? 'fragment' : 'vertex');
}

export function declarePort(
  resolver: Resolver,
  { name, type, io }: Port,
  stage: Stage,
  direction: 'input' | 'output',
): GlobalVariable {
  const { builder } = resolver;
  const interpolates = isInterpolated(stage, direction);
  builder.position = io.span.start;
  const variable = builder.global(direction, type, {
    builtin: io.builtin as GlobalVariable['data']['builtin'],
    location: io.location,
    blendSource: Math.max(io.blendSource, 0),
    interpolation: interpolates ? io.interpolation : undefined,
    sampling: interpolates ? io.sampling : undefined,
  });
  variable.name = name;
  if (io.isInvariant && direction === 'output') variable.flags = Flag.Invariant;
  return variable;
}

function resolveWorkgroupSize(resolver: Resolver, attribute: Attribute): Instruction[] {
  const values = attribute.args.map((argument) => integerArgument(resolver, attribute, argument, Phase.Override));
  const type = resolver.types.concrete(
    values.reduce((common, { type }) => (converts(common, type) ? type : common), values[0].type),
  );
  const sizes = attribute.args.map((argument, index) => {
    const size = resolver.convert(values[index], type, argument, 'like the others, this size');
    if (size.constant !== undefined && (size.constant as number) < 1)
      resolver.fail(argument, 'a workgroup size must be at least 1');
    return resolver.instructionOf(size);
  });
  while (sizes.length < 3) sizes.push(resolver.builder.u32(1));
  return sizes;
}

function resolveSubgroupSize(resolver: Resolver, attribute: Attribute): Instruction {
  const [argument] = attribute.args;
  resolver.requireEnabled('subgroup_size_control', attribute, "'@subgroup_size'");
  const size = resolver.concretize(integerArgument(resolver, attribute, argument, Phase.Override), argument);
  if (size.constant !== undefined && !isPowerOfTwo(size.constant as number))
    resolver.fail(argument, 'a subgroup size must be a power of two');
  return resolver.instructionOf(size);
}

/** Checks what the entry point reaches, now that its body is known, and adds it to the module. */
export function finishEntryPoint(resolver: Resolver, info: FunctionInfo, entry: EntryInterface): void {
  const { stage, inputs, outputs, workgroupSize, subgroupSize, modes } = entry;
  const { word, start } = info.declaration;
  const limit = info.stageLimits[stage];
  if (limit) reportStageLimit(resolver, limit, stage);
  if (resolver.sharesPlaces) checkResources(resolver, info);
  resolver.builder.position = start;
  resolver.builder.entryPoint({
    name: word.text,
    stage,
    function: info.built as ShaderFunction,
    inputs,
    outputs,
    workgroupSize,
    subgroupSize,
    modes,
  });
}

function reportStageLimit(resolver: Resolver, limit: StageLimit, stage: Stage): never {
  const notes: Note[] = [];
  for (; limit.via; limit = limit.via) notes.push(resolver.source.note('it is reached through this call', limit.span));
  return resolver.fail(limit.span, `${limit.what} cannot be used in the ${stage} stage`, notes.reverse());
}

/** No two resources of an entry point may share a binding, and it may have only one immediate variable. */
function checkResources(resolver: Resolver, info: FunctionInfo): void {
  const reached = new Set([info]);
  const slots = new Map<string, Declaration>();
  for (const { callees, globals } of reached) {
    for (const callee of callees) reached.add(callee);
    for (const global of globals) {
      const { type, data } = global.meaning?.value?.instruction as GlobalVariable;
      if (data.group < 0 && type.space !== 'push') continue;
      const slot = data.group < 0 ? 'immediate data' : `group ${data.group}, binding ${data.binding}`;
      const other = slots.get(slot) ?? global;
      if (other !== global) {
        const message = `'${info.declaration.word.text}' uses both '${other.word.text}' and '${global.word.text}' as ${slot}`;
        resolver.fail(global, message, [resolver.source.note(`'${other.word.text}' is declared here`, other)]);
      }
      slots.set(slot, global);
    }
  }
}
