import { compile } from '@shader/compiler';
import { loadNagaToHlsl } from './peers/naga.js';
import { loadSpirvCrossToHlsl } from './peers/spirv-cross.js';
import type { Route } from './route.js';

export const routes: readonly Route[] = [
  {
    name: 'spirv-hlsl',
    ours: (bytes) => compile(bytes, { to: 'hlsl', shaderModel: '6.0' }).code,
    peers: [
      { name: 'SPIRV-Cross, native', load: loadSpirvCrossToHlsl },
      { name: 'naga, WebAssembly', load: loadNagaToHlsl },
    ],
  },
];
