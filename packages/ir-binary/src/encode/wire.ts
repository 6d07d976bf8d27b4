import { ShaderError } from '@shader/ir';
import { PbfWriter } from 'pbf';

/** Writes fields as proto3 does, leaving out defaults, and refuses a number that its field cannot hold. */
export class WireWriter extends PbfWriter {
  uint(field: number, value: number): void {
    if (value !== 0) this.optional(field, value);
  }

  /** Writes even a 0. Undefined is absent, and so is the IR's -1. */
  optional(field: number, value: number | undefined): void {
    if (value !== undefined && value !== -1) this.writeVarintField(field, checked(value, 0xffff_ffff));
  }

  uint64(field: number, value: number): void {
    if (value !== 0) this.writeVarintField(field, checked(value, Number.MAX_SAFE_INTEGER));
  }

  bool(field: number, value: boolean): void {
    if (value) this.writeBooleanField(field, true);
  }

  packed(field: number, values: number[]): void {
    for (const value of values) checked(value, 0xffff_ffff);
    this.writePackedVarint(field, values);
  }

  message(field: number, writeFields: () => void): void {
    this.writeMessage(field, writeFields, undefined);
  }
}

function checked(value: number, highest: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= highest) return value;
  throw new ShaderError('limit', `cannot store ${value} where the format holds 0 to ${highest}`);
}
