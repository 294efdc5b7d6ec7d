import { describe, expect, test } from 'vitest';
import { sortDownload } from '../../../src/classroom/download/sort.ts';

/** A name that ends in `/` is a folder. */
function sort(names, texts = {}, platform = undefined) {
  const items = [...names, ...Object.keys(texts)]
    .sort()
    .map((name) => ({ name: name.replace(/\/$/, ''), isFolder: name.endsWith('/') }));
  return sortDownload({ items, read: async (name) => texts[name] }, platform);
}

const sentAs = (handIn) => handIn.pieces.map((piece) => piece.sentAs);

describe('Canvas', () => {
  test.each([
    ['onestudent_101_5001_Board.java', '101', 'onestudent', false, 'Board.java'],
    ['onestudent_LATE_101_5001_Board-1.java', '101', 'onestudent', true, 'Board.java'],
    ['van_der_one_101_5001_my_2_3_life.py', '101', 'van_der_one', false, 'my_2_3_life.py'],
    ['学生一_101_5001_a-1.tar.gz', '101', '学生一', false, 'a.tar.gz'],
    ['zoe\u0308_101_5001_a.tar-1.gz', '101', 'zoe\u0308', false, 'a.tar.gz'],
    ['group_7_101_5001_Board.java', '101', 'group_7', false, 'Board.java'],
    ['one--two_101_5001_Board.java', '101', 'one--two', false, 'Board.java'],
    ['group7_101_5001_Board-2-1.java', '101', 'group7', false, 'Board.java'],
    ['one_101_5001_Board-8c1a2b3c-1111-2222-3333-444455556666.java', '101', 'one', false, 'Board.java'],
    ['LATE_anon_x7Kq2_5001_life.py', 'anon_x7Kq2', 'anon_x7Kq2', true, 'life.py'],
    ['anon_23456_5001_life.py', 'anon_23456', 'anon_23456', false, 'life.py'],
    ['one_101_5001_generation-1.png', '101', 'one', false, 'generation-1.png'],
  ])('%s', async (file, id, name, late, original) => {
    const { platform, handIns } = await sort([file]);
    expect(platform.name).toBe('canvas');
    expect(handIns).toMatchObject([{ students: [{ id, name }], late, pieces: [{ item: file, sentAs: original }] }]);
  });

  test('numbers in a name or a file are told from the ids by the rest of the class', async () => {
    const { handIns } = await sort([
      'one_4101_52001_A.java',
      'two_4102_52002_2025_3_life.py',
      'team_7_4103_52003_A.java',
      'team_7_4103_52004_B.java',
      'team_8_9_LATE_4104_52005_A.java',
      'class_2025_4105_text.html',
    ]);
    expect(Object.fromEntries(handIns.map((each) => [each.key, [each.name, ...sentAs(each)]]))).toEqual({
      4101: ['one', 'A.java'],
      4102: ['two', '2025_3_life.py'],
      4103: ['team_7', 'A.java', 'B.java'],
      4104: ['team_8_9', 'A.java'],
      4105: ['class_2025'],
    });
  });

  test("a student number in a file's name is not taken for Canvas's, though the account is old", async () => {
    const { handIns } = await sort(['a_150000_9000000_A.java', 'b_900_9000100_8812345_life.py']);
    expect(handIns.map(({ key }) => key)).toEqual(['150000', '900']);
  });

  test('a file that staff copied does not hide the platform', async () => {
    expect((await sort(['a_1_10_A.java', 'a_1_10_A copy.java', 'b_2_11_A.java'])).platform.name).toBe('canvas');
  });

  test('two students with one name stay apart, and a stray is listed', async () => {
    const { handIns, strays } = await sort(['one_1_10_A.java', 'one_1_11_B.java', 'one_2_12_A.java', 'notes.txt']);
    expect(handIns.map(sentAs)).toEqual([['A.java', 'B.java'], ['A.java']]);
    expect(strays).toEqual(['notes.txt']);
  });

  test('the later upload of a file wins, by its number and not by its spelling', async () => {
    const [handIn] = (await sort(['one_1_99_Board.java', 'one_1_100_Board-1.java'])).handIns;
    expect(handIn.pieces).toEqual([{ item: 'one_1_100_Board-1.java', sentAs: 'Board.java' }]);
    expect(handIn.notes).toEqual(['Board.java was left out for a later upload of the same file.']);
  });

  test('files that the student numbered keep their names', async () => {
    const { handIns } = await sort(['one_1_10_part-1.py', 'one_1_11_part-2.py']);
    expect(sentAs(handIns[0])).toEqual(['part-1.py', 'part-2.py']);
  });

  test('a text entry or a link is a student with nothing to run', async () => {
    const { handIns, strays } = await sort(['one_1_text.html', 'two_LATE_2_link.html']);
    expect(handIns).toMatchObject([
      { key: '1', pieces: [] },
      { key: '2', pieces: [], late: true },
    ]);
    expect(strays).toEqual([]);
  });

  test('names that only look like its own do not merge a class into one student', async () => {
    const { platform, handIns } = await sort(['hw_1_2025_one.zip', 'hw_1_2025_two.zip']);
    expect([platform.name, handIns.length]).toEqual(['folder', 2]);
  });
});

