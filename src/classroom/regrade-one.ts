import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { classRunOf, withSurvey } from './grade-class.ts';
import { gradeOne, type OwnOptions } from './grade-one.ts';
import type { Graded } from './row.ts';
import { placesOf } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';
import { type GradeRecord, writeRecord } from './store/record.ts';
import { differences } from './terms.ts';

/**
 * Does what `grade --student` does to one record, without the pass over the whole class. The caller holds the lock, and
 * brings the pages up to date.
 */
export function regradeOne(
  report: string,
  before: Manifest,
  { entry, folder, record }: Pick<Graded, 'entry' | 'folder' | 'record'>,
  own: OwnOptions,
): Promise<GradeRecord> {
  // A class that was graded without a sandbox had the user's leave for that.
  const options = { reportDir: report, student: [entry.key], sandbox: before.terms.sandbox !== 'none' };
  return withSurvey(before.inputs.download, options, before, async (survey, grader) => {
    const changes = differences(before.terms, survey.manifest.terms);
    const handIn = survey.download.handIns.find(({ key }) => key === entry.key);
    const fix = 'Grade the whole class again first.';
    if (changes.length > 0)
      throw new LifecheckError(`The class was graded before a change of ${listed(changes)}.`, fix);
    if (!handIn) throw new LifecheckError(`The download no longer holds the work of ${entry.name}.`, fix);
    const places = placesOf(report, folder);
    const regraded = await gradeOne(handIn, places, record, { ...classRunOf(survey, grader), own, afresh: true });
    await writeRecord(places, regraded);
    return regraded;
  });
}
