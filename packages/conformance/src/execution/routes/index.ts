import type { ExecutionRoute } from '../program.js';
import { dxcRoute, fxcRoute } from './hlsl.js';
import { spirvRoute, storedRoute } from './spirv.js';
import { wgslRoute } from './wgsl.js';

export const executionRoutes: readonly ExecutionRoute[] = [
  fxcRoute('5.1'),
  fxcRoute('5.0'),
  dxcRoute('6.0'),
  spirvRoute,
  storedRoute,
  wgslRoute('wgsl', { minify: false }),
  wgslRoute('wgsl-min', { minify: true }),
];
