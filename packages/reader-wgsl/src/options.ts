import { ShaderError } from '@shader/ir';

export interface WgslReaderOptions {
  /** The name that positions give for the source. */
  file?: string;
  /** The language extensions that the shader may use, as in `navigator.gpu.wgslLanguageFeatures`. By default, all. */
  languageExtensions?: Iterable<string>;
}

/** Undefined if all are allowed. A browser may list extensions that the reader does not know, so none is an error. */
export function allowedExtensions({ languageExtensions: allowed }: WgslReaderOptions): ReadonlySet<string> | undefined {
  if (allowed === undefined) return undefined;
  if (typeof allowed !== 'object' || !allowed?.[Symbol.iterator])
    throw new ShaderError('option', 'languageExtensions must be a list of names');
  return new Set(allowed);
}
