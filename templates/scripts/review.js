/* global OPPOSITE, WORDS, fill, make, moveText */

/**
 * A finished game, move by move. A slip is a move that made its player's outcome worse, and in a game that
 * was not drawn the last slip is the one that lost it.
 * @param {GameData} data
 * @param {Turn[]} turns
 * @param {Outcome} ending for whoever would be next to move
 * @param {(turn: number) => string} nameOf
 * @param {(turn: number) => Child} retryFrom
 * @returns {Child[]}
 */
function reviewOf(data, turns, ending, nameOf, retryFrom) {
	const slips = turns.map(({ outlook }, turn) => outlook.outcome !== OPPOSITE[turns[turn + 1]?.outlook.outcome ?? ending]);
	const decisive = ending === "draw" ? -1 : slips.lastIndexOf(true);
	const lines = turns.map(({ outlook, move }, turn) => {
		const line = make("li", {}, make("b", {}, nameOf(turn)), ` ${moveText(data, move)}`);
		if (!slips[turn]) return line;
		const [slip, better] = outlook.outcome === "win" ? [WORDS.review_slip, WORDS.hint_move] : [WORDS.review_draw_slip, WORDS.review_drawing_move];
		line.className = turn === decisive ? "decisive" : "slip";
		line.append(make("p", {},
			make("strong", {}, turn === decisive ? WORDS.review_decisive : slip), " ",
			fill(better, { move: moveText(data, outlook.best[0]) })), retryFrom(turn) || "");
		return line;
	});
	const clean = !slips.includes(true) && make("p", {}, ending === "draw" ? WORDS.review_clean_draw : WORDS.review_clean);
	return [make("p", "aid-title", WORDS.review), clean, make("ol", {}, ...lines)];
}
