import { shaderModels } from '@shader/compiler';
import { byEntryPoint } from '../shaders/wgsl.js';
import { beyondFxc, hlslTarget } from './hlsl.js';
import type { Route } from './route.js';
import { sirTarget } from './sir.js';
import { spirvTarget } from './spirv.js';
import { rewritingTarget, wgslTarget } from './wgsl.js';

const dxcModels = shaderModels.filter((model) => model >= '6.0');

export const routes: readonly Route[] = [
  { name: 'spirv-dxc', from: 'spirv', ...hlslTarget('6.0', '6.8') },
  { name: 'spirv-fxc', from: 'spirv', ...hlslTarget('5.1') },
  { name: 'spirv-fxc-5.0', from: 'spirv', ...hlslTarget('5.0') },
  { name: 'spirv-spirv', from: 'spirv', ...spirvTarget },
  { name: 'spirv-wgsl', from: 'spirv', ...wgslTarget },
  { name: 'spirv-sir', from: 'spirv', ...sirTarget },
  { name: 'wgsl-dxc', from: 'wgsl', split: byEntryPoint, ...hlslTarget(...dxcModels) },
  { name: 'wgsl-fxc', from: 'wgsl', split: byEntryPoint, ...hlslTarget('5.1'), exemption: beyondFxc },
  { name: 'wgsl-spirv', from: 'wgsl', split: byEntryPoint, ...spirvTarget },
  { name: 'wgsl-wgsl', from: 'wgsl', ...rewritingTarget({ minify: false }) },
  { name: 'wgsl-wgsl-min', from: 'wgsl', ...rewritingTarget({ minify: true }) },
  { name: 'wgsl-sir', from: 'wgsl', ...sirTarget },
];
