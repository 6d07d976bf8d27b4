import { deflateSync } from 'node:zlib';
import { Op, validate } from '@shader/ir';
import { DeclarationField as Kind, FunctionField, Marker, ModuleField, Shape } from '../fields.js';
import { headerSize } from '../header.js';
import { decode, encode } from '../index.js';
import { message, outcome, packed, samples, sealed, uint } from '../testing/files.js';

const f32 = 32;
const bool = 128;
const version = uint(ModuleField.Version, 1);
const file = (...fields: number[][]) => sealed([version, ...fields].flat());
const declaration = (kind: number, ...fields: number[][]) =>
  message(ModuleField.Declarations, message(kind, ...fields));
const yes = declaration(Kind.Code, packed(1, [Op.Constant, Shape.Type | Shape.Data, bool, 1, 1]));
/** A file with the constant `true` as operand 1, and a function. */
const withCode = (...code: number[]) => file(yes, declaration(Kind.Function, packed(FunctionField.Code, code)));
const ifTrue = [Op.If, Shape.Operand, 1];

test('the checksum is the Adler-32 that zlib computes', () => {
  const content = new Uint8Array(20_000).fill(255);
  const stream = deflateSync(content);
  expect(Buffer.from(sealed(content)).readUint32LE(11)).toBe(stream.readUint32BE(stream.length - 4));
});

describe('an accident', () => {
  const { bytes } = samples[0];

  test('that cuts a file at any byte is called truncation', () => {
    for (let length = 0; length < bytes.length; length++) {
      expect(outcome(bytes.subarray(0, length))).toMatch(/^invalid: the file is truncated: /);
    }
  });

  test('that changes any byte, or adds one, is called damage', () => {
    for (let index = 0; index <= bytes.length; index++) {
      const changed = Uint8Array.from(index < bytes.length ? bytes : [...bytes, 0]);
      changed[index] ^= 1 << (index % 8);
      expect(outcome(changed)).toMatch(/^invalid: the file is damaged: /);
    }
  });
});

test.each([
  ['format 2', sealed(uint(ModuleField.Version, 2))],
  ['field 99', file(declaration(Kind.Atomic), uint(99, 1))],
  ['field 98', file(declaration(98))],
  ['field 97', file(declaration(Kind.Array, uint(97, 1)))],
  ['field 96', file(declaration(Kind.Function, packed(FunctionField.Code, [Op.Load, 0]), uint(96, 1)))],
  ['field 1000', file(uint(1000, 1))],
  ['operation 9000', withCode(9000, 0)],
  ['marker 90', withCode(0, 90)],
  ['flag 2147483648', withCode(Op.Kill, Shape.Flags, 2 ** 31)],
  ["'kill' with a data count of 1", withCode(Op.Kill, Shape.Data, 1, 0)],
  ['texture operand 1073741824', withCode(Op.TextureSize, Shape.Data, 1, 2 ** 30)],
  ['scope 90', withCode(Op.Barrier, Shape.Data, 3, 90, 0, 0)],
  ['kind of memory 1024', withCode(Op.Barrier, Shape.Data, 3, 0, 0, 1024)],
  ['built-in type 900', file(declaration(Kind.Array, uint(1, 1800)))],
  ['address space 90', file(declaration(Kind.Pointer, uint(1, f32), uint(2, 90)))],
  ['stage 90', file(declaration(Kind.EntryPoint, uint(2, 90)))],
])('a file with %s is newer', (what, bytes) => {
  expect(outcome(bytes)).toBe(`unsupported: the file is newer than this release, which does not know ${what}`);
});

test('a length-delimited field from 1000 on is skipped', () => {
  const note = message(1000, [1, 2, 3]);
  expect(outcome(file(declaration(Kind.Override, uint(2, f32), note), note))).toBe('%0 = override f32\n');
});

test.each([
  ['no format version', sealed([])],
  ['out of order', file(declaration(Kind.Array, uint(2, 1), uint(1, f32)))],
  ['runs past the end', file([0x3a, 100])],
  ['has no end', file(new Array(20).fill(0xff))],
  ['too large', withCode(2 ** 32)],
  ['not UTF-8', file(message(ModuleField.Strings, [0xff]))],
  ['a string is used before', file(declaration(Kind.Override, uint(1, 5)))],
  ['a type is used before', file(declaration(Kind.Array, uint(1, 1)))],
  ['a value is used before', withCode(Op.Not, Shape.Operand, 0)],
  ['a function is used before', withCode(Op.Call, Shape.Data, 1, 0)],
  ['cannot hold void', file(declaration(Kind.Array))],
  ['not a texture', file(declaration(Kind.Combined, uint(1, f32)))],
  ['a length must be an integer', file(yes, declaration(Kind.Array, uint(1, f32), uint(4, 0)))],
  ['must be a variable', file(yes, declaration(Kind.Function), declaration(Kind.EntryPoint, packed(4, [0])))],
  ['number is missing', withCode(Op.Construct, 0xffff_fff0, 1)],
  ['names no loop or switch', withCode(...ifTrue, Op.Break, Shape.Data, 1, 0)],
  ['outside a switch', withCode(...ifTrue, 0, Marker.DefaultCase, 0)],
  ['ends inside a construct', withCode(...ifTrue)],
  ["'swizzle' cannot take", withCode(Op.Swizzle, Shape.Operand, 1)],
  ["'barrier' has the wrong parts", withCode(Op.Barrier, 0)],
])('a right checksum does not excuse: %s', (problem, bytes) => {
  expect(outcome(bytes)).toMatch(new RegExp(`^invalid: the file is damaged: .*${problem}`));
});

test('deep types and deep control flow meet the limits', () => {
  const arrays = Array.from({ length: 300 }, (_, index) =>
    declaration(Kind.Array, uint(1, index ? 2 * index - 1 : f32)),
  );
  expect(outcome(file(...arrays))).toMatch(/^limit: a type is nested/);
  expect(outcome(withCode(...new Array(5000).fill(ifTrue).flat()))).toMatch(/^limit: control flow is nested/);
});

test.each(samples)('mutations of $name with a right checksum are refused, or are valid modules', ({ bytes }) => {
  let state = 1;
  const random = (end: number) => (state = (state * 48271) % 0x7fff_ffff) % end;
  for (let round = 0; round < 400; round++) {
    const content = bytes.slice(headerSize);
    for (let changes = 1 + random(2); changes > 0; changes--) {
      const index = random(content.length);
      content[index] = random(2) ? random(256) : content[index] + random(5) - 2;
    }
    const mutant = sealed(content);
    const result = outcome(mutant);
    if (/^(invalid|unsupported|limit): /.test(result)) continue;
    expect(result).not.toMatch(/^internal: /);
    const module = decode(mutant);
    validate(module);
    expect(outcome(encode(module))).toBe(result);
  }
});
