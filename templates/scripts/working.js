/* global WORDS, countLarge, fill, indexes, make, nimSum, numbersOf */

const MOST_BITS = 10000;

/**
 * The binary table of some heaps, or of their nim-values, as templates/components.html has it.
 * @param {bigint[]} heaps
 * @param {bigint[]} [values]
 */
function binaryTable(heaps, values) {
	const rows = values ?? heaps;
	const width = rows.reduce((any, row) => any | row, 0n).toString(2).length;
	if (width * rows.length > MOST_BITS) return make("p", {}, WORDS.table_too_large);
	const columns = indexes(width).reverse().map(BigInt);
	const sum = nimSum(rows);
	/** @type {(value: bigint, mark: string) => HTMLElement[]} */
	const bits = (value, mark) =>
		columns.map((column) => ((value >> column) & 1n ? make("td", mark, "1") : make("td", {}, "0")));
	/** @param {Child[]} children */
	const heading = (...children) => make("th", { scope: "col" }, ...children);
	/** @param {string} label */
	const total = (label) => make("th", { scope: "row", colspan: values ? 2 : 1 }, label);
	const places = columns.map((column) =>
		column < 10n ? heading(`${1n << column}`) : heading("2", make("sup", {}, `${column}`)));
	const lines = rows.map((row, slot) => make("tr", {},
		make("th", { scope: "row" }, `${heaps[slot]}`), values && make("td", "value", `${row}`), ...bits(row, "one")));
	const ones = columns.map((column) => make("td", {}, `${rows.filter((row) => (row >> column) & 1n).length}`));
	const table = make("table", { class: "working", "aria-label": WORDS.binary_table },
		make("thead", {}, make("tr", {}, heading(WORDS.heap), values && heading(WORDS.nim_value), ...places)),
		make("tbody", {}, ...lines),
		make("tfoot", {},
			make("tr", "ones", total(WORDS.ones), ...ones),
			make("tr", "sum", total(`${WORDS.nim_sum} ${sum}`), ...bits(sum, "odd"))));
	return make("div", { class: "scroll", tabindex: 0 }, table);
}

/**
 * Why a position of Nim is won or lost.
 * @param {Game} game
 * @param {Position} position
 */
function nimAccount(game, position) {
	const heaps = numbersOf(position);
	const player = game.outcome(position) === "win" ? WORDS.first : WORDS.second;
	if (!game.data.misere || countLarge(heaps) > 0) return fill(WORDS.sum_decides, { sum: nimSum(heaps), player });
	return fill(WORDS.ones_decide, { count: heaps.filter(Boolean).length, player });
}

/**
 * What the engine knows of a position, in the form that best explains the game.
 * @param {Game} game
 * @param {Position} position
 * @param {Outcome} outcome which the line of play may have changed
 * @returns {Child[]}
 */
function strategyOf(game, position, outcome) {
	const { heapValues, data } = game;
	const standing = make("p", "standing", { win: WORDS.mover_wins, loss: WORDS.mover_loses, draw: WORDS.mover_draws }[outcome]);
	if ((data.nim || heapValues) && data.numeric && !("parts" in data.form)) {
		const heaps = numbersOf(position);
		if (!data.nim) return [binaryTable(heaps, heaps.map((heap) => BigInt(heapValues?.[`${heap}`] ?? 0))), standing];
		/** The nim-sum would mislead at the end of a misère game. */
		return [(!data.misere || countLarge(heaps) > 0) && binaryTable(heaps), standing];
	}
	const value = game.value?.(position);
	return [value !== undefined && make("p", {}, `${data.misere ? WORDS.misere_value : WORDS.nim_value} ${value}`), standing];
}