describe('Moodle', () => {
  test('folders, flat files, blind marking and text entries', async () => {
    const { platform, handIns, strays } = await sort([
      'Student One_11_assignsubmission_file/',
      'Student One_11_assignsubmission_onlinetext/',
      'Student One_12_assignsubmission_file_/',
      'Participant_13_assignsubmission_file_my_life.py',
      'Студент Два_14_assignsubmission_onlinetext_onlinetext.html',
      'extra/',
    ]);
    expect(platform.name).toBe('moodle');
    expect(handIns.map((handIn) => [handIn.key, handIn.name, sentAs(handIn)])).toEqual([
      ['13', 'Participant', ['my_life.py']],
      ['11', 'Student One', [undefined]],
      ['12', 'Student One', [undefined]],
      ['14', 'Студент Два', []],
    ]);
    expect(strays).toEqual(['extra']);
  });
});

describe('Blackboard', () => {
  const [early, later] = ['2025-03-01-09-00-00', '2025-03-02-08-00-00'];

  test('takes the latest attempt alone, with names from its receipt', async () => {
    const file = `Life_1_s_one_attempt_${later}_my20life.py`;
    const receipt = `Name: Student One (s_one)\r\nFiles:\r\n\tOriginal filename: my life.py\r\n\tFilename: ${file}\r\n`;
    const { platform, handIns, strays } = await sort([`Life_1_s_one_attempt_${early}_old.py`, file], {
      [`Life_1_s_one_attempt_${later}.txt`]: receipt,
    });
    expect(platform.name).toBe('blackboard');
    expect(handIns).toMatchObject([
      { students: [{ id: 's_one', name: 'Student One' }], pieces: [{ item: file, sentAs: 'my life.py' }] },
    ]);
    expect(strays).toEqual([]);
  });

  test('says when a file on the receipt is not in the download', async () => {
    const lines = ['a', 'b'].map((file) => `\tOriginal filename: ${file}\n\tFilename: HW_x_attempt_${early}_${file}\n`);
    const { handIns } = await sort([`HW_x_attempt_${early}_a`], { [`HW_x_attempt_${early}.txt`]: lines.join('') });
    expect(handIns[0].notes).toEqual(['The download has 1 of the 2 files on the receipt.']);
  });

  test('without receipts, the user is what follows the shared title', async () => {
    const { handIns } = await sort([`HW_1_a_b_attempt_${early}_x.py`, `HW_1_c_attempt_${early}_x.txt`]);
    expect(handIns.map(({ students }) => students[0].id)).toEqual(['a_b', 'c']);
  });

  test('a latest attempt without files does not fall back on an earlier one', async () => {
    const { handIns } = await sort([`HW_a_attempt_${early}_x.py`], { [`HW_a_attempt_${later}.txt`]: '' });
    expect(handIns).toMatchObject([{ pieces: [] }]);
  });
});

describe('Gradescope', () => {
  const submitter = (name, sid) => `  - :name: ${name}\n    :sid: ${sid}\n    :email: ${name}@example.com\n`;
  const entry = (number, ...submitters) => `submission_${number}:\n  :submitters:\n${submitters.join('')}`;

  test('keeps group members, leading zeros and the latest attempt', async () => {
    const metadata = [
      entry(9, submitter('one', '007'), submitter('two', '')),
      entry(10, submitter('two', ''), submitter('one', '007')),
      entry(11, submitter('three', '3')),
    ].join('');
    const { handIns, strays } = await sort(['submission_9/', 'submission_10/', 'submission_12/'], {
      'submission_metadata.yml': metadata,
    });
    expect(handIns).toMatchObject([
      { students: [{ id: 'two@example.com' }, { id: '007' }], pieces: [{ item: 'submission_10' }] },
      { name: 'three', pieces: [] },
    ]);
    expect(strays).toEqual(['submission_12']);
  });

  test("passes over the autograder's output, however Ruby quoted it", async () => {
    const results =
      "  :results:\n    output: 'first\n\n      submission_3: x\n\n'\n  :history:\n  - :id: 1\n    :score: 0\n";
    const metadata = `---\n${entry(1, submitter('one', '1'))}${results}${entry(2, submitter('two', '2'))}${results}`;
    const { handIns } = await sort(['submission_1/', 'submission_2/'], { 'submission_metadata.yml': metadata });
    expect(handIns.map(({ name }) => name)).toEqual(['one', 'two']);
  });

  test.each(['a: [', 'plain text'])('refuses the metadata %j by name', async (metadata) => {
    await expect(sort([], { 'submission_metadata.yml': metadata })).rejects.toThrow(/^submission_metadata.yml: /);
  });
});

describe('a plain folder', () => {
  test('folders, archives and sources are students; staffSheets is not', async () => {
    const { handIns, strays } = await sort([
      's.one/',
      'two.tar.gz',
      'three.py',
      'four/',
      'four.zip',
      'README',
      'a.pdf',
    ]);
    expect(handIns.map(({ key }) => key)).toEqual(['four.zip', 'four', 's.one', 'three', 'two']);
    expect(strays).toEqual(['README', 'a.pdf']);
  });

  test('can be asked for by name', async () => {
    expect((await sort(['one_1_10_a.py'], {}, 'folder')).handIns[0].key).toBe('one_1_10_a');
  });
});
