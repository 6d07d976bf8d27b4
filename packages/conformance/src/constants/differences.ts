// The cases in which Tint and the reader may disagree, and why.
import { IntervalMath } from './accuracy.js';
import type { ConstantCase } from './cases.js';
import { roundWith } from './scalars.js';

export interface Difference {
  readonly reason: string;
  /** Whether it is the verdicts that differ, or the values. */
  readonly about: 'verdict' | 'value';
  covers(each: ConstantCase): boolean;
}

export const knownDifferences: readonly Difference[] = [
  {
    // WGSL refuses any component that u32 cannot hold. Like Tint we take negative ones, but only in a vector of i32.
    reason: 'Tint bitcasts abstract integers that fit neither type',
    about: 'verdict',
    covers: ({ overload, scalar, result, operands }) =>
      overload.name === 'bitcast' &&
      scalar === 'abstract-int' &&
      result.scalar === 'u32' &&
      operands[0].some((value) => value < 0) &&
      operands[0].some((value) => value >= 2 ** 31),
  },
  {
    // WGSL allows this, and only these functions show it.
    reason: 'Tint drops the sign of a zero',
    about: 'value',
    covers: ({ overload, operands }) =>
      ['atan2', 'bitcast', 'pack2x16float'].includes(overload.name) &&
      operands.flat().some((value) => Object.is(Math.fround(Number(value)), -0)),
  },
  {
    // WGSL allows either way. Other cases unpack the result again, and so hold it to that.
    reason: 'Tint rounds toward zero in pack2x16float',
    about: 'value',
    covers: ({ overload, result, operands }) =>
      overload.name === 'pack2x16float' &&
      result.scalar === 'u32' &&
      operands[0].some((value) => roundWith(Math.trunc, Number(value), 'f16') !== value),
  },
  {
    // Tint rounds f16 toward zero, and we to the nearest. WGSL allows both.
    reason: 'an f16 formula overflows under one rounding only',
    about: 'verdict',
    covers: ({ overload: { accuracy }, scalar, operands }) => {
      if (scalar !== 'f16' || typeof accuracy === 'number') return false;
      const math = new IntervalMath(scalar);
      math.evaluate(accuracy, operands);
      return math.isBorderline;
    },
  },
];
