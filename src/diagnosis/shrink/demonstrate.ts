import type { RunRequest } from '../../assignment/assignment.ts';
import type { Counterexample } from '../../result/schema.ts';
import { brokeOff } from '../evidence/failures.ts';
import { showsAnything } from '../evidence/frames.ts';
import { requestOf } from '../evidence/habits.ts';
import { predicted, tellsApart } from '../evidence/predict.ts';
import type { Fit } from '../fit/shortlist.ts';
import type { Inquiry } from '../inquiry.ts';
import type { IsSafe } from '../probe/choose.ts';
import type { Investigation } from '../probe/investigation.ts';
import { counterexampleOf } from './counterexample.ts';
import { shrink } from './shrink.ts';
import { bySize, smallestRequest } from './smallest.ts';

const MAX_ATTEMPTS = 2;

/**
 * Shrinks on the model, which costs no runs, and then runs the program on the one board that is left. That run is
 * evidence like any other: if it surprises the model, the fit gives way.
 */
export async function demonstrate(
  inquiry: Inquiry,
  investigation: Investigation,
  isSafe: IsSafe,
): Promise<Counterexample | undefined> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { best } = investigation;
    const request = best?.complexity ? await smallestFor(best, inquiry, isSafe) : undefined;
    if (!best || !request) return undefined;
    const { model, baseline } = best;
    const shownRun = await inquiry.prober.run(request);
    if (!shownRun)
      return counterexampleOf(inquiry, predicted(model, request, inquiry.habits.media), false, baseline.world);
    if (brokeOff(shownRun) || !showsAnything(shownRun)) return undefined;
    const evidence = inquiry.align(shownRun);
    if (investigation.consider(evidence)) return counterexampleOf(inquiry, evidence, true, baseline.world);
    await investigation.settle();
  }
  return undefined;
}

async function smallestFor({ model }: Fit, inquiry: Inquiry, isSafe: IsSafe): Promise<RunRequest | undefined> {
  const { baselines, habits, random, shownRuns } = inquiry;
  const accepted = baselines.map((baseline) => baseline.model);
  const shows = (request: RunRequest): boolean => tellsApart(request, model, accepted, habits.media) && isSafe(request);
  const smallest = await smallestRequest(shows, habits, random);
  if (smallest) return smallest;
  const cases = shownRuns.map(({ request }) => requestOf(request.start, request.generations, habits));
  const failing = cases.sort(bySize).find(shows);
  return failing && shrink(failing, shows, habits);
}
