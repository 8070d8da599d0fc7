/* global WORDS, all, announcer, asksForMoves, button, chosenAnswer, conceal, createMatch, focusArea, isAnswerable */
/* global isSolved, loadGame, make, markSolved, moveAnswer, nimGame, numbersOf, put, readProgress, replaceStatic */
/* global showVerdict, valueAnswer, verdictOf, whenNeeded */

/** Nim with more heaps than this gets no board. */
const MOST_HEAPS = 100;

/**
 * Each hint appears once the one before has been opened.
 * @param {HTMLElement} block
 */
function stageHints(block) {
	all(block, "details.hint").forEach((hint, index, hints) => {
		conceal(hint, index > 0);
		hint.addEventListener("toggle", () => conceal(hints[index + 1] ?? null, false));
	});
}

/**
 * @param {HTMLElement} block
 * @param {HTMLElement} area
 * @param {PuzzleData} data
 */
function startPuzzle(block, area, data) {
	if (!data.choices && !isAnswerable(data)) return;
	const [form, followUp, feedback] = [make("div"), make("div", "row"), announcer("feedback")];
	const [question, playing] = [make("div", {}, form, feedback, followUp), make("div")];
	const badge = make("span", "solved-badge", `✓ ${WORDS.solved}`);
	const hasGame = Boolean(data.game?.graph || (data.game?.nim && numbersOf(data.question.position ?? "").length <= MOST_HEAPS));
	const isOnBoard = hasGame && asksForMoves(data) && !data.choices;

	/** @param {Game | undefined} game */
	function setBoard(game) {
		replaceStatic(block);
		put(form, moveAnswer(data, game, report));
	}

	/** @param {boolean} isPlaying */
	function switchTo(isPlaying) {
		question.hidden = isPlaying;
		replaceStatic(block, isPlaying || isOnBoard);
		focusArea(area);
		area.scrollIntoView({ block: "nearest" });
	}

	/**
	 * The reader plays on after their own move, or else takes the side they believe in.
	 * @param {Game} game
	 * @param {Verdict} verdict
	 */
	function playOut(game, { kind, target, given }) {
		const position = target ?? data.question.position ?? "";
		const outcome = game.outcome(position);
		const believesInFirst = outcome === "draw" ? given !== "second" : (outcome === "win") === (kind === "right");
		const moveFirst = typeof target !== "string" && believesInFirst;
		const back = button("button back", () => {
			put(playing);
			switchTo(false);
		}, WORDS.back_to_puzzle);
		put(playing, createMatch(game, position, "perfect", moveFirst ? "you" : "computer"), back);
		switchTo(true);
	}

	/** @type {OnVerdict} */
	function report(verdict) {
		showVerdict(feedback, verdict);
		if (verdict.kind === "right") markSolved([data.key]);
		badge.hidden &&= verdict.kind !== "right";
		const isSettled = data.ask === "winner" || verdict.kind === "right" || typeof verdict.target === "string";
		const canPlay = isSettled && hasGame && !data.game?.shallow && (data.ask === "winner" || asksForMoves(data));
		const open = () => loadGame(data.game).then((game) => game && playOut(game, verdict), () => put(feedback, WORDS.load_failed));
		put(followUp, canPlay && button("button play-out", open, WORDS.play_out));
		feedback.scrollIntoView({ block: "nearest" });
	}

	badge.hidden = !isSolved(readProgress().progress, data.key);
	block.querySelector(".block-head")?.append(badge);
	put(area, question, playing);
	if (data.choices) {
		const labels = all(block, "ol.choices > li").map((item) => item.textContent ?? "");
		conceal(block.querySelector("ol.choices"));
		put(form, chosenAnswer(data.choices.map(({ right, reason, target }, index) => {
			/** A wrong choice may be illegal, and then there is nothing to play out. */
			return [labels[index], { ...verdictOf(right, reason), target: right ? target : null }];
		}), report));
	} else if (isOnBoard && data.game?.nim) {
		setBoard(nimGame(data.game.misere));
	} else if (isOnBoard) {
		whenNeeded(form, () => loadGame(data.game), setBoard);
	} else {
		put(form, asksForMoves(data) ? moveAnswer(data, undefined, report) : valueAnswer(data, report));
	}
}
