import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { verify } from '../../helpers/command.ts';
import { describeWith } from '../../helpers/needs.ts';
import { observed } from './programs.ts';
import { BLINKER } from './sources.ts';
import { course, outcomes, PYTHON } from './talkers.ts';

const grid = { format: 'grid' };
const python = (body: string) => ({ 'life.py': PYTHON + body });
const inFile = (name: string) => `g = grid(open(${name}))\n`;

describeWith(['script', 'gcc', 'python3', 'javac'], 'what is typed', () => {
  const menu = {
    input: grid,
    text: { header: '' },
    program: { answers: ['{input}', 'n'], stepKey: 't', quitKey: 'q' },
  };

  test('drives a menu in C, whose boards would stay in its buffer, and tries it with a bad name', async () => {
    const grade = await course({
      ...menu,
      refuses: {
        name: { answers: ['nothing.txt', '{input}', 'n'], asksAgain: true, message: 'unable to open' },
        prompt: { answers: ['nothing.txt'], message: 'Wrap' },
        exits: { board: false, exitCode: 1 },
      },
    });
    const result = await grade({
      'life.c': `#include <stdio.h>
char g[9][9], h[9][9], word[99];
int main(void) {
  FILE *file;
  while (printf("File? "), scanf("%s", word) == 1 && !(file = fopen(word, "r"))) puts("Unable to open that file.");
  for (int r = 1; r <= 4; r++) fscanf(file, "%s", g[r] + 1);
  printf("Wrap? ");
  scanf("%s", word);
  do {
    for (int r = 1; r <= 4; r++) for (int c = 1; c <= 6; c++) {
      int n = 0;
      for (int i = 0; i < 9; i++) n += g[r + i / 3 - 1][c + i % 3 - 1] == '@';
      h[r][c] = n == 3 || (n == 4 && g[r][c] == '@') ? '@' : '.';
      printf(c < 6 ? "%c " : "%c\\n", g[r][c]);
    }
    for (int i = 0; i < 81; i++) g[i / 9][i % 9] = h[i / 9][i % 9];
    printf("Press t for more - ");
  } while (scanf("%s", word) == 1 && *word == 't');
  printf("Another file? ");
  while (scanf("%s", word) != 1);
}`,
    });
    expect(outcomes(result)).toEqual({
      'wide/text': 'passed',
      'refuses/name': 'passed',
      'refuses/prompt': 'mismatch',
      'refuses/exits': 'mismatch',
    });
    expect(result.checks.at(-1).message).toBe(
      'Given no board file, the program waits for more input. It should exit with the code 1.',
    );
  });

  test('reaches each new question of Node, which drops a line that comes early', async () => {
    const source = `import { createInterface } from 'node:readline/promises';
const lines = createInterface({ input: process.stdin });
for (let turn = 0; turn < 7; turn++) console.log(await lines.question(''), String(process.argv.length));
lines.close();`;
    const settings = { program: { answers: ['{input}', '{rows} by {columns}'], stepKey: 1, quitKey: 'q' } };
    const { text, failure } = await observed({ 'life.mjs': source }, { settings });
    expect([text, failure]).toEqual([`\nboard.txt 2\n\n5 by 5 2\n${'\n1 2\n'.repeat(4)}\nq 2\n`, undefined]);
  });

  test('leaves a question that the settings do not answer to a person', async () => {
    const result = await (await course(menu))(python('while input("Your name? ") != "Ada": pass'));
    expect(result.checks[0]).toMatchObject({ reason: 'needs-person', detail: expect.stringContaining('Your name?') });
  });

  test('comes a line at a time to a second Scanner that would find nothing, and not crash', async () => {
    const source = `import java.util.Scanner;
public class Life {
  public static void main(String[] args) {
    new Scanner(System.in).nextLine();
    Scanner second = new Scanner(System.in);
    char[] cells = ". . . . .\\n".repeat(5).toCharArray();
    for (int row; second.hasNextInt() && (row = second.nextInt()) >= 0; ) cells[10 * row + 2 * second.nextInt()] = '@';
    System.out.println("generation 0:\\n" + new String(cells) + "Then " + new Scanner(System.in).findWithinHorizon("\\\\d", 0));
  }
}`;
    const settings = { input: { via: 'stdin', footer: '-1\n{generations}' } };
    const { text } = await observed({ 'Life.java': source }, { settings });
    expect(text).toBe(`${BLINKER.split('\n\n')[0]}\nThen 4\n`);
  });

  test('stays in one piece for a program that reads it so', async () => {
    const source = 'import os\nprint(os.read(0, 999).decode())';
    const { text } = await observed({ 'life.py': source }, { settings: { input: { via: 'stdin' } } });
    expect(text).toBe('0 5\n1 2\n2 2\n3 2\n\n');
  });
});

