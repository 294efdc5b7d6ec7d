import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Question } from './widgets/dialog.tsx';

/** How any part of the page talks to the user. */
export interface Notifier {
  /** The answer, or undefined if the user cancels. */
  ask(question: Question): Promise<string | undefined>;
  /** Does something for the user, and shows the sentence that it returns or the error that it throws. */
  attempt(work: () => Promise<string | undefined> | string | undefined): void;
  /** Reads a board or a result, as if it had been dropped on the page. */
  chooseFile(): void;
}

export const NotifierContext = createContext<Notifier | undefined>(undefined);

export function useNotifier(): Notifier {
  const notifier = useContext(NotifierContext);
  if (!notifier) throw new Error('This component must stand inside a workspace.');
  return notifier;
}
