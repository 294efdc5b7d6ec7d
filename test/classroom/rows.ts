/** A class's row for one student, with a grade unless it is given as undefined. */
export function rowFor(student, changes = {}) {
  const { id, name = `Student ${id}`, idFrom = 'canvas', email } = student;
  return {
    folder: `folder-${id}`,
    name,
    students: [{ id, name, idFrom, email }],
    late: false,
    automatic: 62.5,
    grade: 62.5,
    maximum: 100,
    toMark: [],
    comments: [],
    status: 'failed',
    adjustments: [],
    concerns: [],
    notes: [],
    checks: [],
    review: [],
    symptom: undefined,
    mistakes: [],
    counterexamples: [],
    ...changes,
  };
}

export function entryFor(id, name = `Student ${id}`) {
  return { key: id, name, students: [{ id, name, idFrom: 'canvas' }], late: false, notes: [] };
}
