/* global WORDS, fill, sideAt */

/**
 * Who makes each turn of a match, and what the page calls them.
 * @param {GameData} data
 * @param {Position} opening
 * @param {boolean} areFriends
 * @param {boolean} computerStarts
 */
function playersOf(data, opening, areFriends, computerStarts) {
	/** @param {number} turn */
	const isComputer = (turn) => !areFriends && (turn % 2 === 0) === computerStarts;
	/** @param {number} turn */
	const sideOf = (turn) => sideAt(data, opening, turn);

	/** @param {number} turn */
	function nameOf(turn) {
		const side = sideOf(turn);
		if (areFriends) return side ?? fill(WORDS.player, { number: (turn % 2) + 1 });
		const player = isComputer(turn) ? WORDS.computer : WORDS.you;
		return side ? fill(WORDS.player_as, { player, side }) : player;
	}

	/** @param {number} turn one of the winner's */
	function victory(turn) {
		if (areFriends) return fill(WORDS.victory, { player: nameOf(turn) });
		const [side, text] = [sideOf(turn), isComputer(turn) ? fill(WORDS.victory, { player: WORDS.computer }) : WORDS.you_won];
		return side ? `${text} ${fill(WORDS.victory_of_side, { side })}` : text;
	}

	/**
	 * Whose turn it is, or how the game ended.
	 * @param {number} turn
	 * @param {Outlook} outlook
	 */
	function headline(turn, { moves, outcome, isRepeated }) {
		if (moves.length === 0) {
			if (outcome === "draw") return isRepeated ? WORDS.drawn_by_repetition : WORDS.drawn;
			return victory(outcome === "win" ? turn : turn + 1);
		}
		if (areFriends || isComputer(turn)) return fill(WORDS.turn, { player: nameOf(turn) });
		const side = sideOf(turn);
		return side ? fill(WORDS.your_turn_as, { side }) : WORDS.your_turn;
	}

	const [yours, other] = computerStarts ? [sideOf(1), sideOf(0)] : [sideOf(0), sideOf(1)];
	const roles = yours && other && !areFriends ? fill(WORDS.roles, { yours, other }) : undefined;
	return { areFriends, isComputer, nameOf, headline, roles };
}
