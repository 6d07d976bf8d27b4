import { disassemble, parse } from '../index.js';
import { refusal } from '../testing/helpers.js';

const inFunction = (body: string) => parse(`function @f() { ${body} }`);
const outOfScope = 'a value is used outside the block that defines it';
const leavesContinuing = "'break_if' ends a continuing block, and nothing else leaves one";

test.each([
  ['if true { %a = negate 1 }; negate %a', outOfScope],
  ['if true { %a = negate 1 } else { negate %a }', outOfScope],
  ['if true { %a = negate 1 }; %v = variable i32 = %a', outOfScope],
  ['loop { %a = negate 1 }; negate %a', outOfScope],
  ['loop { %a = negate 1 } continuing {}; negate %a', outOfScope],
  ['loop {} continuing { %a = negate 1 }; negate %a', outOfScope],
  ['loop { if true { %a = negate 1 } } continuing { negate %a }', outOfScope],
  ['loop { if true { continue }; %a = negate 1 } continuing { negate %a }', outOfScope],
  ['loop { switch 0 { default { if true { continue } } }; %a = negate 1 } continuing { negate %a }', outOfScope],
  ['loop { if true { continue }; %a = negate 1 }; negate %a', outOfScope],
  ['switch 0 { case 0 { %a = negate 1; fallthrough } default { negate %a } }', outOfScope],
  ['return; demote', 'an instruction follows the exit of its block'],
  ['loop { break; %v = variable f32 }', 'an instruction follows the exit of its block'],
  ['return 1', 'this function must return void'],
  ['%nothing = demote; return %nothing', 'this function must return void'],
  ['loop {} continuing { if true { return } }', 'a continuing block cannot return'],
  ['loop {} continuing { break }', leavesContinuing],
  ['loop {} continuing { continue }', leavesContinuing],
  ['loop { break_if true }', leavesContinuing],
  ['loop {} continuing { if true { break_if true } }', leavesContinuing],
  ['loop {} continuing { break_if 1 }', "'break_if' cannot take (i32)"],
  ['switch 0 { case 0 { loop { fallthrough } } default {} }', 'an exit must leave the innermost loop or switch'],
  ['switch 0 { case 0 {} }', 'a switch needs a default'],
  ['switch 0 { default {} default {} }', 'a switch has two defaults'],
  ['switch 0 { case 1 {} case 2, 1 {} default {} }', 'a switch has two cases for 1'],
  ['switch 0 { default { if true { fallthrough } } }', 'the last case of a switch cannot fall through'],
  ['call @f()', 'a function must be complete before it is used'],
  ['%v = variable sampler', 'a local variable cannot be of type sampler'],
  ['%v = variable f32 = 1u', 'the initial value must be of type f32'],
])('%s is refused', (body, message) => {
  expect(refusal(() => inFunction(body))).toBe(`invalid: ${message}`);
});

test.each([
  'loop { %a = negate 1; if true { continue }; %b = negate %a } continuing { negate %a }',
  'loop { if true { continue }; %a = negate 1; if true { continue }; negate %a }',
  'loop { loop { if true { continue } }; %a = negate 1 } continuing { negate %a }',
  'loop {} continuing { loop { break }; switch 0 { default { break } }; break_if true }',
  'switch 0 { default { fallthrough } case 1 {} }',
])('%s is accepted, and read back', (body) => {
  const text = disassemble(inFunction(body));
  expect(disassemble(parse(text))).toBe(text);
});
