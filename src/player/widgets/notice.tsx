import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../../support/errors.ts';
import { useClock } from '../clock.ts';
import type { Notifier } from '../notifier.ts';

/** An error stays until it is dismissed. */
const GOOD_NEWS_MILLISECONDS = 15_000;

/** A function that attempts something, and the notice of how the last attempt ended. */
export function useNotice(): [Notifier['attempt'], ComponentChildren] {
  const [notice, setNotice] = useState<{ text: string | undefined; failed: boolean }>();
  const attempt: Notifier['attempt'] = async (work) => {
    setNotice(undefined);
    try {
      setNotice({ text: await work(), failed: false });
    } catch (error) {
      setNotice({ text: describeError(error), failed: true });
    }
  };
  useClock(notice?.text && !notice.failed ? GOOD_NEWS_MILLISECONDS : undefined, () => setNotice(undefined));
  const shown = notice?.text && (
    <div class={notice.failed ? 'notice failed' : 'notice'}>
      <p role={notice.failed ? 'alert' : 'status'}>{notice.text}</p>
      <button type="button" class="dismiss" aria-label="Dismiss" onClick={() => setNotice(undefined)}>
        ×
      </button>
    </div>
  );
  return [attempt, shown];
}
