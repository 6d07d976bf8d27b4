import { type Module, reportingBugs } from '@shader/ir';
import { toWords } from '@shader/spirv';
import { readEntryPoints, selectEntryPoints } from './declarations/entry-points.js';
import { readGlobals } from './declarations/globals.js';
import { readFunctions } from './functions/functions.js';
import { Reader } from './reader.js';
import { scan } from './scan/scan.js';

export interface SpirvReaderOptions {
  /** Reads only the entry points of this name, so that those of other stages in the module do no harm. */
  entryPoint?: string;
}

/** Reads a SPIR-V 1.0 to 1.6 module for Vulkan, in either byte order. */
export function readSpirv(input: Uint8Array | Uint32Array | ArrayBuffer, options: SpirvReaderOptions = {}): Module {
  return reportingBugs(() => {
    const reader = new Reader(scan(toWords(input)));
    try {
      const entryPoints = selectEntryPoints(reader, options.entryPoint);
      readGlobals(reader);
      readFunctions(reader, entryPoints);
      readEntryPoints(reader, entryPoints);
      // SPIR-V defines nothing that its targets leave open.
      return reader.builder.finish(false);
    } catch (error) {
      throw reader.withInstruction(error);
    }
  });
}
