// Types nest in the result, so a struct that holds two of the one before it doubles the text at each level. Each type is
// described once and shared, which keeps the work linear, and what it would come to as text is counted against a limit.
import {
  type Bits,
  decodeBits,
  type Instruction,
  limits,
  type Module,
  Overrides,
  type OverrideValues,
  ShaderError,
} from '@shader/ir';
import {
  alignOf,
  type ArrayType,
  describeType,
  type MatrixLayout,
  matrixStrideOf,
  type MatrixType,
  naturalMatrixLayout,
  roundUp,
  scalarOf,
  sizeOf,
  strideOf,
  type StructType,
  type Type,
} from '@shader/types';
import type { ReflectedData, ReflectedMember, ScalarName } from '../reflection.js';

/** So many characters of a name count as one more part. */
const charactersPerPart = 64;
/** Indentation makes the text of a deep type longer, by about its own size for each so many levels. */
const levelsPerFactor = 8;

interface Described {
  readonly type: ReflectedData;
  /** How many types it holds, itself included, once it is spelled out. */
  readonly parts: number;
}

/** The state of reflecting one module. */
export class Describer {
  readonly overrides: Overrides;
  /** Each resource's place in its list of the result. */
  readonly indices = new Map<Instruction, number>();
  /** For each type's id, its description where no member's matrix layout changes that. */
  private readonly usual: (Described | undefined)[] = [];
  private parts = 0;

  constructor(module: Module, values: OverrideValues | undefined) {
    this.overrides = new Overrides(module, values);
  }

  /** Counts a name, and the object that has it, into the result. */
  name(name: string): string {
    this.spend(partsOf(name));
    return name;
  }

  /** Describes a type, and counts it into the result. */
  data(type: Type): ReflectedData {
    const described = this.describe(type, naturalMatrixLayout);
    this.spend(described.parts * (1 + type.depth / levelsPerFactor));
    return described.type;
  }

  spend(parts: number): void {
    if ((this.parts += parts) > limits.expansion)
      throw new ShaderError('limit', `spelled out, the reflection has more than ${limits.expansion} parts`);
  }

  /** An integer constant or override expression. Null if it depends on an override with no value. */
  integer(value: Instruction): number | null {
    const bits = this.overrides.valueOf(value);
    return bits === undefined ? null : Number(decodeBits(value.type, bits as Bits));
  }

  /** Null for a runtime-sized array. */
  countOf(array: ArrayType): number | null {
    return this.overrides.lengthOf(array) || null;
  }

  private describe(type: Type, layout: MatrixLayout): Described {
    if (type.kind === 'struct') return (this.usual[type.id] ??= this.struct(type));
    if (layout.rowMajor || layout.matrixStride > 0) return this.unnamed(type, layout);
    return (this.usual[type.id] ??= this.unnamed(type, layout));
  }

  private unnamed(type: Type, layout: MatrixLayout): Described {
    if (type.kind === 'array') return this.array(type, layout);
    return { type: type.kind === 'matrix' ? describeMatrix(type, layout) : describeNumbers(type), parts: 1 };
  }

  private array(type: ArrayType, layout: MatrixLayout): Described {
    const { type: element, parts } = this.describe(type.element, layout);
    const count = this.countOf(type);
    const stride = strideOf(type);
    const name = `array<${element.name || 'struct'}${count === null ? '' : `, ${count}`}>`;
    const { alignment } = element;
    const array = { kind: 'array', name, size: stride * (count ?? 1), alignment, count, stride, element } as const;
    return { type: type.length ? { ...array, overridable: true } : array, parts: parts + partsOf(name) };
  }

  /** An override or a matrix layout can make a struct larger than its type says. */
  private struct(type: StructType): Described {
    const { name } = type;
    let { size, alignment } = type;
    let parts = partsOf(name);
    const members = type.members.map((member): ReflectedMember => {
      const held = this.describe(member.type, member);
      parts += held.parts + member.name.length / charactersPerPart;
      size = Math.max(size, member.offset + held.type.size);
      alignment = Math.max(alignment, held.type.alignment);
      return { name: member.name, offset: member.offset, type: held.type };
    });
    return { type: { kind: 'struct', name, size: roundUp(size, alignment), alignment, members }, parts };
  }
}

export function scalarNameOf(type: Type): ScalarName {
  return describeType(scalarOf(type.kind === 'atomic' ? type.element : type)) as ScalarName;
}

function partsOf(name: string): number {
  return 1 + name.length / charactersPerPart;
}

function describeNumbers(type: Type): ReflectedData {
  const [name, size, alignment, scalar] = [describeType(type), sizeOf(type), alignOf(type), scalarNameOf(type)];
  return type.kind === 'vector'
    ? { kind: 'vector', name, size, alignment, scalar, count: type.count }
    : { kind: type.kind === 'atomic' ? 'atomic' : 'scalar', name, size, alignment, scalar };
}

/** A matrix whose vectors lie 2 or 4 components apart is aligned as vectors of that length are. */
function describeMatrix(type: MatrixType, layout: MatrixLayout): ReflectedData {
  const stride = matrixStrideOf(type, layout);
  const components = stride / sizeOf(scalarOf(type));
  return {
    kind: 'matrix',
    name: describeType(type),
    size: sizeOf(type, layout),
    alignment: components === 2 || components === 4 ? stride : alignOf(type),
    scalar: scalarNameOf(type),
    columns: type.count,
    rows: type.element.count,
    stride,
    rowMajor: layout.rowMajor,
  };
}
