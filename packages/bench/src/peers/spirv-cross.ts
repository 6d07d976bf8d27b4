import { installDebianPackages, installKoffi, loadKoffi } from '@shader/conformance';
import type { Peer, Translate } from '../route.js';

// From spirv_cross_c.h.
const hlslBackend = 2;
const takeOwnership = 1;
const hlslOption = 0x4000000;
const hlslSettings = [
  { option: hlslOption | 13, value: 60 }, // Shader model 6.0.
  { option: hlslOption | 14, value: 1 }, // Accept PointSize.
  { option: hlslOption | 15, value: 1 }, // Accept PointCoord.
];

/** SPIRV-Cross through its C interface, in this process. It does not validate its input. */
export const spirvCrossToHlsl: Peer = { name: 'SPIRV-Cross, native', load };

async function load(): Promise<Translate> {
  await installDebianPackages(['libspirv-cross-c-shared0']);
  const koffi = loadKoffi(await installKoffi());
  const library = koffi.load('libspirv-cross-c-shared.so.0');
  const createContext = library.func('int spvc_context_create(_Out_ void **)');
  const lastError = library.func<string>('const char *spvc_context_get_last_error_string(void *)');
  const releaseAll = library.func('void spvc_context_release_allocations(void *)');
  const parse = library.func('int spvc_context_parse_spirv(void *, const void *, size_t, _Out_ void **)');
  const createCompiler = library.func('int spvc_context_create_compiler(void *, int, void *, int, _Out_ void **)');
  const createOptions = library.func('int spvc_compiler_create_compiler_options(void *, _Out_ void **)');
  const setOption = library.func('int spvc_compiler_options_set_uint(void *, int, unsigned int)');
  const installOptions = library.func('int spvc_compiler_install_compiler_options(void *, void *)');
  const compile = library.func('int spvc_compiler_compile(void *, _Out_ const char **)');

  const context = [null];
  if (createContext(context) !== 0) throw new Error('spvc_context_create failed');
  const check = (status: number): void => {
    if (status !== 0) throw new Error(lastError(context[0]));
  };

  return (bytes) => {
    const [module, compiler, options, code] = [[null], [null], [null], [null]];
    try {
      check(parse(context[0], bytes, bytes.length / 4, module));
      check(createCompiler(context[0], hlslBackend, module[0], takeOwnership, compiler));
      check(createOptions(compiler[0], options));
      for (const { option, value } of hlslSettings) check(setOption(options[0], option, value));
      check(installOptions(compiler[0], options[0]));
      check(compile(compiler[0], code));
      return String(code[0]);
    } finally {
      releaseAll(context[0]);
    }
  };
}
