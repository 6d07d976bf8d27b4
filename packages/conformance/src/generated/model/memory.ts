// The program's types, buffers and global variables. Each invocation owns one element, `[me]`, of the memory that can be
// written. Ownership moves on at each barrier, so invocations see each other's writes and never race.
import { atomicCall, commutingAtomics } from './atomics.js';
import { constant, randomValueType, randomVector } from './expressions.js';
import { layoutOf, type Rules } from './layout.js';
import { bitsOf, randomNumber } from './literals.js';
import type { Generator, Space, Variable } from './scope.js';
import { type Node, node } from './tree.js';
import {
  isFloat,
  matrix,
  type Member,
  numericScalars,
  type Scalar,
  scalarCount,
  type StructType,
  type Type,
  vector,
} from './types.js';

/** Its binding is its index among the buffers. */
export interface Buffer {
  readonly kind: 'uniform' | 'storage';
  /** Padding has none. */
  readonly words: readonly ({ readonly bits: number; readonly isFloat: boolean } | undefined)[];
}

const maxScalarsInType = 20;

export class Memory {
  readonly structs: Node[] = [];
  readonly declarations: Node[] = [];
  readonly variables: Variable[] = [];
  readonly buffers: Buffer[] = [];
  /** The type of each invocation's part of workgroup memory. */
  readonly cell: StructType;

  constructor(
    private readonly generator: Generator,
    readonly invocations: number,
  ) {
    for (let count = generator.between(2, 4); count > 0; count--) generator.composites.push(this.composite());
    this.addState();
    const pool = numericScalars.map((scalar) => vector(scalar, 4));
    this.addReadOnly('storage', 'inputs', [...pool, ...this.someTypes(1, 2)]);
    this.addReadOnly('uniform', 'params', this.someTypes(2, 4));
    this.cell = this.struct([...this.someTypes(1, 2), this.atomic()]);
    this.addWorkgroup();
    for (let count = generator.between(1, 2); count > 0; count--) this.addPrivate();
  }

  private someTypes(least: number, most: number): Type[] {
    const { generator } = this;
    return Array.from({ length: generator.between(least, most) }, () =>
      generator.composites.length > 0 && generator.chance(55)
        ? generator.random.pick(generator.composites)
        : randomVector(generator),
    );
  }

  private composite(): Type {
    const { generator } = this;
    const isSmall = (parts: Type[], copies = 1): boolean =>
      copies * parts.reduce((sum, part) => sum + scalarCount(part), 0) <= maxScalarsInType;
    const array = (): Type | undefined => {
      const [[element], count] = [this.someTypes(1, 1), generator.between(1, 5)];
      return isSmall([element], count) ? { kind: 'array', element, count } : undefined;
    };
    const struct = (): Type | undefined => {
      const parts = this.someTypes(1, 4);
      return isSmall(parts) ? this.struct(parts) : undefined;
    };
    return generator.choose<Type>([
      [2, () => matrix(generator.chance(70) ? 'small' : 'f32', generator.between(2, 4), generator.between(2, 4))],
      [3, array],
      [3, struct],
    ]);
  }

  private atomic(scalar: Scalar = this.generator.chance(50) ? 'i32' : 'u32'): Type {
    return this.generator.isWgsl ? { kind: 'atomic', scalar } : vector(scalar);
  }

  private member(name: string, type: Type, isInBlock: boolean): Member {
    const { generator } = this;
    if (!generator.isWgsl && !isInBlock) return { name, type };
    const align = generator.chance(12) ? generator.random.pick([16, 32]) : undefined;
    const least = layoutOf(type, 'std430').align;
    const base = { name, type, align: align && Math.max(align, least) };
    if (!generator.isWgsl) return { ...base, isRowMajor: generator.chance(35) };
    const isSized = type.kind !== 'array' || !type.isRuntimeSized;
    return { ...base, padding: isSized && generator.chance(12) ? 4 * generator.between(1, 5) : undefined };
  }

  private spellMembers(members: readonly Member[]): string {
    const { generator } = this;
    const lines = members.map(({ name, type, align, padding, isRowMajor }) => {
      const attributes = generator.isWgsl
        ? [align && `@align(${align}) `, padding && `@size(${layoutOf(type, 'std430').size + padding}) `]
        : [align && `layout(align = ${align}) `, isRowMajor && 'layout(row_major) '];
      return `${attributes.filter(Boolean).join('')}${generator.typed(name, type)}${generator.isWgsl ? ',' : ';'}`;
    });
    return `{\n${lines.join('\n')}\n}`;
  }

