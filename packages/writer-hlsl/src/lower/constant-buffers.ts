// A constant buffer keeps its members, each placed with `packoffset`. A member that HLSL cannot pack as the source
// does is declared as raw words, together with any that share a register with it, and decoded on each read.
import {
  indentation,
  binary,
  call,
  type Expression,
  literal,
  member as field,
  name,
  subscript,
  swizzle,
  toIdentifier,
  vector,
} from '@shader/emit';
import { constantIndex, type GlobalVariable, type Instruction, isBufferArray, LazyMap, rootOf } from '@shader/ir';
import {
  type Member,
  naturalMatrixLayout,
  scalarOf,
  scalarOrVector,
  type StructType,
  type Type,
  u16,
  u32,
  withoutArrays,
} from '@shader/types';
import { construct } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { type BytePlace, followIndices, loadBytes, offsetOf, partPlace, pinOffset, wholePlace } from './bytes.js';
import { reinterpret } from './conversions.js';
import { canPack, extentOf, registerSize } from './packing.js';
import { descend } from './paths.js';
import { pickBuffer } from './storage-buffers.js';

const maxRegisters = 4096;
const componentSuffixes = ['', '.y', '.z', '.w'];

/** Members that share registers, and the range of those. */
interface Cluster {
  readonly members: Member[];
  readonly first: number;
  end: number;
  isRaw: boolean;
}

/** How to read a member: by its own name, or from the words that start at a byte offset. */
export interface MemberAccess {
  readonly expression: Expression;
  readonly rawStart: number | undefined;
}

export interface ConstantBuffer {
  readonly members: readonly Member[];
  readonly clusters: readonly Cluster[];
  readonly access: Map<Member, MemberAccess>;
}

/** Lays out each constant buffer. This comes before any struct is declared, since those inside one need padding. */
export function findPackedStructs(writer: Writer, variables: readonly GlobalVariable[]): void {
  const known = new LazyMap<StructType, boolean>();
  for (const variable of variables) {
    const { space, element } = variable.type;
    if (space !== 'uniform' && space !== 'push') continue;
    writer.current = variable;
    const members = membersOf(variable);
    const clusters = clusterMembers(members, known);
    if ((clusters.at(-1)?.end ?? 0) > maxRegisters) writer.unsupported('constant buffer of more than 64 kB');
    if (members.some(({ type }) => type.kind === 'array' && type.count === 0))
      writer.unsupported('runtime-sized array in a constant buffer');
    for (const { isRaw, members: clustered } of clusters) {
      if (!isRaw) for (const { type } of clustered) markPacked(writer, type);
      else if (clustered.some(({ type }) => hasOverrideLength(type)))
        writer.unsupported('way to pack this array of specialisable length');
    }
    writer.resources.constantBuffers.set(variable, { members, clusters, access: new Map() });
    if (isBufferArray(element)) writer.requireModel(51, 'an array of constant buffers');
  }
}

function hasOverrideLength(type: Type): boolean {
  return type.kind === 'array' && (type.length !== undefined || hasOverrideLength(type.element));
}

/** A buffer that is no struct, and each element of an array of buffers, is treated as a single member. */
function membersOf({ type, name: variableName }: GlobalVariable): readonly Member[] {
  if (type.element.kind === 'struct') return type.element.members;
  const held = isBufferArray(type.element) ? withoutArrays(type.element) : type.element;
  return [{ name: variableName, type: held, offset: 0, flags: 0, ...naturalMatrixLayout }];
}

function clusterMembers(members: readonly Member[], known: LazyMap<StructType, boolean>): Cluster[] {
  const clusters: Cluster[] = [];
  let last: Cluster | undefined;
  const isOrdered = members.every((member, index) => index === 0 || members[index - 1].offset <= member.offset);
  for (const member of isOrdered ? members : members.toSorted((a, b) => a.offset - b.offset)) {
    const first = Math.floor(member.offset / registerSize);
    const end = Math.ceil((member.offset + Math.max(extentOf(member.type, member), 1)) / registerSize);
    const isRaw = !canPack(member.type, member.offset, member, known);
    if (last && first < last.end) {
      // FXC takes `packoffset` into the last register of an array or struct for an overlap.
      last.isRaw ||= isRaw || (last.members[0].type.kind !== 'scalar' && last.members[0].type.kind !== 'vector');
      last.members.push(member);
      last.end = Math.max(last.end, end);
    } else clusters.push((last = { members: [member], first, end, isRaw }));
  }
  return clusters;
}

function markPacked(writer: Writer, type: Type): void {
  const held = withoutArrays(type);
  if (held.kind !== 'struct' || writer.types.packedStructs.has(held)) return;
  writer.types.packedStructs.add(held);
  for (const member of held.members) markPacked(writer, member.type);
}

