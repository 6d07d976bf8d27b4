// The struct of an entry point's inputs or outputs. Stages link by the order of their registers, so locations come
// first and in order, and system values last.
import { indentation, type Expression, member, name, Namer } from '@shader/emit';
import { isReserved } from '../print/reserved-words.js';
import type { Writer } from '../writer.js';

interface Field {
  readonly semantic: string;
  /** The type, with its qualifiers. */
  readonly type: string;
  readonly name: string;
  readonly order: number;
}

/** Values that the pipeline makes itself have to follow those that the previous stage writes. */
const systemOrder = [
  'SV_Position',
  'SV_ClipDistance',
  'SV_CullDistance',
  'SV_RenderTarget',
  'SV_Viewport',
  'SV_ShadingRate',
];
/** FXC wants the primitive's index before the rest of those. */
const firstGenerated = 'SV_PrimitiveID';
/** Past every location. */
const firstSystemOrder = 2 ** 33;
const maxRegisters = 32;

export class Signature {
  private readonly fields: Field[] = [];
  private readonly namer = new Namer((word) => isReserved(word) || this.writer.constants.isMacro(word));
  private variable: Expression | undefined = undefined;

  constructor(
    private readonly writer: Writer,
    private readonly role: 'input' | 'output',
  ) {}

  get isEmpty(): boolean {
    return this.fields.length === 0;
  }

  /** The struct's variable. All entry points use one name for it. */
  get self(): Expression {
    return (this.variable ??= name(
      this.writer.declarations.once(this.role, () => this.writer.namer.global(this.role)),
    ));
  }

  has(semantic: string): boolean {
    return this.fields.some((field) => field.semantic === semantic);
  }

  addLocation(semantic: string, location: number, type: string, wanted: string): Expression {
    return this.add({
      semantic: semantic + location,
      type,
      name: this.namer.global(wanted, `location${location}`),
      order: location,
    });
  }

  /** Adds a system value, unless it is there already. */
  addSystem(semantic: string, type: string, wanted: string): Expression {
    const known = this.fields.find((field) => field.semantic === semantic);
    if (known) return member(this.self, known.name);
    const rank = systemOrder.findIndex((start) => semantic.startsWith(start));
    return this.add({
      semantic,
      type,
      name: this.namer.global(wanted),
      order: firstSystemOrder + (rank < 0 ? systemOrder.length + Number(semantic !== firstGenerated) : rank),
    });
  }

  /** Declares the struct, and gives its name. */
  declare(wanted: string): string {
    if (this.fields.length > maxRegisters && this.fields[maxRegisters].order < firstSystemOrder + systemOrder.length)
      this.writer.unsupported(`room for more than ${maxRegisters} ${this.role}s`);
    const identifier = this.writer.namer.global(wanted);
    let text = `struct ${identifier} {\n`;
    for (const field of this.fields) text += `${indentation}${field.type} ${field.name} : ${field.semantic};\n`;
    this.writer.declarations.add(`${text}};`);
    return identifier;
  }

  private add(field: Field): Expression {
    let index = this.fields.length;
    for (; index > 0 && this.fields[index - 1].order > field.order; index--)
      this.fields[index] = this.fields[index - 1];
    this.fields[index] = field;
    return member(this.self, field.name);
  }
}
