import type { ExecutionRoute } from '../program.js';
import { dxcRoute, fxcRoute } from './hlsl.js';
import { spirvRoute, storedRoute } from './spirv.js';

export const executionRoutes: readonly ExecutionRoute[] = [
  fxcRoute('5.1'),
  fxcRoute('5.0'),
  dxcRoute('6.0'),
  spirvRoute,
  storedRoute,
];
