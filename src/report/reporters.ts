import type { Outcome } from './account/outcome.ts';
import type { RenderOptions } from './terminal/report.ts';

export const REPORTERS = ['terminal', 'json', 'junit', 'github'] as const;
export type Reporter = (typeof REPORTERS)[number];

/**
 * What a reporter prints, ending in a newline. `github` also appends to the step summary, where there is one.
 * Each renderer is loaded on demand, so that listing the reporters costs nothing at start-up.
 */
export async function render(reporter: Reporter, outcome: Outcome, options: RenderOptions): Promise<string> {
  switch (reporter) {
    case 'terminal':
      return (await import('./terminal/report.ts')).terminalReport(outcome, options);
    case 'json':
      return (await import('./json.ts')).jsonReport(outcome);
    case 'junit':
      return (await import('./ci/junit.ts')).junitReport(outcome);
    case 'github':
      return (await import('./ci/github.ts')).githubReport(outcome, options);
  }
}
