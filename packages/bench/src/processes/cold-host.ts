// Imports one compiler and turns files into HLSL, once each. Arguments: the side, its module's URL, the files.
// It prints the milliseconds from before the import to the first result, and those of the whole pass.
import { readFileSync } from 'node:fs';
import { withNaga30 } from '../peers/naga-30.js';
import type { Translate } from '../route.js';

const [side, url, ...files] = process.argv.slice(2);
const modules = files.map((file) => new Uint8Array(readFileSync(file)));

const start = performance.now();
const library = await import(url);
const imported = performance.now();
const translate: Translate =
  side === 'ours' ? (input) => library.compile(input, { to: 'hlsl' }).code : withNaga30(library, 'hlsl');
const ends = modules.map((input) => {
  if (Buffer.byteLength(translate(input) as string) === 0) throw new Error('a compiler returned no text');
  return performance.now();
});
console.log(JSON.stringify({ first: ends[0] - start, pass: ends[ends.length - 1] - imported }));
