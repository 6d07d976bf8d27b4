// The operations on scalars, vectors and matrices. Each is defined, and exact, for all operands of its types.
import { type Language, matrix, type Scalar, type Type, vector } from './types.js';

/**
 * Signatures, the WGSL, and the GLSL if it differs. `null` means that the language has no such operation.
 *
 * A signature lists the operands, then `>` and the result. `b`, `i`, `u`, `f` and `s` are the scalars, `s` being
 * `small`. A capital is N of them, for one N from 1 to 4, or from 2 if the signature starts with `v:`. A digit gives a
 * size of its own. `[sxy]` is a matrix of x columns and y rows, and `Sx` a vector of size x. `!` marks an operand that
 * must be no constant.
 *
 * In a template, `@T` is the result's type and `@I`, `@U` and `@F` are types of size N. `#8` is a number below 8.
 */
type Row = readonly [signatures: string, wgsl: string | null, glsl?: string | null];

const integers = 'II>I UU>U';
const withScalars = `${integers} Ii>I uU>U`;

const integerRows: Row[] = [
  [withScalars, '($0 + $1)'],
  [withScalars, '($0 - $1)'],
  [withScalars, '($0 * $1)'],
  [integers, '($0 & $1)'],
  [integers, '($0 | $1)'],
  [integers, '($0 ^ $1)'],
  ['I>I U>U', '(~$0)'],
  ['I>I F>F S>S', '(-$0)'],
  ['U>U', 'abs($0)', '(-$0)'],
  ['II!>I UU!>U Ii!>I uU!>U', '($0 / $1)', null],
  ['II!>I UU!>U Ii!>I uU!>U', '($0 % $1)', null],
  [integers, '($0 / max($1, @T(1)))'],
  [integers, '($0 % max($1, @T(1)))'],
  ['II>I', '($0 / min($1, @T(-2)))'],
  ['II>I', '($0 % min($1, @T(-2)))'],
  ['I>I U>U', '($0 / @T(#9 + 1))'],
  ['I>I U>U', '($0 % @T(#9 + 1))'],
  ['I>I', '($0 / @T(-1))', null],
  ['IU!>I UU!>U', '($0 << $1)', null],
  ['IU!>I UU!>U', '($0 >> $1)', null],
  ['IU>I UU>U', '($0 >> ($1 & @U(31)))'],
  ['II>I UI>U Uu>U', null, '($0 << ($1 & 31))'],
  ['II>I UI>U Iu>I', null, '($0 >> ($1 & 31))'],
  ['I>I U>U', '($0 << @U(#32))'],
  ['I>I U>U', '($0 >> @U(#32))'],
  ['II!I>I UU!U>U', 'clamp($0, $1, $2)', null],
  ['I>I U>U F>F', 'clamp($0, @T(#4), @T(#9 + 3))'],
  ['v:II>i v:UU>u', 'dot($0, $1)', null],
  ['uu>u', 'dot4U8Packed($0, $1)', null],
  ['uu>i', 'dot4I8Packed($0, $1)', null],
];

const bitRows: Row[] = [
  ['I>I U>U', 'countOneBits($0)', '@T(bitCount($0))'],
  ['I>I U>U', 'reverseBits($0)', 'bitfieldReverse($0)'],
  ['U>U', 'firstLeadingBit($0)', '@T(findMSB($0))'],
  // vkd3d gets the signed scan wrong where it finds nothing.
  ['I>I', 'firstLeadingBit(($0 & @T(-4)) | @T(2))', 'findMSB(($0 & -4) | 2)'],
  ['I>I U>U', 'firstTrailingBit($0)', '@T(findLSB($0))'],
  ['I>I U>U', 'countLeadingZeros($0)', null],
  ['I>I U>U', 'countTrailingZeros($0)', null],
  ['Iu!u>I Uuu!>U', 'extractBits($0, $1, $2)', null],
  ['IIu!u>I UUuu!>U', 'insertBits($0, $1, $2, $3)', null],
  ['Iuu>I Uuu>U', 'extractBits($0, $1 & 15, $2 % 18)', 'bitfieldExtract($0, int($1 & 15u), int($2 % 18u))'],
  ['IIuu>I UUuu>U', 'insertBits($0, $1, $2 & 15, $3 % 18)', 'bitfieldInsert($0, $1, int($2 & 15u), int($3 % 18u))'],
  ['I>I U>U', 'extractBits($0, #17, #17)', 'bitfieldExtract($0, #17, #17)'],
  ['I4>u', 'pack4xI8($0)', null],
  ['I4>u', 'pack4xI8Clamp($0)', null],
  ['U4>u', 'pack4xU8Clamp($0)', null],
  ['u>I4', 'unpack4xI8($0)', null],
  ['u>U4', 'unpack4xU8($0)', null],
];

