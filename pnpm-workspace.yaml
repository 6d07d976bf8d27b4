packages:
  - packages/*

# A fresh clone installs itself on the first `pnpm <script>`.
verifyDepsBeforeRun: install

# These ship their binaries in optional dependencies, so their install scripts have nothing to do.
allowBuilds:
  '@parcel/watcher': false
  esbuild: false
  unrs-resolver: false