  private struct(parts: readonly Type[]): StructType {
    const members = parts.map((type, index) => this.member(`m${index}`, type, false));
    const name = this.generator.name('S');
    this.structs.push(node(`struct ${name} ${this.spellMembers(members)}${this.generator.isWgsl ? '' : ';'}`));
    return { kind: 'struct', name, members };
  }

  private addBuffer(kind: Buffer['kind'], name: string, isWritable: boolean, parts: [string, Type][]): Type {
    const { generator } = this;
    const members = parts.map(([member, type]) => this.member(member, type, true));
    const type: StructType = { kind: 'struct', name: `Block${this.buffers.length}`, members };
    const usual: Rules = kind === 'uniform' && !generator.isWgsl ? 'std140' : 'std430';
    const rules = generator.isWgsl ? usual : generator.random.pick<Rules>([usual, usual, 'std140', 'scalar']);
    const [binding, fields] = [this.buffers.length, this.spellMembers(members)];
    const wgsl = `@group(0) @binding(${binding}) var<${kind}${isWritable ? ', read_write' : ''}> ${name}: ${type.name};`;
    const qualifier = kind === 'uniform' ? 'uniform' : isWritable ? 'buffer' : 'readonly buffer';
    const glsl = `layout(${rules}, binding = ${binding}) ${qualifier} ${type.name} ${fields} ${name};`;
    this.declarations.push(node(generator.isWgsl ? `struct ${type.name} ${fields}\n${wgsl}` : glsl));

    const { size, scalars } = layoutOf(type, rules);
    const words = new Array<Buffer['words'][number]>(4 * Math.ceil(size / 16)).fill(undefined);
    for (const { offset, scalar } of scalars) {
      words[offset / 4] = { bits: bitsOf(randomNumber(generator.random, scalar), scalar), isFloat: isFloat(scalar) };
    }
    this.buffers.push({ kind, words });
    return type;
  }

  private addReadOnly(kind: Buffer['kind'], name: string, types: readonly Type[]): void {
    const parts = types.map((type, index): [string, Type] => [`m${index}`, type]);
    this.addBuffer(kind, name, false, parts);
    for (const [member, type] of parts) {
      this.variables.push({ text: `${name}.${member}`, type, space: kind, isWritable: false, root: name });
    }
  }

  private addState(): void {
    const { invocations: count, generator } = this;
    const parts = this.someTypes(2, 4);
    if (generator.chance(60)) parts.splice(generator.random.below(parts.length), 0, this.atomic());
    const slot = this.struct(parts);
    const isRuntimeSized = generator.chance(50);
    this.addBuffer('storage', 'state', true, [
      ['traces', { kind: 'array', element: vector('u32'), count }],
      ['total', this.addContended('state.total', 'state')],
      ['slots', { kind: 'array', element: slot, count, isRuntimeSized }],
    ]);
    this.addOwned('state.slots[me]', slot, 'storage', 'state');
    if (isRuntimeSized) {
      const text = generator.isWgsl ? 'arrayLength(&state.slots)' : 'uint(state.slots.length())';
      this.variables.push({ text, type: vector('u32'), space: 'storage', isWritable: false, root: 'state' });
    }
  }

  private addWorkgroup(): void {
    const cells: Type = { kind: 'array', element: this.cell, count: this.invocations };
    const prefix = this.generator.isWgsl ? 'var<workgroup>' : 'shared';
    this.declarations.push(node(`${prefix} ${this.generator.typed('cells', cells)};`));
    this.declarations.push(node(`${prefix} ${this.generator.typed('tally', this.addContended('tally', 'tally'))};`));
    this.addOwned('cells[me]', this.cell, 'workgroup', 'cells');
  }

  private addPrivate(): void {
    const { generator } = this;
    const [name, type] = [generator.name('v'), randomValueType(generator)];
    const head = `${generator.isWgsl ? 'var<private> ' : ''}${generator.typed(name, type)}`;
    const isZeroed = generator.isWgsl && generator.chance(30);
    this.declarations.push(isZeroed ? node(`${head};`) : node(`${head} = $0;`, constant(generator, type)));
    this.addOwned(name, type, 'private', name);
  }

  private addOwned(text: string, type: Type, space: Space, root: string): void {
    this.variables.push({ text, type, space, isWritable: true, root });
  }

  private addContended(text: string, root: string): Type {
    const { generator } = this;
    const scalar = generator.chance(50) ? 'i32' : 'u32';
    const template = `${atomicCall(generator, generator.random.pick(commutingAtomics), text, '$0')};`;
    generator.contended.push({ template, type: vector(scalar), root });
    return this.atomic(scalar);
  }
}
