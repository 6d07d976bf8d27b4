// WGSL lets each float operation round either way, and gives many functions the accuracy of a formula of such
// operations. Working the formula out on intervals gives the results that it allows.
import { type FloatName, floatFormats, roundWith, type Value } from './scalars.js';

export type Interval = readonly [low: number, high: number];

/** The components of a scalar, a vector, or a matrix column by column. */
type Components = readonly Interval[];

export type Formula = (math: IntervalMath, ...args: Components[]) => Components;

function exactly(value: number): Interval {
  return [value, value];
}

const zero = exactly(0);
const one = exactly(1);

export class IntervalMath {
  /** Whether an operation has overflowed for some of its operands' values, but not for all. */
  isBorderline = false;

  constructor(private readonly scalar: FloatName) {}

  /** Where a formula overflows and an implementation finds a result all the same, WGSL does not bound that result. */
  evaluate(formula: Formula, operands: readonly (readonly Value[])[]): Interval[] {
    const { largest } = floatFormats[this.scalar];
    const results = formula(this, ...operands.map((operand) => operand.map((value) => exactly(Number(value)))));
    return results.map((result) => (Number.isNaN(result[0]) ? [-largest, largest] : result));
  }

  /** The least interval of floats that holds these results. Its ends are NaN from a certain overflow on. */
  around(...results: number[]): Interval {
    const { largest } = floatFormats[this.scalar];
    const low = roundWith(Math.floor, Math.min(...results), this.scalar);
    const high = roundWith(Math.ceil, Math.max(...results), this.scalar);
    const inRange = results.filter((result) => Math.abs(result) <= largest).length;
    this.isBorderline ||= inRange > 0 && inRange < results.length;
    if (!(low <= largest && high >= -largest)) return [NaN, NaN];
    return [Math.max(low, -largest), Math.min(high, largest)];
  }

  add(a: Interval, b: Interval): Interval {
    return this.around(a[0] + b[0], a[1] + b[1]);
  }

  subtract(a: Interval, b: Interval): Interval {
    return this.around(a[0] - b[1], a[1] - b[0]);
  }

  multiply(a: Interval, b: Interval): Interval {
    return this.around(...a.flatMap((x) => b.map((y) => x * y)));
  }

  divide(a: Interval, b: Interval): Interval {
    return this.around(...a.flatMap((x) => b.map((y) => x / y)));
  }

  /** For a function that never falls. */
  map(a: Interval, apply: (value: number) => number): Interval {
    return this.around(apply(a[0]), apply(a[1]));
  }

  dot(a: Components, b: Components): Interval {
    return a.map((x, index) => this.multiply(x, b[index])).reduce((sum, term) => this.add(sum, term));
  }

  length(a: Components): Interval {
    return a.length === 1 ? this.around(...a[0].map(Math.abs)) : this.map(this.dot(a, a), squareRoot);
  }
}

function squareRoot(value: number): number {
  return Math.sqrt(Math.max(value, 0));
}

/** A scalar beside a vector or matrix goes with each component. */
function byComponent(formula: (math: IntervalMath, ...args: Interval[]) => Interval): Formula {
  return (math, ...args) =>
    Array.from({ length: Math.max(...args.map((arg) => arg.length)) }, (_, index) =>
      formula(math, ...args.map((arg) => arg[index % arg.length])),
    );
}

function scaledBy(factor: number): Formula {
  return byComponent((math, x) => math.multiply(x, math.around(factor)));
}

function columnsOf(matrix: Components, rows: number): Components[] {
  return Array.from({ length: matrix.length / rows }, (_, column) => matrix.slice(column * rows, (column + 1) * rows));
}

/** The product whose components are each a sum of `terms` terms. */
export function matrixProduct(terms: number): Formula {
  return (math, left, right) => {
    const leftColumns = columnsOf(left, left.length / terms);
    const rows = leftColumns[0].map((_, row) => leftColumns.map((column) => column[row]));
    return columnsOf(right, terms).flatMap((column) => rows.map((row) => math.dot(row, column)));
  };
}

