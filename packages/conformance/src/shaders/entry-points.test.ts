import { assemble } from '@shader/spirv/text';
import { judgedEntryPoints } from './entry-points.js';

const entryPointsOf = (text) => judgedEntryPoints(new Uint8Array(assemble(`OpCapability Shader ${text}`).buffer));

test('a name that two stages share is listed once', () => {
  const text = 'OpEntryPoint Vertex %a "main" %in OpEntryPoint Fragment %b "main" OpEntryPoint GLCompute %c "sum"';
  expect(entryPointsOf(text)).toEqual(['main', 'sum']);
});

test('a module with another stage is not judged', () => {
  expect(entryPointsOf('OpEntryPoint Vertex %a "a" OpEntryPoint Geometry %b "b"')).toEqual([]);
});
