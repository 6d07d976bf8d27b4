// The IR's inputs and outputs are scalars and vectors. A struct, array or matrix becomes a private variable of the
// author's type, and one input or output for each of its leaves; the entry point copies between the two.
//
// Built-ins are made on first use, since compilers declare many that a shader never touches.
import { Flag, type GlobalVariable, type Instruction, isZero, limits, Op, type VariableInfo } from '@shader/ir';
import { BuiltIn, builtInName } from '@shader/spirv';
import { isScalarOrVector, partOf, type StructType, type Type } from '@shader/types';
import type { Reader } from '../reader.js';
import { Decorations } from '../scan/decorations.js';
import { builtinNames } from './builtins.js';

type Direction = 'input' | 'output';

/**
 * One input or output, and the indices that lead to its place in the private variable. For a per-vertex input, they
 * follow the index of the vertex.
 */
export interface Leaf {
  readonly variable: GlobalVariable;
  readonly path: readonly number[];
}

/** What a leaf takes from the variable and the members around it. */
type Inherited = Pick<Decorations, 'flags' | 'component' | 'index' | 'interpolation' | 'sampling'>;

const undecorated = /* @__PURE__ */ new Decorations();

/** An `Input` or `Output` variable of the source, or one member of a block of built-ins. */
export class InterfaceVariable {
  readonly leaves: Leaf[] = [];
  /** The private variable, if the leaves are parts of one. */
  mirror: GlobalVariable | undefined = undefined;
  /** For a block of built-ins, its members. */
  members: InterfaceVariable[] | undefined = undefined;
  isListed = true;
  /** Where the list of the last entry point that was seen to have it starts. */
  lastList = 0;
  /** For a per-vertex input, the length of its outermost array, which each leaf keeps. */
  vertexCount = 0;
  private nextLocation = -1;

  constructor(
    private readonly reader: Reader,
    readonly direction: Direction,
    readonly type: Type,
    private readonly name: string,
    readonly decorations: Decorations,
    private readonly initial: Instruction | undefined,
  ) {}

  /** The variable that the shader's code uses. */
  pointer(): GlobalVariable {
    if (!this.isListed) this.reader.fail(`an ${this.direction} is used, but no entry point lists it`);
    if (this.members) this.reader.unsupported('this use of a whole block of built-ins');
    if (this.leaves.length === 0 && !this.mirror) {
      const { builder } = this.reader;
      const { flags } = builder;
      builder.flags = Flag.None;
      this.declare();
      builder.flags = flags;
    }
    return this.mirror ?? this.leaves[0].variable;
  }

  private declare(): void {
    const { reader, type, name, decorations } = this;
    const { builtIn } = decorations;
    if (builtIn === undefined) return this.declareLocations();
    if (type.kind === 'array' && type.length) reader.unsupported('a built-in array of specialisable length');
    const info = {
      builtin: builtinNames[builtIn] ?? reader.unsupported(`built-in ${builtInName(builtIn)}`),
      sampling: decorations.sampling,
    };
    if (builtIn !== BuiltIn.SampleMask) return this.addLeaf(type, name, [], info, decorations.flags);
    if (type.kind !== 'array' || type.count !== 1) return reader.unsupported('a sample mask of more than 32 bits');
    this.declareMirror();
    this.addLeaf(type.element, name, [0], info, decorations.flags);
  }

  private declareLocations(): void {
    const { reader, name, decorations } = this;
    let { type } = this;
    if (decorations.interpolation === 'per_vertex') {
      if (type.kind !== 'array' || type.count === 0) return reader.fail('a per-vertex input must be an array');
      this.vertexCount = type.count;
      type = type.element;
    }
    if (!isScalarOrVector(type)) this.declareMirror();
    this.flatten(type, name || (type.kind === 'struct' ? type.name : ''), [], decorations, decorations);
  }

  private declareMirror(): void {
    this.mirror = this.reader.builder.global('private', this.type, undefined, this.initial);
    this.mirror.name = this.name;
  }

