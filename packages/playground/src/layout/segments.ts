// A buffer as a run of segments with no gaps: its scalars and vectors, its padding, and what is left out.
import type { ReflectedData } from '@shader/compiler';

export interface Segment {
  /** `folded` stands for elements or members that are not drawn one by one. */
  readonly kind: 'data' | 'padding' | 'folded';
  readonly offset: number;
  readonly size: number;
  readonly label: string;
  readonly type?: string;
  /** The same number for a member in every element of an array. */
  readonly family?: number;
}

/** Past this many segments, the rest of a buffer is folded. */
const maxSegments = 400;

/** An array is drawn whole if it is no larger than this, or has no more elements than `shownElements`. */
const shownBytes = 64;
const shownElements = 2;

type ArrayType = Extract<ReflectedData, { kind: 'array' }>;
type MatrixType = Extract<ReflectedData, { kind: 'matrix' }>;

/** The runtime-sized array that a buffer ends in. */
export function tailOf(type: ReflectedData, offset = 0): { offset: number; stride: number } | undefined {
  if (type.kind === 'array') return type.count === null ? { offset, stride: type.stride } : undefined;
  const last = type.kind === 'struct' ? type.members.at(-1) : undefined;
  return last && tailOf(last.type, offset + last.offset);
}

/** A runtime-sized array counts as one element. What the buffer's size has beyond that is the next, not padding. */
export function extentOf(type: ReflectedData): number {
  const tail = tailOf(type);
  return tail ? tail.offset + tail.stride : type.size;
}

/** The bytes of a type that are not padding. */
export function dataBytesOf(type: ReflectedData): number {
  if (type.kind === 'struct') return type.members.reduce((sum, member) => sum + dataBytesOf(member.type), 0);
  if (type.kind === 'array') return (type.count ?? 1) * dataBytesOf(type.element);
  return type.kind === 'matrix' ? type.columns * type.rows * scalarBytesOf(type) : type.size;
}

function scalarBytesOf({ scalar }: MatrixType): number {
  return Number(scalar.slice(1)) / 8;
}

/** `name` labels a buffer that is not a struct. */
export function segmentsOf(type: ReflectedData, name: string): Segment[] {
  const walk = new Walk();
  walk.visit(type, 0, type.kind === 'struct' ? '' : name, '');
  return walk.finish(extentOf(type));
}

class Walk {
  private readonly segments: Segment[] = [];
  private readonly families = new Map<string, number>();
  private end = 0;
  private isCutShort = false;

  /** `member` is the path without its indices. */
  visit(type: ReflectedData, offset: number, path: string, member: string): void {
    if (this.isCutShort) return;
    if (type.kind === 'array') this.array(type, offset, path, member);
    else if (type.kind === 'matrix') this.matrix(type, offset, path, member);
    else if (type.kind !== 'struct') this.data(offset, type.size, path, type.name, member);
    else {
      // SPIR-V may declare members in any order.
      for (const [index, each] of [...type.members.entries()].sort(([, a], [, b]) => a.offset - b.offset)) {
        const label = (path && `${path}.`) + (each.name || `member${index}`);
        this.visit(each.type, offset + each.offset, label, `${member}.${index}`);
      }
    }
  }

  finish(size: number): Segment[] {
    const { segments, end, isCutShort } = this;
    if (isCutShort) segments.push({ kind: 'folded', offset: end, size: size - end, label: 'the rest is not drawn' });
    else this.padTo(size);
    return segments;
  }

  private array({ element, count, stride }: ArrayType, offset: number, path: string, member: string): void {
    if (count === null) return this.visit(element, offset, `${path}[i]`, member);
    const fitting = Math.floor(shownBytes / stride);
    const shown = count <= Math.max(fitting + 1, shownElements) ? count : Math.max(fitting, 1);
    for (let index = 0; index < shown; index++)
      this.visit(element, offset + index * stride, `${path}[${index}]`, member);
    if (shown === count) return;
    const label = `${path}[${shown}] to [${count - 1}]`;
    const type = `${stride} bytes each`;
    this.add({ kind: 'folded', offset: offset + shown * stride, size: (count - shown) * stride, label, type });
  }

  private matrix(type: MatrixType, offset: number, path: string, member: string): void {
    const [count, length] = type.rowMajor ? [type.rows, type.columns] : [type.columns, type.rows];
    for (let index = 0; index < count; index++) {
      const label = type.rowMajor ? `${path}, row ${index}` : `${path}[${index}]`;
      const vector = `vec${length}<${type.scalar}>`;
      this.data(offset + index * type.stride, length * scalarBytesOf(type), label, vector, member);
    }
  }

  private data(offset: number, size: number, label: string, type: string, member: string): void {
    const family = this.families.get(member) ?? this.families.size;
    this.families.set(member, family);
    this.add({ kind: 'data', offset, size, label, type, family });
  }

  private add(segment: Segment): void {
    // Members that overlap cannot be drawn side by side.
    this.isCutShort ||= this.segments.length >= maxSegments || segment.offset < this.end;
    if (this.isCutShort) return;
    this.padTo(segment.offset);
    this.segments.push(segment);
    this.end = segment.offset + segment.size;
  }

  private padTo(offset: number): void {
    const size = offset - this.end;
    if (size > 0) this.segments.push({ kind: 'padding', offset: this.end, size, label: 'padding' });
  }
}
