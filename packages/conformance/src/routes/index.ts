import { hlslRoute } from './hlsl.js';
import type { Route } from './route.js';
import { sirRoute } from './sir.js';
import { spirvRoute } from './spirv.js';

export const routes: readonly Route[] = [
  hlslRoute('spirv-dxc', '6.0', '6.8'),
  hlslRoute('spirv-fxc', '5.1'),
  hlslRoute('spirv-fxc-5.0', '5.0'),
  spirvRoute,
  sirRoute,
];
