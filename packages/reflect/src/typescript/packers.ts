// For each struct an interface, its offsets and a function that writes it, and for each buffer a function that packs it.
import { roundUp } from '@shader/types';
import type { ReflectedData, ReflectedStruct, ScalarName } from '../reflection.js';
import { globalTypes, type Helper, helpers } from './helpers.js';
import { keysFor, literalKey, pascalCase, propertyAccess, propertyName, Scope } from './names.js';

/** WebGPU writes buffers, and binds them as storage, in multiples of this. */
const bufferAlignment = 4;

/** How the host holds and writes values of a type. */
interface Packer {
  readonly type: string;
  /** It is called with a view, an offset, a value, and then `details`. */
  readonly writer: string;
  readonly details: string;
  /** For a type that ends in a runtime-sized array: the way from a value to that array, its offset and its stride. */
  readonly tail?: { readonly path: string; readonly offset: number; readonly stride: number };
}

export class Packers {
  readonly declarations: string[] = [];
  readonly usedHelpers = new Set<Helper>();
  private readonly scope = new Scope([...globalTypes, ...Object.keys(helpers)]);
  private readonly byType = new Map<ReflectedData, Packer>();
  /** Equal structs are separate objects once a reflection has been through JSON. */
  private readonly byShape = new Map<string, Packer>();

  addBuffer(name: string, type: ReflectedData): void {
    const packer = this.packerOf(type);
    const { tail } = packer;
    const least = roundUp(type.size, bufferAlignment);
    let size = String(least);
    if (tail) {
      const end = `${tail.offset > 0 ? `${tail.offset} + ` : ''}${tail.stride} * value${tail.path}.length`;
      const isAligned = tail.offset % bufferAlignment === 0 && tail.stride % bufferAlignment === 0;
      size = `Math.max(${least}, ${isAligned ? end : `Math.ceil((${end}) / ${bufferAlignment}) * ${bufferAlignment}`})`;
    }
    this.declarations.push(
      block(`export function ${this.scope.claim(`pack${name}`)}(value: ${packer.type}): ArrayBuffer`, [
        `const buffer = new ArrayBuffer(${size});`,
        `${call(packer, 'new DataView(buffer)', '0', 'value')};`,
        'return buffer;',
      ]),
    );
  }

  private packerOf(type: ReflectedData): Packer {
    let packer = this.byType.get(type);
    if (!packer) this.byType.set(type, (packer = this.make(type)));
    return packer;
  }

  private make(type: ReflectedData): Packer {
    switch (type.kind) {
      case 'scalar':
      case 'atomic':
        return { type: numberType(type.scalar), writer: this.scalarWriter(type.scalar), details: '' };
      case 'vector': {
        const { scalar, count } = type;
        const isWide = numberType(scalar) === 'bigint';
        return {
          type: isWide ? `readonly [bigint${', bigint'.repeat(count - 1)}]` : this.use(`Vec${count}` as Helper),
          writer: this.use('writeVector'),
          details: `, ${count}, ${bytesOf(scalar)}, ${this.scalarWriter(scalar)}`,
        };
      }
      case 'matrix': {
        const { scalar, columns, rows, stride, rowMajor } = type;
        const strides = rowMajor ? `${bytesOf(scalar)}, ${stride}` : `${stride}, ${bytesOf(scalar)}`;
        const details = `, ${columns}, ${rows}, ${strides}, ${this.scalarWriter(scalar)}`;
        return { type: 'ArrayLike<number>', writer: this.use('writeMatrix'), details };
      }
      case 'array': {
        const { count, stride } = type;
        const element = this.packerOf(type.element);
        const write = element.details ? `(view, at, each) => ${call(element, 'view', 'at', 'each')}` : element.writer;
        return {
          type: `ArrayLike<${element.type}>`,
          writer: this.use('writeArray'),
          details: `, ${count ?? 'Infinity'}, ${stride}, ${write}`,
          tail: count === null ? { path: '', offset: 0, stride } : undefined,
        };
      }
      case 'struct':
        return this.struct(type);
    }
  }

  private struct(type: ReflectedStruct): Packer {
    const packers = type.members.map((member) => this.packerOf(member.type));
    const members = type.members.map(({ name, offset }, index) => [name, offset, packers[index]]);
    const shape = JSON.stringify([type.name, type.size, members]);
    let packer = this.byShape.get(shape);
    if (!packer) this.byShape.set(shape, (packer = this.declareStruct(type, packers)));
    return packer;
  }

  private declareStruct({ name: given, size, members }: ReflectedStruct, packers: readonly Packer[]): Packer {
    const name = this.scope.claim(pascalCase(given, 'Struct'));
    const layout = this.scope.claim(`${name}Layout`);
    const writer = this.scope.claim(`write${name}`);
    const keys = keysFor(
      members.map((member) => member.name),
      (index) => `member${index}`,
    );
    const fields = keys.map((key, index) => `${propertyName(key)}: ${packers[index].type};`);
    const offsets = keys.map((key, index) => `  ${literalKey(key)}: ${members[index].offset},`);
    const writes = members.map(({ offset }, index) => {
      const value = `value${propertyAccess(keys[index])}`;
      return `${call(packers[index], 'view', offset > 0 ? `offset + ${offset}` : 'offset', value)};`;
    });
    this.declarations.push(
      block(`export interface ${name}`, fields),
      `${block(`export const ${layout} =`, [`size: ${size},`, 'offsets: {', ...offsets, '},'])} as const;`,
      block(`export function ${writer}(view: DataView, offset: number, value: ${name}): void`, writes),
    );
    const last = packers.findIndex(({ tail }) => tail);
    const tail = packers[last]?.tail;
    return {
      type: name,
      writer,
      details: '',
      tail: tail && {
        ...tail,
        path: propertyAccess(keys[last]) + tail.path,
        offset: members[last].offset + tail.offset,
      },
    };
  }

  private scalarWriter(scalar: ScalarName): string {
    return this.use(`write${scalar.toUpperCase()}` as Helper);
  }

  private use(helper: Helper): string {
    this.usedHelpers.add(helper);
    return helper;
  }
}

export function block(header: string, lines: readonly string[]): string {
  return `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

function call({ writer, details }: Packer, view: string, offset: string, value: string): string {
  return `${writer}(${view}, ${offset}, ${value}${details})`;
}

function numberType(scalar: ScalarName): string {
  return scalar === 'i64' || scalar === 'u64' ? 'bigint' : 'number';
}

function bytesOf(scalar: ScalarName): number {
  return Number(scalar.slice(1)) / 8;
}
