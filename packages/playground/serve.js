// Serves the built site to this machine only: on the port given, or else on the first free one from 8000.
import path from 'node:path';
import { context } from 'esbuild';

const host = '127.0.0.1';
const [wanted] = process.argv.slice(2);

try {
  if (wanted !== undefined && !/^\d+$/.test(wanted)) throw new Error(`the port must be a number, not '${wanted}'`);
  const server = await context({ logLevel: 'silent' });
  const servedir = path.join(import.meta.dirname, 'dist');
  const { port } = await server.serve({ host, servedir, port: wanted && Number(wanted) });
  console.log(`The playground is at http://${host}:${port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}
