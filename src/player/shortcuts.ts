import { useLayoutEffect } from 'preact/hooks';

/** Keys, such as `p` or `ctrl+z`, that act wherever the focus is, except where it is typed into. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent): void => {
      const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? 'shift+' : ''}` : '';
      const fields = `dialog, [type=text], [type=number]${held ? '' : ', select'}`;
      const typing = event.target instanceof Element && event.target.closest(fields);
      const action = actions[held + event.key.toLowerCase()];
      if (typing || event.altKey || !action) return;
      if (held) event.preventDefault();
      action();
    };
    addEventListener('keydown', act);
    return () => removeEventListener('keydown', act);
  });
}
