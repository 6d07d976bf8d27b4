import { compile } from './index.js';

const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join('\n');
const limit = expect.objectContaining({ code: 'limit' });

test.each(['hlsl', 'spirv', 'wgsl', 'json'])('%s refuses a thousand entry points that share all variables', (to) => {
  const source = `${times(1100, (i) => `@group(0) @binding(${i}) var<storage, read_write> b${i}: u32;`)}
    fn all() { ${times(1100, (i) => `b${i} = 1;`)} }
    ${times(1100, (i) => `@compute @workgroup_size(1) fn main${i}() { all(); }`)}`;
  expect(() => compile(source, { to })).toThrow(limit);
});
