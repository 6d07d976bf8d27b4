import { builtinTypes } from './builtin.js';
import { alignOf, roundUp, sizeOf, strideOf } from './layout.js';
import {
  type AddressSpace,
  type ArrayType,
  type AtomicType,
  type CombinedType,
  type LengthValue,
  type Member,
  type PointerType,
  type ScalarType,
  type StructType,
  type TextureShape,
  type TextureType,
  type Type,
  TypeRecord,
} from './type.js';

/** A struct member as a caller gives it. A member without an offset has no layout. */
export type MemberInit = Pick<Member, 'name' | 'type'> & Partial<Member>;

/** The arrays of one element type that a list search serves before a map takes over. */
const shortListLength = 16;
/** Most modules have fewer types of their own. */
const usualCount = 32;

/**
 * Makes a module's types, each once. Structs are the exception: every call makes a new one, since look-alikes may
 * differ in name and layout.
 */
export class TypeManager {
  private readonly own: Type[] = [];
  private readonly firstId: number;
  /** For each type's id, the types built directly on it. These lists are short, so a search beats making a key. */
  private readonly derived: (Type[] | undefined)[] = new Array(builtinTypes.length + usualCount);
  private furtherArrays: Map<string, ArrayType> | undefined = undefined;

  /** A child sees its parent's types and leaves the parent unchanged. The parent must gain no types afterwards. */
  constructor(private readonly parent?: TypeManager) {
    this.firstId = parent ? parent.count : builtinTypes.length;
  }

  /** One more than the highest id. */
  get count(): number {
    return this.firstId + this.own.length;
  }

  /** The type with this id. A type's parts have lower ids than it has. */
  at(id: number): Type {
    if (id >= this.firstId) return this.own[id - this.firstId];
    return this.parent ? this.parent.at(id) : builtinTypes[id];
  }

  pointer(space: AddressSpace, element: Type): PointerType {
    const known = this.find(element, isPointerInto, space);
    if (known) return known as PointerType;
    const record = this.derive('pointer', element, 0);
    record.space = space;
    return record.as();
  }

  /** A count of 0 makes a runtime-sized array, and a stride of 0 one without layout. */
  array(element: Type, count: number, stride = 0, length?: LengthValue): ArrayType {
    const wanted = { count, stride, length };
    const known = this.find(element, isArrayLike, wanted) ?? this.findFurtherArray(element, wanted);
    if (known) return known as ArrayType;
    const isListed = (this.derived[element.id]?.length ?? 0) < shortListLength;
    const record = isListed ? this.derive('array', element, count) : this.add('array', element, count);
    record.stride = stride;
    record.length = length;
    record.size = strideOf(record.as()) * Math.max(count, 1);
    record.alignment = alignOf(element);
    record.depth = element.depth + 1;
    record.isData = element.isData && count > 0;
    if (!isListed) (this.furtherArrays ??= new Map()).set(arrayKey(element, wanted), record.as());
    return record.as();
  }

  /** By default, a laid-out struct is aligned as its strictest member and ends at the next such boundary. */
  struct(name: string, members: readonly MemberInit[], layout?: { size: number; alignment: number }): StructType {
    const record = this.add('struct', undefined, members.length);
    record.name = name;
    record.members = members.map((member) => new MemberRecord(member));
    record.isData = true;
    let end = 0;
    let alignment = 1;
    for (const member of record.members) {
      record.depth = Math.max(record.depth, member.type.depth + 1);
      record.isData &&= member.type.isData;
      if (member.offset < 0) continue;
      end = Math.max(end, member.offset + sizeOf(member.type, member));
      alignment = Math.max(alignment, alignOf(member.type));
    }
    record.alignment = layout?.alignment ?? alignment;
    record.size = layout?.size ?? roundUp(end, alignment);
    return record.as();
  }

  atomic(element: ScalarType): AtomicType {
    return (this.find(element, isOfKind, 'atomic') ?? this.derive('atomic', element, 0)) as AtomicType;
  }

  texture(element: ScalarType, shape: Pick<TextureShape, 'dimension'> & Partial<TextureShape>): TextureType {
    const { dimension, arrayed = false, multisampled = false, depth = false, format } = shape;
    const complete = { dimension, arrayed, multisampled, depth, format };
    const known = this.find(element, hasShape, complete);
    if (known) return known as TextureType;
    const record = this.derive('texture', element, 0);
    record.shape = complete;
    return record.as();
  }

  combined(texture: TextureType): CombinedType {
    return (this.find(texture, isOfKind, 'combined') ?? this.derive('combined', texture, 0)) as CombinedType;
  }

  private find<Key>(element: Type, matches: (type: Type, key: Key) => boolean, key: Key): Type | undefined {
    const candidates = this.derived[element.id];
    if (candidates) for (const type of candidates) if (matches(type, key)) return type;
    return this.parent?.find(element, matches, key);
  }

  private findFurtherArray(element: Type, wanted: ArrayParameters): ArrayType | undefined {
    return this.furtherArrays?.get(arrayKey(element, wanted)) ?? this.parent?.findFurtherArray(element, wanted);
  }

  private add(kind: Type['kind'], element: Type | undefined, count: number): TypeRecord {
    const record = new TypeRecord(this.count, kind, element, count);
    this.own.push(record.as());
    return record;
  }

  private derive(kind: Type['kind'], element: Type, count: number): TypeRecord {
    const record = this.add(kind, element, count);
    if (!this.derived[element.id]?.push(record.as())) this.derived[element.id] = [record.as()];
    return record;
  }
}

type ArrayParameters = Pick<ArrayType, 'count' | 'stride' | 'length'>;

/** A class, since V8 may make the values of a literal in the old generation, where they would keep all types alive. */
class MemberRecord implements Member {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  readonly matrixStride: number;
  readonly rowMajor: boolean;
  readonly flags: number;

  constructor({ name, type, offset = -1, matrixStride = 0, rowMajor = false, flags = 0 }: MemberInit) {
    this.name = name;
    this.type = type;
    this.offset = offset;
    this.matrixStride = matrixStride;
    this.rowMajor = rowMajor;
    this.flags = flags;
  }
}

function arrayKey(element: Type, { count, stride, length }: ArrayParameters): string {
  return `${element.id} ${count} ${stride} ${length?.id}`;
}

function isOfKind(type: Type, kind: Type['kind']): boolean {
  return type.kind === kind;
}

function isPointerInto(type: Type, space: AddressSpace): boolean {
  return type.kind === 'pointer' && type.space === space;
}

function isArrayLike(type: Type, { count, stride, length }: ArrayParameters): boolean {
  return type.kind === 'array' && type.count === count && type.stride === stride && type.length === length;
}

function hasShape(type: Type, shape: TextureShape): boolean {
  return (
    type.kind === 'texture' &&
    type.shape.dimension === shape.dimension &&
    type.shape.arrayed === shape.arrayed &&
    type.shape.multisampled === shape.multisampled &&
    type.shape.depth === shape.depth &&
    type.shape.format === shape.format
  );
}
