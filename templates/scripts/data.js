/* global WORDS, announcer, button, focusArea, make, put */

const siteRoot = document.documentElement.dataset.root ?? "";

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();
/** @type {Map<string, unknown>} */
const received = new Map();

window.pilseungReceive = (name, data) => received.set(name, data);

/**
 * Loads data once. It comes as a script, since `fetch` fails from file://.
 * @param {string} name
 */
function loadData(name, folder = "boards") {
	const loading = requested.get(name) ?? new Promise((resolve, reject) => {
		const script = make("script", { src: `${siteRoot}${folder}/${name}.js` });
		script.onload = script.onerror = () => {
			if (received.has(name)) return resolve(received.get(name));
			requested.delete(name);
			reject(new Error(name));
		};
		document.head.append(script);
	});
	requested.set(name, loading);
	return loading;
}

/**
 * Loads an area's data when it nears the screen, or when its button is pressed.
 * @template Data
 * @param {HTMLElement} area
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => void} start
 */
function whenNeeded(area, load, start) {
	const failure = announcer("feedback");
	const opener = button("button load", open, WORDS.load);
	const observer = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && open(), {
		rootMargin: "600px",
	});
	function open() {
		observer.disconnect();
		load().then((data) => {
			if (!opener.isConnected) return;
			if (document.activeElement === opener) focusArea(area);
			put(area);
			start(data);
		}, () => put(failure, WORDS.load_failed));
	}
	put(area, opener, failure);
	observer.observe(area);
}
