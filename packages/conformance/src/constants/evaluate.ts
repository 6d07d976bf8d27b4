// Gets the value of a constant expression out of the WGSL reader, as the initial values of variables.
import { read } from '@shader/compiler';
import { decodeBits, type Constant, type Module, ShaderError } from '@shader/ir';
import { componentPaths, type ConstantCase } from './cases.js';
import { isFloat, type ScalarName, type Value } from './scalars.js';

/** The components of the result, or why the reader refuses the expression. */
export type Evaluation = readonly Value[] | ShaderError;

/** One line that names the result `x`. */
export function declaration({ expression }: ConstantCase): string {
  return `enable f16; const x = ${expression};\n`;
}

export function evaluate(each: ConstantCase): Evaluation {
  const { scalar } = each.result;
  const probes = componentPaths(each.result).map((path) => piecesOf(`x${path}`, scalar));
  const variables = probes.flat().map((piece, index) => `var<private> v${index} = ${piece};`);
  try {
    const pieces = initialValues(read(declaration(each) + variables.join('\n')));
    return probes.map(({ length }) => join(pieces.splice(0, length), scalar));
  } catch (error) {
    if (error instanceof ShaderError) return error;
    throw error;
  }
}

function initialValues({ globals }: Module): number[] {
  return globals.map(({ args: [initial] }) => Number(decodeBits(initial.type, (initial as Constant).data)));
}

/** No variable holds an abstract number, so that one comes out in 32-bit pieces. */
function piecesOf(value: string, scalar: ScalarName): string[] {
  if (scalar === 'abstract-int') return [`i32(${value} >> 32)`, `u32(${value} & 0xffffffff)`];
  if (scalar !== 'abstract-float') return [value];
  const scaled = `frexp(${value}).fract * 0x1p26`;
  return [`i32(${scaled})`, `i32(modf(${scaled}).fract * 0x1p27)`, `i32(frexp(${value}).exp)`];
}

function join([high, low, exponent]: readonly number[], scalar: ScalarName): Value {
  if (scalar === 'abstract-int') return (BigInt(high) << 32n) + BigInt(low);
  if (scalar === 'abstract-float') return (high * 2 ** -25 + low * 2 ** -52) * 2 ** (exponent - 1);
  return isFloat(scalar) ? high : BigInt(high);
}
