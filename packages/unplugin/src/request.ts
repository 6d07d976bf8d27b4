// Which imports are ours.

export interface Request {
  path: string;
  query: URLSearchParams;
}

/** Matches the id of a shader, with or without a query. esbuild runs it in Go, which has no look-ahead. */
export const shaderId = /^([^?]*\.(?:wgsl|spv|sir))(?:\?|$)/i;

/** These ask the bundler for the file itself. */
const bundlerKeys = ['raw', 'url', 'inline', 'no-inline'];

export function parseRequest(id: string): Request | undefined {
  const match = shaderId.exec(id);
  // A leading NUL marks another plugin's virtual module.
  if (!match || id.startsWith('\0')) return undefined;
  const [, path] = match;
  const query = new URLSearchParams(id.slice(path.length));
  return bundlerKeys.some((key) => query.has(key)) ? undefined : { path, query };
}