const floatRows: Row[] = [
  [`${integers} FF>F SS>S`, 'min($0, $1)'],
  [`${integers} FF>F SS>S`, 'max($0, $1)'],
  ['I>I F>F S>S', 'abs($0)'],
  ['I>I F>S', 'sign($0)'],
  ['F>F S>S', 'floor($0)'],
  ['F>F S>S', 'ceil($0)'],
  ['F>F S>S', 'trunc($0)'],
  ['F>F S>S', 'round($0)', 'roundEven($0)'],
  ['S>S', 'fract($0)'],
  ['S>S', 'modf($0).fract', null],
  ['FF>S', 'step($0, $1)'],
  ['S>S', 'saturate($0)', 'clamp($0, 0.0, 1.0)'],
  ['SS>F Ss>F sS>F', '($0 + $1)'],
  ['SS>F Ss>F sS>F', '($0 - $1)'],
  ['SS>F Ss>F sS>F', '($0 * $1)'],
  ['SSS>F', '($0 - ($1 - $2))'],
  ['SSS>F', '(($0 + $1) * $2)'],
  ['SSS>F', 'fma($0, $1, $2)'],
  ['SSS>F', 'mix($0, $1, $2)'],
  ['S>F', '($0 / 4.0)'],
  ['S>S', '($0 % 2.0)', 'mod($0, 2.0)'],
  ['S>S', '($0 % -4.0)', 'mod($0, -4.0)'],
  ['SI>F', 'ldexp($0, ($1 & @I(15)) - 8)'],
  ['v:SS>f', 'dot($0, $1)'],
  ['v:SS>F', 'reflect($0, $1)'],
  ['v:SSS>S', 'faceForward($0, $1, $2)', 'faceforward($0, $1, $2)'],
  ['S3S3>F3', 'cross($0, $1)'],
];

const matrixRows: Row[] = [
  ['[sxy]Sx>Fy Sy[sxy]>Fx [szy][sxz]>[fxy] [sxy]s>[fxy] s[sxy]>[fxy]', '($0 * $1)'],
  ['[sxy][sxy]>[fxy]', '($0 + $1)'],
  ['[sxy][sxy]>[fxy]', '($0 - $1)'],
  ['[sxy][sxy]>[fxy]', null, 'matrixCompMult($0, $1)'],
  ['SySx>[fxy]', null, 'outerProduct($0, $1)'],
  ['[sxy]>[sxy]', null, '(-$0)'],
  ['[sxy]>[syx] [fxy]>[fyx]', 'transpose($0)'],
  ['[s22]>f [s33]>f', 'determinant($0)'],
];

const conversionRows: Row[] = [
  ['I>U U>I B>I B>U B>S I>B U>B F>B S>I', '@T($0)'],
  ['S>F', '$0'],
  ['I>U U>I', 'bitcast<@T>($0)', '@T($0)'],
  ['F>I F>U', '@T($0)', null],
  ['F>I', '@T(clamp($0, @F(-2147483648.0), @F(2147483520.0)))'],
  ['F>U', '@T(clamp($0, @F(0.0), @F(4294967040.0)))'],
  ['I>F U>F', '@T($0 >> @U(8))'],
  ['I>S', '@T($0 >> @U(27))'],
  ['U>S', '(@T($0 & @U(31)) * 0.5)'],
  // Without the sign, which a zero may have or not.
  ['F>U', '(bitcast<@T>($0) << @U(1))', '(floatBitsToUint($0) << 1)'],
  ['U>F', 'bitcast<@T>(($0 & @U(0x81ffffff)) | @U(0x40000000))', 'uintBitsToFloat(($0 & 0x81ffffffu) | 0x40000000u)'],
  ['S2>F2', 'unpack2x16float(pack2x16float($0))', 'unpackHalf2x16(packHalf2x16($0))'],
];

