/** Whether a path with `/` ends in these whole names: `src/life.py` ends in `life.py`, and `my_life.py` does not. */
export function endsInPath(path: string, ending: string): boolean {
  return `/${path}`.endsWith(`/${ending}`);
}