  private flatten(type: Type, name: string, path: number[], own: Decorations, inherited: Inherited): void {
    this.nextLocation = own.location ?? this.nextLocation;
    if (isScalarOrVector(type)) return this.addLocation(type, name, path, inherited);
    if (type.kind === 'array' && type.length)
      this.reader.unsupported('an input or output array of specialisable length');
    const members = type.kind === 'struct' ? this.reader.structDecorations.get(type)?.members : undefined;
    for (let index = 0; index < type.count; index++) {
      this.reader.expand(1);
      const member = members?.[index] ?? undecorated;
      const partName = (type.kind === 'struct' && type.members[index].name) || String(index);
      this.flatten(partOf(type, index) as Type, name ? `${name}_${partName}` : partName, [...path, index], member, {
        flags: inherited.flags | member.flags,
        component: member.component ?? inherited.component,
        index: inherited.index,
        interpolation: member.interpolation ?? inherited.interpolation,
        sampling: member.sampling ?? inherited.sampling,
      });
    }
  }

  private addLocation(type: Type, name: string, path: number[], inherited: Inherited): void {
    const location = this.nextLocation;
    if (this.leaves.length >= limits.locations)
      this.reader.builder.fail(`a variable takes more than ${limits.locations} locations`, 'limit');
    const { component, index: blendSource, sampling, flags } = inherited;
    const { reader, vertexCount } = this;
    if (inherited.interpolation === 'per_vertex' && !vertexCount) reader.unsupported('PerVertexKHR on a member alone');
    const interpolation = vertexCount ? 'per_vertex' : inherited.interpolation;
    const held = vertexCount ? reader.builder.types.array(type, vertexCount) : type;
    this.addLeaf(
      this.mirror ? held : this.type,
      name,
      path,
      { location, component, blendSource, interpolation, sampling },
      flags,
    );
    this.nextLocation += type.bits * type.count > 128 ? 2 : 1;
  }

  private addLeaf(type: Type, name: string, path: number[], info: Partial<VariableInfo>, flags: number): void {
    const variable = this.reader.builder.global(this.direction, type, info, this.mirror ? undefined : this.initial);
    variable.name = name;
    variable.flags = flags;
    this.leaves.push({ variable, path });
  }
}

export function readInterfaceVariable(reader: Reader, direction: Direction, type: Type, initial?: Instruction): void {
  const { id, outline } = reader;
  const decorations = outline.decorations[id] ?? undecorated;
  const variable = new InterfaceVariable(reader, direction, type, outline.names[id] ?? '', decorations, initial);
  if (reader.interfaceVariables.has(id) || reader.values[id]) reader.fail(`%${id} is defined twice`);
  reader.interfaceVariables.set(id, variable);
  variable.isListed = reader.listedIds.has(id);
  if (!variable.isListed) return;
  if (type.kind === 'struct' && reader.structDecorations.get(type)?.members?.[0]?.builtIn !== undefined) {
    variable.members = splitBlock(reader, variable, type, initial);
  } else if (initial || countsUnused(decorations)) reader.values[id] = variable.pointer();
}

/** Locations link the stages, and two built-ins turn on sample shading by being listed. */
function countsUnused({ builtIn }: Decorations): boolean {
  return builtIn === undefined || builtIn === BuiltIn.SampleId || builtIn === BuiltIn.SamplePosition;
}

function splitBlock(
  reader: Reader,
  block: InterfaceVariable,
  type: StructType,
  initial?: Instruction,
): InterfaceVariable[] {
  const { builder } = reader;
  return type.members.map(({ name, type: memberType }, index) => {
    const decorations = withFlags(
      reader.structDecorations.get(type)?.members?.[index] ?? undecorated,
      block.decorations.flags,
    );
    if (memberType.depth > 1) reader.fail('a built-in cannot be nested');
    const isZeroed = initial?.op === Op.Zero;
    const value = isZeroed ? builder.zero(memberType) : initial && builder.extract(initial, index);
    const member = new InterfaceVariable(reader, block.direction, memberType, name, decorations, value);
    // A zero that only pads the block's initialiser is no write. Any other initial value is.
    if (value && (decorations.builtIn === BuiltIn.Position || !isZero(value))) member.pointer();
    return member;
  });
}

function withFlags(decorations: Decorations, flags: number): Decorations {
  if (flags === Flag.None) return decorations;
  const copy = new Decorations();
  copy.flags = flags;
  copy.include(decorations);
  return copy;
}