/** Declares a buffer, and gives its name and the text that goes before and after its register. */
export function declareConstantBuffer(writer: Writer, variable: GlobalVariable): [string, string, string] {
  const { namer, types } = writer;
  const { clusters, access } = writer.resources.constantBuffers.get(variable) as ConstantBuffer;
  const { element } = variable.type;
  if (isBufferArray(element)) return declareBufferArray(writer, variable, clusters[0]);

  const wanted = element.kind === 'struct' ? variable.name || element.name : `${variable.name}_block`;
  for (const { isRaw, members } of clusters) if (!isRaw) for (const { type } of members) types.name(type);
  const identifier = namer.global(wanted, 'Constants');
  // Members are global names. One that is taken gets its buffer's name in front.
  const claim = (text: string): string =>
    namer.global(text && namer.isFree(text) ? text : `${identifier}_${text || 'member'}`);
  let body = '';
  for (const { members, first, end, isRaw } of clusters) {
    if (isRaw) {
      const words = claim(`${toIdentifier(members[0].name) || 'member'}_words`);
      body += `${indentation}uint4 ${words}[${end - first}] : packoffset(c${first});\n`;
      for (const member of members) access.set(member, { expression: name(words), rawStart: first * registerSize });
      continue;
    }
    for (const member of members) {
      const memberName = claim(toIdentifier(member.name));
      const component = componentSuffixes[(member.offset % registerSize) / 4];
      body += `${indentation}${types.memberDeclaration(member, memberName)} : packoffset(c${Math.floor(member.offset / registerSize)}${component});\n`;
      access.set(member, { expression: name(memberName), rawStart: undefined });
    }
  }
  return [identifier, `cbuffer ${identifier}`, ` {\n${body}};`];
}

function declareBufferArray(
  writer: Writer,
  variable: GlobalVariable,
  { members, end, isRaw }: Cluster,
): [string, string, string] {
  const { namer, types } = writer;
  let typeName: string;
  if (isRaw) {
    typeName = namer.global('Words');
    writer.declarations.add(`struct ${typeName} {\n${indentation}uint4 words[${end}];\n};`);
  } else typeName = types.name(members[0].type);
  const identifier = namer.global(variable.name, 'constants');
  writer.emitter.bind(variable, name(identifier));
  return [identifier, `ConstantBuffer<${typeName}> ${identifier}${types.dimensions(variable.type.element)}`, ';'];
}

export function loadConstant(writer: Writer, pointer: Instruction): Expression {
  const root = rootOf(pointer) as GlobalVariable;
  const { members, clusters, access } = writer.resources.constantBuffers.get(root) as ConstantBuffer;
  const indices = pointer === root ? [] : pointer.args;
  const type = root.type.element;
  const read = (member: Member, start: number): Expression =>
    readMember(writer, member, access.get(member) as MemberAccess, indices, start);
  if (type.kind === 'struct') {
    if (pointer !== root) return read(members[constantIndex(indices[1]) as number], 2);
    return construct(
      writer,
      type,
      members.map((member) => read(member, 0)),
    );
  }
  if (!isBufferArray(type)) return read(members[0], 1);
  const [buffer, , position] = pickBuffer(writer, pointer);
  const element = clusters[0].isRaw
    ? { expression: field(buffer, 'words'), rawStart: 0 }
    : { expression: buffer, rawStart: undefined };
  return readMember(writer, members[0], element, indices, position);
}

function readMember(
  writer: Writer,
  member: Member,
  { expression, rawStart }: MemberAccess,
  indices: readonly Instruction[],
  start: number,
): Expression {
  if (rawStart === undefined) return descend(writer, expression, member.type, indices, start);
  const place = wholePlace({ buffer: expression, load: loadWords }, member.type, member.offset - rawStart, member);
  return loadBytes(writer, followIndices(writer, place, indices, start));
}

/** Decodes a scalar or a vector. */
function loadWords(writer: Writer, whole: BytePlace): Expression {
  const place = pinOffset(writer, whole);
  const { type, offset, dynamicOffset, source } = place;
  if (type.bits === 16) {
    if (type.kind === 'scalar') return loadHalfWord(writer, place);
    return vector(
      writer.types.name(type),
      Array.from({ length: type.count }, (_, index) => loadHalfWord(writer, partPlace(place, index))),
    );
  }
  const count = (type.count * type.bits) / 32;
  const wordsType = scalarOrVector(u32, count);
  const first = (offset % registerSize) / 4;
  const steps = Array.from({ length: count }, (_, index) => index);
  if (!dynamicOffset && first + count <= 4) {
    const register = subscript(source.buffer, literal(String(Math.floor(offset / registerSize))));
    return reinterpret(
      writer,
      count === 4
        ? register
        : swizzle(
            register,
            steps.map((index) => first + index),
          ),
      wordsType,
      type,
    );
  }
  const words = steps.map((index) => wordAt({ ...place, offset: offset + index * 4 }));
  return reinterpret(writer, count === 1 ? words[0] : vector(`uint${count}`, words), wordsType, type);
}

function wordAt(place: BytePlace): Expression {
  const { source, offset } = place;
  if (!place.dynamicOffset) {
    return swizzle(subscript(source.buffer, literal(String(Math.floor(offset / registerSize)))), [
      (offset % registerSize) >> 2,
    ]);
  }
  const at = offsetOf(place);
  const register = subscript(source.buffer, binary(at, '/', literal('16u')));
  return subscript(register, binary(binary(at, '/', literal('4u')), '%', literal('4u')));
}

function loadHalfWord(writer: Writer, place: BytePlace): Expression {
  const shift = place.dynamicOffset
    ? binary(binary(offsetOf(place), '&', literal('2u')), '*', literal('8u'))
    : literal(`${(place.offset & 2) * 8}u`);
  return reinterpret(
    writer,
    call(writer.types.name(u16), binary(wordAt(place), '>>', shift)),
    u16,
    scalarOf(place.type),
  );
}
