// The compiler runs here, so that a large shader never holds up typing.
import { expose } from 'comlink';
import { openFile } from './compile/open-file.js';
import { translate } from './compile/translate.js';

const compiler = { openFile, translate };
export type Compiler = typeof compiler;

expose(compiler);
