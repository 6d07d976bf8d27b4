import type { Koffi } from '../../tools/koffi.js';
import type { HlslJob, Verdict } from '../verdict.js';
import { Com, guid } from './com.js';

// From dxcapi.h: CLSID_DxcCompiler, IDxcCompiler3 and IDxcOperationResult.
const compilerClass = guid('73e22d93-e6ce-47f3-b5bf-f0664f39c1b0');
const compilerInterface = guid('228b4687-5a6a-4730-900c-9702b2203f54');
const resultInterface = guid('cedb484a-d4e9-445a-b991-ca21ca157dc2');
const utf8CodePage = 65001;

export function loadDxc(koffi: Koffi, library: string): (job: HlslJob) => Verdict {
  const com = new Com(koffi);
  const create = koffi.load(library).func('int32_t DxcCreateInstance(void *classId, void *id, _Out_ void **object)');
  const compiler = [null];
  if (create(compilerClass, compilerInterface, compiler) < 0) throw new Error('DxcCreateInstance failed');

  const buffer = koffi.pointer(koffi.struct({ data: 'void *', size: 'size_t', codePage: 'uint32' }));
  const compile = com.method(3, 'int32', [buffer, 'const char16_t **', 'uint32', 'void *', 'void *', com.objectOut]);
  const getStatus = com.method(3, 'int32', [koffi.out('int32 *')]);
  const getErrors = com.method(5, 'int32', [com.objectOut]);

  return ({ code, entryPoint, profile, flags }) => {
    const data = Buffer.from(code);
    const source = { data, size: data.length, codePage: utf8CodePage };
    const args = ['-T', profile, '-E', entryPoint, ...flags];
    const result = [null];
    if (compile(compiler[0], source, args, args.length, null, resultInterface, result) < 0) {
      return { accepted: false, log: 'error: DXC gave no result' };
    }
    const status = [-1];
    const errors = [null];
    getStatus(result[0], status);
    getErrors(result[0], errors);
    com.release(result[0]);
    return { accepted: status[0] >= 0, log: com.takeText(errors[0]) };
  };
}
