/* global chunks, indexes */

/** A game is drawn when a position comes this often with the same player to move. */
const REPETITIONS = 3;

/**
 * Whether the last position of a line of play ends the game by coming again.
 * @param {Position[]} line
 */
const isRepeated = (line) =>
	line.filter((position, turn) => position === line.at(-1) && (line.length - turn) % 2 === 1).length >= REPETITIONS;

/**
 * What each node is worth as the next of a line of play. The engine knows nothing of the line, so a win
 * of its may lead through a position that would now come once too often. Then the graph is solved again,
 * backwards from its ends, with such positions as draws. A state is twice a node, plus the player to move.
 * @param {number[][]} moves as in the graph
 * @param {(node: number) => Prospect} prospectAt
 * @param {number[]} line nodes
 * @returns {(node: number) => Prospect}
 */
function prospectsAfter(moves, prospectAt, line) {
	const played = line.map((node, turn) => 2 * node + (turn % 2));
	const spent = new Set(played.filter((state) => played.filter((other) => other === state).length >= REPETITIONS - 1));
	if ([...spent].every((state) => prospectAt(state >> 1).outcome === "draw")) return prospectAt;

	const sources = moves.map(() => /** @type {number[]} */ ([]));
	moves.forEach((pairs, node) => chunks(pairs, 2).forEach(([target]) => sources[target].push(node)));
	const states = indexes(2 * moves.length);
	const untried = states.map((state) => moves[state >> 1].length / 2);
	const ends = states.filter((state) => untried[state] === 0 && prospectAt(state >> 1).outcome !== "draw");
	/** It is also the queue, since a loop over a map meets what is added meanwhile. */
	const decided = new Map(ends.map((state) => [state, prospectAt(state >> 1)]));
	for (const [state, { outcome, distance }] of decided) {
		for (const node of sources[state >> 1]) {
			const source = 2 * node + 1 - (state % 2);
			if (decided.has(source) || spent.has(source)) continue;
			if (outcome === "loss") decided.set(source, { outcome: "win", distance: distance + 1n });
			else if (--untried[source] === 0) decided.set(source, { outcome: "loss", distance: distance + 1n });
		}
	}
	return (node) => decided.get(2 * node + (line.length % 2)) ?? { outcome: "draw", distance: 0n };
}
