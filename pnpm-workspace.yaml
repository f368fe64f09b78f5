packages:
  - packages/*
engineStrict: true
onlyBuiltDependencies:
  - esbuild
