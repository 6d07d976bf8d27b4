// Names for error messages. They come from plain strings, not from the enums' reverse maps, so that a bundle holds no
// enum objects and pays nothing until an error is made.
import {
  builtInNames,
  capabilityNames,
  decorationNames,
  executionModeNames,
  executionModelNames,
  glslStd450Names,
  imageFormatNames,
  opcodeNames,
  storageClassNames,
} from './name-lists.js';

function findName(list: string, value: number): string | undefined {
  let current = -1;
  for (const [, number, name] of list.matchAll(/(?:(\d+):)?(\w+)/g)) {
    current = number ? Number(number) : current + 1;
    if (current === value) return name;
  }
  return undefined;
}

/** `OpFoo`, or `opcode 123` for a number that the grammar lacks. */
export function opcodeName(opcode: number): string {
  const name = findName(opcodeNames, opcode);
  return name === undefined ? `opcode ${opcode}` : `Op${name}`;
}

// The rest give the bare number for an unknown value, to follow a noun: `capability ${capabilityName(value)}`.

export function capabilityName(value: number): string {
  return findName(capabilityNames, value) ?? String(value);
}

export function decorationName(value: number): string {
  return findName(decorationNames, value) ?? String(value);
}

export function builtInName(value: number): string {
  return findName(builtInNames, value) ?? String(value);
}

export function executionModelName(value: number): string {
  return findName(executionModelNames, value) ?? String(value);
}

export function executionModeName(value: number): string {
  return findName(executionModeNames, value) ?? String(value);
}

export function storageClassName(value: number): string {
  return findName(storageClassNames, value) ?? String(value);
}

export function imageFormatName(value: number): string {
  return findName(imageFormatNames, value) ?? String(value);
}

export function glslStd450Name(value: number): string {
  return findName(glslStd450Names, value) ?? String(value);
}
