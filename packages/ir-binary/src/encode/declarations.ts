// Types and constants are declared when they are first used, so the bytes depend neither on ids nor on what is unused.
// Getting a reference may write a declaration, so a caller gets all of its references before it starts its own.
import { type Instruction, isConstant, limits, Op, ShaderError } from '@shader/ir';
import { isAggregate, type Type } from '@shader/types';
import { builtinTypeNumber } from '../builtin-types.js';
import { CodeField, DeclarationField, ModuleField } from '../fields.js';
import { pushInstruction, statedType } from './instruction.js';
import type { StringTable } from './strings.js';
import { declareType } from './types.js';
import { WireWriter } from './wire.js';

/** Writes a module's declarations, and numbers its types and values. */
export class DeclarationWriter {
  readonly wire = new WireWriter();
  /** For each type's id, its reference. */
  private readonly typeReferences: (number | undefined)[] = [];
  private typeCount = 0;
  /** For each module value's id, its number. */
  private readonly valueNumbers: (number | undefined)[] = [];
  private valueCount = 0;
  private readonly constantsByContent = new Map<string, number>();
  /** Instructions that wait to share one declaration. */
  private code: number[] = [];

  constructor(readonly strings: StringTable) {}

  /** Writes a declaration that may be, or refer to, a module value. */
  declare(kind: DeclarationField, writeFields: () => void): void {
    this.flushCode();
    this.declareAhead(kind, writeFields);
  }

  /** Writes a declaration ahead of the instructions that wait. */
  declareAhead(kind: DeclarationField, writeFields: () => void): void {
    this.wire.message(ModuleField.Declarations, () => this.wire.message(kind, writeFields));
  }

  finish(): Uint8Array {
    this.flushCode();
    return this.wire.finish();
  }

  type(type: Type): number {
    return (this.typeReferences[type.id] ??= this.newType(type));
  }

  /** The reference to the type that an instruction has to state, if it has to. */
  typeStatedBy(instruction: Instruction): number | undefined {
    const type = statedType(instruction);
    return type && this.type(type);
  }

  /** The number of a constant, or of a global that has been declared. */
  value(value: Instruction): number {
    const known = this.valueNumbers[value.id];
    if (known !== undefined) return known;
    if (!isConstant(value)) throw new ShaderError('invalid', 'a value is used before it is defined');
    return this.addInstruction(value);
  }

  /** Gives a value that has just been written the next number. */
  define(value: Instruction): number {
    return (this.valueNumbers[value.id] = this.valueCount++);
  }

  /** Declares a constant or an expression of overrides, and gives its number. */
  addInstruction(value: Instruction): number {
    const type = this.typeStatedBy(value);
    const operands = value.args.map((arg) => 2 * this.value(arg) + 1);
    // Which equal vectors are one value is an accident of reading. Aggregates keep their identity: the text shows it.
    const isAnonymous = value.name === '' || !this.strings.keepsNames;
    if (value.op === Op.Constant || (value.op === Op.Composite && isAnonymous && !isAggregate(value.type))) {
      const content = `${type} ${value.data ?? operands}`;
      const twin = this.constantsByContent.get(content);
      if (twin !== undefined) return (this.valueNumbers[value.id] = twin);
      this.constantsByContent.set(content, this.valueCount);
    }
    pushInstruction(this.code, value, { operands, type, name: this.strings.name(value.name) }, []);
    return this.define(value);
  }

  private flushCode(): void {
    if (this.code.length === 0) return;
    this.declareAhead(DeclarationField.Code, () => this.wire.packed(CodeField.Code, this.code));
    this.code = [];
  }

  private newType(type: Type): number {
    switch (type.kind) {
      case 'void':
      case 'scalar':
      case 'vector':
      case 'matrix':
      case 'sampler':
        return 2 * builtinTypeNumber(type);
      default:
        if (type.depth > limits.typeDepth) {
          throw new ShaderError('limit', `a type is nested more than ${limits.typeDepth} deep`);
        }
        declareType(this, type);
        return 2 * this.typeCount++ + 1;
    }
  }
}
