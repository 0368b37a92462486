packages:
  - packages/*
  - apps/*
  - tools

# esbuild's binary comes from an optional dependency; its install script adds nothing.
ignoredBuiltDependencies:
  - esbuild