describeWith(['python3'], 'where the boards are', () => {
  const printing = (stream: string) =>
    python(`${inFile('sys.argv[1]')}out = ${stream}
for n in range(int(sys.argv[2]) + 1): print(f"generation {n}:\\n{drawn(g)}", file=out); g = step(g)`);

  test('on standard error they count only under text.from, and are pointed out otherwise', async () => {
    const [asked, unasked] = [await course({ input: grid, text: { from: 'stderr' } }), await course({ input: grid })];
    expect((await asked(printing('sys.stderr'))).status).toBe('passed');
    expect((await unasked(printing('sys.stderr'))).checks[0]).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/Boards were seen on standard error.*text\.from/),
    });
  });

  test('a file of a fixed name needs no headers, and one that was handed in does not count', async () => {
    const grade = await course({
      input: { via: 'file', file: 'in.txt', format: 'grid', header: '{rows} {columns} {generations}' },
      text: { from: 'results/out.txt', header: '' },
    });
    const source = `first, *lines = open("in.txt")
g, out = grid(lines), open("results/out.txt", "w")
for n in range(int(first.split()[2]) + 1): print(drawn(g), end="\\n\\n", file=out); g = step(g)`;
    expect((await grade(python(source))).status).toBe('passed');
    const stale = await grade({ ...python('open("in.txt"); print("Done")'), 'results/out.txt': BLINKER });
    expect(stale.checks[0].message).toBe('No board was written to results/out.txt.');
  });

  test('a plain PPM goes in, and comes out on standard output', async () => {
    const grade = await course(
      {
        generations: 1,
        keep: 'last',
        input: { format: 'plain-ppm', file: 'board.ppm' },
        text: { shown: 'off' },
        picture: { from: 'stdout', colours: { alive: '#ffffff', dead: '#000000' } },
        program: { run: 'python3 life.py {input} 0x1808' },
      },
      { 'wide.pbm': '\ufeffP1\r\n# white is alive\r\n4 3\r\n1111\r\n0001\r\n1110\r\n' },
    );
    const result = await grade(
      python(`mark, w, h, most, *values = open(sys.argv[1]).read().split()
g = [[int(values[3 * (r * int(w) + c)] == most) for c in range(int(w))] for r in range(int(h))]
assert g == [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 1]]
print(f"P3\\n{w} {h}\\n255")
for row in step(g): print("   ".join("%3d %3d %3d" % ((255 * cell,) * 3) for cell in row))`),
    );
    expect(outcomes(result)).toEqual({ 'wide/picture': 'passed' });
  });
});

describeWith(['script', 'python3'], 'a program that runs for ever', () => {
  const endless = (each: string) => python(`${inFile('sys.argv[1]')}n = 0\nwhile True: ${each}; g = step(g); n += 1`);

  test('is stopped after its last generation, and judged on that much', async () => {
    const grade = await course({
      input: grid,
      program: { endless: true },
      refuses: { more: { arguments: ['{input}', 'x'] } },
    });
    const result = await grade(endless('print(f"generation {n}:\\n{drawn(g if n < 4 else [[1]])}")'));
    expect(outcomes(result)).toEqual({ 'wide/text': 'passed', 'refuses/more': 'mismatch' });
    expect((await grade(endless('print(f"generation {n}:\\n{drawn(g)}"); 1 / (2 - n)'))).checks[0].reason).toBe(
      'crashed',
    );
  });

  test('may write pictures', async () => {
    const grade = await course({ input: grid, text: { shown: 'off' }, picture: {}, program: { endless: true } });
    const write =
      'open(f"generation-{n}.pgm", "wb").write(b"P5 6 4 1\\n" + bytes(1 - cell for row in g for cell in row))';
    expect(outcomes(await grade(endless(write)))).toEqual({ 'wide/picture': 'passed' });
  });
});

describeWith(['python3'], 'bad input', () => {
  const refuses = {
    careful: { board: 'careful', exitCode: 2, message: 'Bad Board' },
    any: { board: 'careful', message: true },
    usage: { arguments: [] },
    code: { board: 'careful', exitCode: 3 },
    silent: { board: 'silent', message: true },
    ignored: { arguments: ['{input}', '{generations}', 'more'] },
    uncaught: { board: false, exitCode: 1 },
    signal: { board: 'abort' },
  };

  test('is refused by exit code or message, and never by a crash', async () => {
    const grade = await course({ input: grid, refuses });
    const result = await grade(
      python(`if len(sys.argv) < 3: sys.exit("Error: too few arguments")
sys.stderr.write('Reading ')
text = open(sys.argv[1]).read()
if text == "careful": print("That is a bad  board."); sys.exit(2)
if text == "silent": sys.exit(1)
if text == "abort": os.abort()
g = grid(text.split())
for n in range(4): print(f"generation {n}:\\n{drawn(g)}"); g = step(g)`),
    );
    expect(outcomes(result)).toEqual({
      'wide/text': 'passed',
      'refuses/careful': 'passed',
      'refuses/any': 'passed',
      'refuses/usage': 'passed',
      'refuses/code': 'mismatch',
      'refuses/silent': 'mismatch',
      'refuses/ignored': 'mismatch',
      'refuses/uncaught': 'crashed',
      'refuses/signal': 'crashed',
    });
    const always = await grade(python('sys.argv; print("Bad board"); sys.exit(2)'), '--check', 'refuses/careful');
    expect(outcomes(always)).toEqual({ 'refuses/careful': 'crashed' });
  });
});

describeWith(['go'], 'a language that lifecheck does not know', () => {
  test('is built and run by the settings, as in the Go example', async () => {
    const folder = packagePath('examples/courses/go-pictures');
    const { result } = await verify([`${folder}/submissions/right`, '--course', folder]);
    expect(Object.values(outcomes(result))).toEqual(Array(6).fill('passed'));
  });

  test('is left to a person where it needs a package', async () => {
    const files = { 'go.mod': 'module life\n', 'main.go': 'package main\nimport _ "example.com/screen"\n' };
    const { failure } = await observed(files, { command: 'go run . {input}' });
    expect(failure).toMatchObject({ reason: 'needs-person', cause: 'needs example.com/screen' });
  });
});
