import type { Koffi, NativeFunction, NativeType } from '../../tools/koffi.js';

const pointerSize = 8;

/** Calls into COM objects. An object starts with a pointer to its table of methods, and each takes the object first. */
export class Com {
  /** The type of a parameter through which a method returns an object. */
  readonly objectOut: NativeType;
  readonly release: NativeFunction;
  private readonly blobData: NativeFunction<unknown>;
  private readonly blobSize: NativeFunction<number | bigint>;

  constructor(private readonly koffi: Koffi) {
    this.objectOut = koffi.out('void **');
    this.release = this.method(2, 'uint32');
    this.blobData = this.method(3, 'void *');
    this.blobSize = this.method(4, 'size_t');
  }

  method<Result = number>(slot: number, result: NativeType, parameters: NativeType[] = []): NativeFunction<Result> {
    const { koffi } = this;
    const prototype = koffi.proto(result, ['void *', ...parameters]);
    return (object, ...args) => {
      const methods = koffi.decode(object, 0, 'void *');
      return koffi.call(koffi.decode(methods, slot * pointerSize, 'void *'), prototype, object, ...args) as Result;
    };
  }

  /** Reads an ID3DBlob or an IDxcBlob, which share a layout, and releases it. */
  takeBytes(blob: unknown): Buffer {
    if (!blob) return Buffer.alloc(0);
    const size = Number(this.blobSize(blob));
    const bytes = size === 0 ? [] : (this.koffi.decode(this.blobData(blob), 0, 'uint8', size) as Uint8Array);
    this.release(blob);
    return Buffer.from(bytes);
  }

  takeText(blob: unknown): string {
    return this.takeBytes(blob).toString().replaceAll('\0', '');
  }
}

/** In memory the first three groups of a GUID are little-endian numbers. */
export function guid(text: string): Buffer {
  const groups = text.split('-').map((group) => Buffer.from(group, 'hex'));
  return Buffer.concat(groups.map((group, index) => (index < 3 ? group.reverse() : group)));
}
