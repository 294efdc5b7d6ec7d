const fs = require("fs");

const numbers = fs.readFileSync(process.argv[2], "utf8").trim().split(/\s+/).map(Number);
const [cellKind, size] = numbers;
let rows = Array.from({ length: size }, () => Array(size).fill(0));
for (let i = 2; i < numbers.length; i += 2) {
  rows[numbers[i]][numbers[i + 1]] = 1;
}

function tick(before) {
  const after = [...before];
  const at = (r, c) => before[r]?.[c] ?? 0;
  before.forEach((row, r) => {
    row.forEach((cell, c) => {
      const straight = at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1);
      const slanted = at(r - 1, c - 1) + at(r - 1, c + 1) + at(r + 1, c - 1) + at(r + 1, c + 1);
      if (cellKind === 1) {
        after[r][c] = straight % 2;
      } else if (straight + slanted === 3) {
        after[r][c] = 1;
      } else if (straight + slanted !== 2) {
        after[r][c] = 0;
      }
    });
  });
  return after;
}

for (let gen = 0; gen <= Number(process.argv[3]); gen++) {
  console.log(`generation ${gen}:`);
  console.log(rows.map((row) => row.map((v) => (v ? "@" : ".")).join(" ")).join("\n"));
  rows = tick(rows);
}