const comparisons = { '<': 'lessThan', '<=': 'lessThanEqual', '>': 'greaterThan', '>=': 'greaterThanEqual' };

const logicRows: Row[] = [
  ...Object.entries({ ...comparisons, '==': 'equal', '!=': 'notEqual' }).flatMap(([token, name]): Row[] => [
    ['ii>b uu>b ff>b ss>b', `($0 ${token} $1)`],
    ['v:II>B v:UU>B v:FF>B', `($0 ${token} $1)`, `${name}($0, $1)`],
  ]),
  ['bb>b bb>b bb>b bb>b', '($0 && $1)'],
  ['bb>b bb>b bb>b bb>b', '($0 || $1)'],
  ['BB>B', '($0 & $1)', null],
  ['BB>B', '($0 | $1)', null],
  ['bb>b', '($0 != $1)', '($0 ^^ $1)'],
  ['v:BB>B', '($0 == $1)', 'equal($0, $1)'],
  ['II>b FF>b [sxy][sxy]>b', null, '($0 != $1)'],
  ['b>b', '(!$0)'],
  ['v:B>B', '(!$0)', 'not($0)'],
  ['v:B>b', 'any($0)'],
  ['v:B>b', 'all($0)'],
  ['IIB>I UUB>U FFB>F SSB>S BBB>B', 'select($0, $1, $2)', 'mix($0, $1, $2)'],
  ['IIb>I UUb>U FFb>F SSb>S BBb>B', 'select($0, $1, $2)', '($2 ? $1 : $0)'],
];

/** One signature of a row, at one choice of sizes. */
export interface Operation {
  readonly template: string;
  readonly operands: readonly { readonly type: Type; readonly mustVary: boolean }[];
  readonly result: Type;
  /** N. */
  readonly size: number;
}

type Sizes = Readonly<Record<string, number>>;

const scalars: Record<string, Scalar> = { b: 'bool', i: 'i32', u: 'u32', f: 'f32', s: 'small' };

function typeOf(code: string, sizes: Sizes): Type {
  const sizeOf = (symbol: string): number => sizes[symbol] ?? Number(symbol);
  if (code[0] === '[') return matrix(scalars[code[1]], sizeOf(code[2]), sizeOf(code[3]));
  return code[0] in scalars ? vector(scalars[code[0]]) : vector(scalars[code[0].toLowerCase()], sizeOf(code[1] ?? 'N'));
}

function instantiate(signature: string, template: string, sizes: Sizes): Operation {
  const parts = [...signature.matchAll(/(\[\w+\]|[biufs]|[BIUFS][2-4xy]?)(!?)/g)];
  const operands = parts.map(([, code, mark]) => ({ type: typeOf(code, sizes), mustVary: mark === '!' }));
  return { template, operands: operands.slice(0, -1), result: operands[operands.length - 1].type, size: sizes.N };
}

/** Every choice for the sizes that the signature names. */
function sizesFor(signature: string): Sizes[] {
  let choices: Sizes[] = (signature.startsWith('v:') ? [2, 3, 4] : [1, 2, 3, 4]).map((N) => ({ N }));
  for (const symbol of [...'xyz'].filter((each) => signature.includes(each))) {
    choices = choices.flatMap((sizes) => [2, 3, 4].map((size) => ({ ...sizes, [symbol]: size })));
  }
  return choices;
}

/** Each signature's instances, by the JSON of their result. Choosing a signature first gives all an equal chance. */
export function operationsByResult(language: Language): Map<string, Operation[][]> {
  const byResult = new Map<string, Operation[][]>();
  const rows = [integerRows, bitRows, floatRows, matrixRows, conversionRows, logicRows].flat();
  for (const [signatures, wgsl, glsl = wgsl] of rows) {
    const template = language === 'wgsl' ? wgsl : glsl;
    if (template === null) continue;
    for (const signature of signatures.split(' ')) {
      const instances = new Map<string, Operation[]>();
      for (const sizes of sizesFor(signature)) {
        const operation = instantiate(signature, template, sizes);
        append(instances, JSON.stringify(operation.result), operation);
      }
      for (const [key, matching] of instances) append(byResult, key, matching);
    }
  }
  return byResult;
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
