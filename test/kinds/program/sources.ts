/** Programs that print five boards of the blinker, with a place for a statement before each board and one at the end. */
import { goldenOf } from './programs.ts';

export const BLINKER = goldenOf('conway_blinker');

const boards = BLINKER.split(/(?=generation)/).map((board) => JSON.stringify(board));

export const python = (each: string, end = '') => ({
  'life.py': `import os, subprocess, sys, time\nfor board in [${boards}]:\n    ${each || 'pass'}\n    print(board, end="")\n${end}\n`,
});

export const c = (each: string, end = '', name = 'life.c') => ({
  [name]: `${['stdio', 'stdlib', 'string', 'time', 'unistd', 'sys/ioctl'].map((header) => `#include <${header}.h>\n`).join('')}
int main(int argc, char **argv) {
  const char *boards[] = {${boards}};
  for (int at = 0; at < 5; at++) { ${each}; fputs(boards[at], stdout); }
  ${end};
  return 0;
}`,
});

export const node = (each: string, end = '') => ({
  'life.mjs': `process.argv; for (const board of [${boards}]) { ${each}; process.stdout.write(board); }\n${end}`,
});

export const java = (each: string, end = '') => ({
  'Life.java': `public class Life { public static void main(String[] args) throws Exception {
  for (String board : new String[] {${boards}}) { ${each}; System.out.print(board); }
  ${end};
} }`,
});
