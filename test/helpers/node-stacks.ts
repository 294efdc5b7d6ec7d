import { findSourceMap } from 'node:module';

// Vitest maps the lines of a stack only in files that it loaded, and would give line 1 for all of src/.
const ofVitest = Error.prepareStackTrace;

function withSourceLines(error: Error, sites: NodeJS.CallSite[]): string {
  return ofVitest?.(error, sites).replace(/([^\s(]+\.tsx?):(\d+):(\d+)/g, (whole, file, line, column) => {
    const entry = findSourceMap(file)?.findEntry(line - 1, column - 1);
    return entry && 'originalLine' in entry ? `${file}:${entry.originalLine + 1}:${entry.originalColumn + 1}` : whole;
  });
}

// This file is run again for each test file of a process.
if (ofVitest && ofVitest.name !== withSourceLines.name) Error.prepareStackTrace = withSourceLines;
