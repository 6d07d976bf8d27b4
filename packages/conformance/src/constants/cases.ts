// Fills the holes of each overload with values: every combination of up to two, and a fixed sample of more.
import { constantOverloads, type Overload } from './overloads.js';
import { edgeValues, finerValues, literal, plainValues, type ScalarName, type Value } from './scalars.js';

export interface Shape {
  readonly scalar: ScalarName;
  /** Nothing for a scalar, the size of a vector, or the columns and rows of a matrix. */
  readonly sizes: readonly number[];
}

export interface ConstantCase {
  readonly overload: Overload;
  /** What `T` stands for. */
  readonly scalar: ScalarName;
  readonly expression: string;
  /** The components of each operand. */
  readonly operands: readonly (readonly Value[])[];
  readonly result: Shape;
}

interface Hole extends Shape {
  /** Set where the scalar's own edge values are not the ones that matter. */
  readonly values: readonly Value[] | undefined;
}

const holePattern = /\{([\w:]+)\}/g;
const samplesPerOverload = 100;
const counts = [0, 1, 2, 8, 15, 24, 30, 31, 32, 33, 62, 63, 64, 2 ** 32 - 1].map(BigInt);
const exponentLimits = [1, 14, 15, 16, 17, 24, 126, 128, 129, 149, 1022, 1024, 1025, 1074, 2 ** 31 - 1];
const exponents = [0, ...exponentLimits, ...exponentLimits.map((limit) => -limit)].map(BigInt);

export function constantCases(): ConstantCase[] {
  return constantOverloads().flatMap((overload) => overload.scalars.flatMap((scalar) => casesOf(overload, scalar)));
}

/** What follows a value's name to give each of its components. */
export function componentPaths({ sizes }: Shape): string[] {
  return sizes.reduce(
    (paths, size) => paths.flatMap((path) => Array.from({ length: size }, (_, index) => `${path}[${index}]`)),
    [''],
  );
}

function casesOf(overload: Overload, scalar: ScalarName): ConstantCase[] {
  const holes = Array.from(overload.pattern.matchAll(holePattern), ([, type]) => parseHole(type, scalar));
  const widths = holes.map((hole) => componentPaths(hole).length);
  const slots = holes.flatMap((hole, index) => new Array<Hole>(widths[index]).fill(hole));
  const result = parseHole(overload.result, scalar);
  const isExhaustive = slots.length <= 2 && holes.length === slots.length;
  const cases = (isExhaustive ? combinations(slots) : samples(slots)).map((values) => {
    const operands = widths.map((width) => values.splice(0, width));
    const written = holes.map((hole, index) => writeOperand(hole, operands[index]));
    const expression = overload.pattern.replaceAll(holePattern, () => written.shift() as string);
    return { overload, scalar, expression, operands, result };
  });
  return [...new Map(cases.map((each) => [each.expression, each])).values()];
}

function parseHole(type: string, scalar: ScalarName): Hole {
  const [name, shape = '1'] = type.split(':');
  const sizes = shape === '1' ? [] : shape.split('x').map(Number);
  if (name === 'count') return { scalar: 'u32', sizes, values: counts };
  if (name === 'I' || name === 'exponent')
    return { scalar: scalar === 'abstract-float' ? 'abstract-int' : 'i32', sizes, values: exponents };
  return { scalar: name === 'T' ? scalar : (name as ScalarName), sizes, values: undefined };
}

function writeOperand({ scalar, sizes }: Shape, components: readonly Value[]): string {
  const list = components.map((value) => literal(value, scalar)).join(', ');
  return sizes.length === 0 ? list : `${sizes.length === 1 ? 'vec' : 'mat'}${sizes.join('x')}(${list})`;
}

function combinations(slots: readonly Hole[]): Value[][] {
  const valuesOf = slots.length === 1 ? finerValues : edgeValues;
  return slots.reduce<Value[][]>(
    (lists, { scalar, values = valuesOf(scalar) }) => lists.flatMap((list) => values.map((value) => [...list, value])),
    [[]],
  );
}

/** They run from plain values only to edge values only, since a few edge values together nearly always overflow. */
function samples(slots: readonly Hole[]): Value[][] {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48271) % 0x7fffffff) % limit;
  const choices = slots.map(({ scalar, values }) =>
    values ? [values.slice(0, 5), values] : [plainValues(scalar), edgeValues(scalar)],
  );
  return Array.from({ length: samplesPerOverload }, (_, sample) =>
    choices.map(([plain, edges]) => {
      const values = below(samplesPerOverload) < sample ? edges : plain;
      return values[below(values.length)];
    }),
  );
}
