import { Builder, Flag, type Instruction, type ShaderFunction } from '@shader/ir';
import type { Type } from '@shader/types';
import { builtinTypeOf } from '../builtin-types.js';
import { malformed, newer } from '../errors.js';
import { locatorFor, type Run } from './positions.js';
import type { WireReader } from './wire.js';

/** What a file has declared so far, by number. */
export class Context {
  readonly builder: Builder;
  readonly types: Type[] = [];
  readonly values: Instruction[] = [];
  readonly functions: ShaderFunction[] = [];
  private readonly hasPositions: boolean;
  private positionCount = 0;

  constructor(
    readonly wire: WireReader,
    private readonly strings: readonly string[],
    runs: readonly Run[],
  ) {
    this.hasPositions = runs.length > 0;
    this.builder = new Builder(this.hasPositions ? locatorFor(runs) : undefined);
  }

  /** The builder, set to give the next position to what it makes, and these flags. */
  builderForNext(flags: number): Builder {
    const { builder } = this;
    if (this.hasPositions) builder.position = this.positionCount++;
    builder.flags = flags === 0 ? 0 : knownFlags(flags);
    return builder;
  }

  name(reference: number): string {
    return reference === 0 ? '' : (this.strings[reference - 1] ?? missing('string'));
  }

  type(reference: number): Type {
    return reference & 1 ? (this.types[reference >>> 1] ?? missing('type')) : builtinTypeOf(reference >>> 1);
  }

  value(number: number): Instruction {
    return this.values[number] ?? missing('value');
  }

  optionalValue(number: number | undefined): Instruction | undefined {
    return number === undefined ? undefined : this.value(number);
  }

  function(number: number): ShaderFunction {
    return this.functions[number] ?? missing('function');
  }
}

export function missing(what: string): never {
  return malformed(`a ${what} is used before it is defined`);
}

export function knownFlags(flags: number): number {
  return knownBits(Flag.External, flags, 'flag');
}

/** Checks bits against an enum that has each bit up to `highest`. */
export function knownBits(highest: number, bits: number, what: string): number {
  const unknown = bits & -(2 * highest);
  if (unknown) newer(what, (unknown & -unknown) >>> 0);
  return bits;
}
