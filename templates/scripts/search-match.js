/* global make */

const PARTICLE = /(에서는|으로는|이란|이라는|에서|에게|으로|부터|까지|처럼|보다|에는|이나|이면|[은는이가을를과와의에로도만란])$/;
const SNIPPET_BEFORE = 30;
const SNIPPET_AFTER = 80;

/**
 * Matches a text however it is spaced, since Korean spacing varies.
 * @param {string} text
 */
const loosely = (text) =>
	new RegExp([...text].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("\\s*"), "i");

/**
 * Sections that hold every word of the query, best first, and a pattern for what to highlight.
 * @param {SearchPage[]} pages
 * @param {string} query
 */
function searchCourse(pages, query) {
	/** A lone letter at the end is a syllable still being composed. */
	const words = query.normalize("NFC").replace(/[ㄱ-ㅣ]+$/, "").match(/\S+/g) ?? [];
	const sections = pages.flatMap((page) => page.sections.map(([anchor, heading, text]) => ({
		url: anchor ? `${page.url}#${anchor}` : page.url,
		title: heading ? `${page.title} › ${heading}` : page.title,
		own: heading || page.title,
		text,
	})));
	const stems = words.map((word) => {
		const stem = word.replace(PARTICLE, "");
		const whole = loosely(word);
		/** 차이 is a word, and no 차 with a particle: one syllable is a stem only if the whole is nowhere. */
		const isWord = stem.length < 2 && sections.some(({ own, text }) => whole.test(`${own} ${text}`));
		return stem && !isWord ? stem : word;
	});
	const phrases = [words, [...words.slice(0, -1), ...stems.slice(-1)]].map((parts) => loosely(parts.join("")));
	const terms = stems.map(loosely);
	/** @type {SearchHit[]} */
	const hits = sections.flatMap((section) => {
		const { title, own, text } = section;
		const holdsAll = terms.every((term) => term.test(title) || term.test(text));
		if (!holdsAll || !terms.some((term) => term.test(own) || term.test(text))) return [];
		const score = phrases.reduce((sum, phrase) => sum + 3 * Number(phrase.test(own)) + Number(phrase.test(text)), 0);
		return [{ ...section, score }];
	});
	return { hits: hits.sort((a, b) => b.score - a.score), patterns: words.length > 0 ? [...phrases, ...terms] : [] };
}

/**
 * The text around the best match, with what matches marked.
 * @param {string} text
 * @param {RegExp[]} patterns
 */
function snippetOf(text, patterns) {
	const at = patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0;
	/** It is cut between words, since part of a number would be another number. */
	const start = text.lastIndexOf(" ", at - SNIPPET_BEFORE) + 1;
	const end = `${text} `.indexOf(" ", Math.min(at + SNIPPET_AFTER, text.length));
	const parts = text.slice(start, end).split(new RegExp(`(${patterns.map((pattern) => pattern.source).join("|")})`, "i"));
	const marked = parts.map((part, index) => (index % 2 ? make("mark", {}, part) : part));
	return make("span", {}, start > 1 && "…", ...marked, end < text.length && "…");
}
