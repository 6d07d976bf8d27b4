import type { Source } from '../program.js';
import { spirvSource } from './spirv.js';
import { wgslSource } from './wgsl.js';

export const sources: readonly Source[] = [spirvSource, wgslSource];
