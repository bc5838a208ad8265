packages:
  - apps/*
  - packages/*
  - tools/*

# No dependency's install script runs, so no compiler is needed.
strictDepBuilds: false
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false
  pnpm: false
verifyDepsBeforeRun: false
