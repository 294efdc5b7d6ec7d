const junkFolder =
  /^(__MACOSX|__pycache__|\.(git|svn|hg|lifecheck|idea|vs|vscode|settings|metadata|gradle|history|ipynb_checkpoints|mypy_cache|pytest_cache|ruff_cache|venv|Trashes)|venv|site-packages|CMakeFiles|.+\.dSYM)$/;

const junkFile = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|.*~|\..*\.sw[op]|\.#.*|#.*#)$/;

/** Whether a file or folder was left by an editor, a tool or an operating system. The path has `/` in it. */
export function isJunk(path: string, isFolder = false): boolean {
  const names = path.split('/');
  const file = isFolder ? undefined : names.pop();
  return names.some((name) => junkFolder.test(name)) || junkFile.test(file ?? '');
}

/** Whether it is a product of the student's own build, which lifecheck would make afresh or do without. */
export function isBuilt(path: string): boolean {
  return /(^|\/)node_modules(\/|$)|\.(class|o|gch)$/.test(path);
}
