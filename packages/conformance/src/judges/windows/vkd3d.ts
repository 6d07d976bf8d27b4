// Turns FXC's bytecode into SPIR-V with the vkd3d-shader library inside Wine. Names and numbers are vkd3d_shader.h's.
// Byte-address buffers come out as texel buffers of 32-bit words: the storage-buffer mode gets their size wrong.
import type { Koffi } from '../../tools/koffi.js';
import { type Pack, structPacker } from '../../tools/struct.js';
import type { RegisterRange, Verdict } from '../verdict.js';

export type BytecodeToSpirv = (
  bytecode: Buffer,
  registers: readonly RegisterRange[],
  set: number,
) => Omit<Verdict, 'accepted'>;

const structureTypes = { compileInfo: 0, interfaceInfo: 1, spirvTargetInfo: 4 };
const descriptorTypes = { t: 0, u: 1, b: 2, s: 3 };
const visibleToAllStages = 0;
const bufferOrImage = 3;
const vulkanEnvironment = 2;
const descriptorIndexing = 2;
const dxbcSource = 1;
const spirvTarget = 1;
const logWarnings = 2;
/** Without it, a load from a typed UAV sees one channel. */
const typedUavOfAnyFormat = { name: 5, value: 1 };

export function loadVkd3d(koffi: Koffi): BytecodeToSpirv {
  const pack = structPacker(koffi);
  const library = koffi.load('wined3d.dll');
  const compile = library.func('int vkd3d_shader_compile(void *info, void *code, _Out_ const char **messages)');
  const freeCode = library.func('void vkd3d_shader_free_shader_code(void *code)');

  return (bytecode, registers, set) => {
    const info = pack({
      type: structureTypes.compileInfo,
      next: interfaceInfo(pack, registers, set),
      source: { code: bytecode, size: BigInt(bytecode.length) },
      sourceType: dxbcSource,
      targetType: spirvTarget,
      options: pack([typedUavOfAnyFormat]),
      optionCount: 1,
      logLevel: logWarnings,
      sourceName: null,
    });
    const output = pack({ code: null, size: 0n });
    const messages = [null];
    if (compile(info, output, messages) < 0) return { log: `vkd3d failed\n${messages[0] ?? ''}` };
    const wordCount = Number(output.readBigUInt64LE(8)) / 4;
    const spirv = [...(koffi.decode(output.readBigUInt64LE(0), 0, 'uint32', wordCount) as Uint32Array)];
    freeCode(output);
    return { log: '', spirv };
  };
}

function interfaceInfo(pack: Pack, registers: readonly RegisterRange[], set: number): Buffer {
  const bindings = registers.map(({ register, space, first, count }, binding) => ({
    type: descriptorTypes[register],
    space,
    first,
    visibility: visibleToAllStages,
    flags: bufferOrImage,
    target: { set, binding, count },
  }));
  const targetInfo = pack({
    type: structureTypes.spirvTargetInfo,
    next: null,
    entryPoint: null,
    environment: vulkanEnvironment,
    extensions: pack([descriptorIndexing]),
    extensionCount: 1,
    parameters: null,
    parameterCount: 0,
    dualSourceBlending: 0,
    outputSwizzles: null,
    outputSwizzleCount: 0,
  });
  const emptyList = { items: null, count: 0 };
  return pack({
    type: structureTypes.interfaceInfo,
    next: targetInfo,
    bindings: { items: pack(bindings), count: bindings.length },
    pushConstantBuffers: emptyList,
    combinedSamplers: emptyList,
    uavCounters: emptyList,
  });
}
