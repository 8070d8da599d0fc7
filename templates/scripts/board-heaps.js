/* global LARGEST_DRAWN, WORDS, button, circleOf, covers, fill, indexes, isSamePick, make, markPicked, readInteger */
/* global textField */

/** A heap that allows more amounts than this gets a field instead of buttons. */
const MOST_AMOUNTS = 14;

/** A longer label gets a line of its own. */
const LONGEST_SIDE_LABEL = 4;

/** @param {Place} place */
const sizeOf = (place) => BigInt(place.stones ?? 0);

/**
 * The pick that touching a stone means: the present one stretched to it, or the least that starts
 * at it, or the least that holds it.
 * @param {StonePick[]} picks
 * @param {StonePick | undefined} chosen
 * @param {bigint} stone
 */
function pickForStone(picks, chosen, stone) {
	const stretched = chosen && !covers(chosen, stone) && picks.find((pick) =>
		pick.count === chosen.count + 1n && covers(pick, stone) && covers(pick, chosen.start));
	const holding = picks.filter((pick) => covers(pick, stone));
	return stretched || (holding.find((pick) => pick.start === stone) ?? holding[0]);
}

/**
 * Stones are buttons only in a game where it matters which are taken; otherwise the amounts under
 * them make every move, and the stones can be small enough to lie in one line.
 * @param {Sketch} sketch
 * @param {Place} place
 * @param {boolean} areButtons
 */
function drawStones(sketch, place, areButtons) {
	const { slot, name: heap } = place;
	const [size, earlier, picks] = [sizeOf(place), sizeOf(sketch.earlier(place)), sketch.picksAt(slot)];
	if (size > LARGEST_DRAWN) return make("div", "stones vast", ...indexes(3).map(() => make("span", "stone")));
	const stones = indexes(earlier > size && earlier <= LARGEST_DRAWN ? earlier : size).map(BigInt).map((index) => {
		const stone = make(areButtons && index < size ? "button" : "span", "stone");
		stone.classList.toggle("gone", index >= size);
		stone.classList.toggle("fresh", index >= earlier);
		const isLive = picks.some((pick) => covers(pick, index));
		stone.classList.toggle("touchable", isLive);
		if (isLive) stone.onclick = () => sketch.toggle(pickForStone(picks, sketch.chosenAt(slot), index));
		if (stone instanceof HTMLButtonElement) {
			stone.disabled = !isLive;
			stone.setAttribute("aria-label", fill(WORDS.pick_stone, { heap, number: index + 1n }));
		}
		sketch.watch(slot, ({ pick }) => markPicked(stone, covers(pick, index)));
		return stone;
	});
	return make("div", "stones", ...stones);
}

/**
 * @param {Sketch} sketch
 * @param {Place} place
 */
function drawAmountField(sketch, place) {
	const { slot, name } = place;
	const label = `${name}: ${WORDS.pick_amount}`;
	const field = textField({ inputmode: "numeric", placeholder: WORDS.pick_amount, "aria-label": label });
	field.oninput = () => {
		const typed = readInteger(field.value) ?? 0n;
		const count = typed > 0n ? typed : 0n;
		sketch.type(sketch.picksAt(slot).find((known) => known.count === count) ?? { slot, start: sizeOf(place) - count, count });
	};
	sketch.watch(slot, ({ pick }) => {
		if (document.activeElement !== field) field.value = `${pick?.count || ""}`;
	});
	return field;
}

/**
 * A button for each number of stones that a move picks in a heap.
 * @param {Sketch} sketch
 * @param {Place} place
 */
function drawAmounts(sketch, place) {
	const { slot, name: heap } = place;
	const picks = sketch.picksAt(slot).filter((pick, index, sorted) => pick.count !== sorted[index - 1]?.count);
	const isTyped = picks.length > MOST_AMOUNTS || (sketch.data?.nim && picks.length > 0 && sizeOf(place) > LARGEST_DRAWN);
	const buttons = picks.filter((pick) => !isTyped || pick.count === 0n).map((pick) => {
		const amount = button(pick.count ? "amount" : "amount add", () => sketch.toggle(pick), pick.count ? fill(WORDS.amount, { count: pick.count }) : "+");
		amount.setAttribute("aria-label", fill(pick.count ? WORDS.pick_count : WORDS.pick_add, { heap, count: pick.count }));
		sketch.watch(slot, ({ pick: pending, isNext }) => {
			markPicked(amount, pending?.count === pick.count);
			amount.classList.toggle("next-touch", isNext && sketch.continues(pick));
		});
		return amount;
	});
	return make("div", "amounts", ...buttons, isTyped && drawAmountField(sketch, place));
}

/**
 * @param {Sketch} sketch
 * @param {Place} place
 * @param {Child} stones
 */
function drawHeap(sketch, place, stones) {
	const count = fill(WORDS.stone_count, { count: sizeOf(place) });
	const label = make("p", "heap-label", make("span", {}, place.label ?? place.name), " ", make("b", {}, count));
	const heap = make("div", { class: place.tile === "tray" ? "heap tray" : "heap", "data-slot": place.slot }, label, stones, drawAmounts(sketch, place));
	sketch.watch(place.slot, ({ pick }) => heap.classList.toggle("growing", pick?.count === 0n));
	return heap;
}

/** @param {Sketch} sketch */
function drawHeaps(sketch) {
	const { layout, places } = sketch.panel;
	const areButtons = places.some((place) =>
		sketch.picksAt(place.slot).some((pick) => pick.count > 0n && pick.start + pick.count < sizeOf(place)));
	const heaps = places.map((place) => drawHeap(sketch, place, drawStones(sketch, place, areButtons)));
	if (layout === "stairs") heaps.reverse().forEach((heap, row) => heap.style.setProperty("--down", `${row / heaps.length}`));
	const element = make("div", `layout-${layout}`, ...heaps);
	const isWordy = layout === "heaps" && places.some(({ label, name }) => (label ?? name).length > LONGEST_SIDE_LABEL);
	element.classList.toggle("labels-above", areButtons || isWordy);
	return element;
}

/**
 * A stack as a disc. Each touch of it picks one more of its stones.
 * @param {Sketch} sketch
 * @param {Place} place
 */
function drawStack(sketch, place) {
	const [height, picks] = [sizeOf(place), sketch.picksAt(place.slot)];
	const disc = button(height > 0n ? "place stack" : "place stack empty", () => {
		const chosen = sketch.chosenAt(place.slot);
		sketch.toggle(picks[picks.findIndex((pick) => isSamePick(pick, chosen)) + 1] ?? chosen);
	}, `${height}`);
	disc.setAttribute("aria-label", `${place.name}: ${height}`);
	disc.disabled = picks.length === 0;
	sketch.watch(place.slot, ({ pick }) => {
		disc.dataset.note = pick ? (pick.count ? `−${pick.count}` : "+") : "";
		markPicked(disc, pick !== undefined);
	});
	return disc;
}

/** @param {Sketch} sketch */
function drawStacks(sketch) {
	const { places } = sketch.panel;
	const heaps = places.map((place) => drawHeap(sketch, place, null));
	const seats = places.map((place, seat) => ({ ...place, label: `${seat + 1}` }));
	return make("div", "layout-stacks", circleOf(seats, (place) => drawStack(sketch, place)), make("div", {}, ...heaps));
}
