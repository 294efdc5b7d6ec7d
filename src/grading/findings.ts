import type { Assignment } from '../assignment/assignment.ts';
import type { Finding } from '../result/schema.ts';
import { sourceFilesOf } from '../submission/source-files.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { findingsOf } from './requirements.ts';

/** Required files and imports, for staff to review. Parts inherit the requirements, so each finding is given once. */
export async function findingsFor(handedIn: SubmissionFiles, { parts }: Assignment): Promise<Finding[] | undefined> {
  const requirements = parts.flatMap(({ settings }) => settings.require ?? []);
  if (requirements.length === 0) return undefined;
  const texts = new Map((await sourceFilesOf(handedIn)).map(({ path, text }) => [path, text]));
  const files = handedIn.files.map((path) => ({ path, text: texts.get(path) }));
  const findings = requirements.flatMap((required) => findingsOf(files, required));
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
