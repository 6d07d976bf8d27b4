import { parse } from '@shader/ir';
import { compile } from './index.js';

const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join('\n');
const limit = expect.objectContaining({ code: 'limit' });

test.each(['hlsl', 'spirv', 'wgsl', 'json'])('%s refuses a thousand entry points that share all variables', (to) => {
  const source = `${times(1100, (i) => `@group(0) @binding(${i}) var<storage, read_write> b${i}: u32;`)}
    fn all() { ${times(1100, (i) => `b${i} = 1;`)} }
    ${times(1100, (i) => `@compute @workgroup_size(1) fn main${i}() { all(); }`)}`;
  expect(() => compile(source, { to })).toThrow(limit);
});

test.each(['hlsl', 'wgsl'])('%s refuses text that copies or indentation multiply', (to) => {
  const source = `@group(0) @binding(0) var<storage, read_write> x: u32;
    @compute @workgroup_size(1) fn main() { ${'if x > 1 {'.repeat(490)} ${'x = 1;'.repeat(40_000)} ${'}'.repeat(490)} }`;
  expect(() => compile(source, { to })).toThrow(/the output is over/);
});

test('an input that is too long is refused unread', () => {
  expect(() => compile(' '.repeat(64_000_001), { to: 'wgsl' })).toThrow(limit);
});

test('a function cannot have more parameters than a call can be spelled with', () => {
  const parameters = times(5000, (i) => `%p${i}: u32`).replaceAll('\n', ', ');
  expect(() => parse(`function @f(${parameters}) {}`)).toThrow(limit);
});
