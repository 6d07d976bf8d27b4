import { compile } from '@shader/compiler';
import { openFile } from './open-file.js';

const wgsl = '@fragment fn shade() {}';
const spirv = Buffer.from(Uint32Array.from(compile(wgsl, { to: 'spirv' }).code).buffer);

test.each([
  ['My blur.WGSL', Buffer.from(`\ufeff${wgsl}`), 'My blur', 'wgsl', /^@fragment/],
  ['empty.wgsl', Buffer.from(''), 'empty', 'wgsl', /^$/],
  ['notes.txt', Buffer.from(wgsl), 'notes.txt', 'wgsl', /^@fragment/],
  ['a.frag.spv', spirv, 'a.frag', 'spvasm', /OpEntryPoint Fragment/],
  ['big-endian', Buffer.from(spirv).swap32(), 'big-endian', 'spvasm', /OpEntryPoint Fragment/],
  ['a.spvasm', Buffer.from('OpNop'), 'a', 'spvasm', /^OpNop$/],
  ['a.sir', compile(wgsl, { to: 'sir' }).code, 'a', 'ir', /entry_point fragment @shade/],
])('opens %s', (file, bytes, name, language, text) => {
  expect(openFile(file, bytes)).toEqual({ name, language, text: expect.stringMatching(text) });
});

test.each([
  ['text.spv', Buffer.from(wgsl), /magic number/],
  ['empty.spv', Buffer.from(''), /magic number/],
  ['utf16.wgsl', Buffer.from(wgsl, 'utf16le'), /UTF-8/],
  ['latin1.wgsl', Buffer.from('// größe', 'latin1'), /UTF-8/],
])('refuses %s', (file, bytes, message) => {
  expect(() => openFile(file, bytes)).toThrow(message);
});
