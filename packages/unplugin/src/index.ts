import { createUnplugin, type UnpluginInstance } from 'unplugin';
import { createPlugin } from './plugin.js';
import type { PluginOptions } from './types.js';

export type { ImportTarget, PluginOptions, Shader, TargetOptions } from './types.js';

/** The plugin for each bundler, as `shader.vite(options)`. The subpaths, such as `/vite`, give one each. */
const shader: UnpluginInstance<PluginOptions | undefined, false> = /* @__PURE__ */ createUnplugin(createPlugin);
export default shader;
