import type { Candidate } from '../kinds/kind.ts';
import { statusFor } from '../result/kinds.ts';
import { boardChecks, showsBoard } from '../result/review.ts';
import type { Check, TriedVersion } from '../result/schema.ts';
import { isOurFault, rounded, scored, totalOf } from '../result/score.ts';
import type { Failure } from '../result/verdict.ts';
import { SetupError } from '../support/errors.ts';
import { clipped } from '../support/words.ts';

/** How many other versions are tried when the likeliest fails. */
const MOST_OTHER_VERSIONS = 5;

interface Trying {
  firstCase(other: Candidate): Promise<readonly Check[]>;
  everything(other: Candidate): Promise<readonly Check[]>;
}

/** If the version that was graded loses points, tries the others. Where one does better, a person decides. */
export async function compareVersions(
  checks: readonly Check[],
  graded: Candidate,
  others: readonly Candidate[],
  trying: Trying,
): Promise<{ checks: readonly Check[]; versions?: TriedVersion[] }> {
  if (totalOf(checks).status === 'passed' || checks.some(isOurFault)) return { checks };
  const tried: TriedVersion[] = [];
  for (const other of others.slice(0, MOST_OTHER_VERSIONS)) {
    // A version that needs what this machine lacks must not take away the result of the one that ran.
    const own = await worthTrying(other, trying).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      return [scored({ id: 'submission', reason: 'setup', message: error.message }, { points: 0, extra: false })];
    });
    if (own) tried.push(triedVersion(other, own, false));
  }
  if (others.length > MOST_OTHER_VERSIONS || tried.length > 0) {
    const versions = [triedVersion(graded, checks, true), ...tried];
    return { checks: heldForChoice(checks, versions), versions: versions.filter(({ path }) => path) };
  }
  return { checks };
}

/** Undefined for a file that is no version of the work, such as a helper or a test. One case tells most of those. */
async function worthTrying(other: Candidate, trying: Trying): Promise<readonly Check[] | undefined> {
  const isIdle = (check: Check): boolean =>
    check.status === 'failed' && check.reason !== 'crashed' && !showsBoard(check);
  const first = boardChecks(await trying.firstCase(other));
  if (first.length > 0 && first.every(isIdle)) return undefined;
  const checks = await trying.everything(other);
  return checks.some((check) => check.status === 'error' || (check.status !== 'skipped' && showsBoard(check)))
    ? checks
    : undefined;
}

function triedVersion({ path = '' }: Candidate, checks: readonly Check[], isGraded: boolean): TriedVersion {
  const { score, maxScore, status } = totalOf(checks);
  const [first] = checks.filter((check) => check.status === 'failed' || check.status === 'error');
  const failed = checks.filter((check) => check.status === 'failed').map(({ id }) => id);
  const message = first ? `${first.id}: ${clipped(first.message, 300)}` : 'It passes every check.';
  return { path, isGraded, status, score, maxScore, failed, message };
}

/** lifecheck does not know which version was meant, so it gives neither the lower score nor the higher. */
function heldForChoice(checks: readonly Check[], [graded, ...others]: readonly TriedVersion[]): readonly Check[] {
  const share = ({ score, maxScore }: TriedVersion): number => (maxScore > 0 ? score / maxScore : 0);
  const [best] = others.toSorted((one, other) => share(other) - share(one));
  if (!graded || !best || share(best) <= share(graded)) return checks;
  const earns = (version: TriedVersion): string => `${version.path} earns ${rounded(share(version) * 100)}%`;
  const message = `There are several versions, and a person must say which counts: ${earns(graded)}, and ${earns(best)}.`;
  return held(checks, { reason: 'needs-person', cause: 'several versions', message });
}

/** Takes every failure off the student, and leaves those checks without a score. */
export function held(checks: readonly Check[], failure: Failure): Check[] {
  return checks.map((check) =>
    check.status === 'failed' ? { ...check, status: statusFor(failure.reason), points: 0, ...failure } : check,
  );
}
