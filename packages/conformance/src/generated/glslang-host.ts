// Runs glslang's library on compute shaders. Arguments: the folder that holds Koffi, the jobs file, the results file.
// Names and numbers are those of glslang_c_interface.h.
import { answerJobs } from '../judges/host-loop.js';
import { loadKoffi } from '../tools/koffi.js';
import { structPacker } from '../tools/struct.js';
import type { Compiled } from './glsl.js';

const computeStage = 5;
const spirvAndVulkanRules = 0x18;

const [koffiFolder, jobsFile, resultsFile] = process.argv.slice(2);
const koffi = loadKoffi(koffiFolder);
// The compiler recurses, on Koffi's stack.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const pack = structPacker(koffi);
const library = koffi.load('libglslang.so');
const createShader = library.func<unknown>('void *glslang_shader_create(void *)');
const preprocess = library.func('int glslang_shader_preprocess(void *, void *)');
const parse = library.func('int glslang_shader_parse(void *, void *)');
const shaderLog = library.func<string>('const char *glslang_shader_get_info_log(void *)');
const deleteShader = library.func('void glslang_shader_delete(void *)');
const createProgram = library.func<unknown>('void *glslang_program_create()');
const addShader = library.func('void glslang_program_add_shader(void *, void *)');
const link = library.func('int glslang_program_link(void *, int)');
const programLog = library.func<string>('const char *glslang_program_get_info_log(void *)');
const generate = library.func('void glslang_program_SPIRV_generate(void *, int)');
const wordCount = library.func('size_t glslang_program_SPIRV_get_size(void *)');
const copyWords = library.func('void glslang_program_SPIRV_get(void *, void *)');
const deleteProgram = library.func('void glslang_program_delete(void *)');
const limits = koffi
  .load('libglslang-default-resource-limits.so')
  .func<bigint>('uint64_t glslang_default_resource()')();
library.func('int glslang_initialize_process()')();

await answerJobs(jobsFile, resultsFile, (text: string): Compiled => {
  const input = describe(text);
  const [shader, program] = [createShader(input), createProgram()];
  try {
    if (!preprocess(shader, input) || !parse(shader, input)) return { failure: shaderLog(shader) };
    addShader(program, shader);
    if (!link(program, spirvAndVulkanRules)) return { failure: programLog(program) };
    generate(program, computeStage);
    const words = Buffer.alloc(4 * wordCount(program));
    copyWords(program, words);
    return { module: words.toString('base64') };
  } finally {
    deleteProgram(program);
    deleteShader(shader);
  }
});

/** A `glslang_input_t` for Vulkan 1.0. */
function describe(text: string): Buffer {
  const [glsl, vulkan, spirv, noProfile] = [1, 1, 1, 1];
  return pack({
    language: glsl,
    stage: computeStage,
    client: { kind: vulkan, version: 1 << 22 },
    target: { language: spirv, version: 1 << 16 },
    code: Buffer.from(`${text}\0`),
    defaults: { version: 100, profile: noProfile, isForced: 0 },
    isForwardCompatible: 0,
    messages: spirvAndVulkanRules,
    resource: BigInt(limits),
    includeCallbacks: { system: null, local: null, free: null, context: null },
  });
}
