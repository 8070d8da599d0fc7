/* global WORDS, all, announcer, anyOf, button, createBoard, dropdown, enable, fill, focusArea, labelled, loadGame */
/* global make, moveText, outlookOf, playersOf, positionText, press, put, replaceStatic, reviewOf, strategyOf */
/* global whenNeeded */

/** How long the computer shows what it is about to take, in milliseconds. */
const REPLY_PAUSE = 800;
/** How often a beatable computer moves at random. */
const CARELESSNESS = 0.4;

/**
 * @param {Outlook} outlook
 * @param {string} opponent
 */
function computerMove({ moves, best }, opponent) {
	const isCareless = opponent === "beatable" && Math.random() < CARELESSNESS;
	return anyOf(isCareless ? moves : best);
}

/**
 * A game from one position to its end, against the computer or a friend.
 * @param {Game} game
 * @param {Position} opening
 * @param {Opponent} firstOpponent
 * @param {"you" | "computer"} firstStarter
 */
function createMatch(game, opening, firstOpponent, firstStarter) {
	const opponent = dropdown("opponent", { perfect: WORDS.perfect, beatable: WORDS.beatable, friend: WORDS.friend }, firstOpponent);
	const starter = dropdown("starter", { you: WORDS.you, computer: WORDS.computer }, firstStarter);
	const starterField = labelled(WORDS.starter, starter);
	const [news, advice, aids, review] = [announcer("news"), announcer("advice"), make("div", "aids"), make("div", "review")];
	const board = createBoard(play, showAids);
	const hint = button("button ask-hint", giveHint, WORDS.hint);
	const undo = button("button undo", () => rewind(lastOwnTurn()), WORDS.undo);
	const aidSwitch = button("button show-aids", toggleAids, WORDS.aids);
	const restart = button("button restart", () => rewind(0), WORDS.restart);
	/** @type {Turn[]} */
	const turns = [];
	/** @type {Outlook} */
	let outlook;
	let wantsAids = false;
	let replyTimer = 0;

	const line = () => [opening, ...turns.map(({ move }) => move.target)];
	const players = () => playersOf(game.data, opening, opponent.value === "friend", starter.value === "computer");
	const lastOwnTurn = () => turns.length - (players().isComputer(turns.length - 1) ? 2 : 1);

	/** @param {Move} move */
	function play(move) {
		turns.push({ outlook, move });
		update();
	}

	/** @param {number} length */
	function rewind(length) {
		turns.length = length;
		update();
	}

	/** @param {Move} [pending] */
	function showAids(pending) {
		press(aidSwitch, wantsAids);
		if (!wantsAids || players().areFriends) return put(aids);
		const shown = pending?.target ?? line()[turns.length];
		const { outcome } = pending ? outlookOf(game, [...line(), shown]) : outlook;
		const title = [pending ? WORDS.aid_after : WORDS.aid_now, game.data.numeric && positionText(shown)].filter(Boolean).join(": ");
		put(aids, make("p", "aid-title", title), ...strategyOf(game, shown, outcome));
	}

	function toggleAids() {
		wantsAids = !wantsAids;
		showAids();
	}

	function giveHint() {
		const { outcome, best: [move] } = outlook;
		if (outcome === "loss") {
			board.clear();
			return put(advice, WORDS.hint_none);
		}
		board.suggest(move);
		put(advice, fill(outcome === "win" ? WORDS.hint_move : WORDS.hint_draw, { move: moveText(game.data, move) }));
	}

	function update() {
		clearTimeout(replyTimer);
		const { data } = game;
		const [positions, last] = [line(), turns.at(-1)];
		const { areFriends, isComputer, nameOf, headline, roles } = players();
		const now = positions[turns.length];
		outlook = outlookOf(game, positions);
		const isOver = outlook.moves.length === 0;
		const reply = !isOver && isComputer(turns.length) && computerMove(outlook, opponent.value);
		/** The computer's turn keeps the board's controls in place, so that nothing jumps. */
		board.element.classList.toggle("waiting", Boolean(reply));
		const before = last && game.scene(positions[turns.length - 1]);
		board.show({ game: isOver ? undefined : game, data, position: now, scene: game.scene(now), before, remark: roles });
		all(board.element, ".drawing, .offers, .unseen").forEach((part) => (part.inert = Boolean(reply)));
		put(news, last && make("span", {}, `${nameOf(turns.length - 1)}: ${last.move.words}`),
			make("span", "spoken", data.numeric ? ` ${WORDS.position} ${positionText(now)}. ` : " "),
			make("b", {}, headline(turns.length, outlook)));
		put(advice);
		const retryFrom = (/** @type {number} */ turn) => !areFriends && !isComputer(turn) && retryButton(turn);
		put(review, ...(isOver && last ? reviewOf(data, turns, outlook.outcome, nameOf, retryFrom) : []));
		element.dataset.state = isOver ? "over" : reply ? "waiting" : "playing";
		for (const control of [starterField, hint, undo, aidSwitch]) control.hidden = areFriends;
		enable(hint, !isOver && !reply);
		enable(undo, lastOwnTurn() >= 0);
		restart.classList.toggle("primary", isOver);
		if (!reply) return;
		board.paint(reply);
		replyTimer = setTimeout(() => play(reply), REPLY_PAUSE);
	}

	/** @param {number} turn */
	function retryButton(turn) {
		return button("button retry", () => {
			rewind(turn);
			focusArea(board.element);
			news.scrollIntoView({ block: "nearest" });
		}, WORDS.review_retry);
	}

	const element = make("div", "match",
		make("div", "row settings", labelled(WORDS.opponent, opponent), starterField),
		board.element, news, make("div", "row", hint, undo, aidSwitch, restart), advice, aids, review);
	opponent.onchange = starter.onchange = () => rewind(0);
	update();
	return element;
}

/**
 * @param {HTMLElement} block
 * @param {HTMLElement} area
 * @param {{game: GameData, position: Position, opponent: Opponent}} data
 */
function startPlay(block, area, data) {
	whenNeeded(area, () => loadGame(data.game), (game) => {
		replaceStatic(block);
		put(area, game && createMatch(game, data.position, data.opponent, "you"));
	});
}
