import { alignOf, type MemberInit, roundUp, sizeOf, type StructType, type Type } from '@shader/types';
import { wgslLimits } from '../limits.js';
import type { Declaration, Expression, Word } from '../syntax/ast.js';
import type { AttributeName } from '../syntax/attribute-forms.js';
import { type Attributes, collectAttributes, isPowerOfTwo, numberArgument } from './attributes.js';
import { type IoAttributes, ioAttributeNames, resolveIoAttributes } from './io-attributes.js';
import type { Resolver } from './resolver.js';
import { resolveType } from './type-expressions.js';
import { checkTypeLimits, contentsOf, Holds, isPlain } from './type-traits.js';
import { typeName } from './types.js';

const memberAttributeNames: readonly AttributeName[] = [...ioAttributeNames, 'align', 'size'];

export function resolveStruct(resolver: Resolver, declaration: Declaration): StructType {
  const parts = declaration.parts as Declaration[];
  if (parts.length > wgslLimits.members)
    resolver.source.exceed(declaration, `a struct may have at most ${wgslLimits.members} members`);
  const seen = new Map<Word, Declaration>();
  const members: MemberInit[] = [];
  const io: IoAttributes[] = [];
  let end = 0;
  let structAlignment = 1;
  for (const part of parts) {
    const first = seen.get(part.word);
    if (first)
      resolver.fail(part, `'${part.word.text}' is declared twice`, [
        resolver.source.note('it is first declared here', first),
      ]);
    seen.set(part.word, part);
    const type = memberType(resolver, part, members.length === parts.length - 1);
    const attributes = collectAttributes(resolver, part.attributes, memberAttributeNames, 'a member');
    const alignment = memberAlignment(resolver, attributes, type);
    const offset = roundUp(end, alignment);
    end = offset + memberSize(resolver, attributes, type);
    structAlignment = Math.max(structAlignment, alignment);
    members.push({ name: part.word.text, type, offset });
    io.push(resolveIoAttributes(resolver, attributes, type, part));
  }
  const layout = { size: roundUp(end, structAlignment), alignment: structAlignment };
  const struct = resolver.builder.types.struct(declaration.word.text, members, layout);
  checkTypeLimits(resolver, struct, declaration);
  checkLocations(resolver, struct, io);
  resolver.memberIo.set(struct, io);
  return struct;
}

function memberType(resolver: Resolver, member: Declaration, isLast: boolean): Type {
  const span = member.type as Expression;
  const type = resolveType(resolver, span);
  if (!isPlain(type) || contentsOf(resolver, type) & Holds.OverrideArray)
    return resolver.fail(span, `a member cannot be of type '${typeName(type)}'`);
  if (contentsOf(resolver, type) & Holds.RuntimeArray && !(isLast && type.kind === 'array')) {
    resolver.fail(span, 'a runtime-sized array can only be the last member of a struct that is in no other');
  }
  return type;
}

function memberAlignment(resolver: Resolver, { align }: Attributes, type: Type): number {
  if (!align) return alignOf(type);
  const alignment = numberArgument(resolver, align, alignOf(type));
  return isPowerOfTwo(alignment)
    ? alignment
    : resolver.fail(align, `an alignment must be a power of two, not ${alignment}`);
}

function memberSize(resolver: Resolver, { size }: Attributes, type: Type): number {
  if (!size) return sizeOf(type);
  if (contentsOf(resolver, type) & Holds.RuntimeArray)
    resolver.fail(size, "'@size' does not apply to a runtime-sized array");
  return numberArgument(resolver, size, sizeOf(type));
}

function checkLocations(resolver: Resolver, { members }: StructType, io: readonly IoAttributes[]): void {
  const located = io.filter(({ location }) => location >= 0);
  const blended = located.find(({ blendSource }) => blendSource >= 0);
  if (!blended) return checkDistinctLocations(resolver, located);
  const isPair =
    located.length === 2 && located.every(({ location, blendSource }) => location === 0 && blendSource >= 0);
  if (!isPair || located[0].blendSource === located[1].blendSource) {
    resolver.fail(
      blended.span,
      "dual-source blending needs just two members with locations: '@location(0)' with '@blend_src(0)' and with '@blend_src(1)'",
    );
  }
  if (members[io.indexOf(located[0])].type !== members[io.indexOf(located[1])].type)
    resolver.fail(located[1].span, 'both sources of dual-source blending must be of one type');
}

export function checkDistinctLocations(resolver: Resolver, io: readonly IoAttributes[]): void {
  if (io.length < 2) return;
  const taken = new Map<number | string, IoAttributes>();
  for (const each of io) {
    const slot = each.builtin ?? each.location;
    const first = each.blendSource < 0 && taken.get(slot);
    if (first)
      resolver.fail(each.span, `${each.builtin ? `'${slot}'` : `location ${slot}`} is used twice`, [
        resolver.source.note('it is first used here', first.span),
      ]);
    taken.set(slot, each);
  }
}
