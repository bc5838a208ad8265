packages:
  - apps/*
  - packages/*
  - tools/*

# Nothing here needs an install script, so no compiler is needed either.
ignoreScripts: true
verifyDepsBeforeRun: false
