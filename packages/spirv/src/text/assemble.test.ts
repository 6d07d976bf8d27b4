import { magicNumber } from '../index.js';
import { assemble } from './index.js';

const body = (text, options?) => [...assemble(text, options).subarray(5)];
const tail = (text, count) => body(text).slice(-count);

test('the header holds the version and the bound', () => {
  expect([...assemble('%a = OpTypeVoid')]).toEqual([magicNumber, 0x10600, 0, 2, 0, 0x20013, 1]);
  expect(assemble('\ufeff; SPIR-V\r\n; Version: 1.3\r\nOpNop\r\n')[1]).toBe(0x10300);
  expect(assemble('; Version: 1.3\nOpNop', { version: '1.0' })[1]).toBe(0x10000);
  expect(assemble('OpNop\n; Version: 1.3')[1]).toBe(0x10600);
  expect(() => assemble('', { version: '2.0' })).toThrow(expect.objectContaining({ code: 'option' }));
});

test('ids are numbered by first use, or kept on request', () => {
  const text = '%x = OpUndef %7 %1 = OpTypeBool';
  expect(body(text)).toEqual([0x30001, 1, 2, 0x20014, 3]);
  expect(body(text, { preserveNumericIds: true })).toEqual([0x30001, 7, 2, 0x20014, 1]);
  expect(assemble(text, { preserveNumericIds: true })[3]).toBe(8);
});

test.each([
  ['Int 32 1', '-2', [0xfffffffe]],
  ['Int 32 0', '010', [8]],
  ['Int 16 1', '0x8000', [0xffff8000]],
  ['Int 16 0', '65535', [0xffff]],
  ['Int 64 1', '-4294967296', [0, 0xffffffff]],
  ['Float 16', '-2', [0xc000]],
  ['Float 16 BFloat16KHR', '1', [0x3f80]],
  ['Float 64', '1', [0, 0x3ff00000]],
])('a constant of type %s: %s', (type, literal, words) => {
  expect(tail(`%t = OpType${type} %c = OpConstant %t ${literal}`, words.length + 1)).toEqual([2, ...words]);
});

test("case labels have the selector's width", () => {
  const text = '%t = OpTypeInt 64 1 %v = OpUndef %t OpSwitch %v %default -1 %a 2 %b';
  expect(tail(text, 6)).toEqual([0xffffffff, 0xffffffff, 4, 2, 0, 5]);
});

test("a mask's parameters follow in the order of its bits", () => {
  expect(body('OpStore %p %v MakePointerAvailable|Aligned 16 %scope')).toEqual([0x6003e, 1, 2, 0xa, 16, 3]);
});

test('extended instructions go by name, and non-semantic ones by number too', () => {
  expect(tail('%s = OpExtInstImport "GLSL.std.450" %r = OpExtInst %t %s Sqrt %x', 2)).toEqual([31, 4]);
  expect(tail('%s = OpExtInstImport "NonSemantic.Any" %r = OpExtInst %t %s 99 %x %y', 3)).toEqual([99, 4, 5]);
});

test('OpSpecConstantOp takes the operands of its operation', () => {
  expect(tail('%r = OpSpecConstantOp %t CompositeExtract %v 1 0', 4)).toEqual([81, 3, 1, 0]);
});

test('strings may hold escapes, semicolons and line breaks', () => {
  expect(body('OpSourceExtension "\\";\n\\\\" ; "comment')).toEqual([0x30004, 0x5c0a3b22, 0]);
});

test('raw words make modules that the grammar forbids', () => {
  expect(body('OpCapability !9999')).toEqual([0x20011, 9999]);
  expect(body('%r = OpUndef !9 1.0')).toEqual([0x40001, 9, 1, 0x3f800000]);
  expect(body('OpNop !0x2ffff -1 OpNop')).toEqual([0x10000, 0x2ffff, 0xffffffff, 0x10000]);
});

test.each([
  ['OpNop\r\n  OpNope', "expected an instruction, found 'OpNope'", 2, 3],
  ['OpCapability Shadr', "expected an operand of kind Capability, found 'Shadr'", 1, 14],
  ['OpCapability\nOpNop', 'OpCapability lacks an operand of kind Capability', 1, 1],
  ['OpReturn %a', "expected the end of OpReturn, found '%a'", 1, 10],
  ['OpTypeVoid', 'OpTypeVoid needs a result', 1, 1],
  ['%a = OpReturn', 'OpReturn has no result', 1, 1],
  ['%a =', "expected an instruction after '='", 1, 4],
  ['OpName %a "b', 'no closing quote', 1, 11],
  ['OpName a "b"', 'expected an id', 1, 8],
  ['%t = OpTypeInt 8 1\n%c = OpConstant %t 128', '8-bit signed integer', 2, 20],
  ['%c = OpConstant %t 1', "the constant's type", 1, 20],
  ['%r = OpExtInst %t %s Sqrt %x', 'OpExtInstImport', 1, 22],
  ['; Version: 1.9', 'not one of 1.0 to 1.6', 1, 1],
])('%j is refused with its place', (text, message, line, column) => {
  const diagnostics = [expect.objectContaining({ position: { file: 'a.spvasm', line, column } })];
  const error = { code: 'invalid', message: expect.stringContaining(message), diagnostics };
  expect(() => assemble(text, { file: 'a.spvasm' })).toThrow(expect.objectContaining(error));
});
