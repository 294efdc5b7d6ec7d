import { join } from 'node:path';

/** What a class's report folder holds. */
export const REPORT = {
  page: 'index.html',
  gradebook: 'gradebook.csv',
  filledSheet: 'import.csv',
  partialSheet: 'import-partial.csv',
  adjustments: 'adjustments.csv',
  comments: 'comments.csv',
  journal: 'review.json',
  manifest: 'class.json',
  similarity: 'similarity.csv',
  similar: 'similarity',
  students: 'students',
  staff: 'staff',
  locks: '.locks',
} as const;

/** Where one submission's files are. */
export interface Places {
  /** All that is in this folder may go to the student. */
  readonly handBack: string;
  readonly staff: string;
  readonly record: string;
  readonly earlier: string;
  /** The files as they were graded. */
  readonly submission: string;
  readonly replacement: string;
}

export function placesOf(report: string, folder: string): Places {
  const staff = join(report, REPORT.staff, folder);
  return {
    handBack: join(report, REPORT.students, folder),
    staff,
    record: join(staff, 'record.json'),
    earlier: join(staff, 'earlier'),
    submission: join(staff, 'submission'),
    replacement: join(staff, 'replacement'),
  };
}
