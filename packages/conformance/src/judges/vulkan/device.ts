import type { Koffi, NativeFunction } from '../../tools/koffi.js';
import { type Pack, type Struct, structPacker } from '../../tools/struct.js';
import { highestPriority, structureTypes, version13 } from './constants.js';

export class VulkanError extends Error {}

export type Handle = bigint;
type Argument = number | bigint | Buffer | null;
type StructureName = keyof typeof structureTypes;

/** The kinds of object that `vkCreate<Kind>` makes from a `Vk<Kind>CreateInfo`. */
type ObjectKind = { [Name in StructureName]: Name extends `${infer Kind}CreateInfo` ? Kind : never }[StructureName];

/** More flags than any of the feature structures holds. */
const featureCapacity = 64;

export function structure(name: StructureName, fields: Struct, next: Buffer | null = null): Struct {
  return { sType: structureTypes[name], next, ...fields };
}

/** The first Vulkan device, with every core feature that it has. It owns the objects made through it. */
export class Device {
  readonly pack: Pack;
  readonly handle: Handle;
  readonly queue: Handle;
  private readonly library: ReturnType<Koffi['load']>;
  private readonly functions = new Map<string, NativeFunction>();
  private readonly destructors: (() => void)[] = [];

  constructor(private readonly koffi: Koffi) {
    this.pack = structPacker(koffi);
    this.library = koffi.load('libvulkan.so.1');
    this.handle = this.open(this.get('vkEnumeratePhysicalDevices', this.createInstance(), this.pack([1])));
    const queue = this.pack([0n]);
    this.call('vkGetDeviceQueue', this.handle, 0, 0, queue);
    this.queue = queue.readBigUInt64LE();
  }

  /** Calls a function that returns nothing. */
  call(name: string, ...args: Argument[]): void {
    this.bind('void', name, args)(...args);
  }

  /** Calls a function that returns a status. */
  check(name: string, ...args: Argument[]): void {
    const status = this.bind('int32_t', name, args)(...args);
    if (status < 0) throw new VulkanError(`${name} failed with status ${status}`);
  }

  /** Calls a function that returns a status, and a handle through its last parameter. */
  get(name: string, ...args: Argument[]): Handle {
    const result = this.pack([0n]);
    this.check(name, ...args, result);
    return result.readBigUInt64LE();
  }

  create(kind: ObjectKind, fields: Struct): Handle {
    const info = this.pack(structure(`${kind}CreateInfo`, { flags: 0, ...fields }));
    return this.own(`vkDestroy${kind}`, this.get(`vkCreate${kind}`, this.handle, info, null));
  }

  own(destructor: string, object: Handle): Handle {
    this.destructors.push(() => this.call(destructor, this.handle, object, null));
    return object;
  }

  destroyObjects(): void {
    for (const destroy of this.destructors.splice(0).reverse()) destroy();
  }

  /** Gives a buffer or an image memory of its own. Lavapipe has one type of memory, which the host can see. */
  allocate(kind: 'Buffer' | 'Image', object: Handle): Handle {
    const requirements = this.pack({ size: 0n, alignment: 0n, memoryTypes: 0 });
    this.call(`vkGet${kind}MemoryRequirements`, this.handle, object, requirements);
    const info = this.pack(structure('MemoryAllocateInfo', { size: requirements.readBigUInt64LE(), memoryType: 0 }));
    const memory = this.own('vkFreeMemory', this.get('vkAllocateMemory', this.handle, info, null));
    this.check(`vkBind${kind}Memory`, this.handle, object, memory, 0n);
    return memory;
  }

  map(memory: Handle, byteLength: number): Uint32Array {
    const address = this.get('vkMapMemory', this.handle, memory, 0n, BigInt(byteLength), 0);
    return new Uint32Array(this.koffi.view(address, byteLength));
  }

  /** The types of the parameters are those of the first call's arguments. */
  private bind(result: string, name: string, args: readonly Argument[]): NativeFunction {
    let bound = this.functions.get(name);
    if (!bound) {
      const types = args.map((arg) =>
        typeof arg === 'object' ? 'void *' : typeof arg === 'number' ? 'uint32_t' : 'uint64_t',
      );
      bound = this.library.func(`${result} ${name}(${types.join(', ')})`);
      this.functions.set(name, bound);
    }
    return bound;
  }

  private createInstance(): Handle {
    const application = { name: null, version: 0, engine: null, engineVersion: 0, apiVersion: version13 };
    const info = structure('InstanceCreateInfo', {
      flags: 0,
      application: this.pack(structure('ApplicationInfo', application)),
      layers: { count: 0, names: null },
      extensions: { count: 0, names: null },
    });
    return this.get('vkCreateInstance', this.pack(info), null);
  }

  private open(physicalDevice: Handle): Handle {
    const chain = (name: StructureName, next: Buffer | null): Buffer =>
      this.pack(structure(name, { features: new Array<number>(featureCapacity).fill(0) }, next));
    // Maintenance 8 is what defines the remainder and the modulus of negative integers.
    const since13 = chain('PhysicalDeviceVulkan13Features', chain('PhysicalDeviceMaintenance8Features', null));
    const since12 = chain('PhysicalDeviceVulkan12Features', since13);
    const features = chain('PhysicalDeviceFeatures2', chain('PhysicalDeviceVulkan11Features', since12));
    this.call('vkGetPhysicalDeviceFeatures2', physicalDevice, features);

    const queue = { flags: 0, family: 0, count: 1, priorities: this.pack([highestPriority]) };
    const fields = {
      flags: 0,
      queueCount: 1,
      queues: this.pack(structure('DeviceQueueCreateInfo', queue)),
      layers: { count: 0, names: null },
      extensions: { count: 1, names: this.pack([Buffer.from('VK_KHR_maintenance8\0')]) },
      enabledFeatures: null,
    };
    return this.get('vkCreateDevice', physicalDevice, this.pack(structure('DeviceCreateInfo', fields, features)), null);
  }
}
