import { irOf } from '../testing/verdicts.js';

const declarations = `
  @group(0) @binding(0) var tex: texture_2d<f32>;
  @group(0) @binding(1) var<storage> data: array<u32>;
  var<private> own: u32;`;

test.each([
  ['_ = tex;', ['tex']],
  ['_ = tex; _ = tex; return;', ['tex']],
  ['let t = tex; let p = &data;', ['tex', 'data']],
  ['loop { _ = &(*(&data)); break; }', ['data']],
  ['let t = tex; _ = textureDimensions(t);', []],
  ['_ = data[0];', []],
  ['_ = &own; _ = tex;', ['tex']],
])('%s mentions %j', (body, names) => {
  const mentions = irOf(`${declarations} fn f() { ${body} }`).matchAll(/mention %(\w+)/g);
  expect(Array.from(mentions, ([, name]) => name)).toEqual(names);
});
