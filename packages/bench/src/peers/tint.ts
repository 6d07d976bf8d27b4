import { installDawn, judgeWgsl, openDawn } from '@shader/conformance';
import type { Peer } from '../route.js';

/** Dawn holds over 100 kB for each module until the event loop turns, so a whole corpus would exhaust the memory. */
const maxSmallInputs = 800;
const smallLength = 8000;

/** Tint inside Dawn's null backend. `createShaderModule` checks at once, and only the verdict comes later. */
export const tint: Peer = {
  name: 'Tint, native',

  async load() {
    const dawn = await openDawn(await installDawn(), 'null');
    let serial = 0;
    // Dawn answers a source that it has seen from its cache.
    return (input) => void dawn.device.createShaderModule({ code: `${input}\n// ${serial++}` });
  },

  async accepted(all) {
    const stride = Math.ceil(all.length / maxSmallInputs);
    const inputs = all.filter((input, index) => input.length >= smallLength || index % stride === 0);
    const verdicts = await judgeWgsl(inputs as string[]);
    // Dawn prints each warning, which would count against Tint.
    return inputs.filter((_, index) => verdicts[index].accepted && verdicts[index].messages.length === 0);
  },
};
