import type { Source } from '../program.js';
import { spirvSource } from './spirv.js';

export const sources: readonly Source[] = [spirvSource];
