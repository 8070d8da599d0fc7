/* global WORDS, all, announcer, button, conceal, enable, make, press, put */

/**
 * Shows a replay's steps one at a time.
 * @param {HTMLElement} list
 */
function startReplay(list) {
	const steps = all(list, ":scope > .step");
	if (steps.length < 2) return;
	const back = button("button step-back", () => show(current - 1), `← ${WORDS.step_back}`);
	const forward = button("button primary step-forward", () => show(current + 1), `${WORDS.step_forward} →`);
	const everything = button("button step-all", () => show(current, !showsAll), WORDS.step_all);
	const [counter, spoken] = [make("span", "counter"), announcer("spoken")];
	const controls = make("div", "live row stepper", back, counter, forward, everything, spoken);
	let [current, showsAll] = [0, false];

	/** @param {number} index */
	function show(index, wantsAll = false) {
		if (!steps[index]) return;
		if (index !== current) put(spoken, all(steps[index], ".move, figcaption, .outlook").map((part) => part.textContent).join(" "));
		[current, showsAll] = [index, wantsAll];
		steps.forEach((step, other) => conceal(step, !showsAll && other !== current));
		put(counter, `${current} / ${steps.length - 1}`);
		enable(back, current > 0);
		enable(forward, current < steps.length - 1);
		press(everything, showsAll);
	}

	controls.onkeydown = (event) => {
		const index = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: steps.length - 1 }[event.key];
		if (index === undefined || event.altKey || event.metaKey) return;
		event.preventDefault();
		show(index);
	};
	list.before(controls);
	show(0);
}
