// Chooses among the edits that are built into a copy of a student's file. See src/languages/editing.ts.
export const lifecheck = (() => {
  const [chosen = 0, allowed = 0] = (process.env.LIFECHECK_EDIT || '').split(' ').map(Number);
  let turns = 0;
  return {
    chosen,
    among(first = 0, last = 0) {
      if (chosen < first || chosen > last) return false;
      if (allowed < 0) throw new Error('reached');
      return true;
    },
    turn() {
      if (allowed <= 0 || ++turns <= allowed) return true;
      turns = 0;
      throw new Error('endless');
    },
  };
})();
