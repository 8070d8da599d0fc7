/**
 * Whether text, read aloud, takes the form of a particle that follows a final consonant.
 * It agrees with src/words/particle.rs.
 * @param {string} text
 * @param {string} form
 */
function takesConsonantForm(text, form) {
	const spoken = text.replace(/[^\p{L}\p{N}]+$/u, "");
	const last = spoken.slice(-1);
	const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - 0xac00) % 28 : 0;
	if (final === 8 || /[178lr]/i.test(last)) return !form.startsWith("으로");
	/** Of the round numbers, only 조 ends in a vowel. */
	if (last === "0") return !/[1-9]0{12,15}$/.test(spoken.replaceAll(",", ""));
	return final > 0 || /[36mn]/i.test(last);
}

/**
 * Fills an entry's slots: `{n}`, `{n:이/가}` or `{n:stone/stones}`.
 * @param {string} entry
 * @param {Record<string, string | number | bigint>} facts
 */
function fill(entry, facts) {
	return entry.replace(/\{(\w+)(?::([^/}]*)\/([^}]*))?\}/g, (_, name, first, second) => {
		const fact = String(facts[name]);
		if (first === undefined) return fact;
		if (/[가-힣]/.test(first)) return fact + (takesConsonantForm(fact, first) ? first : second);
		return `${fact} ${fact === "1" ? first : second}`;
	});
}
