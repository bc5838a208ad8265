packages:
  - apps/*
  - packages/*
  - tools/*

# No dependency's install script runs, so no compiler is needed.
strictDepBuilds: false
allowBuilds:
  "@photostructure/sqlite": false
  "@swc/core": false
  esbuild: false
  pnpm: false
  protobufjs: false
verifyDepsBeforeRun: false
