import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeClass } from '../../../scripts/bench/class/students.ts';
import { resultSchema } from '../../../src/result/schema.ts';
import { downloads } from '../../classroom/downloads.ts';
import { IN_PLACE, RIGHT, SETTINGS, SILENT, smallClass, zipped } from '../../classroom/small-class.ts';
import { builtCommand, finished, run, start } from '../../helpers/command.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';

const unchanged = ({ stderr }) => [...stderr.matchAll(/\] (\S+): .* \(unchanged\)/g)].map(([, name]) => name).sort();

describeWith(['python3'], 'grade', () => {
  test('takes a Canvas download to a gradebook, a filled sheet and a page for each student', async () => {
    const sheet = (one, two) =>
      `Student,ID,Section,Life (9)\r\nPoints Possible,,,10\r\nA,1,S,${one}\r\nA,2,S,${two}\r\nB,3,S,\r\nAway,6,S,\r\n`;
    const room = await smallClass({
      'export.csv': sheet('', ''),
      'class.zip': zipped({
        'namesake_1_10_work-1.zip': zipped({ 'work/life.py': RIGHT, '__MACOSX/._life.py': '' }),
        'namesake_LATE_2_11_life-1.py': IN_PLACE,
        'typist_3_text.html': '<p>See my email.</p>',
        '学生_4_12_work.zip': 'not a zip',
        'empty_5_13_work.zip': zipped({}),
        'notes.txt': '',
      }),
    });
    const args = ['grade', 'class.zip', '--report-dir', 'report', '--gradebook', 'export.csv', '--no-sandbox'];
    const { code, stdout, stderr } = await room.run(args);
    expect([code, stderr]).toEqual([0, expect.stringContaining('a Canvas download, with 5 submissions')]);
    expect(room.gradebook()).toMatchObject([
      { id: '5', score: '0', notes: expect.stringContaining('It holds no program') },
      { id: '1', name: 'namesake', score: '10', status: 'passed', mistakes: '', late: '' },
      { id: '2', score: '5', status: 'failed', mistakes: expect.stringContaining('update-order'), late: 'late' },
      { id: '3', score: '', status: 'needs-person' },
      {
        id: '4',
        name: '学生',
        score: '',
        status: 'needs-person',
        notes: expect.stringMatching(/^work.zip/),
      },
    ]);
    expect(room.read('report/import.csv')).toBe(sheet('10', '5'));
    expect(room.read('export.csv')).toBe(sheet('', ''));
    expect(stdout).toMatch(/Needs a person:.*typist.*学生.*notes.txt.*No submission:\n {2}Away \(6\)/s);
    expect(room.list('report/students/namesake_2')).toEqual(['index.html', 'result.json']);
    expect(resultSchema.parse(JSON.parse(room.read('report/students/namesake_2/result.json'))).status).toBe('failed');
    expect(room.read('report/students/namesake_2/index.html')).not.toMatch(/typist|namesake_1|学生|For staff only/);
    const leftOver = 'report/students/namesake_2/.index.html.0123456789ab.lifecheck-tmp';
    room.write({ [leftOver]: '<!doct' });
    expect(unchanged(await room.run(args))).toHaveLength(5);
    expect(room.has(leftOver)).toBe(false);
  });

  test.each(downloads)('reads $says, zipped or unpacked', async ({ says, files, scores, sheet = '', sent }) => {
    const unpacked = Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content]));
    const room = await smallClass({
      ...unpacked,
      'class.zip': zipped(files),
      'export.csv': sheet.replace(/{\d+}/g, ''),
    });
    const options = ['--report-dir', 'report', '--no-sandbox', ...(sheet ? ['--gradebook', 'export.csv'] : [])];
    const first = await room.run(['grade', 'class.zip', ...options]);
    expect([first.code, first.stderr, room.scores()]).toEqual([0, expect.stringContaining(`This is ${says}`), scores]);
    if (sheet) expect(room.read('report/import.csv')).toBe(sent ?? sheet.replace(/[{}]/g, ''));

    const gradebook = room.read('report/gradebook.csv');
    const second = await room.run(['grade', 'class', ...options]);
    expect(second.stderr.match(/\(unchanged\)/g)).toHaveLength(room.list('report/students').length);
    expect(room.read('report/gradebook.csv')).toBe(gradebook);
  });

  test('keeps hidden cases from the student, and gives staff a command that replays the whole', async () => {
    const room = await smallClass({
      'fixtures/life/assignment.yaml': `${SETTINGS}cases: { blinker: { hidden: true } }\n`,
      "class/o'ne $(exit 3)/life.py": IN_PLACE,
    });
    await room.spawn(['grade', 'class', '--report-dir', 'report', '--no-sandbox']);
    const [folder] = room.list('report/students');
    const blinkerOf = ({ checks }) => checks.find(({ id }) => id === 'blinker/text');
    const handedBack = blinkerOf(JSON.parse(room.read(`report/students/${folder}/result.json`)));
    expect([handedBack.status, handedBack.comparison]).toEqual(['failed', undefined]);
    const commandIn = (id) =>
      new RegExp(`<pre class="command" id="${id}">lifecheck (.*?)</pre>`).exec(
        room.read(`report/staff/${folder}/index.html`),
      )[1];
    const pasted = (command) => run('sh', ['-c', `"$0" "$1" ${command}`, process.execPath, builtCommand]);
    const replayed = JSON.parse((await pasted(`${commandIn('replay')} --reporter json`)).stdout);
    expect(replayed.checks).toEqual(JSON.parse(room.read(`report/staff/${folder}/record.json`)).result.checks);
    expect(blinkerOf(replayed).comparison).toBeDefined();
    expect((await pasted(`${commandIn('regrade')} --no-sandbox`)).code).toBe(0);
    expect(room.list(`report/staff/${folder}/earlier`)).toHaveLength(1);
  });

  test('grades again only what changed, and says whose score moved', async () => {
    const room = await smallClass({ 'class/one.py': RIGHT, 'class/two.py': IN_PLACE, 'class/three.py': SILENT });
    await room.grade();
    room.write({ 'class/three.py': RIGHT, 'report/staff/one/record.json': '{"formatVersion":1,"te' });
    expect(unchanged(await room.grade())).toEqual(['two']);
    room.write({ 'fixtures/life/empty.txt': '0 3\n' });
    const stale = await room.grade();
    expect([stale.code, room.scores().two]).toEqual([2, '5']);
    await room.update();
    const after = await room.grade();
    expect(unchanged(after)).toEqual([]);
    expect(after.stdout).toContain('Scores that moved:\n  two: 5 → 6.67\n\n');
  });

  test('adjustments and a mended copy outlast regrades, and are flagged when the work changes', async () => {
    const room = await smallClass({
      'class/one.py': RIGHT,
      'class/two.py': SILENT,
      'class/starter/life.py': SILENT,
      'mended/life.py': RIGHT,
      'roster.csv': 'folder,id,name\none,001,Student One\ntwo,002,Student Two\n',
    });
    const options = ['--roster', 'roster.csv', '--ignore', 'start*'];
    await room.grade(...options);
    room.write({ 'report/adjustments.csv': 'student;item;points;reason\r\n1;late;-1,5;A day late\r\n' });
    const { stderr } = await room.grade('--student', '002', '--replace', 'mended');
    expect(stderr.match(/^\[.*/gm)).toEqual(['[1/1] Student-Two_002: 10']);
    rmSync(join(room.folder, 'mended'), { recursive: true });
    expect(room.gradebook()).toMatchObject([
      { id: '001', score: '8.5', 'automatic score': '10', notes: '' },
      { id: '002', score: '10' },
    ]);
    expect(room.read('report/students/Student-One_001/index.html')).toContain('A day late');
    expect(room.read('report/students/Student-One_001/index.html')).toContain('<strong>8.5/10</strong>');
    expect(JSON.parse(room.read('report/staff/Student-Two_002/record.json')).earlier).toMatchObject([{ grade: 0 }]);

    room.write({ 'class/one.py': `${RIGHT}\n`, 'class/two.py': `${SILENT}\n` });
    await room.grade(...options, '--seed', 'other');
    expect(room.gradebook()).toMatchObject([
      { score: '8.5', notes: expect.stringContaining('row 2: the submission has changed') },
      { score: '10', notes: expect.stringContaining('other files since the mended copy') },
    ]);

    room.write({ 'report/adjustments.csv': 'student,item,points,reason\n001,late,-1,\n003,late,-1,\n' });
    expect(await room.grade(...options)).toMatchObject({ code: 2, stderr: expect.stringMatching(/row 3: .*"003"/) });
  });

  test('folders follow a roster that is put right, with what is kept in them', async () => {
    const roster = (one, two) => ({ 'roster.csv': `folder,id,name\n${one},1,Ann\n${two},2,Bo\n` });
    const room = await smallClass({ 'class/a.py': RIGHT, 'class/b.py': SILENT, ...roster('a', 'b') });
    await room.grade('--roster', 'roster.csv');
    room.write(roster('b', 'a'));
    const ran = await room.grade('--roster', 'roster.csv');
    const scoreIn = (folder) => JSON.parse(room.read(`report/students/${folder}/result.json`)).score;
    expect(room.list('report/students').map((own) => `${own} ${scoreIn(own)}`)).toEqual(['Ann_1~2 0', 'Bo_2~2 2']);
    expect(unchanged(ran)).toHaveLength(2);
    expect(ran.stdout).not.toMatch(/moved|Needs a person/);
  });

  test("--student keeps a command for that student's files alone, and flags others' that changed", async () => {
    const room = await smallClass({
      'class/one/a/life.py': RIGHT,
      'class/one/b/life.py': SILENT,
      'class/two.py': RIGHT,
    });
    expect((await room.grade()).stdout).toContain('with --student ID --command');
    room.write({ 'class/two.py': `${RIGHT}\n` });
    await room.grade('--student', 'one', '--command', 'python3 a/life.py {input} {generations}');
    expect(room.gradebook()).toMatchObject([
      { score: '10', notes: expect.stringContaining('a command of its own') },
      { score: '10', notes: expect.stringMatching(/^The files have changed[^|]*$/) },
    ]);
    expect([unchanged(await room.grade()), room.gradebook()[1].notes]).toEqual([['one'], '']);
    rmSync(join(room.folder, 'class/one/a'), { recursive: true });
    room.write({ 'class/one/b/life.py': RIGHT });
    await room.grade();
    expect(room.gradebook()[0]).toMatchObject({ score: '10', notes: '' });
  });

  test('an archive that will not open is no zero, and no name that starts with a dot is dropped', async () => {
    const room = await smallClass({
      'class/. Solo_1_assignsubmission_file/work.rar': 'Rar!',
      'class/. Solo_1_assignsubmission_file/helper.py': SILENT,
      'class/Two_2_assignsubmission_file/backup.rar': 'Rar!',
      'class/Two_2_assignsubmission_file/life.py': RIGHT,
      'class/.hidden/life.py': '',
      'class/.DS_Store': '',
    });
    const { stdout } = await room.grade();
    expect(room.scores()).toEqual({ 1: '', 2: '10' });
    expect(stdout).toMatch(/Needs a person:\n.*Solo: work.rar.*\n {2}.hidden: .*\n\n/);
  });

  test('a narrowed run says so everywhere, and is not reused as a full one', async () => {
    const room = await smallClass({ 'class/one.py': IN_PLACE, 'export.csv': 'Student,ID,Section,A (1)\nA,one,S,\n' });
    const { stdout } = await room.grade('--case', 'block', '--gradebook', 'export.csv');
    const files = ['gradebook.csv', 'index.html', 'students/one/index.html', 'students/one/result.json'];
    for (const text of [stdout, ...files.map((file) => room.read(`report/${file}`))]) {
      expect(text).toContain('Not a full grade: only --case block');
    }
    expect([room.scores().one, room.has('report/import.csv')]).toEqual(['10', false]);
    await room.grade();
    expect([room.scores().one, room.has('report/import-partial.csv')]).toEqual(['5', false]);
  });

  test('a missing interpreter leaves the score empty, and the next run tries again', async () => {
    const room = await smallClass({ 'class/one.py': RIGHT });
    const args = ['grade', 'class', '--report-dir', 'report', '--no-sandbox'];
    const broken = await room.spawn(args, { PATH: room.folder, LIFECHECK_SANDBOX: 'none' });
    expect([broken.code, ...room.gradebook()]).toMatchObject([2, { score: '', status: 'error' }]);
    const mended = await room.spawn(args, { LIFECHECK_SANDBOX: 'none' });
    expect([mended.code, room.scores().one]).toEqual([0, '10']);
  });

  test('refuses a second run at once, and resumes after a kill, past a hang and a flood', async () => {
    const room = await smallClass({
      'fixtures/life/assignment.yaml': `${SETTINGS}limits: { wallSeconds: 2 }\n`,
      'class/a.py': RIGHT,
      'class/b.py': 'import sys, time\nprint(sys.argv[1])\ntime.sleep(60)\n',
      'class/c.py': 'import sys\nwhile True: print(sys.argv[1] * 100)\n',
      'class/d.py': RIGHT,
    });
    const args = ['grade', 'class', '--report-dir', 'report', '--no-sandbox', '--case', 'block'];
    const env = { TMPDIR: room.folder };
    const first = start(process.execPath, [builtCommand, ...args, '--jobs', '1'], { cwd: room.folder, env });
    const ended = finished(first);
    for (let seen = ''; !seen.includes('[1/4]'); ) seen += (await once(first.stderr, 'data'))[0];
    first.kill('SIGSTOP');
    const second = await room.run(args);
    first.kill('SIGKILL');
    await ended;
    expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('another run is writing') });
    const resumed = await room.run([...args, '--jobs', '4']);
    expect([resumed.code, unchanged(resumed)]).toEqual([0, expect.arrayContaining(['a'])]);
    expect(room.scores()).toEqual({ a: '10', b: '0', c: '0', d: '10' });
  });

  test('a student whose folder is empty in the archive is listed', async () => {
    const room = await smallClass({ 'class.zip': zipped({ 'one/': '', 'two/.DS_Store': '' }) });
    const { stdout } = await room.run(['grade', 'class.zip', '--report-dir', 'report', '--no-sandbox']);
    expect(stdout).toContain('one and two: It holds no program');
  });

  test('carries on when nobody reads its progress', async () => {
    const room = await smallClass({ 'class/one.py': RIGHT });
    const args = [builtCommand, 'grade', 'class', '--report-dir', 'report', '--no-sandbox'];
    const child = start(process.execPath, args, { cwd: room.folder });
    child.stderr.destroy();
    expect([(await finished(child)).code, room.scores()]).toEqual([0, { one: '10' }]);
  });

  test('a report folder inside the download is no student', async () => {
    const room = await smallClass({ 'class/one.py': SILENT, 'class/old/class.json': '', 'class/old/staff/x': '' });
    await room.grade('--report-dir', 'class/report');
    expect(room.scores('class/report')).toEqual({ one: '0' });
  });

  test.each([
    [['--report-dir', 'class/one/report'], {}, "mixed up with the students' work"],
    [['--report-dir', '.'], { 'index.html': 'mine' }, 'its index.html would be overwritten'],
    [[], { 'report/class.json': '{"formatVersion":2}' }, 'a later lifecheck wrote it'],
    [['--replace', 'class'], {}, '--student ID'],
    [['--student', 'nobody'], {}, 'no submission is from "nobody"'],
    [['--ignore', '*'], {}, 'it holds no submissions'],
    [['--case', 'nothing'], {}, 'no check matches'],
    [['--shard', '3/2'], {}, 'Expected I/N'],
  ])('refuses %j', async (args, files, message) => {
    const room = await smallClass({ 'class/one/life.py': SILENT, ...files });
    expect(await room.grade(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(room.has('report/gradebook.csv')).toBe(false);
  });

  test('runs nothing without a sandbox, unless it is told to', async () => {
    const room = await smallClass({ 'class/one.py': RIGHT });
    const ran = await room.spawn(['grade', 'class', '--report-dir', 'report'], { LIFECHECK_SANDBOX: 'none' });
    expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining('--no-sandbox') });
    expect(room.has('report/students')).toBe(false);
  });
});

