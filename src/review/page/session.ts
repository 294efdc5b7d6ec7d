import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { describeError } from '../../support/errors.ts';
import type { Overview } from '../data.ts';
import { ask, post } from './client.ts';

const POLL_MILLISECONDS = 1500;

export interface Session {
  readonly overview: Overview;
  /** What is being done, or was done last. */
  readonly status: string;
  readonly isBusy: boolean;
  /** Why the last action was not saved, or why the page is out of date. */
  readonly error: string | undefined;
  /** Resolves to whether it was saved. */
  act(route: string, body: object, doing?: string): Promise<boolean>;
  dismiss(): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A part of the review was drawn outside it.');
  return session;
}

/** Keeps the overview fresh, so that the page follows other tabs and the files. */
export function useNewSession(first: Overview): Session {
  const [overview, setOverview] = useState(first);
  const [status, setStatus] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const [silence, setSilence] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const latest = useRef({ version: first.version, actions: 0, waiting: 0, turn: Promise.resolve(true) }).current;
  const take = (news: Overview | undefined): void => {
    if (!news) return;
    latest.version = news.version;
    setOverview(news);
  };
  const poll = async (): Promise<void> => {
    const { actions } = latest;
    try {
      const news = await ask<Overview>('overview', { since: latest.version });
      // An action that began meanwhile brings a later one.
      if (actions === latest.actions) take(news);
      setSilence(undefined);
    } catch (error) {
      setSilence(describeError(error));
    }
  };
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.waiting > 0 || poll(), POLL_MILLISECONDS);
    addEventListener('focus', poll);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', poll);
    };
  }, []);
  const send = async (route: string, body: object, doing: string): Promise<boolean> => {
    latest.actions++;
    setStatus(doing);
    try {
      const answer = await post<{ overview: Overview; status: string }>(route, body);
      take(answer?.overview);
      setStatus(answer?.status ?? '');
      return true;
    } catch (error) {
      await poll();
      setStatus('');
      setRefusal(`Nothing was saved. ${describeError(error)}`);
      return false;
    } finally {
      setBusy(--latest.waiting > 0);
    }
  };
  // Actions wait for each other, so that a quick typist loses none.
  const act = (route: string, body: object, doing = 'Saving…'): Promise<boolean> => {
    setBusy(++latest.waiting > 0);
    setRefusal(undefined);
    latest.turn = latest.turn.then(() => send(route, body, doing));
    return latest.turn;
  };
  return { overview, status, isBusy, error: refusal ?? silence, act, dismiss: () => setRefusal(undefined) };
}

/** An answer that is asked for again whenever `version` changes. The old one stays until the new one is there. */
export function useAnswer<Answer>(
  route: string,
  query: Record<string, string>,
  version: string,
): { answer?: Answer | undefined; error?: string } {
  const key = JSON.stringify([route, query]);
  const [got, setGot] = useState<{ key: string; answer?: Answer | undefined; error?: string }>();
  useEffect(() => {
    let isWanted = true;
    ask<Answer>(route, query).then(
      (answer) => isWanted && setGot({ key, answer }),
      (error) => isWanted && setGot((old) => ({ ...(old?.key === key && old), key, error: describeError(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [key, version]);
  return got?.key === key ? got : {};
}
