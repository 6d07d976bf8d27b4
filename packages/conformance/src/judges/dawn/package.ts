/// <reference types="@webgpu/types" />
// Dawn, Chrome's WebGPU, from the npm package `webgpu`. Tint is its WGSL compiler.
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installNpmPackages } from '../../tools/install.js';

export const dawnPackage = 'webgpu@0.6.2';

export interface Dawn {
  /** Dawn lives only as long as this object does. */
  readonly gpu: GPU;
  readonly device: GPUDevice;
}

interface DawnModule {
  create(flags: string[]): GPU;
  readonly globals: object;
}

/** Gives the folder for `openDawn`. */
export function installDawn(): Promise<string> {
  return installNpmPackages('dawn', [dawnPackage]);
}

/**
 * Opens a device with every feature of its adapter. Dawn's experiments stay off, as they are in a browser. The backend
 * `null` checks shaders and runs nothing. The limits are WebGPU's defaults, or the best that the adapter has.
 */
export async function openDawn(
  folder: string,
  backend: 'null' | 'vulkan',
  limits: 'default' | 'best' = 'default',
): Promise<Dawn> {
  const entry = createRequire(path.join(folder, 'package.json')).resolve('webgpu');
  const { create, globals }: DawnModule = await import(pathToFileURL(entry).href);
  // GPUBufferUsage and the like, which a browser has as globals.
  Object.assign(globalThis, globals);
  const gpu = create([`backend=${backend}`, 'enable-dawn-features=disable_blob_cache']);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error(`Dawn finds no adapter for the backend ${backend}`);
  const requiredFeatures = [...adapter.features] as GPUFeatureName[];
  const requiredLimits = limits === 'best' ? limitsOf(adapter) : {};
  return { gpu, device: await adapter.requestDevice({ requiredFeatures, requiredLimits }) };
}

function limitsOf({ limits }: GPUAdapter): Record<string, number> {
  const all: Record<string, number> = {};
  // They are getters of the prototype, which `Object.entries` does not see.
  for (const name in limits) all[name] = limits[name as keyof GPUSupportedLimits] as number;
  return all;
}