describeWith(['python3', 'bwrap'], 'grade in the sandbox', () => {
  test("a submission can read neither the goldens, the report nor another student's work", async () => {
    const room = await smallClass({ 'class/one.py': RIGHT });
    const secrets = ['expected/life/block/generations.txt', 'report/class.json', 'class/one.py'];
    const paths = JSON.stringify(secrets.map((path) => join(room.folder, path)));
    room.write({ 'class/two.py': `import os\nassert not any(os.access(p, os.R_OK) for p in ${paths})\n${RIGHT}` });
    await room.run(['grade', 'class', '--report-dir', 'report']);
    expect(secrets.every(room.has)).toBe(true);
    expect(room.scores()).toEqual({ one: '10', two: '10' });
  });
});

describeWith(['javac', openjfx], 'grade on Java classes', () => {
  test('gives the same results whatever --jobs is, though all share one compiler', async () => {
    const room = await smallClass({
      'fixtures/life/assignment.yaml': `${SETTINGS}classes: {}\n`,
      'class/broken/Board.java': 'public class Board { int size = }',
    });
    await writeClass(join(room.folder, 'class'), 4);
    const args = ['grade', 'class', '--no-sandbox', '--ignore', 'student-[23]', '--check', '*/text'];
    await room.run([...args, '--jobs', '1', '--report-dir', 'report']);
    await room.run([...args, '--jobs', '3', '--report-dir', 'parallel']);
    expect(room.scores()).toEqual({ broken: '0', 'student-1': '10', 'student-4': '5' });
    for (const file of ['gradebook.csv', ...room.list('report/students').map((own) => `students/${own}/result.json`)]) {
      expect(room.read(`parallel/${file}`)).toBe(room.read(`report/${file}`));
    }
  });
});
