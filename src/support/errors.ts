/** A fault of the input or the command line. The user sees the message and the fix, never a stack trace. */
export class LifecheckError extends Error {
  constructor(
    message: string,
    /** What to do next, as a sentence that ends in a command where there is one. */
    readonly fix?: string,
  ) {
    super(message);
    this.name = new.target.name;
  }
}

/** This machine lacks something that grading needs. It is never charged to a student. */
export class SetupError extends LifecheckError {}

/** A tool is plainly absent, so the fix says all that there is to say. */
export class MissingTool extends SetupError {}

/** The message of anything thrown, with its fix where it has one. */
export function describeError(error: unknown): string {
  if (error instanceof LifecheckError && error.fix) return `${error.message}\n${error.fix}`;
  return error instanceof Error ? error.message : String(error);
}

/** The system's code for a failed call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Grading was stopped from outside. What it had not finished waits for a person. */
export class DeadlinePassed extends Error {}
