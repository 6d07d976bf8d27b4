export { reflect, type ReflectOptions } from './reflect.js';
export type * from './reflection.js';
export { generateTypeScript } from './typescript/generate.js';
export type * from './webgpu/descriptors.js';
export { webgpuLayouts } from './webgpu/layouts.js';
export { mergeLayouts } from './webgpu/merge.js';
