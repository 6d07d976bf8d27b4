// The functions that pack vectors into a u32 and unpack them. The IR has those for floats; bytes take shifts and masks.
import { type Instruction, Op } from '@shader/ir';
import { f32, i32, type Type, u32, vectorType } from '@shader/types';
import { type Builtin, type Builtins, type Call, type Lowering, pure } from './call.js';
import { overload } from './overloads.js';

const vec2f = vectorType(f32, 2);
const vec4f = vectorType(f32, 4);
const vec4i = vectorType(i32, 4);
const vec4u = vectorType(u32, 4);

export const packingBuiltins: Builtins = {
  pack4x8snorm: ofFloats(vec4f, u32, Op.Pack4x8Snorm),
  pack4x8unorm: ofFloats(vec4f, u32, Op.Pack4x8Unorm),
  pack2x16snorm: ofFloats(vec2f, u32, Op.Pack2x16Snorm),
  pack2x16unorm: ofFloats(vec2f, u32, Op.Pack2x16Unorm),
  pack2x16float: ofFloats(vec2f, u32, Op.Pack2x16Float),
  unpack4x8snorm: ofFloats(u32, vec4f, Op.Unpack4x8Snorm),
  unpack4x8unorm: ofFloats(u32, vec4f, Op.Unpack4x8Unorm),
  unpack2x16snorm: ofFloats(u32, vec2f, Op.Unpack2x16Snorm),
  unpack2x16unorm: ofFloats(u32, vec2f, Op.Unpack2x16Unorm),
  unpack2x16float: ofFloats(u32, vec2f, Op.Unpack2x16Float),

  pack4xI8: ofBytes([vec4i], u32, (call) => packBytes(call, call.operand(0))),
  pack4xU8: ofBytes([vec4u], u32, (call) => packBytes(call, call.operand(0))),
  pack4xI8Clamp: ofBytes([vec4i], u32, lowerSignedClamp),
  pack4xU8Clamp: ofBytes([vec4u], u32, lowerUnsignedClamp),
  unpack4xI8: ofBytes([u32], vec4i, (call) => signedBytes(call, 0)),
  unpack4xU8: ofBytes([u32], vec4u, (call) => unsignedBytes(call, 0)),
  dot4I8Packed: ofBytes([u32, u32], i32, (call) => call.add(Op.Dot, [signedBytes(call, 0), signedBytes(call, 1)])),
  dot4U8Packed: ofBytes([u32, u32], u32, (call) => call.add(Op.Dot, [unsignedBytes(call, 0), unsignedBytes(call, 1)])),
};

function ofFloats(parameter: Type, result: Type, op: Op): Builtin {
  return pure([overload(['e'], [parameter])], op, () => result);
}

function ofBytes(parameters: Type[], result: Type, lower: Lowering): Builtin {
  const names = parameters.length === 1 ? ['e'] : ['e1', 'e2'];
  return pure([overload(names, parameters)], lower, () => result, requireExtension);
}

function requireExtension({ resolver, syntax, name }: Call): void {
  resolver.requireAllowed('packed_4x8_integer_dot_product', syntax, `'${name}'`);
}

function lowerSignedClamp(call: Call): Instruction {
  return packBytes(call, call.add(Op.Clamp, [call.operand(0), call.filled(vec4i, -128), call.filled(vec4i, 127)]));
}

function lowerUnsignedClamp(call: Call): Instruction {
  return joinBytes(call, call.add(Op.Min, [call.operand(0), call.filled(vec4u, 0xff)]));
}

/** Keeps the low byte of each component. */
function packBytes(call: Call, components: Instruction): Instruction {
  const unsigned = call.resolver.builder.bitcast(components, vec4u);
  return joinBytes(call, call.add(Op.BitAnd, [unsigned, call.filled(vec4u, 0xff)]));
}

/** The bytes do not overlap once they are in their places, so a sum joins them. */
function joinBytes(call: Call, bytes: Instruction): Instruction {
  return call.add(Op.Dot, [bytes, unsignedVector(call, [1, 1 << 8, 1 << 16, 1 << 24])]);
}

function unsignedBytes(call: Call, index: number): Instruction {
  const words = call.spread(vec4u, call.operand(index));
  const lowered = call.add(Op.ShiftRight, [words, unsignedVector(call, [0, 8, 16, 24])]);
  return call.add(Op.BitAnd, [lowered, call.filled(vec4u, 0xff)]);
}

/** Each byte goes to the top, and brings its sign on the way down. */
function signedBytes(call: Call, index: number): Instruction {
  const words = call.spread(vec4u, call.operand(index));
  const raised = call.add(Op.ShiftLeft, [words, unsignedVector(call, [24, 16, 8, 0])]);
  return call.add(Op.ShiftRight, [call.resolver.builder.bitcast(raised, vec4i), call.filled(vec4u, 24)]);
}

function unsignedVector({ resolver: { builder } }: Call, components: number[]): Instruction {
  const parts = components.map((component) => builder.u32(component));
  return builder.composite(vec4u, parts);
}
