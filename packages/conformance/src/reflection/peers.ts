import { availableParallelism } from 'node:os';
import { read, reflect } from '@shader/compiler';
import pMap from 'p-map';
import { inputOf, type Language, type Shader } from '../shaders/shader.js';
import { type Coverage, differences, type Facts, factsOf } from './facts.js';
import { type Outcome, outcomeOfError, passedUnless, setAside } from './outcome.js';

export interface ReflectingPeer {
  readonly name: string;
  readonly language: Language;
  readonly coverage: Coverage;
  /** Installs the peer if need be. The function gives undefined for a shader that the peer cannot read. */
  load(): Promise<(shader: Shader) => Promise<Facts | undefined>>;
}

export async function compareWithPeer(peer: ReflectingPeer, shaders: readonly Shader[]): Promise<Outcome[]> {
  if (shaders.length === 0) return [];
  const ask = await peer.load();
  const compare = async (shader: Shader): Promise<Outcome> => {
    let ours: Facts;
    try {
      ours = factsOf(reflect(read(inputOf(shader))), peer.coverage);
    } catch (error) {
      return outcomeOfError(shader.name, error);
    }
    const theirs = await ask(shader);
    if (!theirs) return setAside(shader.name, 'the peer cannot read it');
    return passedUnless(shader.name, differences(ours, theirs).join('\n'));
  };
  return pMap(shaders, compare, { concurrency: availableParallelism() });
}