function determinant(math: IntervalMath, columns: readonly Components[]): Interval {
  if (columns.length === 1) return columns[0][0];
  return columns.reduce((sum, [factor], index) => {
    const minor = columns.filter((_, other) => other !== index).map((column) => column.slice(1));
    const term = math.multiply(factor, determinant(math, minor));
    return index % 2 === 0 ? math.add(sum, term) : math.subtract(sum, term);
  }, zero);
}

function refract(math: IntervalMath, incident: Components, normal: Components, [ratio]: Components): Components {
  const cosine = math.dot(normal, incident);
  const sineSquared = math.subtract(one, math.multiply(cosine, cosine));
  const k = math.subtract(one, math.multiply(math.multiply(ratio, ratio), sineSquared));
  if (k[1] < 0) return incident.map(() => zero);
  const bend = math.add(math.multiply(ratio, cosine), math.map(k, squareRoot));
  return incident
    .map((x, index) => math.subtract(math.multiply(ratio, x), math.multiply(bend, normal[index])))
    .map((result) => (k[0] < 0 ? math.around(...result, 0) : result));
}

const rounded = byComponent((math, x) => math.around(...x));
const difference = byComponent((math, a, b) => math.subtract(a, b));

/** By the name of the operator, conversion or function. */
export const formulas: Readonly<Record<string, Formula | undefined>> = {
  '+': byComponent((math, a, b) => math.add(a, b)),
  '-': difference,
  '*': byComponent((math, a, b) => math.multiply(a, b)),
  '/': byComponent((math, a, b) => math.divide(a, b)),
  '%': byComponent((math, a, b) => math.subtract(a, math.multiply(b, math.map(math.divide(a, b), Math.trunc)))),
  f16: rounded,
  f32: rounded,
  cross: (math, a, b) =>
    [1, 2, 0].map((i) => math.subtract(math.multiply(a[i], b[(i + 1) % 3]), math.multiply(a[(i + 1) % 3], b[i]))),
  degrees: scaledBy(180 / Math.PI),
  determinant: (math, matrix) => [determinant(math, columnsOf(matrix, Math.sqrt(matrix.length)))],
  distance: (math, a, b) => [math.length(difference(math, a, b))],
  dot: (math, a, b) => [math.dot(a, b)],
  faceForward: (math, normal, a, b) => {
    const signs = math.dot(a, b).map((end) => (end < 0 ? 1 : -1));
    return normal.map(([x]) => math.around(...signs.map((sign) => sign * x)));
  },
  fma: byComponent((math, a, b, c) => math.add(math.multiply(a, b), c)),
  fract: byComponent((math, x) => math.subtract(x, math.map(x, Math.floor))),
  ldexp: byComponent((math, [x], [power]) => math.around(x * 2 ** (power >> 1) * 2 ** (power - (power >> 1)))),
  length: (math, x) => [math.length(x)],
  mix: byComponent((math, a, b, t) => math.add(math.multiply(a, math.subtract(one, t)), math.multiply(b, t))),
  normalize: (math, vector) => vector.map((x) => math.divide(x, math.length(vector))),
  quantizeToF16: (_, x) => rounded(new IntervalMath('f16'), x),
  radians: scaledBy(Math.PI / 180),
  reflect: (math, incident, normal) => {
    const twice = math.multiply(exactly(2), math.dot(incident, normal));
    return incident.map((x, index) => math.subtract(x, math.multiply(twice, normal[index])));
  },
  refract,
  smoothstep: byComponent((math, low, high, x) => {
    const ratio = math.divide(math.subtract(x, low), math.subtract(high, low));
    const t = math.map(ratio, (end) => Math.min(Math.max(end, 0), 1));
    return math.multiply(math.multiply(t, t), math.subtract(exactly(3), math.add(t, t)));
  }),
};
