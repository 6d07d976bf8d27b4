import { checkInputSize, type Module, reportingBugs, ShaderError } from '@shader/ir';
import type { Type } from '@shader/types';
import { damaged, malformed, newer } from '../errors.js';
import { DeclarationField, ModuleField } from '../fields.js';
import { checkHeader, formatVersion, headerSize, toBytes } from '../header.js';
import { CodeReader } from './code.js';
import { Context } from './context.js';
import { readEntryPoint, readFunction, readModuleCode, readOverride, readVariable } from './declarations.js';
import { readRuns } from './positions.js';
import { readArray, readAtomic, readCombined, readPointer, readStruct, readTexture } from './types.js';
import { WireReader } from './wire.js';

/** Builds the module in a `.sir` file. A damaged or truncated file is `invalid`, and a newer one `unsupported`. */
export function decode(input: Uint8Array | ArrayBuffer): Module {
  return reportingBugs(() => {
    const bytes = toBytes(input);
    checkInputSize(bytes.length);
    checkHeader(bytes);
    try {
      return readModule(new WireReader(bytes, headerSize));
    } catch (error) {
      // `encode` writes only what keeps the rules of the format and of the IR, so a broken rule is damage.
      if (error instanceof ShaderError && error.code === 'invalid') damaged(error.message);
      throw error;
    }
  });
}

function readModule(wire: WireReader): Module {
  const version = wire.uint(ModuleField.Version);
  if (version === 0) malformed('it has no format version');
  if (version > formatVersion) newer('format', version);
  const strings: string[] = [];
  while (wire.hasDelimited(ModuleField.Strings)) strings.push(wire.string());
  const context = new Context(wire, strings, readRuns(wire, strings));

  // A newer field after the declarations could change what they mean, so it is looked for first.
  const start = wire.pos;
  while (wire.hasDelimited(ModuleField.Declarations)) wire.skipDelimited();
  wire.leave(wire.end, ModuleField.Declarations);
  wire.pos = start;

  const code = new CodeReader(context);
  while (wire.hasDelimited(ModuleField.Declarations)) {
    const outerEnd = wire.enter();
    readDeclaration(context, code, wire.oneOf(DeclarationField.Combined));
    wire.leave(outerEnd, DeclarationField.Combined);
  }
  return context.builder.finish();
}

function readDeclaration(context: Context, code: CodeReader, kind: DeclarationField): void {
  switch (kind) {
    case DeclarationField.Code:
      return readModuleCode(context, code);
    case DeclarationField.Variable:
      return readVariable(context);
    case DeclarationField.Override:
      return readOverride(context);
    case DeclarationField.Function:
      return readFunction(context, code);
    case DeclarationField.EntryPoint:
      return readEntryPoint(context);
    default:
      context.types.push(typeReaders[kind](context));
  }
}

const typeReaders = {
  [DeclarationField.Array]: readArray,
  [DeclarationField.Struct]: readStruct,
  [DeclarationField.Pointer]: readPointer,
  [DeclarationField.Atomic]: readAtomic,
  [DeclarationField.Texture]: readTexture,
  [DeclarationField.Combined]: readCombined,
} satisfies Record<number, (context: Context) => Type>;
