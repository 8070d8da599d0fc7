/* global WORDS, afterMove, button, createBoard, fill, isNumeric, labelled, make, markMove, markNamed, markTyped */
/* global noteOf, positionText, press, put, readPositions, sideAt, splitPositions, textField, turnText, verdictOf */

/** @param {Pick<Task, "ask">} task */
const asksForMoves = (task) => task.ask === "move" || task.ask === "moves";

/**
 * A move that can be neither typed nor touched cannot be asked for.
 * @param {Pick<Task, "ask" | "game">} task
 */
const isAnswerable = (task) => !asksForMoves(task) || isNumeric(task.game) || Boolean(task.game?.graph);

/**
 * @param {HTMLElement} feedback
 * @param {Verdict} verdict
 * @param {string} [account]
 */
function showVerdict(feedback, { kind, text }, account) {
	feedback.className = `feedback ${kind}`;
	put(feedback, kind !== "note" && make("b", {}, kind === "right" ? WORDS.right : WORDS.wrong), text && ` ${text}`, account && ` ${account}`);
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {(text: string) => Verdict} mark
 * @param {OnVerdict} report
 */
function typedAnswer(label, attributes, mark, report) {
	const field = textField({ enterkeyhint: "done", ...attributes });
	const form = make("form", "row typed", labelled(label, field), make("button", "button", WORDS.submit));
	form.onsubmit = (event) => {
		event.preventDefault();
		report(field.value.trim() ? mark(field.value.trim()) : noteOf(WORDS.need_answer));
	};
	return form;
}

/**
 * @param {[label: string, verdict: Verdict][]} options
 * @param {OnVerdict} report
 */
function chosenAnswer(options, report) {
	const buttons = options.map(([label, verdict]) => {
		const option = button("button option", () => {
			buttons.forEach((other) => press(other, other === option));
			option.classList.add(verdict.kind);
			report(verdict);
		}, label);
		return option;
	});
	return make("div", "row options", ...buttons);
}

/**
 * @param {Task} task
 * @param {OnVerdict} report
 */
function valueAnswer(task, report) {
	/** @type {(player: string, turn: number) => string} */
	const withSide = (player, turn) => {
		const side = task.ask === "winner" && sideAt(task.game, task.question.position ?? "", turn);
		return side ? fill(WORDS.player_of_side, { player, side }) : player;
	};
	const players = { first: withSide(WORDS.first, 0), second: withSide(WORDS.second, 1), ...(task.mayDraw && { draw: WORDS.draw }) };
	const truths = { True: WORDS.true, False: WORDS.false };
	const names = task.expects === "boolean" ? truths : (task.ask === "winner" || task.expects === "player") && players;
	if (names) return chosenAnswer(Object.entries(names).map(([name, label]) => [label, markNamed(task, name)]), report);
	const inputmode = task.ask === "value" || task.ask === "table" ? "text" : "numeric";
	return typedAnswer(WORDS.answer, { inputmode }, (text) => markTyped(task, text), report);
}

/**
 * One winning move, or all of them one by one: on the board where there is one, or typed where positions are numbers.
 * @param {Task} task
 * @param {Game | undefined} game
 * @param {OnVerdict} report
 */
function moveAnswer(task, game, report) {
	const { position = "", winning = [] } = task.question;
	const form = task.game?.form;
	const isSum = form !== undefined && "parts" in form;
	/**
	 * Each winning move so far, as the tally names it.
	 * @type {Map<Position, string>}
	 */
	const found = new Map();
	const tally = make("p", "found");
	const finish = button("button no-move", () => {
		report(verdictOf(found.size === winning.length, found.size > 0 ? WORDS.moves_remain : WORDS.move_exists));
	}, WORDS.no_winning_move);

	/**
	 * @param {Position} target
	 * @param {string} [words] where positions are not shown
	 */
	function mark(target, words) {
		const verdict = markMove(task, game, target);
		if (verdict.kind !== "right" || task.ask === "move") return verdict;
		if (found.has(target)) return noteOf(WORDS.found_already);
		found.set(target, words ?? (isSum ? positionText(target) : `(${positionText(target)})`));
		put(tally, fill(WORDS.found, { moves: [...found.values()].join(words || isSum ? " / " : ", ") }));
		put(finish, WORDS.no_more_moves);
		return noteOf(WORDS.found_one);
	}

	/** @param {string} text */
	function markText(text) {
		const readings = readPositions(text, form).map((board) => afterMove(position, board));
		if (readings.length === 0) return noteOf(isSum ? fill(WORDS.need_parts, { position: positionText(position) }) : WORDS.need_numbers);
		return mark(readings.find((target) => winning.includes(target) || game?.moveTo(position, target)) ?? readings[0]);
	}

	/** @param {string} text */
	function markSeveral(text) {
		const verdicts = splitPositions(text, form, [position, ...winning]).map(markText);
		return verdicts.find(({ kind }) => kind === "wrong") ?? verdicts[verdicts.length - 1];
	}

	const board = createBoard((move) => {
		board.clear();
		if (isNumeric(task.game)) return report(mark(move.target));
		/** The verdict cannot name the position, so the board keeps showing the move that it is about. */
		board.paint(move);
		report(mark(move.target, move.words));
	});
	if (game) board.show({ game, data: game.data, position, scene: game.scene(position), remark: turnText(task.game, position) });
	const placeholder = fill(WORDS.type_like, { position: positionText(position) });
	const typed = isNumeric(task.game) && typedAnswer(WORDS.type_position, { placeholder }, task.ask === "moves" ? markSeveral : markText, report);
	return make("div", {}, game && board.element, typed, tally, finish);
}
