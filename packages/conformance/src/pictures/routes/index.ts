import type { PictureRoute } from '../picture.js';
import { fxcRoute } from './hlsl.js';
import { spirvRoute, storedRoute } from './spirv.js';
import { wgslRoute } from './wgsl.js';

export const pictureRoutes: readonly PictureRoute[] = [
  fxcRoute('5.1'),
  fxcRoute('5.0'),
  spirvRoute,
  storedRoute,
  wgslRoute,
];
