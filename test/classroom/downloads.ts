import { RIGHT, SILENT, zipped } from './small-class.ts';

const packed = zipped({ 'work/life.py': RIGHT });
const attempt = (user, day) => `Life 1_${user}_attempt_2025-03-0${day}-09-00-00`;
const submitters = (number, ...ids) =>
  `submission_${number}:\n  :submitters:\n${ids.map((id) => `  - :name: Zoë 李\n    :sid: '${id}'\n`).join('')}`;

/** In each, two students share a name: the first is right at the latest attempt, and the second is not. */
export const downloads = [
  {
    says: 'a Canvas download',
    files: { 'zoë李_11_50_life.py': SILENT, 'zoë李_11_52_life-1.py': RIGHT, 'zoë李_LATE_12_51_life.py': SILENT },
    scores: { 11: '10', 12: '0' },
    sheet: 'Student,ID,Section,Life (9),Score\r\n  Points Possible,,,20,(read only)\r\nZ,11,S,{20},\r\nZ,12,S,{0},\r\n',
    sent: 'Student,ID,Section,Life (9)\r\n  Points Possible,,,20\r\nZ,11,S,20\r\nZ,12,S,0\r\n',
  },
  {
    says: 'a Moodle download',
    files: {
      'Zoë 李_11_assignsubmission_file_/work.zip': packed,
      'Zoë 李_12_assignsubmission_file/life.py': SILENT,
      'Typist_13_assignsubmission_onlinetext/onlinetext.html': 'See my email.',
    },
    scores: { 11: '10', 12: '0', 13: '' },
    sheet: [
      '\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"',
      '"Participant 11","Zoë 李",Submitted,{100},100.00,-,',
      '"Participant 12","Zoë 李",Submitted,{0},100.00,-,',
      '"Participant 13",Typist,Submitted,,100.00,-,\n',
    ].join('\n'),
  },
  {
    says: 'a Blackboard download',
    files: {
      [`${attempt('zl', 1)}_life.py`]: SILENT,
      [`${attempt('zl', 2)}_work.zip`]: packed,
      [`${attempt('zl', 2)}.txt`]: 'Name: Zoë 李 (zl)\r\n',
      [`${attempt('z_l2', 1)}_life.py`]: SILENT,
      [`${attempt('z_l2', 1)}.txt`]: 'Name: Zoë 李 (z_l2)\r\n',
    },
    scores: { zl: '10', z_l2: '0' },
  },
  {
    says: 'a Gradescope export',
    files: {
      'assignment_7_export/submission_metadata.yml': submitters(1, '011', '013') + submitters(2, '012'),
      'assignment_7_export/submission_1/life.py': RIGHT,
      'assignment_7_export/submission_2/life.py': SILENT,
    },
    scores: { '011': '10', '013': '10', '012': '0' },
  },
];
