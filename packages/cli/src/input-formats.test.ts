import { assembly, binary, ir, workspace } from './testing/workspace.js';

const fromWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const storesQuarter = { status: 0, stdout: expect.stringContaining('store %color, 0.25\n'), stderr: '' };

describe.each([
  ['a.spv', binary],
  ['big endian.SPV', Buffer.from(binary).swap32()],
  ['a.spvasm', assembly],
  ['from windows.SpvAsm', fromWindows(assembly)],
  ['a.ir', ir],
  ['[é] (1).IR', fromWindows(`// OpName\n${ir}`)],
])('%s', (name, contents) => {
  test('is read by its extension', async () => {
    expect(await workspace({ [name]: contents }).shader([name, '--to', 'ir'])).toEqual(storesQuarter);
  });

  test('is told by its contents', async () => {
    const { shader } = workspace({ 'a.bin': contents });
    expect(await shader('a.bin --to ir')).toEqual(storesQuarter);
    expect(await shader('- --to ir', { stdin: contents })).toEqual(storesQuarter);
  });
});

test('--from comes before the extension', async () => {
  expect(await workspace({ 'a.spv': ir }).shader('a.spv --from ir --to ir')).toEqual(storesQuarter);
});

test.each([
  ['a.spv', '#version 450\nvoid main() {}\n', 'not a SPIR-V module'],
  ['a.spv', binary.subarray(0, 50), 'not a whole SPIR-V module'],
  ['a.frag', '#version 450\nvoid main() {}\n', 'in no known format'],
  ['a.ir', '', 'the input is empty'],
  ['a.ir', Buffer.from(`\uFEFF${ir}`, 'utf16le'), 'save it as UTF-8'],
])('%s is a bad shader (%#)', async (name, contents, message) => {
  const { status, stdout, stderr } = await workspace({ [name]: contents }).shader([name, '--to', 'ir']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr).toContain(`--> ${name}`);
});
