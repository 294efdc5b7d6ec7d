import { expect, test } from 'vitest';
import { plainLines } from '../../../src/formats/text/lines.ts';
import { describeWith } from '../../helpers/needs.ts';
import { caseNamed, observed, opened } from './programs.ts';
import { BLINKER, c, java, node, python } from './sources.ts';

const settings = { limits: { cpuSeconds: 1 } };

async function expectBlinker(files, options = {}) {
  const { text = '', failure } = await observed(files, options);
  expect(failure).toBeUndefined();
  expect(plainLines(text).join('\n')).toContain(BLINKER);
}

describeWith(['script', 'python3', 'gcc', 'javac'], 'a question after the last board', () => {
  test.each([
    ['Python crashes on the end of input', python('', 'input("Again? ")')],
    ['Python presses on with Enter first', python('input()', 'while input("Quit? ") != "q": pass')],
    ['C floods its prompt', c('', 'do puts("Again?"); while (getchar() != 110)')],
    ['C spins with its boards in a buffer', c('', 'puts("Again?"); while (getchar() != 110)'), { settings }],
    ['Java finds no line', java('', 'System.out.print("Again? "); new java.util.Scanner(System.in).nextLine()')],
    [
      'Node exits with an error',
      node('', 'console.log("Again?"); process.stdin.on("end", () => process.exit(1)).resume()'),
    ],
    ['a command reads the answer', python(''), { command: 'python3 life.py; read -p "Again? " answer' }],
    [
      'the board came as input',
      python('sys.stdin.read()', 'input("Again? ")'),
      { settings: { input: { via: 'stdin' } } },
    ],
  ])('costs nothing where %s', (_, files, options = {}) => expectBlinker(files, options));

  test('is answered with Enter where the program then has more to do', async () => {
    expect((await observed(python('', 'input("Press Enter"); print("Saved")'))).text).toContain('Saved');
  });

  test('is not taken to have come while a kept board is still due', async () => {
    const submission = await opened(python('input()', 'while input("Quit? ") != "q": pass'));
    const { text, failure } = await submission.observe({ ...caseNamed('conway_blinker'), keep: [0, 4] });
    expect([text, failure]).toEqual([BLINKER, undefined]);
  });

  test('does not excuse a real crash', async () => {
    const { failure } = await observed(python('', 'print("Again?"); 1 / 0; input()'));
    expect(failure).toMatchObject({ reason: 'crashed', cause: 'ZeroDivisionError' });
  });

  test.each([
    ['crashes', 'while input("1) Run  2) Quit: ") != "1": pass'],
    ['leaves quietly', 'print("1) Run  2) Quit")\nif sys.stdin.readline() != "1\\n": sys.exit()'],
  ])('a menu that %s is left for a person, in every case', async (_, menu) => {
    const submission = await opened({ 'life.py': `import sys\n${menu}\n${python('')['life.py']}` });
    for (const name of ['conway_blinker', 'conway_glider', 'conway_blinker']) {
      const { failure } = await submission.observe(caseNamed(name));
      expect(failure).toMatchObject({ reason: 'needs-person', detail: expect.stringContaining('1) Run') });
    }
  });
});

describeWith(['script', 'clear', 'python3', 'gcc', 'javac'], 'a program that needs a terminal', () => {
  test.each([
    ['clear and cls', python('subprocess.run("clear && cls && tput clear", shell=True, check=True)')],
    ['its size', python('os.get_terminal_size(); int(os.popen("stty size").read().split()[1])')],
    ['ioctl', c('struct winsize size = {0}; ioctl(1, TIOCGWINSZ, &size); if (size.ws_row < 30) continue')],
    ['columns', node('if (!(process.stdout.columns > 40)) continue; process.stdout.cursorTo(0, 0)')],
    ['cmd', java('new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor()')],
  ])('may use %s', (_, files) => expectBlinker(files));
});

describeWith(['script', 'python3', 'gcc', 'javac'], 'pauses', () => {
  test.each([
    ['Python', python('time.sleep(5); os.system("sleep 5")')],
    ['C', c('sleep(5); usleep(900000)')],
    [
      'Node',
      node(
        'await new Promise((done) => setTimeout(done, 4000)); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4000)',
      ),
    ],
    ['Java', java('Thread.sleep(5000)')],
    [
      'a program that then asks a question',
      python('time.sleep(5)', 'input("Again? ")'),
      { settings: { limits: { wallSeconds: 2 } } },
    ],
    [
      'a loop that watches the clock',
      c('for (clock_t from = clock(); clock() - from < 2 * CLOCKS_PER_SEC; )'),
      { settings: { limits: { cpuSeconds: 1.6 } } },
    ],
  ])('that would pass the limit cost nothing in %s', (_, files, options = {}) => expectBlinker(files, options));

  test('a run that goes wrong with short pauses is repeated in real time', async () => {
    const uptime = 'float(open("/proc/uptime").read().split()[0])';
    await expectBlinker(
      python(`t = ${uptime}; time.sleep(0.5); board = board if ${uptime} - t > 0.4 else board.replace("@", ".")`),
    );
  });

  test('that cannot be shortened are named, and are no final zero', async () => {
    const files = python('sys.stdout.flush(); os.system("env -i sleep 0.7")');
    const { failure } = await observed(files, { settings: { limits: { wallSeconds: 1.6 } } });
    expect(failure).toMatchObject({ reason: 'needs-person', message: expect.stringContaining('pauses') });
  });
});
