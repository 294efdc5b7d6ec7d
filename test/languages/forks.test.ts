import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { course, outcomes, PYTHON, WIDE } from '../kinds/program/talkers.ts';

const SHOW = `g = grid(open(sys.argv[1]))
for n in range(int(sys.argv[2]) + 1):
    print(f"generation {n}:\\n{drawn(g)}")
    g = step(g)
`;

/** Each fails a case in which it finds what an earlier case left. */
const LEAVERS = {
  memory:
    'import json\nassert not hasattr(json, "seen") and "SEEN" not in os.environ\njson.seen = os.environ["SEEN"] = "1"',
  workspace: 'open("seen", "x")',
  'own source': 'open(__file__, "a").write("assert False")',
  'temporary folder': 'open(os.environ["TMPDIR"] + "/seen", "x")',
  process: `import socket
held = socket.socket(socket.AF_UNIX)
held.bind("\\0seen")
if os.fork() == 0:
    os.close(1), os.close(2), time.sleep(20)`,
};

describeWith(['python3', 'bwrap'], 'Python programs that are started by forking', () => {
  const boards = { 'one.txt': WIDE, 'two.txt': WIDE, 'three.txt': WIDE };
  const passed = { 'one/text': 'passed', 'two/text': 'passed', 'three/text': 'passed' };

  test('share nothing between cases', async () => {
    const grade = await course({ input: { format: 'grid' } }, boards);
    for (const [place, code] of Object.entries(LEAVERS))
      expect(outcomes(await grade({ 'life.py': `${PYTHON}${code}\n${SHOW}` })), place).toEqual(passed);
  });

  test('are forked, keep their own modules, and end as Python ends', async () => {
    const grade = await course({ input: { format: 'grid' } }, boards);
    const late = `${PYTHON}import random, threading
assert "forks.py" in open("/proc/self/cmdline").read() and random.OWN and __name__ == "__main__"
sys.stdout = open(1, "w", closefd=False)
def show():
    time.sleep(0.02)
${SHOW.replace(/^(?=.)/gm, '    ')}threading.Thread(target=show).start()
`;
    expect(outcomes(await grade({ 'life.py': late, 'random.py': 'OWN = True\n' }))).toEqual(passed);
  });
});
