import { compile, read, reflect } from '@shader/compiler';
import { nagaNative } from './peers/naga-native.js';
import { naga25, naga30 } from './peers/naga.js';
import { spirvCrossToHlsl } from './peers/spirv-cross.js';
import { spirvOpt } from './peers/spirv-opt.js';
import { tint } from './peers/tint.js';
import { wgslReflect } from './peers/wgsl-reflect.js';
import type { Route, Translate } from './route.js';

export const toHlsl: Translate = (input) => compile(input, { to: 'hlsl', shaderModel: '6.0' }).code;
const toSpirv: Translate = (input) => compile(input, { to: 'spirv' }).code;
const toWgsl: Translate = (input) => compile(input, { to: 'wgsl' }).code;
const check: Translate = (input) => void read(input);
const toReflection: Translate = (input) => void reflect(read(input));

/** Tint's own stress tests, of work that naga does not do. */
const isStressTest = (name: string): boolean => /(const-eval|uniformity-analysis)[^/]*$/.test(name);

export const routes: readonly Route[] = [
  { name: 'spirv-hlsl', from: 'spirv', ours: toHlsl, peers: [spirvCrossToHlsl, naga30('hlsl')] },
  { name: 'spirv-spirv', from: 'spirv', ours: toSpirv, peers: [naga30('spirv'), spirvOpt] },
  { name: 'spirv-wgsl', from: 'spirv', ours: toWgsl, peers: [naga30('wgsl')] },
  { name: 'wgsl-hlsl', from: 'wgsl', ours: toHlsl, peers: [naga25('hlsl'), naga30('hlsl')] },
  { name: 'wgsl-spirv', from: 'wgsl', ours: toSpirv, peers: [naga25('spirv'), naga30('spirv')] },
  { name: 'wgsl-wgsl', from: 'wgsl', ours: toWgsl, peers: [naga25('wgsl'), naga30('wgsl')] },
  {
    name: 'wgsl-check',
    from: 'wgsl',
    ours: check,
    peers: [naga30(), nagaNative, tint],
    takes: (name) => !isStressTest(name),
  },
  { name: 'wgsl-stress', from: 'wgsl', ours: check, peers: [tint], takes: isStressTest },
  { name: 'wgsl-reflect', from: 'wgsl', ours: toReflection, peers: [wgslReflect] },
];
