// naga 27 inside wgpu-native, which checks WGSL when it makes a shader module. That takes a device, so it has lavapipe.
import path from 'node:path';
import { installCondaPackages, installKoffi, type Koffi, lavapipeEnvironment, loadKoffi } from '@shader/conformance';
import type { Peer, Translate } from '../route.js';

// From webgpu.h.
const allowSpontaneous = 3;
const wgslSourceType = 2;
const validationFilter = 1;
const noError = 1;

type Library = ReturnType<Koffi['load']>;

export const nagaNative: Peer = { name: 'naga 27, native', load };

async function load(): Promise<Translate> {
  const koffi = loadKoffi(await installKoffi());
  const { LD_LIBRARY_PATH = '', VK_DRIVER_FILES } = await lavapipeEnvironment();
  process.env.VK_DRIVER_FILES = VK_DRIVER_FILES;
  koffi.load(path.join(LD_LIBRARY_PATH, 'libvulkan.so.1'));
  const folder = await installCondaPackages('wgpu', ['wgpu-native=27.0.4.0']);
  const library = koffi.load(path.join(folder, 'lib/libwgpu_native.so'));

  const asker = answeringCalls(koffi, library);
  const instance = library.func('uintptr_t wgpuCreateInstance(void *)')(null);
  const adapter = asker('wgpuInstanceRequestAdapter', 2)(instance, 0);
  const device = adapter && asker('wgpuAdapterRequestDevice', 2)(adapter, 0);
  if (!device) throw new Error('wgpu-native finds no device');

  const source = koffi.struct({ next: 'void *', type: 'uint64_t', code: 'const char *', length: 'size_t' });
  const descriptor = koffi.struct({ source: koffi.pointer(source), label: 'void *', labelLength: 'size_t' });
  const create = library.func('wgpuDeviceCreateShaderModule', 'void *', ['uintptr_t', koffi.pointer(descriptor)]);
  const release = library.func('void wgpuShaderModuleRelease(void *)');
  const pushScope = library.func('void wgpuDevicePushErrorScope(uintptr_t, uint32_t)');
  const popScope = asker('wgpuDevicePopErrorScope', 1);
  return (code) => {
    const wgsl = { next: null, type: wgslSourceType, code, length: Buffer.byteLength(code) };
    pushScope(device, validationFilter);
    release(create(device, { source: wgsl, label: null, labelLength: 0 }));
    if (popScope(device) !== noError) throw new Error('naga rejects the shader');
  };
}

/** Binds functions that take some handles and answer through a callback, which wgpu-native calls before it returns. */
function answeringCalls(
  koffi: Koffi,
  library: Library,
): (name: string, arity: number) => (...args: number[]) => number {
  let answer = 0;
  const prototype = koffi.proto('void', ['uint32_t', 'uintptr_t']);
  const callback = koffi.register((_status, value) => void (answer = Number(value)), koffi.pointer(prototype));
  const infoType = koffi.struct({ next: 'void *', mode: 'uint32_t', callback: 'void *', a: 'void *', b: 'void *' });
  const info = { next: null, mode: allowSpontaneous, callback, a: null, b: null };
  return (name, arity) => {
    const call = library.func(name, 'uint64_t', [...new Array<string>(arity).fill('uintptr_t'), infoType]);
    return (...args) => {
      call(...args, info);
      return answer;
    };
  };
}
