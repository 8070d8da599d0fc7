/* global REPLY_PAUSE, WORDS, all, announcer, anyOf, button, createBoard, dropdown, enable, fill, indexes, isRepeated */
/* global labelled, loadData, loadGame, make, playersOf, positionText, put, replaceStatic, whenNeeded */

/**
 * A game against a computer that follows one strategy, whether or not that is best.
 * @param {Game} game
 * @param {Plan} plan
 * @param {StrategyData} settings
 */
function createTrial(game, plan, { computerStarts, acceptsDraws, isMistake }) {
	const { data } = game;
	const titles = indexes(plan.starts).map((node) => [node, data.numeric ? positionText(plan.positions[node]) : fill(WORDS.start_number, { number: node + 1 })]);
	const start = dropdown("start", Object.fromEntries(titles), String(plan.opening));
	const [news, verdict] = [announcer("news"), announcer("advice")];
	const board = createBoard(play);
	const undo = button("button undo", () => rewind(lastOwnTurn()), WORDS.undo);
	const restart = button("button restart", () => rewind(0), WORDS.restart);
	/** @type {{move: Move, node: number}[]} */
	const turns = [];
	let replyTimer = 0;

	const nodes = () => [Number(start.value), ...turns.map(({ node }) => node)];
	const players = () => playersOf(data, plan.positions[nodes()[0]], false, computerStarts);
	const lastOwnTurn = () => turns.length - (players().isComputer(turns.length - 1) ? 2 : 1);

	/** @param {Move} move */
	function play(move) {
		const node = plan.children[nodes()[turns.length]].find((child) => plan.positions[child] === move.target);
		if (node !== undefined) turns.push({ move, node });
		update();
	}

	/** @param {number} length */
	function rewind(length) {
		turns.length = length;
		update();
	}

	function update() {
		clearTimeout(replyTimer);
		const [line, last, { isComputer, nameOf, headline, roles }] = [nodes(), turns.at(-1), players()];
		const [node, repeats] = [line[turns.length], isRepeated(line.map(String))];
		const [now, isStuck] = [plan.positions[node], plan.stuck.includes(node)];
		const children = repeats ? [] : plan.children[node];
		const isOver = children.length === 0;
		const reply = !isOver && isComputer(turns.length) && game.moveTo(now, plan.positions[anyOf(children)]);
		const outcome = repeats ? "draw" : game.outcome(now);
		const isBeaten = isStuck || (isOver && (outcome === "draw" ? !acceptsDraws : (outcome === "loss") === isComputer(turns.length)));
		board.element.classList.toggle("waiting", Boolean(reply));
		const before = last && game.scene(plan.positions[line[turns.length - 1]]);
		board.show({ game: isOver ? undefined : game, data, position: now, scene: game.scene(now), before, remark: roles });
		all(board.element, ".drawing, .offers, .unseen").forEach((part) => (part.inert = Boolean(reply)));
		const outlook = { moves: isOver ? [] : game.moves(now), best: [], outcome, isRepeated: repeats };
		put(news, last && make("span", {}, `${nameOf(turns.length - 1)}: ${last.move.words}`),
			make("span", "spoken", data.numeric ? ` ${WORDS.position} ${positionText(now)}. ` : " "),
			make("b", {}, isStuck ? WORDS.strategy_stuck : headline(turns.length, outlook)));
		put(verdict, isOver && (isBeaten ? WORDS.strategy_beaten : isMistake ? WORDS.strategy_survived : WORDS.strategy_held));
		element.dataset.state = isBeaten ? "beaten" : isOver ? "over" : reply ? "waiting" : "playing";
		enable(undo, lastOwnTurn() >= 0);
		restart.classList.toggle("primary", isOver);
		if (!reply) return;
		board.paint(reply);
		replyTimer = setTimeout(() => play(reply), REPLY_PAUSE);
	}

	const element = make("div", "match",
		make("p", "invitation", WORDS.strategy_invitation),
		plan.starts > 1 && make("div", "row settings", labelled(WORDS.start, start)),
		board.element, news, make("div", "row", undo, restart), verdict);
	start.onchange = () => rewind(0);
	update();
	return element;
}

/**
 * @param {HTMLElement} block
 * @param {HTMLElement} area
 * @param {StrategyData} data
 */
function startStrategy(block, area, data) {
	whenNeeded(area, () => Promise.all([loadGame(data.game), loadData(data.plan)]), ([game, plan]) => {
		replaceStatic(block);
		put(area, game && createTrial(game, /** @type {Plan} */ (plan), data));
	});
}
