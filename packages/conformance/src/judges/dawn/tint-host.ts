// Has Tint check WGSL. Arguments: the folder that holds Dawn, the sources file, the verdicts file.
import { answerJobs } from '../host-loop.js';
import type { TintMessage, TintVerdict } from '../tint.js';
import { openDawn } from './package.js';

const [dawnFolder, sourcesFile, verdictsFile] = process.argv.slice(2);
const dawn = await openDawn(dawnFolder, 'null');

await answerJobs(sourcesFile, verdictsFile, async (code: string): Promise<TintVerdict> => {
  dawn.device.pushErrorScope('validation');
  const module = dawn.device.createShaderModule({ code });
  const error = await dawn.device.popErrorScope();
  const { messages } = await module.getCompilationInfo();
  return { accepted: !error, answered: true, log: error?.message ?? '', messages: messages.map(toMessage) };
});
// An open device keeps the event loop alive.
process.exit();

function toMessage({ type, message, lineNum, linePos, length }: GPUCompilationMessage): TintMessage {
  return { severity: type, message, line: lineNum, column: linePos, length };
}
