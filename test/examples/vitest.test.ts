// The example imports the package by its name, and so tests the build.
import '../../examples/vitest/life.test.ts';
