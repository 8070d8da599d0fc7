// The best moves, which the computer, hints and the review share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build, seeded } from "./support/course.js";
import { dataOf, fromScripts } from "./support/scripts.js";

const { graphGame, nimGame, outlookOf } = fromScripts("graphGame, nimGame, outlookOf");
const book = build();
const targets = (moves) => moves.map(({ target }) => target).sort();

for (const lesson of ["normal", "misere"]) {
  test(`${lesson} Nim by its closed form has the outcomes and distances of the engine's graph`, () => {
    const { game: data, graph } = dataOf(book, `games/${lesson}.html`, "nim");
    const [searched, closed] = [graphGame(data, graph), nimGame(lesson === "misere")];
    assert.equal(graph.positions.length, 2 * 4 * 6 * 8);
    for (const position of graph.positions) {
      assert.deepEqual(closed.judge([])(position), searched.judge([])(position), position);
      assert.deepEqual(targets(outlookOf(closed, [position]).best), targets(outlookOf(searched, [position]).best), position);
    }
  });
}

test("a winner takes the most stones and a loser the fewest, in heaps of any size", () => {
  const best = (position) => targets(outlookOf(nimGame(false), [position]).best);
  const vast = 2n ** 60n;
  assert.deepEqual(best(`${vast + 2n},${vast + 3n},3`), [`${vast + 2n},${vast + 1n},3`, `${vast},${vast + 3n},3`, `${vast + 2n},${vast + 3n},1`].sort());
  assert.deepEqual(best(`${vast + 2n},${vast + 1n},2`), [`${vast + 2n},${vast},2`]);
  assert.deepEqual(best("2,3,7"), ["2,3,1"]);
  assert.deepEqual(best("6,5,4"), ["1,5,4"]);
  assert.deepEqual(best(`${vast},${vast}`), [`${vast - 1n},${vast}`, `${vast},${vast - 1n}`].sort());
});

/** The mover's score, 1, 0 or -1, by trying every way on from a line until it ends or repeats. */
function scoreOf(next, endings, line) {
  const node = line.at(-1);
  if (line.filter((other, turn) => other === node && (line.length - 1 - turn) % 2 === 0).length === 3) return 0;
  if (next[node].length === 0) return endings[node];
  let best = -1;
  for (const target of next[node]) if (best < 1) best = Math.max(best, 0 - scoreOf(next, endings, [...line, target]));
  return best;
}

test("a win that needs a position for the third time is a draw, on random graphs", () => {
  const random = seeded(5);
  const below = (limit) => Math.floor(random() * limit);
  const nodes = [0, 1, 2, 3, 4];
  let changed = 0;
  for (let round = 0; round < 300; round++) {
    const next = nodes.map((node) => (node > 3 ? [] : [...new Set([below(5), below(5)])]));
    const endings = nodes.map(() => below(3) - 1);
    const scores = nodes.map((node) => scoreOf(next, endings, [node]));
    const game = graphGame({ loops: true }, {
      positions: nodes.map(String),
      outcomes: scores.map((score) => "ldw"[score + 1]).join(""),
      distances: nodes.map(() => 0),
      actions: [["", []]],
      moves: next.map((each) => each.flatMap((target) => [target, 0])),
    });
    for (const line = [0]; ; line.push(next[line.at(-1)][below(next[line.at(-1)].length)])) {
      const { outcome, moves } = outlookOf(game, line.map(String));
      const score = scoreOf(next, endings, line);
      assert.equal(outcome, ["loss", "draw", "win"][score + 1], JSON.stringify({ next, endings, line }));
      if (moves.length === 0) break;
      changed += Number(score !== scores[line.at(-1)]);
    }
  }
  assert.ok(changed > 0, "no line changed what a position is worth");
});
