import { mkdirSync, symlinkSync } from 'node:fs';
import { packageFolder, Project } from './testing/project.js';

test('imports have the type of their target', () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', lib: ['es2025'] };
  const project = new Project({
    'tsconfig.json': JSON.stringify({ compilerOptions: { ...compilerOptions, types: ['@shader/unplugin/client'] } }),
    'main.ts': `
      import plain from './a.wgsl';
      import { code as words, reflection } from './a.wgsl?to=spirv';
      import hlsl from './a.spv?shaderModel=5.1&to=hlsl';
      import { layouts } from './a.sir?to=webgpu';

      plain.code satisfies string;
      words satisfies Uint32Array;
      reflection.resources[0].binding satisfies number;
      hlsl.compilerFlags satisfies string[];
      layouts.length satisfies number;
      // @ts-expect-error Only HLSL has flags.
      plain.compilerFlags;
      // @ts-expect-error SPIR-V is no text.
      words satisfies string;`,
  });
  mkdirSync(project.path('node_modules/@shader'), { recursive: true });
  symlinkSync(packageFolder, project.path('node_modules/@shader/unplugin'), 'junction');
  expect(project.node(require.resolve('typescript/bin/tsc'))).toBe('');
});
