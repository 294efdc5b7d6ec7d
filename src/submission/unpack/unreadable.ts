import { LifecheckError } from '../../support/errors.ts';
import { printable } from '../../support/words.ts';

/** What was handed in cannot be unpacked, or is past a limit. The rest of a class can still be graded. */
export class UnreadableSubmission extends LifecheckError {}

/** Unlike a damaged archive, this ends the unpacking even when the archive is one file among many. */
export class OversizedSubmission extends UnreadableSubmission {}

export function unreadable(
  archive: string,
  cause: string,
  fix = 'Pack the files again, as a plain zip or tar.gz.',
): UnreadableSubmission {
  return new UnreadableSubmission(printable(`${archive}: cannot be unpacked: ${cause}.`), fix);
}
