import { readFileSync } from "node:fs";

class Habitat {
  private live: Set<string> = new Set();
  private span: number;
  private fredkin: boolean;

  constructor(text: string) {
    const [head, ...rest] = text.trim().split("\n").map((l) => l.trim().split(/\s+/));
    this.fredkin = head[0] === "1";
    this.span = parseInt(head[1]);
    for (const pair of rest) this.live.add(pair.join(","));
  }

  has(r: number, c: number): boolean {
    return this.live.has(`${r},${c}`);
  }

  evolve(): void {
    const deltas: number[][] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    if (!this.fredkin) deltas.push([1, 1], [1, -1], [-1, 1], [-1, -1]);
    const kept = new Set<string>();
    for (let r = 0; r < this.span; r++) {
      for (let c = 1; c < this.span; c++) {
        const n = deltas.filter(([a, b]) => this.has(r + a, c + b)).length;
        const on = this.fredkin ? n % 2 === 1 : n === 3 || (n === 2 && this.has(r, c));
        if (on) kept.add(`${r},${c}`);
      }
    }
    this.live = kept;
  }

  render(): string {
    const indices = [...Array(this.span).keys()];
    return indices.map((r) => indices.map((c) => (this.has(r, c) ? "@" : ".")).join(" ")).join("\n");
  }
}

const habitat = new Habitat(readFileSync(process.argv[2], "utf8"));
for (let g = 0; g <= parseInt(process.argv[3]); g++) {
  habitat.evolve();
  console.log("generation " + g + ":");
  console.log(habitat.render());
}
