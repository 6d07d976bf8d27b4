// Checks and runs generated TypeScript. The compiler is loaded on demand, since that takes a second.
import { compile } from '@shader/compiler';
import { inputOf, type Shader } from '../shaders/shader.js';
import { type Outcome, outcomeOfError, passedUnless } from './outcome.js';

export async function runTypeScript<Exports>(code: string): Promise<Exports> {
  const { default: ts } = await import('typescript');
  const script = ts.transpile(code, { module: ts.ModuleKind.ES2022, target: ts.ScriptTarget.ES2025 });
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** Has the strictest `tsc` check the TypeScript of each shader. */
export async function checkTypeScript(shaders: readonly Shader[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const generated: { name: string; code: string }[] = [];
  for (const shader of shaders) {
    try {
      generated.push({ name: shader.name, code: compile(inputOf(shader), { to: 'ts' }).code });
    } catch (error) {
      outcomes.push(outcomeOfError(shader.name, error));
    }
  }
  const errors = await errorsOf(new Set(generated.map(({ code }) => code)));
  return outcomes.concat(generated.map(({ name, code }) => passedUnless(name, errors.get(code) as string)));
}

/** By text. Many shaders have the same. */
async function errorsOf(texts: ReadonlySet<string>): Promise<Map<string, string>> {
  const { default: ts } = await import('typescript');
  const files = new Map([...texts].map((text, index) => [`/generated/${index}.ts`, text]));
  const options = {
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    noUncheckedIndexedAccess: true,
    lib: ['lib.es2025.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => files.get(name) ?? ts.sys.readFile(name);
  const program = ts.createProgram([...files.keys()], options, host);
  const errors = new Map<string, string>();
  for (const [name, text] of files) {
    const file = program.getSourceFile(name);
    const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    errors.set(text, ts.formatDiagnostics(found, host));
  }
  return errors;
}
