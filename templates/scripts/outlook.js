/* global isRepeated */

/**
 * One player's outcome, as the other sees it.
 * @type {Record<Outcome, Outcome>}
 */
const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };

/**
 * How things stand for the player to move after a line of play.
 * @param {Game} game
 * @param {Position[]} line every position so far
 * @returns {Outlook}
 */
function outlookOf(game, line) {
	if (game.data.loops && isRepeated(line)) return { outcome: "draw", moves: [], best: [], isRepeated: true };
	const position = line[line.length - 1];
	const [moves, judge] = [game.moves(position), game.judge(line)];
	const options = moves.map((move) => ({ move, ...judge(move.target) }));
	for (const outcome of /** @type {Outcome[]} */ (["win", "draw", "loss"])) {
		const keeping = options.filter((option) => option.outcome === OPPOSITE[outcome]);
		if (keeping.length === 0) continue;
		/** The winner hurries, and the loser delays. */
		const aim = keeping.map(({ distance }) => distance).reduce((a, b) => (a < b === (outcome === "win") ? a : b));
		return { outcome, moves, best: keeping.filter(({ distance }) => distance === aim).map(({ move }) => move) };
	}
	return { outcome: game.outcome(position), moves, best: [] };
}
