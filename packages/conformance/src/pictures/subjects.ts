// Finds the fragment shaders of a folder.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { read } from '@shader/compiler';
import { NotationError } from '../execution/case/values.js';
import { prepareFolder } from '../shaders/folder.js';
import { optimizedName, plainName } from '../shaders/inputs.js';
import { inputOf, type Shader, type SkippedFile } from '../shaders/shader.js';
import { SetupError } from '../tools/run.js';
import { defaultHeader, type Header, parseHeader } from './header.js';
import type { Stage, Subject } from './picture.js';

/** Each fragment entry point whose file matches `filter`; those of SPIR-V both plain and optimised. */
export async function findSubjects(
  folder: string,
  isOwn: boolean,
  filter?: RegExp,
): Promise<{ subjects: Subject[]; skipped: readonly SkippedFile[] }> {
  const { shaders, skipped } = await prepareFolder(folder);
  const all = [...shaders.spirv, ...shaders.wgsl];
  const subjects = all
    .filter(({ name }) => filter?.test(name) ?? true)
    .flatMap((shader) => {
      const entryPoints = fragmentEntryPoints(shader);
      const header = entryPoints.length > 0 ? headerOf(folder, shader) : defaultHeader();
      return entryPoints.map((entryPoint) => ({
        name: entryPoints.length > 1 ? `${shader.name}#${entryPoint}` : shader.name,
        fragment: { input: inputOf(shader), entryPoint },
        vertex: header.vertex === undefined ? undefined : vertexOf(shader, header.vertex, all),
        isOwn,
        header,
      }));
    });
  return { subjects, skipped };
}

/** If we cannot read the shader, all are taken, so that the reason is reported. */
function fragmentEntryPoints(shader: Shader): readonly string[] {
  try {
    return read(inputOf(shader)).entryPoints.flatMap(({ name, stage }) => (stage === 'fragment' ? name : []));
  } catch {
    return shader.entryPoints;
  }
}

function headerOf(folder: string, { name }: Shader): Header {
  const source = path.join(folder, name.replace(/(\.opt)?\.spv$/, ''));
  const file = [source, `${source}.spvasm`].find(existsSync);
  try {
    return file ? parseHeader(readFileSync(file, 'utf8')) : defaultHeader();
  } catch (error) {
    throw error instanceof NotationError ? new SetupError(`${file}: ${error.message}`) : error;
  }
}

function vertexOf(fragment: Shader, given: string, all: readonly Shader[]): Stage {
  if (fragment.wgsl) return { input: fragment.wgsl.text, entryPoint: given };
  const file = path.posix.join(fragment.name, '..', given);
  const wanted = fragment.name.endsWith('.opt.spv') ? optimizedName(file) : plainName(file);
  const shader = all.find(({ name }) => name === wanted);
  if (!shader) throw new SetupError(`${fragment.name}: its vertex shader ${file} is missing or does not build`);
  return { input: shader.bytes, entryPoint: shader.entryPoints[0] };
}
