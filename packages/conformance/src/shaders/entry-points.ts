import { ExecutionModel, Opcode, readString, toWords } from '@shader/spirv';

const headerWords = 5;
const judgedModels = [ExecutionModel.Vertex, ExecutionModel.Fragment, ExecutionModel.GLCompute];

/** The distinct entry point names of a valid module, or none if any of them is of another stage. */
export function judgedEntryPoints(bytes: Uint8Array): string[] {
  const words = toWords(bytes);
  const names = new Set<string>();
  for (let start = headerWords; start < words.length; start += words[start] >>> 16) {
    if ((words[start] & 0xffff) !== Opcode.EntryPoint) continue;
    if (!judgedModels.includes(words[start + 1])) return [];
    names.add(readString(words, start + 3, start + (words[start] >>> 16)));
  }
  return [...names];
}
