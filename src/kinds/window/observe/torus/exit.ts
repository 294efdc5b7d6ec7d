import { answerDialogs } from '../dialogs.ts';
import { press } from '../input.ts';
import { Stuck } from '../stuck.ts';
import type { TorusSession } from './session.ts';

export type ExitOutcome = 'ended' | 'closed its window' | 'stayed open';

/** Java takes a second or two to end by itself once its last window is disposed of. */
const PATIENCE_SECONDS = 4;

export async function chooseExit(session: TorusSession): Promise<ExitOutcome> {
  const app = await session.app();
  await app.look();
  const exit = session.control(app, 'exit', 'Exit');
  try {
    await press(app, exit);
    await app.until(() => answerDialogs(app, { text: 'exit' }).then(() => false), PATIENCE_SECONDS);
  } catch (error) {
    const { outcome } = app.connection;
    if (error instanceof Stuck && outcome && !outcome.exceeded && !outcome.signal) return 'ended';
    throw error;
  }
  return app.frame ? 'stayed open' : 'closed its window';
}
