export { compile, read, targets } from './compile.js';
export type { CompileOptions, CompileOutput, ReadOptions, Source, Target } from './compile.js';
export { compilePair, pairFills } from './pair.js';
export type { PairOptions, PairOutput, PairTarget } from './pair.js';

export { guardNames, ShaderError } from '@shader/ir';
export type { BindingMap, BindingPoint, GuardName, GuardOptions, Origin, Pair, SourceBinding } from '@shader/ir';
export { decode as decodeSir, isSir } from '@shader/ir-binary';
export { languageExtensions } from '@shader/reader-wgsl';
export type { LanguageExtension } from '@shader/reader-wgsl';
export { shaderModels } from '@shader/writer-hlsl';
export type { HlslOptions, HlslOutput, ShaderModel } from '@shader/writer-hlsl';

export { spirvVersions } from '@shader/writer-spirv';
export type { SpirvOptions, SpirvOutput, SpirvVersion } from '@shader/writer-spirv';

export type { ExceededLimit, WgslBinding, WgslOptions, WgslOutput, WgslOverride } from '@shader/writer-wgsl';

export { mergeLayouts, reflect } from '@shader/reflect';
export type { PipelineLayout, ReflectedData, Reflection, ReflectOptions, StageLayout } from '@shader/reflect';
export type { ReflectionOutput, WebgpuOutput } from './reflection.js';

export type { SirOptions, SirOutput } from './sir.js';
