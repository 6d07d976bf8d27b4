import path from 'node:path';

const packages = path.join(import.meta.dirname, 'packages');

// These are published only as ES modules, which Jest loads only behind a flag of Node. So they are transpiled.
const esModules = ['chokidar', 'commander', 'fast-check', 'pbf', 'pure-rand', 'readdirp'].join('|');

// Run from a package, this tests that package. Imports of other packages go to their source.
export default {
  rootDir: process.cwd(),
  testMatch: ['**/src/**/*.test.ts'],
  moduleNameMapper: {
    '^@shader/([a-z-]+)$': `${packages}/$1/src/index.ts`,
    '^@shader/([a-z-]+)/([a-z-]+)$': `${packages}/$1/src/$2/index.ts`,
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  transformIgnorePatterns: [`/node_modules/(?!\\.pnpm/|(${esModules})/)`],
  transform: {
    [`\\.ts$|/node_modules/(${esModules})/.*\\.js$`]: [
      'ts-jest',
      {
        tsconfig: {
          target: 'ES2025',
          module: 'CommonJS',
          moduleResolution: 'Bundler',
          isolatedModules: true,
          allowJs: true,
          useDefineForClassFields: false,
          esModuleInterop: true,
        },
      },
    ],
  },
};
