import { describe, expect, it } from 'vitest';
import { requirementSettings } from '../../src/assignment/settings/requirements.ts';
import { findingsOf } from '../../src/grading/requirements.ts';

const findings = (files, settings) =>
  findingsOf(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    requirementSettings.parse(settings),
  );

const forbiddenLines = async (path, lines, name) =>
  (await findings({ [path]: lines.join('\n') }, { forbiddenImports: [name] })).map(({ line }) => line);

describe('forbidden imports', () => {
  it('cites the file and the line', async () => {
    expect(
      await findings({ 'src/life.py': 'import os\n\nfrom scipy import signal' }, { forbiddenImports: ['scipy'] }),
    ).toEqual([
      { message: 'It imports scipy.signal, and the assignment forbids scipy.', file: 'src/life.py', line: 3 },
    ]);
  });

  it('finds each form in Python, and none in a comment or a string', async () => {
    const lines = [
      'import os, scipy.signal as s',
      'from scipy import (ndimage,',
      '    signal)',
      'def f(): import scipy.signal',
      'm = __import__("scipy.signal")',
      '# import scipy.signal',
      'text = """',
      'import scipy.signal \\""" still inside',
      '"""',
      "print('it\\'s; import scipy.signal')",
      'import scipy.signals',
      'from . import signal',
    ];
    expect(await forbiddenLines('life.py', lines, 'scipy.signal')).toEqual([1, 2, 4, 5]);
  });

  it('finds each form in Java', async () => {
    const lines = [
      'import java.util.ArrayList;',
      'import java.util.*;',
      'import java.*;',
      '/* import java.util.ArrayList; */',
      "class Life { char quote = '\"'; Object list = new java.util.ArrayList<>();",
      '  String text = "java.util.ArrayList"; }',
    ];
    expect(await forbiddenLines('Life.java', lines, 'java.util.ArrayList')).toEqual([1, 2, 5]);
  });

  it('finds each form in JavaScript and TypeScript', async () => {
    const lines = [
      "import fs from 'node:fs';",
      'const quote = /["`]/; const { open } = require("fs/promises");',
      "export * from 'fs';",
      "await import('fs');",
      "// require('fs')",
      'const text = `',
      "import 'fs'`;",
      "Array.from('fs'); require('fs-extra');",
    ];
    expect(await forbiddenLines('life.ts', lines, 'fs')).toEqual([1, 2, 3, 4]);
  });

  it('finds each form in C and C++', async () => {
    const lines = [
      '#include <boost/any.hpp>',
      "int big = 1'000;",
      '  #  include "boost/array.hpp"',
      '/*',
      '#include <boost/any.hpp> */',
      'auto text = R"(',
      '#include <boost/any.hpp>',
      ')";',
    ];
    expect(await forbiddenLines('Life.c++', lines, 'boost')).toEqual([1, 3]);
  });
});

describe('required imports', () => {
  it('are met by any file, and by a part of the package or a wildcard', async () => {
    const files = { 'a.py': 'from numpy.linalg import norm', 'B.java': 'import java.util.*;' };
    expect(await findings(files, { imports: ['numpy', 'java.util.List'] })).toEqual([]);
  });

  it('are not met by a comment', async () => {
    expect(await findings({ 'a.py': '# import numpy' }, { imports: ['numpy'] })).toEqual([
      { message: 'No file imports numpy, which the assignment requires.' },
    ]);
  });
});

describe('required files', () => {
  it('may lie in any folder, and a name that differs in case is pointed to', async () => {
    const files = { 'lab/src/LifeTest.java': '', 'lab/readme.md': undefined };
    expect(await findings(files, { files: ['*Test.java', 'README.md', 'Makefile'] })).toEqual([
      { message: 'The assignment requires README.md, and this name differs in letter case.', file: 'lab/readme.md' },
      { message: 'No file matches Makefile, which the assignment requires.' },
    ]);
  });
});
