import { loadWgslReflect } from '@shader/conformance';
import type { Peer } from '../route.js';

/** It parses the source, but does not check its types. */
export const wgslReflect: Peer = {
  name: 'wgsl_reflect',

  async load() {
    const reflect = await loadWgslReflect();
    return (input) => void reflect(input as string);
  },
};
