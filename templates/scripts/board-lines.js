/* global indexes */

/** The length of an arrow's head, and half its width, in a plane's units. */
const ARROW_HEAD = [20, 9];

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function makeShape(tag, attributes, ...children) {
	const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
	for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
	shape.append(...children);
	return shape;
}

/**
 * A parabola through `via`, or a circle if the ends are equal: its path, and its direction at the end.
 * @param {[Point, Point]} ends
 * @param {Point} via
 */
function curveOf([start, end], via) {
	const [across, down] = [via[0] - end[0], via[1] - end[1]];
	if (`${start}` === `${end}`) {
		const radius = Math.hypot(across, down) / 2;
		const arc = `A${radius},${radius} 0 0 1 `;
		return { path: `M${start}${arc}${via}${arc}${end}`, heading: Math.atan2(-across, down) };
	}
	const control = via.map((middle, axis) => 2 * middle - (start[axis] + end[axis]) / 2);
	return { path: `M${start}Q${control} ${end}`, heading: Math.atan2(end[1] - control[1], end[0] - control[0]) };
}

/**
 * A line has a casing, so that black shows on a dark page and white on a light one.
 * @param {string} className
 * @param {[Point, Point]} ends
 * @param {Point} via
 */
function drawLine(className, ends, via) {
	const { path } = curveOf(ends, via);
	return makeShape("g", { class: className }, makeShape("path", { class: "casing", d: path }), makeShape("path", { class: "core", d: path }));
}

/** @param {Exclude<Mark, {kind: "text"}>} mark */
function drawMark(mark) {
	if (mark.kind === "dot") return makeShape("circle", { class: "mark-dot", cx: mark.at[0], cy: mark.at[1], r: 8 });
	const line = drawLine(`mark-${mark.kind}${mark.look ? ` look-${mark.look}` : ""}`, mark.ends, mark.via);
	if (mark.kind === "arrow") {
		const [length, half] = ARROW_HEAD;
		const transform = `translate(${mark.ends[1]}) rotate(${(curveOf(mark.ends, mark.via).heading * 180) / Math.PI})`;
		line.append(makeShape("polygon", { points: `2,0 ${2 - length},${half} ${2 - length},${-half}`, transform }));
	}
	return line;
}

/**
 * About how far a point is from a drawn line.
 * @param {Element} line
 * @param {DOMPoint} point
 */
function distanceTo(line, { x, y }) {
	const path = /** @type {SVGPathElement} */ (line.firstElementChild);
	const samples = indexes(path.getTotalLength() >> 2).map((step) => path.getPointAtLength(4 * step + 2));
	return Math.min(...samples.map((sample) => Math.hypot(sample.x - x, sample.y - y)));
}
