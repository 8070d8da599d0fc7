/* global WORDS, fill, indexes, numbersOf */

/** A larger heap is shown as a number, and a move in it is typed. */
const LARGEST_DRAWN = 50n;

/** @param {bigint[]} heaps */
const nimSum = (heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0n);

/** @param {bigint[]} heaps */
const countLarge = (heaps) => heaps.filter((heap) => heap > 1n).length;

/** @type {(heaps: bigint[], misere: boolean) => boolean} */
const winsNim = (heaps, misere) => (nimSum(heaps) === 0n) === (misere && countLarge(heaps) === 0);

/**
 * The move that leaves so many stones in a heap, if there is one.
 * @param {bigint[]} heaps
 * @param {number} slot
 * @param {bigint} left
 * @returns {Move[]}
 */
function leaving(heaps, slot, left) {
	const count = heaps[slot] - left;
	if (left < 0n || count <= 0n) return [];
	const target = heaps.map((heap, index) => (index === slot ? left : heap)).join();
	return [{ target, words: fill(WORDS.take, { heap: slot + 1, count }), picks: [{ slot, start: left, count }] }];
}

/**
 * For each heap, the size that would leave the opponent lost. It may be more than the heap has.
 * @param {bigint[]} heaps
 * @param {boolean} misere
 */
function winningSizes(heaps, misere) {
	const [sum, large] = [nimSum(heaps), countLarge(heaps)];
	/** With no other heap above 1, misère play leaves an odd number of ones. */
	return heaps.map((heap) => heap ^ sum ^ BigInt(misere && large === Number(heap > 1n)));
}

/** @type {(heaps: bigint[], misere: boolean) => Move[]} */
const winningNimMoves = (heaps, misere) => winningSizes(heaps, misere).flatMap((left, slot) => leaving(heaps, slot, left));

/**
 * How many moves are left when the winner hurries and the loser delays. The loser takes one stone from a
 * heap with the lowest binary one, and only taking one stone answers that. So a lost position lasts a
 * move for each stone, but for the one move of misère play that takes a last heap of 2.
 * @param {bigint[]} heaps
 * @param {boolean} misere
 * @returns {bigint}
 */
function nimDistance(heaps, misere) {
	const [total, large] = [heaps.reduce((sum, heap) => sum + heap, 0n), countLarge(heaps)];
	if (!winsNim(heaps, misere)) return total - BigInt(misere && large > 0);
	/** A win keeps a large heap only if there are two. */
	const saved = BigInt(misere && large > 1);
	const taken = winningSizes(heaps, misere).reduce((most, left, slot) => (heaps[slot] - left > most ? heaps[slot] - left : most), 0n);
	return total === 0n ? 0n : 1n + total - taken - saved;
}

/**
 * Nim with heaps of any size, by Bouton's theorem: the one game whose rules the page knows.
 * @param {boolean} misere
 * @returns {Game}
 */
function nimGame(misere) {
	/** @type {Game["outcome"]} */
	const outcome = (position) => (winsNim(numbersOf(position), misere) ? "win" : "loss");
	return {
		data: { nim: true, misere, numeric: true, form: { sorted: false, dropsZeros: false }, draws: false, loops: false },
		outcome,
		judge: () => (target) => ({ outcome: outcome(target), distance: nimDistance(numbersOf(target), misere) }),
		scene: (position) => [{
			layout: "heaps",
			places: numbersOf(position).map((heap, slot) => {
				const facts = { number: slot + 1 };
				return { slot, name: fill(WORDS.heap_title, facts), label: fill(WORDS.heap_name, facts), stones: `${heap}` };
			}),
		}],
		moves(position, wanted) {
			const heaps = numbersOf(position);
			const winning = winningSizes(heaps, misere);
			return heaps.flatMap((heap, slot) => {
				const lefts = heap > LARGEST_DRAWN ? [0n, heap / 2n, heap - 1n, winning[slot]] : indexes(heap).map(BigInt);
				if (wanted?.slot === slot) lefts.push(wanted.start);
				return [...new Set(lefts)].flatMap((left) => leaving(heaps, slot, left));
			});
		},
		moveTo(position, target) {
			const [heaps, after] = [position, target].map(numbersOf);
			const slot = heaps.findIndex((heap, index) => heap !== after[index]);
			if (slot < 0 || after.length !== heaps.length) return undefined;
			return leaving(heaps, slot, after[slot]).find((move) => move.target === target);
		},
	};
}
