// Random buffers, and shaders that copy each of their numbers to a list of floats. Nothing here knows an offset: Tint
// lays out the WGSL, and glslang the GLSL.
import type { Random } from '../edits/random.js';

export type Dialect = 'wgsl' | 'glsl';
type Scalar = 'f32' | 'i32' | 'u32' | 'f16';

type Shape =
  /** A scalar has one row and one column, and a vector one column. */
  | { readonly kind: 'numbers'; readonly scalar: Scalar; readonly columns: number; readonly rows: number }
  | { readonly kind: 'array'; readonly element: Shape; readonly count: number; readonly isOpen: boolean }
  | { readonly kind: 'struct'; readonly name: string; readonly members: readonly Shape[] };

export interface BufferCase {
  readonly source: string;
  readonly space: 'uniform' | 'storage';
  /** What the host packs, and what the shader must then write. */
  readonly value: unknown;
  readonly expected: readonly number[];
}

const maxDepth = 3;
/** Halves hold every whole number up to this. */
const largestValue = 2048;
const glslScalars = { f32: 'float', i32: 'int', u32: 'uint', f16: 'float16_t' };
const glslPrefixes = { f32: '', i32: 'i', u32: 'u', f16: 'f16' };

/** The shader reads `data` at binding 0, and writes binding 1. */
export function makeBufferCase(random: Random, dialect: Dialect): BufferCase {
  return new CaseMaker(random, dialect).make();
}

class CaseMaker {
  private readonly structs: string[] = [];
  private readonly reads: string[] = [];
  private readonly expected: number[] = [];

  constructor(
    private readonly random: Random,
    private readonly dialect: Dialect,
  ) {}

  make(): BufferCase {
    const { random, expected } = this;
    const space = random.pick(['uniform', 'storage'] as const);
    const members = this.shapes(0);
    if (space === 'storage' && random.below(2)) members.push(this.array(1, true));
    const value = this.fill({ kind: 'struct', name: 'Data', members }, 'data');
    const source = this.dialect === 'wgsl' ? this.wgsl(space, members) : this.glsl(space, members);
    return { source, space, value, expected };
  }

  private shapes(depth: number): Shape[] {
    return Array.from({ length: 1 + this.random.below(4) }, () => this.shape(depth + 1));
  }

  private shape(depth: number): Shape {
    const { random } = this;
    const choice = random.below(depth < maxDepth ? 5 : 3);
    if (choice === 3) return this.array(depth, false);
    if (choice === 4) return this.struct(this.shapes(depth));
    if (choice === 2) {
      const [columns, rows] = [2 + random.below(3), 2 + random.below(3)];
      // WGSL cannot declare the halves of a std140 matrix, which lie 16 bytes apart.
      return { kind: 'numbers', scalar: this.dialect === 'wgsl' ? random.pick(['f32', 'f16']) : 'f32', columns, rows };
    }
    return {
      kind: 'numbers',
      scalar: random.pick(['f32', 'i32', 'u32', 'f16']),
      columns: 1,
      rows: 1 + random.below(4),
    };
  }

  private array(depth: number, isOpen: boolean): Shape {
    return { kind: 'array', element: this.shape(depth + 1), count: 1 + this.random.below(3), isOpen };
  }

  private struct(members: readonly Shape[]): Shape {
    const name = `S${this.structs.length}`;
    this.structs.push(`struct ${name} { ${this.declare(members, false)} }${this.dialect === 'glsl' ? ';' : ''}`);
    return { kind: 'struct', name, members };
  }

  /** A value for the host. Notes how the shader reads each number of it. */
  private fill(shape: Shape, path: string): unknown {
    if (shape.kind === 'struct')
      return Object.fromEntries(
        shape.members.map((each, index) => [`m${index}`, this.fill(each, `${path}.m${index}`)]),
      );
    if (shape.kind === 'array')
      return Array.from({ length: shape.count }, (_, index) => this.fill(shape.element, `${path}[${index}]`));
    const { scalar, columns, rows } = shape;
    const numbers = Array.from({ length: columns * rows }, (_, index) => {
      const number = ((this.expected.length % largestValue) + 1) * (scalar === 'i32' ? -1 : 1);
      const column = columns > 1 ? `[${Math.floor(index / rows)}]` : '';
      this.reads.push(rows > 1 ? `${path}${column}[${index % rows}]` : path);
      this.expected.push(number);
      return number;
    });
    return rows > 1 ? numbers : numbers[0];
  }

  private declare(members: readonly Shape[], isBlock: boolean): string {
    const { random } = this;
    const declared = members.map((shape, index) => {
      if (this.dialect === 'glsl')
        return `${isBlock && random.below(2) ? 'layout(row_major) ' : ''}${glslDeclaration(shape, `m${index}`)};`;
      // No vector or matrix is larger than 64 bytes, or aligned to more than 16.
      const attribute = shape.kind === 'numbers' ? random.pick(['', '', '', '@align(32) ', '@size(68) ']) : '';
      return `${attribute}m${index}: ${wgslType(shape)},`;
    });
    return declared.join(' ');
  }

  private wgsl(space: string, members: readonly Shape[]): string {
    return `enable f16;
${this.structs.join('\n')}
struct Data { ${this.declare(members, true)} }
@group(0) @binding(0) var<${space}> data: Data;
@group(0) @binding(1) var<storage, read_write> results: array<f32>;
@compute @workgroup_size(1) fn main() {
${this.reads.map((read, index) => `  results[${index}] = f32(${read});`).join('\n')}
}`;
  }

  private glsl(space: string, members: readonly Shape[]): string {
    const rules = space === 'uniform' ? 'std140' : this.random.pick(['std140', 'std430']);
    const keyword = space === 'uniform' ? 'uniform' : 'readonly buffer';
    return `#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
${this.structs.join('\n')}
layout(${rules}, binding = 0) ${keyword} Data { ${this.declare(members, true)} } data;
layout(std430, binding = 1) buffer Results { float results[]; };
void main() {
${this.reads.map((read, index) => `  results[${index}] = float(${read});`).join('\n')}
}`;
  }
}

function wgslType(shape: Shape): string {
  if (shape.kind === 'struct') return shape.name;
  if (shape.kind === 'array') return `array<${wgslType(shape.element)}${shape.isOpen ? '' : `, ${shape.count}`}>`;
  const { scalar, columns, rows } = shape;
  return columns > 1 ? `mat${columns}x${rows}<${scalar}>` : rows > 1 ? `vec${rows}<${scalar}>` : scalar;
}

function glslDeclaration(shape: Shape, declarator: string): string {
  if (shape.kind === 'struct') return `${shape.name} ${declarator}`;
  if (shape.kind === 'array')
    return glslDeclaration(shape.element, `${declarator}[${shape.isOpen ? '' : shape.count}]`);
  const { scalar, columns, rows } = shape;
  const compound = `${glslPrefixes[scalar]}${columns > 1 ? `mat${columns}x${rows}` : `vec${rows}`}`;
  return `${rows > 1 ? compound : glslScalars[scalar]} ${declarator}`;
}
