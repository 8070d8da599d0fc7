/* global WORDS, ascending, chunks */

const GROUPED_NUMBER = /(?<![\d,])[1-9]\d{0,2}(,\d{3})+(?!,?\d)/g;
const BRACKETED = /\[[^[\]]*\]/g;

/**
 * Full-width signs as plain ones, and every bracket as a square one.
 * @param {string} text
 */
const tidy = (text) =>
	text.normalize("NFKC").replace(/−/g, "-").replace(/、/g, ",").replace(/[({]/g, "[").replace(/[)}]/g, "]").trim();

/** @param {string} text */
const ungrouped = (text) => text.replace(GROUPED_NUMBER, (number) => number.replaceAll(",", ""));

/** @param {string} text */
function readInteger(text) {
	const digits = ungrouped(tidy(text)).replace(/^\[\s*|\s*\]$/g, "");
	return /^[+-]?\d+$/.test(digits) ? BigInt(digits) : undefined;
}

/**
 * The lists of numbers that a text may mean, the likeliest first: `100,200` is two numbers or one.
 * @param {string} text
 * @returns {bigint[][]}
 */
function readNumbers(text) {
	const plain = tidy(text).replace(/[[\]]/g, " ").trim();
	if (text.trim() === "" || /[^\d,\s]/.test(plain)) return [];
	const readings = /\s/.test(plain) ? [ungrouped(plain), plain] : [plain, ungrouped(plain)];
	const possible = readings.filter((reading) => !/,0\d\d/.test(reading));
	return possible.map((reading) => (reading.match(/\d+/g) ?? []).map(BigInt));
}

/** @type {(form: Form) => number} */
const countParts = (form) => ("parts" in form ? form.parts.reduce((count, part) => count + countParts(part), 0) : 1);

/**
 * A board as the engine writes it.
 * @param {bigint[][]} lists the numbers of each part, which are used up
 * @param {Form} [form]
 * @returns {string}
 */
function boardIn(lists, form) {
	if (form && "parts" in form) return form.parts.map((part) => `[${boardIn(lists, part)}]`).join();
	const kept = (lists.shift() ?? []).filter((number) => number > 0n || !form?.dropsZeros);
	return (form?.sorted ? kept.sort(ascending) : kept).join();
}

/**
 * The boards that a text may mean, in the engine's form. Each part of a sum is in brackets.
 * @param {string} text
 * @param {Form} [form]
 * @returns {string[]}
 */
function readPositions(text, form) {
	const plain = text.replaceAll(WORDS.nothing, "()");
	if (!form || !("parts" in form)) return readNumbers(plain).map((numbers) => boardIn([numbers], form));
	const parts = (tidy(plain).match(BRACKETED) ?? []).map(readNumbers);
	const isSound = parts.length === countParts(form) && parts.every((readings) => readings.length > 0);
	if (!isSound || /[^[\]+,\s]/.test(tidy(plain).replace(BRACKETED, ""))) return [];
	return [0, 1].map((rank) => boardIn(parts.map((readings) => readings[rank] ?? readings[0]), form));
}

/**
 * Several positions that were typed at once: each in brackets, or bare where a position is one number.
 * @param {string} text
 * @param {Form | undefined} form
 * @param {Position[]} examples
 */
function splitPositions(text, form, examples) {
	const areBare = !(form && ("parts" in form || form.dropsZeros)) && !examples.some((each) => each.includes(","));
	const bracketed = chunks(tidy(text).match(BRACKETED) ?? [], form ? countParts(form) : 1).map((parts) => parts.join());
	const texts = areBare ? readNumbers(text)[0]?.map(String) : bracketed;
	return texts?.length ? texts : [text];
}

/**
 * A list's brackets and items, with the page's words for values turned into a formula's.
 * @param {string} text
 */
function listTokens(text) {
	const spelled = tidy(text).toLowerCase().replace(/\b(first|second) player\b/g, "$1");
	const tokens = spelled.match(/[[\]]|[^\s,"'[\]]+/g) ?? [];
	return tokens.map((token) => ["first", "second", "draw", "true", "false"].find((name) => WORDS[name] === token) ?? token);
}
