import path from 'node:path';

const packages = path.join(import.meta.dirname, 'packages');

// Run from a package, this tests that package. Imports of other packages go to their source.
export default {
  rootDir: process.cwd(),
  testMatch: ['**/src/**/*.test.ts'],
  moduleNameMapper: {
    '^@shader/([a-z-]+)$': `${packages}/$1/src/index.ts`,
    '^@shader/([a-z-]+)/([a-z-]+)$': `${packages}/$1/src/$2/index.ts`,
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // pbf is published only as an ES module, so it is transpiled with our source.
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm/pbf@|pbf/)'],
  transform: {
    '\\.ts$|/pbf/index\\.js$': [
      'ts-jest',
      {
        tsconfig: {
          target: 'ES2022',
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
