// Every way of writing a module.
import { compile, type CompileOptions, type ShaderModel, type SpirvVersion, targets } from '@shader/compiler';
import { type Module, Op } from '@shader/ir';

export type Output = ReturnType<typeof compile>;

const dxcModels: readonly ShaderModel[] = ['6.0', '6.2', '6.6', '6.8'];
const spirvVersions: readonly (SpirvVersion | undefined)[] = [undefined, undefined, '1.4', '1.6'];
const unusual = { flipY: true, bindings: 'packed', guards: false, zeroBases: true, ignorePointSize: true } as const;

/** Every writer by name. `variant` picks among the options that change most of what it does; 0 gives the defaults. */
export function writerOptions(variant: number): Record<string, CompileOptions> {
  const common = variant % 3 === 2 ? unusual : {};
  const others = targets.filter((to) => to !== 'hlsl').map((to) => [to, { to }]);
  return {
    fxc: { ...common, to: 'hlsl', shaderModel: variant % 4 === 3 ? '5.0' : '5.1' },
    dxc: { ...common, to: 'hlsl', shaderModel: dxcModels[variant % dxcModels.length] },
    ...Object.fromEntries(others),
    spirv: { ...common, to: 'spirv', version: spirvVersions[variant % spirvVersions.length] },
    wgsl: { ...common, to: 'wgsl' },
    webgpu: { to: 'webgpu', minify: variant % 2 === 1, ...(variant % 4 === 1 && { pushConstants: 'immediate' }) },
  };
}

export function write(module: Module, options: CompileOptions): Output {
  const output = compile(module, options.to === 'hlsl' ? { ...options, overrides: openOverrides(module) } : options);
  // V8 joins the pieces of a string only when it is read, and that cost is the writer's.
  if (typeof output.code === 'string') output.code.charCodeAt(0);
  return output;
}

/** HLSL has no way to leave an override open, so one with no default gets 1, which every type holds. */
function openOverrides({ globals }: Module): Record<string, number> {
  const open = globals.filter(({ op, args, name }) => op === Op.Override && args.length === 0 && name);
  return Object.fromEntries(open.map(({ name }) => [name, 1]));
}
