import type { ExecutionRoute } from '../program.js';
import { dxcRoute, fxcRoute } from './hlsl.js';

export const executionRoutes: readonly ExecutionRoute[] = [fxcRoute('5.1'), fxcRoute('5.0'), dxcRoute('6.0')];
