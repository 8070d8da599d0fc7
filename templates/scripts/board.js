/* global WORDS, button, changedSlots, counterpart, drawBlackboard, drawHeaps, drawPlane, drawRing, drawRow, drawStacks */
/* global focusArea, isNumeric, make, pickIn, placesOf, positionText, put, touchesOf */

/** @param {Sketch} sketch */
function drawPanel(sketch) {
	const { layout, title, note, places } = sketch.panel;
	const draw = {
		heaps: drawHeaps, stairs: drawHeaps, stacks: drawStacks, row: drawRow, ring: drawRing, blackboard: drawBlackboard, plane: drawPlane,
	}[layout];
	/** Where no caption says so. */
	const isBare = places.length === 0 && layout !== "plane" && (title || !isNumeric(sketch.data));
	return make("div", title ? { class: "panel", role: "group", "aria-label": title } : "panel",
		title && make("p", "panel-title", title), isBare ? make("p", "caption", WORDS.nothing) : draw(sketch), note && make("p", "panel-note", note));
}

/**
 * A board. Touches narrow the legal moves down, until one is made or what remains is offered for confirmation.
 * @param {(move: Move) => void} onMove
 * @param {(move: Move | undefined) => void} [onPending]
 */
function createBoard(onMove, onPending) {
	const [drawing, caption, unseen] = [make("div", "drawing"), make("p", "caption"), make("div", "unseen")];
	const offers = make("div", { class: "offers", "aria-live": "polite" });
	const element = make("div", { class: "playfield", role: "group", "aria-label": WORDS.board }, drawing, caption, offers, unseen);
	/** @type {View} */
	let view;
	/** @type {ReturnType<typeof touchesOf>} */
	let touches;
	/** @type {StonePick[]} */
	let chosen = [];
	/** @type {[slot: number, paint: (state: SlotState) => void][]} */
	let painters = [];

	/**
	 * Marks a move and all that it would change, or else what is chosen.
	 * @param {Move | undefined} move
	 * @param {Set<number>} [next]
	 */
	function paint(move, next) {
		const changed = changedSlots(view.scene, move && view.game ? view.game.scene(move.target) : null);
		for (const [slot, painter] of painters) {
			const pick = pickIn(move?.picks ?? chosen, slot);
			const isNext = Boolean(next?.has(slot));
			const isMarked = pick !== undefined || changed.has(slot);
			painter({ pick, isMarked, isNext: isNext && !isMarked, isLive: isNext || touches.starts.has(slot) });
		}
	}

	/** @param {Move} move */
	function play(move) {
		focusArea(element);
		onMove(move);
	}

	/** @param {Move} move */
	function offer(move) {
		const confirm = button("button primary offer", () => play(move), make("b", {}, WORDS.pick_confirm), " ", make("span", {}, move.words));
		confirm.dataset.target = move.target;
		return confirm;
	}

	/** @param {Reading} reading */
	function promptFor({ isImpossible, isCarrying }) {
		if (chosen.length === 0) return drawing.querySelector(".amounts > :not(.add)") ? WORDS.pick_prompt_heaps : WORDS.pick_prompt;
		return isImpossible ? WORDS.pick_impossible : isCarrying ? WORDS.pick_target : WORDS.pick_more;
	}

	/** @param {Reading} reading */
	function present(reading) {
		const { offered, next } = reading;
		const pending = offered.length === 1 ? offered[0] : undefined;
		paint(pending, next);
		/** A move that has a button of its own is pointed out there. */
		const listed = touches.unseen.findIndex(({ target, words }) => target === pending?.target && words === pending.words);
		[...unseen.children].forEach((each, index) => each.classList.toggle("suggested", index === listed));
		if (listed >= 0) unseen.children[listed].scrollIntoView({ block: "nearest" });
		put(offers,
			...(listed < 0 ? offered.map(offer) : []),
			touches.moves.length > 0 && offered.length === 0 && make("p", "prompt", promptFor(reading)),
			chosen.length + offered.length > 0 && button("button cancel", cancel, WORDS.pick_cancel));
		onPending?.(pending);
	}

	/** @param {StonePick[]} picks */
	function choose(picks) {
		chosen = picks;
		const reading = touches.read(picks);
		if (reading.made) play(reading.made);
		else present(reading);
	}

	/**
	 * Shows a move without making it. Where touches make moves, they start afresh.
	 * @param {Move} move
	 */
	function suggest(move) {
		chosen = touches.isDirect(move.picks) ? [] : move.picks;
		present({ offered: [move] });
	}

	function cancel() {
		focusArea(element);
		choose([]);
	}

	/**
	 * @param {Panel} panel
	 * @param {number} part
	 * @returns {Sketch}
	 */
	function sketchOf(panel, part) {
		const before = counterpart(panel, view.before?.[part]);
		const earlier = placesOf([before]);
		return {
			panel,
			before,
			earlier: (place) => earlier.get(place.slot) ?? place,
			data: view.data,
			picksAt: touches.picksAt,
			chosenAt: (slot) => pickIn(chosen, slot),
			continues: (pick) => touches.toggled(chosen, pick).length > chosen.length,
			toggle: (pick) => choose(touches.toggled(chosen, pick)),
			type: (pick) => choose(touches.typed(chosen, pick)),
			watch: (slot, painter) => painters.push([slot, painter]),
		};
	}

	/** @param {View} next */
	function show(next) {
		[view, touches, painters] = [next, touchesOf(next), []];
		const { data, position, scene, remark } = view;
		put(drawing, ...(scene?.map(sketchOf).map(drawPanel) ?? [!isNumeric(data) && make("p", "panel-title", WORDS.board_too_large)]));
		drawing.classList.toggle("parts", drawing.children.length > 1);
		/** A board that is wider than the screen scrolls, by keyboard too. */
		drawing.tabIndex = touches.moves.length === 0 && drawing.querySelector(".place") ? 0 : -1;
		const numbers = isNumeric(data) ? [`${WORDS.position} `, make("b", {}, positionText(position)), remark && " · "] : [];
		put(caption, ...numbers, remark && make("b", "remark", remark));
		put(unseen, ...touches.unseen.map(offer));
		element.dataset.position = position;
		choose([]);
	}

	element.onkeydown = (event) => {
		if (event.key === "Escape" && !event.isComposing && offers.querySelector(".cancel")) cancel();
	};
	return { element, show, suggest, paint, clear: () => choose([]) };
}
