import { type BindingPoint, type OutputBinding, ShaderError, type TextOptions, type TextOutput } from '@shader/ir';

export const shaderModels = ['5.0', '5.1', '6.0', '6.1', '6.2', '6.3', '6.4', '6.5', '6.6', '6.7', '6.8'] as const;
export type ShaderModel = (typeof shaderModels)[number];

export interface HlslOptions extends TextOptions {
  /** 5.0 and 5.1 are for FXC, and the rest for DXC. The default is 6.0. */
  shaderModel?: ShaderModel;
  /** Promises that every draw has a base vertex and a base instance of 0, so that the host need not supply them. */
  zeroBases?: boolean;
  /** Drops a point size other than 1. Direct3D then draws each point as one pixel. */
  ignorePointSize?: boolean;
  /** Adds `#line` directives, so that compilers and debuggers name the lines of the source. */
  lineInfo?: boolean;
}

export type RegisterClass = 'b' | 't' | 'u' | 's';

/** `group` is the register space, and `binding` the number of the first register. */
export interface HlslBinding extends OutputBinding {
  kind: 'uniform' | 'storage' | 'push' | 'texture' | 'sampler' | 'draw_parameters';
  register: RegisterClass;
  /** The registers that it takes, or 0 for an array without a bound. */
  count: number;
}

/** An override that was given no value. Defining its macro sets it when the HLSL is compiled. */
export interface HlslMacro {
  macro: string;
  name: string;
  id: number | undefined;
  /** The HLSL type, and the default as HLSL text. */
  type: string;
  default: string;
}

export interface HlslOutput extends TextOutput {
  bindings: HlslBinding[];
  macros: HlslMacro[];
  /** Flags that FXC or DXC must be given. */
  compilerFlags: string[];
}

/** The register space of what has no binding in the source. It is fixed, so that all stages agree on it. */
const addedSpace = 1000;
export const pushConstantsPoint: BindingPoint = { group: addedSpace, binding: 0 };
export const drawParametersPoint: BindingPoint = { group: addedSpace, binding: 1 };

/** A shader model as a number: 51 for 5.1. */
export function modelNumber(model: ShaderModel = '6.0'): number {
  if (shaderModels.includes(model)) return Math.round(Number(model) * 10);
  throw new ShaderError(
    'option',
    `the shader model must be one of '${shaderModels.join("', '")}', not ${JSON.stringify(model)}`,
  );
}
