packages:
  - packages/*

# A fresh clone installs itself on the first `pnpm <script>`.
verifyDepsBeforeRun: install

# These ship their binaries in optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - esbuild
  - koffi
  - unrs-resolver
