(() => {
"use strict";
const WORDS = {"after_leaving":"{target:을/를} 남기면","after_that_move":"그 수를 두면","aid_after":"이 수를 두면","aid_now":"지금 위치","aids":"전략 보기","amount":"{count}개","answer":"답","back_to_puzzle":"문제로 돌아가기","beatable":"실수하는 컴퓨터","binary_table":"이진수 표","board":"게임판","board_too_large":"판이 너무 커서 그림을 생략합니다.","cell_empty":"비어 있음","check_column":"이진수로 쓰고 {place}의 자리에 있는 1의 개수를 다시 세어 보세요.","check_order":"순서와 묶음을 다시 살펴보세요.","close":"닫기","computer":"컴퓨터","draw":"무승부","drawn":"비겼습니다.","drawn_by_repetition":"같은 위치가 같은 차례에 세 번 나와서 비겼습니다.","false":"거짓","first":"선공","first_cannot_draw":"후공이 최선을 다하면 선공은 비길 수도 없습니다.","first_cannot_lose":"선공이 최선을 다하면 지지 않습니다.","first_cannot_win":"선공에게는 이기는 수가 없습니다.","first_wins_by":"선공이 {target:을/를} 남기면 이깁니다.","first_wins_with":"선공이 이렇게 두면 이깁니다: {move}.","found":"찾은 수: {moves}","found_already":"이미 찾은 수입니다.","found_one":"이기는 수입니다. 더 있을까요?","friend":"둘이서","heap":"더미","heap_name":"{number}번","heap_sizes":"더미의 크기","heap_title":"{number}번 더미","hint":"힌트","hint_draw":"이기는 수는 없습니다. 비기는 수: {move}.","hint_move":"이기는 수: {move}.","hint_none":"이기는 수가 없습니다. 상대의 실수를 기다려 보세요.","illegal":"{position}에서 한 수로 {target:을/를} 만들 수는 없습니다.","last_stone":"마지막 돌을 가져가면","leave_odd_ones":"1개짜리 더미만 홀수 개 남깁니다.","load":"열기","load_failed":"자료를 불러오지 못했습니다. 다시 시도해 주세요.","loses_at_once":"{after} 그대로 게임이 끝나고 집니다.","loses_later":"{after} 상대가 최선을 다할 때 집니다.","loses_to":"{after} 상대가 이렇게 두고 이깁니다: {move}.","misere_play":"집니다 (미제르)","misere_value":"미제르 님 값","move_exists":"이기는 수가 있습니다.","mover_draws":"무승부 위치입니다. 양쪽 모두 최선을 다하면 비깁니다.","mover_loses":"필패 위치입니다. 상대가 최선을 다하면 여기서 차례를 받은 쪽이 집니다.","mover_wins":"필승 위치입니다. 최선을 다하면 여기서 차례를 받은 쪽이 이깁니다.","moves_remain":"이기는 수가 더 있습니다.","need_answer":"답을 적어 주세요.","need_decimal":"이진수로 쓴 것 같습니다. 십진수로 적어 주세요.","need_every_heap":"더미 {count}개의 크기를 차례대로 적어 주세요. 빈 더미는 0입니다.","need_integer":"정수 하나를 적어 주세요.","need_numbers":"0 이상의 정수를 쉼표나 빈칸으로 나누어 적어 주세요.","need_parts":"{position}처럼 부분마다 괄호로 묶어 적어 주세요.","next_question":"다음 문제","nim_sum":"님 합","nim_value":"님 값","no_more_moves":"이기는 수가 더 없습니다","no_winning_move":"이기는 수가 없습니다","none":"없음","normal_play":"이깁니다","not_winning":"이기는 수 가운데 {target:을/를} 남기는 것은 없습니다.","nothing":"남은 것 없음","ones":"1의 개수","ones_decide":"2개 이상인 더미가 없고 1개짜리 더미가 {count}개이므로 {player:이/가} 이깁니다.","only_draws":"{after} 양쪽 모두 최선을 다할 때 비깁니다.","opponent":"상대","perfect":"완벽한 컴퓨터","pick_add":"{heap}: 돌 놓기","pick_amount":"고를 개수","pick_cancel":"취소","pick_confirm":"두기","pick_count":"{heap}: {count}개 고르기","pick_impossible":"그 개수로는 둘 수 없습니다.","pick_more":"이어서 더 고르세요.","pick_prompt":"판에서 둘 곳을 고르세요.","pick_prompt_heaps":"돌을 누르거나 개수를 고르세요.","pick_stone":"{heap}: {number}번째 돌","pick_target":"옮길 곳을 고르세요.","play_out":"끝까지 두어 보기","player":"플레이어 {number}","player_as":"{player}({side})","player_of_side":"{player}인 {side}","position":"위치","progress":"나의 진도","progress_blocked":"이 브라우저에서는 기록을 저장할 수 없습니다.","progress_confirm":"‘{lesson}’의 기록을 지울까요?","progress_count":"{total}문제 중 {solved}문제 해결","progress_export":"기록 내보내기","progress_foreign":"읽을 수 없는 기록이 있어 그대로 두고, 새 기록은 따로 저장합니다.","progress_import":"기록 가져오기","progress_imported":"기록을 가져와 합쳤습니다.","progress_refused":"이 사이트가 읽을 수 있는 기록 파일이 아닙니다. 아무것도 바꾸지 않았습니다.","progress_reset":"기록 지우기","progress_resume":"이어서 풀기","question":"문제","restart":"새 게임","review":"복기","review_clean":"진 쪽에는 처음부터 이기는 수가 없었고, 이긴 쪽은 실수하지 않았습니다.","review_clean_draw":"처음부터 무승부 위치였고, 어느 쪽도 실수하지 않았습니다.","review_decisive":"패착","review_draw_slip":"무승부를 놓친 수","review_drawing_move":"비기는 수: {move}.","review_retry":"여기서 다시 두기","review_slip":"승리를 놓친 수","right":"정답입니다!","roles":"나: {yours} · 컴퓨터: {other}","search":"검색","search_count":"검색 결과 {count}개","search_more":"더 보기","second":"후공","side_to_move":"{side} 차례","solved":"해결","start":"시작 위치","start_number":"{number}번째 위치","starter":"선공","step_all":"모두 보기","step_back":"이전 수","step_forward":"다음 수","stone_count":"{count}개","strategy_beaten":"전략을 깼습니다!","strategy_held":"전략이 통했습니다. 다르게 두어도 이 전략은 깨지지 않습니다.","strategy_invitation":"컴퓨터가 이 전략대로만 둡니다. 직접 맞서 보세요.","strategy_stuck":"컴퓨터가 전략대로 둘 수 있는 수가 없습니다.","strategy_survived":"이번에는 전략이 통했습니다. 다르게 두어 빈틈을 찾아보세요.","streak":"연속 정답 {streak} · 최고 {best}","submit":"확인","sum_decides":"님 합이 {sum}이므로 {player:이/가} 이깁니다.","table_too_large":"표가 너무 커서 생략합니다.","take":"{heap}번 더미에서 {count}개를 가져갑니다","true":"참","turn":"{player} 차례입니다.","type_like":"지금은 {position}","type_position":"둔 뒤의 위치 적기","undo":"무르기","value_not_zero":"님 값이 0이면 둘 차례인 사람이 지는데, 여기서는 이깁니다.","value_reached":"한 수를 두어 님 값이 {given}인 위치로 갈 수 있습니다. 갈 수 있는 값은 답이 아닙니다.","value_skips":"{given}보다 작은 님 값 가운데 한 수로 갈 수 없는 것이 있습니다.","victory":"{player:이/가} 이겼습니다.","victory_of_side":"{side}의 승리입니다.","winning_moves":"이기는 수","wrong":"정답이 아닙니다.","you":"나","you_won":"이겼습니다!","your_turn":"내 차례입니다.","your_turn_as":"나({side})의 차례입니다."};
/* global WORDS, afterMove, button, createBoard, fill, isNumeric, labelled, make, markMove, markNamed, markTyped */
/* global noteOf, positionText, press, put, readPositions, sideAt, splitPositions, textField, turnText, verdictOf */

const asksForMoves = (task) => task.ask === "move" || task.ask === "moves";

const isAnswerable = (task) => !asksForMoves(task) || isNumeric(task.game) || Boolean(task.game?.graph);

function showVerdict(feedback, { kind, text }, account) {
feedback.className = `feedback ${kind}`;
put(feedback, kind !== "note" && make("b", {}, kind === "right" ? WORDS.right : WORDS.wrong), text && ` ${text}`, account && ` ${account}`);
}

function typedAnswer(label, attributes, mark, report) {
const field = textField({ enterkeyhint: "done", ...attributes });
const form = make("form", "row typed", labelled(label, field), make("button", "button", WORDS.submit));
form.onsubmit = (event) => {
event.preventDefault();
report(field.value.trim() ? mark(field.value.trim()) : noteOf(WORDS.need_answer));
};
return form;
}

function chosenAnswer(options, report) {
const buttons = options.map(([label, verdict]) => {
const option = button("button option", () => {
buttons.forEach((other) => press(other, other === option));
option.classList.add(verdict.kind);
report(verdict);
}, label);
return option;
});
return make("div", "row options", ...buttons);
}

function valueAnswer(task, report) {
const withSide = (player, turn) => {
const side = task.ask === "winner" && sideAt(task.game, task.question.position ?? "", turn);
return side ? fill(WORDS.player_of_side, { player, side }) : player;
};
const players = { first: withSide(WORDS.first, 0), second: withSide(WORDS.second, 1), ...(task.mayDraw && { draw: WORDS.draw }) };
const truths = { True: WORDS.true, False: WORDS.false };
const names = task.expects === "boolean" ? truths : (task.ask === "winner" || task.expects === "player") && players;
if (names) return chosenAnswer(Object.entries(names).map(([name, label]) => [label, markNamed(task, name)]), report);
const inputmode = task.ask === "value" || task.ask === "table" ? "text" : "numeric";
return typedAnswer(WORDS.answer, { inputmode }, (text) => markTyped(task, text), report);
}

function moveAnswer(task, game, report) {
const { position = "", winning = [] } = task.question;
const form = task.game?.form;
const isSum = form !== undefined && "parts" in form;
const found = new Map();
const tally = make("p", "found");
const finish = button("button no-move", () => {
report(verdictOf(found.size === winning.length, found.size > 0 ? WORDS.moves_remain : WORDS.move_exists));
}, WORDS.no_winning_move);

function mark(target, words) {
const verdict = markMove(task, game, target);
if (verdict.kind !== "right" || task.ask === "move") return verdict;
if (found.has(target)) return noteOf(WORDS.found_already);
found.set(target, words ?? (isSum ? positionText(target) : `(${positionText(target)})`));
put(tally, fill(WORDS.found, { moves: [...found.values()].join(words || isSum ? " / " : ", ") }));
put(finish, WORDS.no_more_moves);
return noteOf(WORDS.found_one);
}

function markText(text) {
const readings = readPositions(text, form).map((board) => afterMove(position, board));
if (readings.length === 0) return noteOf(isSum ? fill(WORDS.need_parts, { position: positionText(position) }) : WORDS.need_numbers);
return mark(readings.find((target) => winning.includes(target) || game?.moveTo(position, target)) ?? readings[0]);
}

function markSeveral(text) {
const verdicts = splitPositions(text, form, [position, ...winning]).map(markText);
return verdicts.find(({ kind }) => kind === "wrong") ?? verdicts[verdicts.length - 1];
}

const board = createBoard((move) => {
board.clear();
if (isNumeric(task.game)) return report(mark(move.target));
board.paint(move);
report(mark(move.target, move.words));
});
if (game) board.show({ game, data: game.data, position, scene: game.scene(position), remark: turnText(task.game, position) });
const placeholder = fill(WORDS.type_like, { position: positionText(position) });
const typed = isNumeric(task.game) && typedAnswer(WORDS.type_position, { placeholder }, task.ask === "moves" ? markSeveral : markText, report);
return make("div", {}, game && board.element, typed, tally, finish);
}
/* global LARGEST_DRAWN, WORDS, button, circleOf, covers, fill, indexes, isSamePick, make, markPicked, readInteger */
/* global textField */

const MOST_AMOUNTS = 14;

const LONGEST_SIDE_LABEL = 4;

const sizeOf = (place) => BigInt(place.stones ?? 0);

function pickForStone(picks, chosen, stone) {
const stretched = chosen && !covers(chosen, stone) && picks.find((pick) =>
pick.count === chosen.count + 1n && covers(pick, stone) && covers(pick, chosen.start));
const holding = picks.filter((pick) => covers(pick, stone));
return stretched || (holding.find((pick) => pick.start === stone) ?? holding[0]);
}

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

function drawHeap(sketch, place, stones) {
const count = fill(WORDS.stone_count, { count: sizeOf(place) });
const label = make("p", "heap-label", make("span", {}, place.label ?? place.name), " ", make("b", {}, count));
const heap = make("div", { class: place.tile === "tray" ? "heap tray" : "heap", "data-slot": place.slot }, label, stones, drawAmounts(sketch, place));
sketch.watch(place.slot, ({ pick }) => heap.classList.toggle("growing", pick?.count === 0n));
return heap;
}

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

function drawStacks(sketch) {
const { places } = sketch.panel;
const heaps = places.map((place) => drawHeap(sketch, place, null));
const seats = places.map((place, seat) => ({ ...place, label: `${seat + 1}` }));
return make("div", "layout-stacks", circleOf(seats, (place) => drawStack(sketch, place)), make("div", {}, ...heaps));
}
/* global indexes */

const ARROW_HEAD = [20, 9];

function makeShape(tag, attributes, ...children) {
const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
shape.append(...children);
return shape;
}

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

function drawLine(className, ends, via) {
const { path } = curveOf(ends, via);
return makeShape("g", { class: className }, makeShape("path", { class: "casing", d: path }), makeShape("path", { class: "core", d: path }));
}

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

function distanceTo(line, { x, y }) {
const path = /** @type {SVGPathElement} */ (line.firstElementChild);
const samples = indexes(path.getTotalLength() >> 2).map((step) => path.getPointAtLength(4 * step + 2));
return Math.min(...samples.map((sample) => Math.hypot(sample.x - x, sample.y - y)));
}
/* global WORDS, button, isNumeric, isSamePiece, make, press */

const LONGEST_UNBROKEN = 9;

function markPicked(element, isPicked) {
element.classList.toggle("picked", isPicked);
if (element instanceof HTMLButtonElement) press(element, isPicked);
}

const isBox = ({ tile }) => tile === "box" || tile === "goal";

function pieceClasses(piece, earlier) {
if (!piece) return earlier ? `vacant gone was-${earlier.look}` : "vacant";
return `look-${piece.look}${isSamePiece(piece, earlier) ? "" : " fresh"}`;
}

function drawPlace(sketch, place) {
const { slot, name, tile, piece } = place;
const text = isBox(place) ? place.label : piece?.text;
const element = button(`place tile-${tile ?? "none"} ${pieceClasses(piece, sketch.earlier(place).piece)}`,
() => sketch.toggle(sketch.picksAt(slot)[0]), text && make("span", { style: `--letters:${[...text].length}` }, text));
const content = piece?.name ?? (isBox(place) ? "" : WORDS.cell_empty);
element.setAttribute("aria-label", content && content !== name ? `${name}: ${content}` : name);
element.classList.toggle("solid", !isNumeric(sketch.data));
element.dataset.slot = `${slot}`;
sketch.watch(slot, ({ isMarked, isNext, isLive }) => {
markPicked(element, isMarked);
element.classList.toggle("next-touch", isNext);
element.disabled = !isLive;
});
return element;
}

function circleOf(places, draw) {
const seats = places.map((place, seat) =>
make("div", { class: "seat", style: `--turn:${seat / places.length}turn` }, draw(place), make("small", {}, place.label)));
return make("div", { class: "circle", style: `--seats:${places.length}` }, ...seats);
}

const drawRing = (sketch) => circleOf(sketch.panel.places, (place) => drawPlace(sketch, place));

const drawBlackboard = (sketch) => make("div", "layout-blackboard", ...sketch.panel.places.map((place) => drawPlace(sketch, place)));

function drawRow(sketch) {
const { places } = sketch.panel;
if (places.some(isBox)) {
return make("div", "layout-line", ...places.map((place) => (place.tile ? drawPlace(sketch, place) : make("span", "place", place.label))));
}
const row = make("div", "layout-row", ...places.map((place) =>
make("div", "berth", drawPlace(sketch, place), place.label && make("small", { "aria-hidden": "true" }, place.label))));
row.classList.toggle("unbroken", !isNumeric(sketch.data) && places.length <= LONGEST_UNBROKEN);
return row;
}
/* global distanceTo, drawLine, drawMark, drawPlace, make, makeShape, pieceClasses, placesOf */

const HEXAGON = "0,-58 50,-29 50,29 0,58 -50,29 -50,-29";
const LINE_REACH = 30;

function placed(element, [x, y] = [0, 0]) {
element.style.cssText = `--x:${x};--y:${y}`;
return element;
}

function drawTile(sketch, place) {
const { slot, tile, ends, at = [0, 0] } = place;
if (tile === "hexagon") return makeShape("polygon", { class: "hexagon", points: HEXAGON, transform: `translate(${at})` });
if (!ends) return undefined;
const line = drawLine(`edge ${pieceClasses(place.piece, sketch.earlier(place).piece)}`, ends, at);
sketch.watch(slot, ({ isMarked, isNext, isLive }) => {
line.classList.toggle("picked", isMarked);
line.classList.toggle("next-touch", isNext);
line.classList.toggle("live-edge", isLive);
});
return line;
}

function forwardTouches(picture, edges) {
picture.onclick = ({ clientX, clientY }) => {
const point = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
const distances = edges.map(({ line }) => distanceTo(line, point));
const least = Math.min(...distances);
if (least <= LINE_REACH) edges[distances.indexOf(least)].control.click();
};
}

function drawPlane(sketch) {
const { panel, before } = sketch;
const [width, height] = [0, 1].map((axis) => Math.max(panel.size?.[axis] ?? 0, before.size?.[axis] ?? 0));
const present = placesOf([panel]);
const lost = before.places.filter(({ slot }) => !present.has(slot)).map((place) => ({ ...place, piece: undefined }));
const places = [...panel.places, ...lost];
const tiles = places.map((place) => drawTile(sketch, place));
const controls = places.map((place) => placed(present.has(place.slot)
? drawPlace(sketch, place)
: make("span", `place tile-${place.tile ?? "none"} ${pieceClasses(undefined, sketch.earlier(place).piece)}`), place.at));

const marks = panel.marks ?? [];
const shapes = marks.flatMap((mark) => (mark.kind === "text" ? [] : drawMark(mark)));
const texts = marks.flatMap((mark) => (mark.kind === "text" ? placed(make("small", { "aria-hidden": "true" }, mark.text), mark.at) : []));
const picture = makeShape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
...shapes.filter((shape) => !shape.matches("circle")), ...tiles.flatMap((tile) => tile ?? []), ...shapes.filter((shape) => shape.matches("circle")));
forwardTouches(picture, tiles.flatMap((line, index) => (line?.matches(".edge") ? { line, control: controls[index] } : [])));
return make("div", { class: "layout-plane", style: `--width:${width};--height:${height}` }, picture, ...controls, ...texts);
}
/* global WORDS, button, changedSlots, counterpart, drawBlackboard, drawHeaps, drawPlane, drawRing, drawRow, drawStacks */
/* global focusArea, isNumeric, make, pickIn, placesOf, positionText, put, touchesOf */

function drawPanel(sketch) {
const { layout, title, note, places } = sketch.panel;
const draw = {
heaps: drawHeaps, stairs: drawHeaps, stacks: drawStacks, row: drawRow, ring: drawRing, blackboard: drawBlackboard, plane: drawPlane,
}[layout];
const isBare = places.length === 0 && layout !== "plane" && (title || !isNumeric(sketch.data));
return make("div", title ? { class: "panel", role: "group", "aria-label": title } : "panel",
title && make("p", "panel-title", title), isBare ? make("p", "caption", WORDS.nothing) : draw(sketch), note && make("p", "panel-note", note));
}

function createBoard(onMove, onPending) {
const [drawing, caption, unseen] = [make("div", "drawing"), make("p", "caption"), make("div", "unseen")];
const offers = make("div", { class: "offers", "aria-live": "polite" });
const element = make("div", { class: "playfield", role: "group", "aria-label": WORDS.board }, drawing, caption, offers, unseen);
let view;
let touches;
let chosen = [];
let painters = [];

function paint(move, next) {
const changed = changedSlots(view.scene, move && view.game ? view.game.scene(move.target) : null);
for (const [slot, painter] of painters) {
const pick = pickIn(move?.picks ?? chosen, slot);
const isNext = Boolean(next?.has(slot));
const isMarked = pick !== undefined || changed.has(slot);
painter({ pick, isMarked, isNext: isNext && !isMarked, isLive: isNext || touches.starts.has(slot) });
}
}

function play(move) {
focusArea(element);
onMove(move);
}

function offer(move) {
const confirm = button("button primary offer", () => play(move), make("b", {}, WORDS.pick_confirm), " ", make("span", {}, move.words));
confirm.dataset.target = move.target;
return confirm;
}

function promptFor({ isImpossible, isCarrying }) {
if (chosen.length === 0) return drawing.querySelector(".amounts > :not(.add)") ? WORDS.pick_prompt_heaps : WORDS.pick_prompt;
return isImpossible ? WORDS.pick_impossible : isCarrying ? WORDS.pick_target : WORDS.pick_more;
}

function present(reading) {
const { offered, next } = reading;
const pending = offered.length === 1 ? offered[0] : undefined;
paint(pending, next);
const listed = touches.unseen.findIndex(({ target, words }) => target === pending?.target && words === pending.words);
[...unseen.children].forEach((each, index) => each.classList.toggle("suggested", index === listed));
if (listed >= 0) unseen.children[listed].scrollIntoView({ block: "nearest" });
put(offers,
...(listed < 0 ? offered.map(offer) : []),
touches.moves.length > 0 && offered.length === 0 && make("p", "prompt", promptFor(reading)),
chosen.length + offered.length > 0 && button("button cancel", cancel, WORDS.pick_cancel));
onPending?.(pending);
}

function choose(picks) {
chosen = picks;
const reading = touches.read(picks);
if (reading.made) play(reading.made);
else present(reading);
}

function suggest(move) {
chosen = touches.isDirect(move.picks) ? [] : move.picks;
present({ offered: [move] });
}

function cancel() {
focusArea(element);
choose([]);
}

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

function show(next) {
[view, touches, painters] = [next, touchesOf(next), []];
const { data, position, scene, remark } = view;
put(drawing, ...(scene?.map(sketchOf).map(drawPanel) ?? [!isNumeric(data) && make("p", "panel-title", WORDS.board_too_large)]));
drawing.classList.toggle("parts", drawing.children.length > 1);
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
/* global WORDS, announcer, binaryTable, conceal, dropdown, labelled, make, moveText, nimAccount, nimGame, nimSum */
/* global positionText, put, readNumbers, replaceStatic, textField, winningNimMoves */

function explainNimMove(game, heaps, move) {
const [{ slot, start: left }] = move.picks;
const sum = nimSum(heaps);
const how = left === (heaps[slot] ^ sum) ? `${heaps[slot]} ⊕ ${sum} = ${left}` : WORDS.leave_odd_ones;
return make("li", { "data-target": move.target }, moveText(game.data, move), make("small", {}, how));
}

function startCalculator(block, area, data) {
const field = textField({ value: data.position.replaceAll(",", ", ") });
const convention = dropdown("convention", { normal: WORDS.normal_play, misere: WORDS.misere_play }, data.misere ? "misere" : "normal");
const [account, working] = [announcer("news"), make("div", "aids")];

function calculate() {
const [heaps] = readNumbers(field.value);
if (!heaps?.length) {
put(account, WORDS.need_numbers);
return put(working);
}
const [game, position] = [nimGame(convention.value === "misere"), heaps.join()];
const moves = winningNimMoves(heaps, game.data.misere).map((move) => explainNimMove(game, heaps, move));
put(account, make("span", {}, `${WORDS.position} ${positionText(position)}`), " ", make("b", {}, nimAccount(game, position)));
put(working, binaryTable(heaps),
moves.length > 0 && make("p", "aid-title", WORDS.winning_moves),
moves.length > 0 && make("ul", "winning", ...moves));
}

field.oninput = convention.onchange = calculate;
replaceStatic(block);
conceal(block.querySelector(".rule"));
put(area, make("div", "row settings", labelled(WORDS.heap_sizes, field), labelled(WORDS.last_stone, convention)), account, working);
calculate();
}
/* global WORDS, announcer, button, focusArea, make, put */

const siteRoot = document.documentElement.dataset.root ?? "";

const requested = new Map();
const received = new Map();

window.pilseungReceive = (name, data) => received.set(name, data);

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
function make(tag, attributes = {}, ...children) {
const element = document.createElement(tag);
const named = typeof attributes === "string" ? { class: attributes } : attributes;
for (const [name, value] of Object.entries(named)) element.setAttribute(name, String(value));
put(element, ...children);
return element;
}

function put(element, ...children) {
element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

function button(className, onPress, ...children) {
const element = make("button", { type: "button", class: className }, ...children);
element.onclick = () => element.getAttribute("aria-disabled") === "true" || onPress();
return element;
}

const enable = (element, isEnabled) => element.setAttribute("aria-disabled", String(!isEnabled));

const press = (element, isPressed) => element.setAttribute("aria-pressed", String(isPressed));

const conceal = (element, isConcealed = true) => element?.classList.toggle("concealed", isConcealed);

const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

const announcer = (className) => make("p", { class: className, role: "status" });

const labelled = (label, control) => make("label", "field", make("span", {}, label), control);

const textField = (attributes) =>
make("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });

function dropdown(name, options, value) {
const select = make("select", { name }, ...Object.entries(options).map(([key, label]) => new Option(label, key)));
select.value = value;
return select;
}

function focusArea(area) {
area.tabIndex = -1;
area.focus({ preventScroll: true });
}
/* global WORDS, announcer, anyOf, asksForMoves, button, createBoard, fill, focusArea, indexes, isAnswerable, isNumeric */
/* global loadData, loadGame, make, moveAnswer, positionText, put, replaceStatic, sceneIn, showVerdict, turnText */
/* global valueAnswer, whenNeeded */

function dealer(items) {
let deck = [];
let last;
return () => {
if (deck.length === 0) deck = items.filter((item) => item !== last || items.length === 1);
[last] = deck.splice(Math.floor(Math.random() * deck.length), 1);
return last;
};
}

function runDrill(area, data, { questions, gallery }, game) {
const everything = indexes(questions.length);
const answers = ["first", "second", "draw"].map((winner) => everything.filter((index) => questions[index].value === winner));
const groups = answers.filter((group) => group.length > 0);
const dealers = (groups.length > 1 && groups.every((group) => group.length > 2) ? groups : [everything]).map(dealer);
const [score, form, feedback] = [announcer("streak"), make("fieldset"), announcer("feedback")];
const next = button("button primary next", () => {
pose();
focusArea(form);
score.scrollIntoView({ block: "nearest" });
}, WORDS.next_question);
let [streak, best] = [0, 0];

function pose() {
const index = anyOf(dealers)();
const question = questions[index];
const position = question.position ?? "";
const task = { ...data, question };
const report = (verdict) => {
if (form.disabled) return;
showVerdict(feedback, verdict, verdict.kind === "note" ? "" : question.account);
if (verdict.kind === "note") return;
streak = verdict.kind === "right" ? streak + 1 : 0;
best = Math.max(best, streak);
put(score, fill(WORDS.streak, { streak, best }));
form.disabled = true;
next.hidden = false;
next.focus();
};
const picture = createBoard(() => {});
picture.show({ data: data.game, position, scene: sceneIn(gallery, index), remark: turnText(data.game, position) });
if (asksForMoves(task)) put(form, !game && picture.element, moveAnswer(task, game, report));
else put(form, picture.element, valueAnswer(task, report));
form.setAttribute("aria-label", isNumeric(data.game) ? `${WORDS.position} ${positionText(position)}` : WORDS.question);
form.disabled = false;
next.hidden = true;
put(feedback);
}

put(score, fill(WORDS.streak, { streak, best }));
put(area, score, form, feedback, next);
pose();
}

function startDrill(block, area, data) {
if (!isAnswerable(data)) return;
const load = () => Promise.all([loadData(data.questions), asksForMoves(data) ? loadGame(data.game) : undefined]);
whenNeeded(area, load, ([drill, game]) => {
replaceStatic(block);
runDrill(area, data, /** @type {DrillData} */ (drill), game);
});
}
/* global chunks, loadData, nimGame, prospectsAfter, sceneIn */

const OUTCOMES = { w: "win", l: "loss", d: "draw" };

function graphGame(data, graph) {
const nodes = new Map(graph.positions.map((position, node) => [position, node]));
const nodeOf = (position) => /** @type {number} */ (nodes.get(position));
const prospectAt = (node) => ({ outcome: OUTCOMES[graph.outcomes[node]], distance: BigInt(graph.distances[node]) });
const moves = (position) => chunks(graph.moves[nodeOf(position)] ?? [], 2).map(([target, action]) => {
const [words, triples] = graph.actions[action];
const picks = chunks(triples, 3).map(([slot, start, count]) => ({ slot: Number(slot), start: BigInt(start), count: BigInt(count) }));
return { target: graph.positions[target], words, picks };
});
return {
data,
moves,
moveTo: (position, target) => moves(position).find((move) => move.target === target),
scene: (position) => sceneIn(graph.gallery, nodeOf(position)),
outcome: (position) => prospectAt(nodeOf(position)).outcome,
judge(line) {
const prospect = data.loops ? prospectsAfter(graph.moves, prospectAt, line.map(nodeOf)) : prospectAt;
return (target) => prospect(nodeOf(target));
},
value: (position) => graph.values?.[nodeOf(position)],
heapValues: graph.heapValues,
};
}

async function loadGame(data) {
if (data?.graph) return graphGame(data, /** @type {GraphData} */ (await loadData(data.graph)));
return data?.nim ? nimGame(data.misere) : undefined;
}
const ascending = (a, b) => Number(a - b);

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

const indexes = (length) => [...Array(Number(length)).keys()];

const chunks = (items, size) => indexes(Math.ceil(items.length / size)).map((chunk) => items.slice(size * chunk, size * (chunk + 1)));
/* global WORDS, fill, isNumeric, listTokens, moveText, numbersOf, outlookOf, positionText, readInteger, tidy */
/* global ungrouped */

const verdictOf = (isRight, whyNot) => (isRight ? { kind: "right" } : { kind: "wrong", text: whyNot });

const noteOf = (text) => ({ kind: "note", text });

function whyNotWinning(game, target) {
const { data } = game;
const after = data.numeric ? fill(WORDS.after_leaving, { target: positionText(target) }) : WORDS.after_that_move;
const { outcome, best: [reply] } = outlookOf(game, [target]);
if (outcome === "draw") return fill(WORDS.only_draws, { after });
if (reply) return fill(WORDS.loses_to, { after, move: moveText(data, reply) });
return fill(data.shallow ? WORDS.loses_later : WORDS.loses_at_once, { after });
}

function markMove({ question: { position = "", winning = [] } }, game, target) {
if (winning.includes(target)) return { kind: "right", target };
const facts = { position: positionText(position), target: positionText(target) };
if (!game) return verdictOf(false, fill(WORDS.not_winning, facts));
const count = game.data.nim ? numbersOf(position).length : 0;
if (game.data.nim && numbersOf(target).length !== count) return noteOf(fill(WORDS.need_every_heap, { count }));
if (!game.moveTo(position, target)) return verdictOf(false, fill(WORDS.illegal, facts));
return { kind: "wrong", text: whyNotWinning(game, target), target };
}

function whyNotWinner({ game, question: { value, winning, winningWords } }, given) {
if (value !== "first" && given === "first") return WORDS.first_cannot_win;
if (value !== "first") return value === "draw" ? WORDS.first_cannot_lose : WORDS.first_cannot_draw;
if (!isNumeric(game)) return winningWords && fill(WORDS.first_wins_with, { move: winningWords });
return winning?.length ? fill(WORDS.first_wins_by, { target: positionText(winning[0]) }) : null;
}

function markNamed(task, given) {
const { value, winning } = task.question;
return { ...verdictOf(given === value, task.ask === "winner" && winning ? whyNotWinner(task, given) : null), given };
}

function markInteger({ ask, game, question: { value = "" } }, text) {
const [given, truth] = [readInteger(text), BigInt(value)];
if (given === undefined) return noteOf(WORDS.need_integer);
const isNimSum = ask === "nim-sum" || (ask === "grundy" && game?.nim && !game.misere);
if (given === truth || given < 0n) return verdictOf(given === truth);
if (!isNimSum) return verdictOf(false, ask === "grundy" ? whyNotValue(given, truth) : null);
if (`${given}` === truth.toString(2)) return noteOf(WORDS.need_decimal);
const differing = given ^ truth;
return verdictOf(false, fill(WORDS.check_column, { place: differing & -differing }));
}

function whyNotValue(given, truth) {
if (given === 0n) return WORDS.value_not_zero;
return fill(given < truth ? WORDS.value_reached : WORDS.value_skips, { given });
}

function markList(value, text) {
const truth = listTokens(value);
const readings = [text === WORDS.none ? "" : text, ungrouped(tidy(text))];
const forms = readings.flatMap((reading) => [reading, `[${reading}]`, `[[${reading}]]`]);
const items = (tokens) => tokens.filter((token) => !"[]".includes(token)).sort().join();
const isRight = forms.some((form) => listTokens(form).join() === truth.join());
return verdictOf(isRight, items(listTokens(text)) === items(truth) ? WORDS.check_order : null);
}

function markTyped(task, text) {
const { value = "" } = task.question;
if (task.expects === "list" || task.ask === "table") return markList(value, text);
if (task.expects !== "string") return markInteger(task, text);
const truth = tidy(value.slice(1, -1).replace(/\\(["\\])/g, "$1"));
return verdictOf([truth, `"${truth}"`, `'${truth}'`].includes(tidy(text)));
}
/* global WORDS, all, announcer, anyOf, button, createBoard, dropdown, enable, fill, focusArea, labelled, loadGame */
/* global make, moveText, outlookOf, playersOf, positionText, press, put, replaceStatic, reviewOf, strategyOf */
/* global whenNeeded */

const REPLY_PAUSE = 800;
const CARELESSNESS = 0.4;

function computerMove({ moves, best }, opponent) {
const isCareless = opponent === "beatable" && Math.random() < CARELESSNESS;
return anyOf(isCareless ? moves : best);
}

function createMatch(game, opening, firstOpponent, firstStarter) {
const opponent = dropdown("opponent", { perfect: WORDS.perfect, beatable: WORDS.beatable, friend: WORDS.friend }, firstOpponent);
const starter = dropdown("starter", { you: WORDS.you, computer: WORDS.computer }, firstStarter);
const starterField = labelled(WORDS.starter, starter);
const [news, advice, aids, review] = [announcer("news"), announcer("advice"), make("div", "aids"), make("div", "review")];
const board = createBoard(play, showAids);
const hint = button("button ask-hint", giveHint, WORDS.hint);
const undo = button("button undo", () => rewind(lastOwnTurn()), WORDS.undo);
const aidSwitch = button("button show-aids", toggleAids, WORDS.aids);
const restart = button("button restart", () => rewind(0), WORDS.restart);
const turns = [];
let outlook;
let wantsAids = false;
let replyTimer = 0;

const line = () => [opening, ...turns.map(({ move }) => move.target)];
const players = () => playersOf(game.data, opening, opponent.value === "friend", starter.value === "computer");
const lastOwnTurn = () => turns.length - (players().isComputer(turns.length - 1) ? 2 : 1);

function play(move) {
turns.push({ outlook, move });
update();
}

function rewind(length) {
turns.length = length;
update();
}

function showAids(pending) {
press(aidSwitch, wantsAids);
if (!wantsAids || players().areFriends) return put(aids);
const shown = pending?.target ?? line()[turns.length];
const { outcome } = pending ? outlookOf(game, [...line(), shown]) : outlook;
const title = [pending ? WORDS.aid_after : WORDS.aid_now, game.data.numeric && positionText(shown)].filter(Boolean).join(": ");
put(aids, make("p", "aid-title", title), ...strategyOf(game, shown, outcome));
}

function toggleAids() {
wantsAids = !wantsAids;
showAids();
}

function giveHint() {
const { outcome, best: [move] } = outlook;
if (outcome === "loss") {
board.clear();
return put(advice, WORDS.hint_none);
}
board.suggest(move);
put(advice, fill(outcome === "win" ? WORDS.hint_move : WORDS.hint_draw, { move: moveText(game.data, move) }));
}

function update() {
clearTimeout(replyTimer);
const { data } = game;
const [positions, last] = [line(), turns.at(-1)];
const { areFriends, isComputer, nameOf, headline, roles } = players();
const now = positions[turns.length];
outlook = outlookOf(game, positions);
const isOver = outlook.moves.length === 0;
const reply = !isOver && isComputer(turns.length) && computerMove(outlook, opponent.value);
board.element.classList.toggle("waiting", Boolean(reply));
const before = last && game.scene(positions[turns.length - 1]);
board.show({ game: isOver ? undefined : game, data, position: now, scene: game.scene(now), before, remark: roles });
all(board.element, ".drawing, .offers, .unseen").forEach((part) => (part.inert = Boolean(reply)));
put(news, last && make("span", {}, `${nameOf(turns.length - 1)}: ${last.move.words}`),
make("span", "spoken", data.numeric ? ` ${WORDS.position} ${positionText(now)}. ` : " "),
make("b", {}, headline(turns.length, outlook)));
put(advice);
const retryFrom = (/** @type {number} */ turn) => !areFriends && !isComputer(turn) && retryButton(turn);
put(review, ...(isOver && last ? reviewOf(data, turns, outlook.outcome, nameOf, retryFrom) : []));
element.dataset.state = isOver ? "over" : reply ? "waiting" : "playing";
for (const control of [starterField, hint, undo, aidSwitch]) control.hidden = areFriends;
enable(hint, !isOver && !reply);
enable(undo, lastOwnTurn() >= 0);
restart.classList.toggle("primary", isOver);
if (!reply) return;
board.paint(reply);
replyTimer = setTimeout(() => play(reply), REPLY_PAUSE);
}

function retryButton(turn) {
return button("button retry", () => {
rewind(turn);
focusArea(board.element);
news.scrollIntoView({ block: "nearest" });
}, WORDS.review_retry);
}

const element = make("div", "match",
make("div", "row settings", labelled(WORDS.opponent, opponent), starterField),
board.element, news, make("div", "row", hint, undo, aidSwitch, restart), advice, aids, review);
opponent.onchange = starter.onchange = () => rewind(0);
update();
return element;
}

function startPlay(block, area, data) {
whenNeeded(area, () => loadGame(data.game), (game) => {
replaceStatic(block);
put(area, game && createMatch(game, data.position, data.opponent, "you"));
});
}
/* global all */

const WIDE_SCREEN = "(min-width: 76rem)";

function startNavigation() {
for (const menu of /** @type {HTMLDetailsElement[]} */ (all(document, "details.menu"))) {
addEventListener("click", (event) => (menu.open &&= event.composedPath().includes(menu)));
addEventListener("keydown", (event) => {
if (event.key !== "Escape" || event.isComposing || !menu.open) return;
menu.open = false;
menu.querySelector("summary")?.focus();
});
}
const wide = matchMedia(WIDE_SCREEN);
const fitOutline = () => document.querySelector("nav.outline details")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", fitOutline);
fitOutline();
}
/* global WORDS, fill, indexes, numbersOf */

const LARGEST_DRAWN = 50n;

const nimSum = (heaps) => heaps.reduce((sum, heap) => sum ^ heap, 0n);

const countLarge = (heaps) => heaps.filter((heap) => heap > 1n).length;

const winsNim = (heaps, misere) => (nimSum(heaps) === 0n) === (misere && countLarge(heaps) === 0);

function leaving(heaps, slot, left) {
const count = heaps[slot] - left;
if (left < 0n || count <= 0n) return [];
const target = heaps.map((heap, index) => (index === slot ? left : heap)).join();
return [{ target, words: fill(WORDS.take, { heap: slot + 1, count }), picks: [{ slot, start: left, count }] }];
}

function winningSizes(heaps, misere) {
const [sum, large] = [nimSum(heaps), countLarge(heaps)];
return heaps.map((heap) => heap ^ sum ^ BigInt(misere && large === Number(heap > 1n)));
}

const winningNimMoves = (heaps, misere) => winningSizes(heaps, misere).flatMap((left, slot) => leaving(heaps, slot, left));

function nimDistance(heaps, misere) {
const [total, large] = [heaps.reduce((sum, heap) => sum + heap, 0n), countLarge(heaps)];
if (!winsNim(heaps, misere)) return total - BigInt(misere && large > 0);
const saved = BigInt(misere && large > 1);
const taken = winningSizes(heaps, misere).reduce((most, left, slot) => (heaps[slot] - left > most ? heaps[slot] - left : most), 0n);
return total === 0n ? 0n : 1n + total - taken - saved;
}

function nimGame(misere) {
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
/* global isRepeated */

const OPPOSITE = { win: "loss", draw: "draw", loss: "win" };

function outlookOf(game, line) {
if (game.data.loops && isRepeated(line)) return { outcome: "draw", moves: [], best: [], isRepeated: true };
const position = line[line.length - 1];
const [moves, judge] = [game.moves(position), game.judge(line)];
const options = moves.map((move) => ({ move, ...judge(move.target) }));
for (const outcome of /** @type {Outcome[]} */ (["win", "draw", "loss"])) {
const keeping = options.filter((option) => option.outcome === OPPOSITE[outcome]);
if (keeping.length === 0) continue;
const aim = keeping.map(({ distance }) => distance).reduce((a, b) => (a < b === (outcome === "win") ? a : b));
return { outcome, moves, best: keeping.filter(({ distance }) => distance === aim).map(({ move }) => move) };
}
return { outcome: game.outcome(position), moves, best: [] };
}
/* global STORAGE_KEY, WORDS, all, announcer, button, fill, forgetSolved, isSolved, make, markSolved, parseProgress */
/* global put, readProgress */

function exportProgress() {
const file = new Blob([JSON.stringify(readProgress().progress, null, 2)], { type: "application/json" });
make("a", { href: URL.createObjectURL(file), download: `${STORAGE_KEY}.json` }).click();
}

function progressMeter(progress, keys) {
const solved = keys.filter((key) => isSolved(progress, key)).length;
const bar = make("progress", { value: solved, max: keys.length, "aria-hidden": "true" });
return make("span", "meter", bar, fill(WORDS.progress_count, { solved, total: keys.length }));
}

function startOverview() {
const lessons = all(document, "[data-puzzles]").flatMap((item) => {
const keys = /** @type {string[]} */ (JSON.parse(item.dataset.puzzles ?? "[]"));
return keys.length > 0 ? [{ item, keys, link: item.querySelector("a"), line: make("div", "live row lesson-progress") }] : [];
});
if (lessons.length === 0) return;
const [total, notice] = [make("div", "row"), announcer("notice")];
const chooser = make("input", { type: "file", accept: ".json,application/json", hidden: "" });

function resetButton({ keys, link }) {
const lesson = link?.textContent ?? "";
const reset = button("button reset", () => {
if (!confirm(fill(WORDS.progress_confirm, { lesson }))) return;
forgetSolved(keys);
refresh();
link?.focus();
}, WORDS.progress_reset);
reset.setAttribute("aria-label", `${WORDS.progress_reset}: ${lesson}`);
return reset;
}

function refresh(news = "") {
const { progress, key } = readProgress();
const isDone = (puzzle) => isSolved(progress, puzzle);
for (const lesson of lessons) put(lesson.line, progressMeter(progress, lesson.keys), lesson.keys.some(isDone) && resetButton(lesson));
const everyKey = lessons.flatMap((lesson) => lesson.keys);
const next = everyKey.some(isDone) && lessons.find((lesson) => !lesson.keys.every(isDone))?.link;
put(total, progressMeter(progress, everyKey), next && make("a", { class: "button primary", href: next.href }, WORDS.progress_resume));
put(notice, news && `${news} `, key ? key !== STORAGE_KEY && WORDS.progress_foreign : WORDS.progress_blocked);
}

chooser.onchange = async () => {
const imported = parseProgress((await chooser.files?.[0]?.text()) ?? "");
if (imported) markSolved(Object.keys(imported.puzzles).filter((key) => isSolved(imported, key)));
chooser.value = "";
refresh(imported ? WORDS.progress_imported : WORDS.progress_refused);
};
lessons.forEach(({ item, line }) => (item.matches("li") ? item.append(line) : item.after(line)));
const transfer = make("div", "row",
button("button export", exportProgress, WORDS.progress_export),
button("button import", () => chooser.click(), WORDS.progress_import), chooser);
lessons[0].item.closest("section")?.before(make("section", "live overview", make("h2", {}, WORDS.progress), total, transfer, notice));
for (const event of ["pageshow", "storage"]) addEventListener(event, () => refresh());
refresh();
}
/* global WORDS, fill, sideAt */

function playersOf(data, opening, areFriends, computerStarts) {
const isComputer = (turn) => !areFriends && (turn % 2 === 0) === computerStarts;
const sideOf = (turn) => sideAt(data, opening, turn);

function nameOf(turn) {
const side = sideOf(turn);
if (areFriends) return side ?? fill(WORDS.player, { number: (turn % 2) + 1 });
const player = isComputer(turn) ? WORDS.computer : WORDS.you;
return side ? fill(WORDS.player_as, { player, side }) : player;
}

function victory(turn) {
if (areFriends) return fill(WORDS.victory, { player: nameOf(turn) });
const [side, text] = [sideOf(turn), isComputer(turn) ? fill(WORDS.victory, { player: WORDS.computer }) : WORDS.you_won];
return side ? `${text} ${fill(WORDS.victory_of_side, { side })}` : text;
}

function headline(turn, { moves, outcome, isRepeated }) {
if (moves.length === 0) {
if (outcome === "draw") return isRepeated ? WORDS.drawn_by_repetition : WORDS.drawn;
return victory(outcome === "win" ? turn : turn + 1);
}
if (areFriends || isComputer(turn)) return fill(WORDS.turn, { player: nameOf(turn) });
const side = sideOf(turn);
return side ? fill(WORDS.your_turn_as, { side }) : WORDS.your_turn;
}

const [yours, other] = computerStarts ? [sideOf(1), sideOf(0)] : [sideOf(0), sideOf(1)];
const roles = yours && other && !areFriends ? fill(WORDS.roles, { yours, other }) : undefined;
return { areFriends, isComputer, nameOf, headline, roles };
}
/* global WORDS, fill */

const boardOf = (position) => position.split(";")[0];

const numbersOf = (position) => (boardOf(position) ? boardOf(position).split(",").map(BigInt) : []);

const isNumeric = (data) => data?.numeric !== false;

const afterMove = (position, board) => (position.includes(";") ? `${board};${position.endsWith("0") ? 1 : 0}` : board);

const sideAt = (data, position, later = 0) => data?.sides?.[(Number(position.endsWith(";1")) + later) % 2];

function turnText(data, position) {
const side = sideAt(data, position);
return side && fill(WORDS.side_to_move, { side });
}

const positionText = (position) =>
boardOf(position).replaceAll("],[", "] + [").replaceAll("[", "(").replaceAll("]", ")").replaceAll(",", ", ") || WORDS.nothing;

const moveText = (data, move) => (data.numeric ? `${move.words} → ${positionText(move.target)}` : move.words);
const STORAGE_KEY = "pilseung-progress";

let unsaved;

function parseProgress(text) {
try {
const data = JSON.parse(text);
const isSound = data.version === 1 && Object.getPrototypeOf(data.puzzles) === Object.prototype;
return isSound && Object.values(data.puzzles).every((entry) => typeof entry.solved === "boolean") ? data : undefined;
} catch {
return undefined;
}
}

function readProgress() {
const blank = { version: 1, puzzles: {} };
if (unsaved) return { progress: unsaved };
try {
for (let number = 1; ; number++) {
const key = number === 1 ? STORAGE_KEY : `${STORAGE_KEY}-${number}`;
const text = localStorage.getItem(key);
const progress = text === null ? blank : parseProgress(text);
if (progress) return { progress, key };
}
} catch {
return { progress: blank };
}
}

function changeProgress(change) {
const { progress, key } = readProgress();
unsaved = { ...progress, puzzles: change(progress.puzzles) };
if (!key) return;
try {
localStorage.setItem(key, JSON.stringify(unsaved));
unsaved = undefined;
} catch {
}
}

const isSolved = (progress, key) => progress.puzzles[key]?.solved === true;

const markSolved = (keys) => changeProgress((puzzles) => ({
...puzzles,
...Object.fromEntries(keys.map((key) => [key, { ...puzzles[key], solved: true }])),
}));

const forgetSolved = (keys) =>
changeProgress((puzzles) => Object.fromEntries(Object.entries(puzzles).filter(([key]) => !keys.includes(key))));
/* global WORDS, all, announcer, asksForMoves, button, chosenAnswer, conceal, createMatch, focusArea, isAnswerable */
/* global isSolved, loadGame, make, markSolved, moveAnswer, nimGame, numbersOf, put, readProgress, replaceStatic */
/* global showVerdict, valueAnswer, verdictOf, whenNeeded */

const MOST_HEAPS = 100;

function stageHints(block) {
all(block, "details.hint").forEach((hint, index, hints) => {
conceal(hint, index > 0);
hint.addEventListener("toggle", () => conceal(hints[index + 1] ?? null, false));
});
}

function startPuzzle(block, area, data) {
if (!data.choices && !isAnswerable(data)) return;
const [form, followUp, feedback] = [make("div"), make("div", "row"), announcer("feedback")];
const [question, playing] = [make("div", {}, form, feedback, followUp), make("div")];
const badge = make("span", "solved-badge", `✓ ${WORDS.solved}`);
const hasGame = Boolean(data.game?.graph || (data.game?.nim && numbersOf(data.question.position ?? "").length <= MOST_HEAPS));
const isOnBoard = hasGame && asksForMoves(data) && !data.choices;

function setBoard(game) {
replaceStatic(block);
put(form, moveAnswer(data, game, report));
}

function switchTo(isPlaying) {
question.hidden = isPlaying;
replaceStatic(block, isPlaying || isOnBoard);
focusArea(area);
area.scrollIntoView({ block: "nearest" });
}

function playOut(game, { kind, target, given }) {
const position = target ?? data.question.position ?? "";
const outcome = game.outcome(position);
const believesInFirst = outcome === "draw" ? given !== "second" : (outcome === "win") === (kind === "right");
const moveFirst = typeof target !== "string" && believesInFirst;
const back = button("button back", () => {
put(playing);
switchTo(false);
}, WORDS.back_to_puzzle);
put(playing, createMatch(game, position, "perfect", moveFirst ? "you" : "computer"), back);
switchTo(true);
}

function report(verdict) {
showVerdict(feedback, verdict);
if (verdict.kind === "right") markSolved([data.key]);
badge.hidden &&= verdict.kind !== "right";
const isSettled = data.ask === "winner" || verdict.kind === "right" || typeof verdict.target === "string";
const canPlay = isSettled && hasGame && !data.game?.shallow && (data.ask === "winner" || asksForMoves(data));
const open = () => loadGame(data.game).then((game) => game && playOut(game, verdict), () => put(feedback, WORDS.load_failed));
put(followUp, canPlay && button("button play-out", open, WORDS.play_out));
feedback.scrollIntoView({ block: "nearest" });
}

badge.hidden = !isSolved(readProgress().progress, data.key);
block.querySelector(".block-head")?.append(badge);
put(area, question, playing);
if (data.choices) {
const labels = all(block, "ol.choices > li").map((item) => item.textContent ?? "");
conceal(block.querySelector("ol.choices"));
put(form, chosenAnswer(data.choices.map(({ right, reason, target }, index) => {
return [labels[index], { ...verdictOf(right, reason), target: right ? target : null }];
}), report));
} else if (isOnBoard && data.game?.nim) {
setBoard(nimGame(data.game.misere));
} else if (isOnBoard) {
whenNeeded(form, () => loadGame(data.game), setBoard);
} else {
put(form, asksForMoves(data) ? moveAnswer(data, undefined, report) : valueAnswer(data, report));
}
}
/* global chunks, indexes */

const REPETITIONS = 3;

const isRepeated = (line) =>
line.filter((position, turn) => position === line.at(-1) && (line.length - turn) % 2 === 1).length >= REPETITIONS;

function prospectsAfter(moves, prospectAt, line) {
const played = line.map((node, turn) => 2 * node + (turn % 2));
const spent = new Set(played.filter((state) => played.filter((other) => other === state).length >= REPETITIONS - 1));
if ([...spent].every((state) => prospectAt(state >> 1).outcome === "draw")) return prospectAt;

const sources = moves.map(() => /** @type {number[]} */ ([]));
moves.forEach((pairs, node) => chunks(pairs, 2).forEach(([target]) => sources[target].push(node)));
const states = indexes(2 * moves.length);
const untried = states.map((state) => moves[state >> 1].length / 2);
const ends = states.filter((state) => untried[state] === 0 && prospectAt(state >> 1).outcome !== "draw");
const decided = new Map(ends.map((state) => [state, prospectAt(state >> 1)]));
for (const [state, { outcome, distance }] of decided) {
for (const node of sources[state >> 1]) {
const source = 2 * node + 1 - (state % 2);
if (decided.has(source) || spent.has(source)) continue;
if (outcome === "loss") decided.set(source, { outcome: "win", distance: distance + 1n });
else if (--untried[source] === 0) decided.set(source, { outcome: "loss", distance: distance + 1n });
}
}
return (node) => decided.get(2 * node + (line.length % 2)) ?? { outcome: "draw", distance: 0n };
}
/* global WORDS, all, announcer, button, conceal, enable, make, press, put */

function startReplay(list) {
const steps = all(list, ":scope > .step");
if (steps.length < 2) return;
const back = button("button step-back", () => show(current - 1), `← ${WORDS.step_back}`);
const forward = button("button primary step-forward", () => show(current + 1), `${WORDS.step_forward} →`);
const everything = button("button step-all", () => show(current, !showsAll), WORDS.step_all);
const [counter, spoken] = [make("span", "counter"), announcer("spoken")];
const controls = make("div", "live row stepper", back, counter, forward, everything, spoken);
let [current, showsAll] = [0, false];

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
/* global OPPOSITE, WORDS, fill, make, moveText */

function reviewOf(data, turns, ending, nameOf, retryFrom) {
const slips = turns.map(({ outlook }, turn) => outlook.outcome !== OPPOSITE[turns[turn + 1]?.outlook.outcome ?? ending]);
const decisive = ending === "draw" ? -1 : slips.lastIndexOf(true);
const lines = turns.map(({ outlook, move }, turn) => {
const line = make("li", {}, make("b", {}, nameOf(turn)), ` ${moveText(data, move)}`);
if (!slips[turn]) return line;
const [slip, better] = outlook.outcome === "win" ? [WORDS.review_slip, WORDS.hint_move] : [WORDS.review_draw_slip, WORDS.review_drawing_move];
line.className = turn === decisive ? "decisive" : "slip";
line.append(make("p", {},
make("strong", {}, turn === decisive ? WORDS.review_decisive : slip), " ",
fill(better, { move: moveText(data, outlook.best[0]) })), retryFrom(turn) || "");
return line;
});
const clean = !slips.includes(true) && make("p", {}, ending === "draw" ? WORDS.review_clean_draw : WORDS.review_clean);
return [make("p", "aid-title", WORDS.review), clean, make("ol", {}, ...lines)];
}
const sceneIn = ({ frames, places, scenes }, index) =>
scenes[index]?.map(([frame, ...held]) => ({ ...frames[frame], places: held.map((place) => places[place]) })) ?? null;

const placesOf = (panels) => new Map(panels?.flatMap((panel) => panel.places.map((place) => [place.slot, place])));

const isSamePiece = (a, b) => a?.look === b?.look && a?.text === b?.text;

function counterpart(panel, other) {
if (other?.layout !== panel.layout || panel.sorted) return panel;
const keepsSlots = panel.layout === "plane" || panel.places.some(({ tile }) => tile === "goal");
return keepsSlots || other.places.length === panel.places.length ? other : panel;
}

function changedSlots(scene, later) {
return new Set(scene?.flatMap((panel, part) => {
const after = placesOf([counterpart(panel, later?.[part])]);
const isChanged = ({ slot, piece }) => (after.has(slot) || panel.layout === "plane") && !isSamePiece(piece, after.get(slot)?.piece);
return panel.places.filter(isChanged).map(({ slot }) => slot);
}));
}
/* global make */

const PARTICLE = /(에서는|으로는|이란|이라는|에서|에게|으로|부터|까지|처럼|보다|에는|이나|이면|[은는이가을를과와의에로도만란])$/;
const SNIPPET_BEFORE = 30;
const SNIPPET_AFTER = 80;

const loosely = (text) =>
new RegExp([...text].map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("\\s*"), "i");

function searchCourse(pages, query) {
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
const isWord = stem.length < 2 && sections.some(({ own, text }) => whole.test(`${own} ${text}`));
return stem && !isWord ? stem : word;
});
const phrases = [words, [...words.slice(0, -1), ...stems.slice(-1)]].map((parts) => loosely(parts.join("")));
const terms = stems.map(loosely);
const hits = sections.flatMap((section) => {
const { title, own, text } = section;
const holdsAll = terms.every((term) => term.test(title) || term.test(text));
if (!holdsAll || !terms.some((term) => term.test(own) || term.test(text))) return [];
const score = phrases.reduce((sum, phrase) => sum + 3 * Number(phrase.test(own)) + Number(phrase.test(text)), 0);
return [{ ...section, score }];
});
return { hits: hits.sort((a, b) => b.score - a.score), patterns: words.length > 0 ? [...phrases, ...terms] : [] };
}

function snippetOf(text, patterns) {
const at = patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0;
const start = text.lastIndexOf(" ", at - SNIPPET_BEFORE) + 1;
const end = `${text} `.indexOf(" ", Math.min(at + SNIPPET_AFTER, text.length));
const parts = text.slice(start, end).split(new RegExp(`(${patterns.map((pattern) => pattern.source).join("|")})`, "i"));
const marked = parts.map((part, index) => (index % 2 ? make("mark", {}, part) : part));
return make("span", {}, start > 1 && "…", ...marked, end < text.length && "…");
}
/* global WORDS, all, announcer, button, fill, loadData, make, put, searchCourse, siteRoot, snippetOf, textField */

const RESULTS_AT_ONCE = 20;

function startSearch() {
const field = textField({ role: "searchbox", "aria-label": WORDS.search, placeholder: WORDS.search, enterkeyhint: "search" });
const [count, results] = [announcer("search-count"), make("ol", "results")];
const more = button("button more", () => update(results.children.length), WORDS.search_more);
const dialog = make("dialog", { class: "live search", "aria-label": WORDS.search },
make("div", {}, make("div", "row", field, button("button", () => dialog.close(), WORDS.close)), count, results, more));

async function update(alreadyShown = 0) {
const pages = /** @type {SearchPage[] | null} */ (await loadData("search-index", "theme").catch(() => null));
const { hits, patterns } = searchCourse(pages ?? [], field.value);
put(count, pages ? patterns.length > 0 && fill(WORDS.search_count, { count: hits.length }) : WORDS.load_failed);
put(results, ...hits.slice(0, alreadyShown + RESULTS_AT_ONCE).map(({ url, title, text }) =>
make("li", {}, make("a", { href: siteRoot + url }, make("b", {}, title), " ", snippetOf(text, patterns)))));
more.hidden = results.children.length === hits.length;
if (alreadyShown > 0) all(results, "a")[alreadyShown]?.focus();
}

function open() {
dialog.showModal();
field.select();
update();
}

more.hidden = true;
field.oninput = () => update();
dialog.onclick = ({ target }) => {
if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
};
dialog.onkeydown = (event) => {
if (event.isComposing || event.keyCode === 229) return;
const stops = [field, ...all(results, "a")];
const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
else if (event.key === "Enter" && event.target === field) stops[1]?.click();
else return;
event.preventDefault();
};
addEventListener("keydown", (event) => {
const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, [contenteditable]");
if (event.key !== "/" || isTyping || event.isComposing || event.ctrlKey || event.metaKey || dialog.open) return;
event.preventDefault();
open();
});
const opener = button("live button open-search", open, WORDS.search);
opener.setAttribute("aria-keyshortcuts", "/");
document.querySelector(".masthead .brand")?.after(opener);
document.body.append(dialog);
}
/* global REPLY_PAUSE, WORDS, all, announcer, anyOf, button, createBoard, dropdown, enable, fill, indexes, isRepeated */
/* global labelled, loadData, loadGame, make, playersOf, positionText, put, replaceStatic, whenNeeded */

function createTrial(game, plan, { computerStarts, acceptsDraws, isMistake }) {
const { data } = game;
const titles = indexes(plan.starts).map((node) => [node, data.numeric ? positionText(plan.positions[node]) : fill(WORDS.start_number, { number: node + 1 })]);
const start = dropdown("start", Object.fromEntries(titles), String(plan.opening));
const [news, verdict] = [announcer("news"), announcer("advice")];
const board = createBoard(play);
const undo = button("button undo", () => rewind(lastOwnTurn()), WORDS.undo);
const restart = button("button restart", () => rewind(0), WORDS.restart);
const turns = [];
let replyTimer = 0;

const nodes = () => [Number(start.value), ...turns.map(({ node }) => node)];
const players = () => playersOf(data, plan.positions[nodes()[0]], false, computerStarts);
const lastOwnTurn = () => turns.length - (players().isComputer(turns.length - 1) ? 2 : 1);

function play(move) {
const node = plan.children[nodes()[turns.length]].find((child) => plan.positions[child] === move.target);
if (node !== undefined) turns.push({ move, node });
update();
}

function rewind(length) {
turns.length = length;
update();
}

function update() {
clearTimeout(replyTimer);
const [line, last, { isComputer, nameOf, headline, roles }] = [nodes(), turns.at(-1), players()];
const [node, repeats] = [line[turns.length], isRepeated(line.map(String))];
const [now, isStuck] = [plan.positions[node], plan.stuck.includes(node)];
const children = repeats ? [] : plan.children[node];
const isOver = children.length === 0;
const reply = !isOver && isComputer(turns.length) && game.moveTo(now, plan.positions[anyOf(children)]);
const outcome = repeats ? "draw" : game.outcome(now);
const isBeaten = isStuck || (isOver && (outcome === "draw" ? !acceptsDraws : (outcome === "loss") === isComputer(turns.length)));
board.element.classList.toggle("waiting", Boolean(reply));
const before = last && game.scene(plan.positions[line[turns.length - 1]]);
board.show({ game: isOver ? undefined : game, data, position: now, scene: game.scene(now), before, remark: roles });
all(board.element, ".drawing, .offers, .unseen").forEach((part) => (part.inert = Boolean(reply)));
const outlook = { moves: isOver ? [] : game.moves(now), best: [], outcome, isRepeated: repeats };
put(news, last && make("span", {}, `${nameOf(turns.length - 1)}: ${last.move.words}`),
make("span", "spoken", data.numeric ? ` ${WORDS.position} ${positionText(now)}. ` : " "),
make("b", {}, isStuck ? WORDS.strategy_stuck : headline(turns.length, outlook)));
put(verdict, isOver && (isBeaten ? WORDS.strategy_beaten : isMistake ? WORDS.strategy_survived : WORDS.strategy_held));
element.dataset.state = isBeaten ? "beaten" : isOver ? "over" : reply ? "waiting" : "playing";
enable(undo, lastOwnTurn() >= 0);
restart.classList.toggle("primary", isOver);
if (!reply) return;
board.paint(reply);
replyTimer = setTimeout(() => play(reply), REPLY_PAUSE);
}

const element = make("div", "match",
make("p", "invitation", WORDS.strategy_invitation),
plan.starts > 1 && make("div", "row settings", labelled(WORDS.start, start)),
board.element, news, make("div", "row", undo, restart), verdict);
start.onchange = () => rewind(0);
update();
return element;
}

function startStrategy(block, area, data) {
whenNeeded(area, () => Promise.all([loadGame(data.game), loadData(data.plan)]), ([game, plan]) => {
replaceStatic(block);
put(area, game && createTrial(game, /** @type {Plan} */ (plan), data));
});
}
/* global LARGEST_DRAWN, ascending, placesOf */

const MOST_OFFERS = 2;

const isSamePick = (a, b) => a.slot === b?.slot && a.start === b.start && a.count === b.count;

const covers = (pick, stone) => pick !== undefined && pick.start <= stone && stone < pick.start + pick.count;

const pickIn = (picks, slot) => picks.find((pick) => pick.slot === slot);

function touchesOf({ game, position, scene }) {
const places = placesOf(scene);
const isDrawn = ({ picks }) => picks.length > 0 && picks.every(({ slot }) => places.has(slot));
const legal = game?.moves(position) ?? [];
const moves = legal.filter(isDrawn);

const isDirect = (picks) => game?.data.numeric === false && picks.every(({ slot }) => places.get(slot)?.stones === undefined);

function carries({ picks, target }) {
const look = places.get(picks[0].slot)?.piece?.look;
if (!game || !look || look === "heads" || look === "tails" || picks.length < 2 || !isDirect(picks)) return false;
const after = placesOf(game.scene(target));
const [stays, ...arrives] = picks.map(({ slot }) => after.get(slot)?.piece?.look === look);
return !stays && arrives.includes(true);
}

function fits(wanted, pick) {
const stones = places.get(wanted.slot)?.stones;
if (!pick || stones === undefined) return pick !== undefined;
return BigInt(stones) > LARGEST_DRAWN ? wanted.count === pick.count : isSamePick(wanted, pick);
}

function movesWith(picks) {
if (picks.length === 0) return moves;
const candidates = game?.data.nim ? game.moves(position, picks[0]) : moves;
return candidates.filter((move) =>
picks.every((wanted) => fits(wanted, pickIn(move.picks, wanted.slot))) && (move.picks[0].slot === picks[0].slot || !carries(move)));
}

const slotsOf = (some) => new Set(some.flatMap(({ picks }) => picks.map(({ slot }) => slot)));
const starts = slotsOf(moves.map((move) => (carries(move) ? { ...move, picks: move.picks.slice(0, 1) } : move)));

function destinations() {
const reached = slotsOf(moves.filter(({ picks }) => picks.length === 1 && isDirect(picks)));
const empty = [...places.values()].filter((place) => !place.piece).map(({ slot }) => slot);
return new Set(empty.every((slot) => reached.has(slot)) ? [] : empty.filter((slot) => reached.has(slot)));
}

return {
moves,
unseen: [...new Map(legal.filter((move) => !isDrawn(move)).map((move) => [`${move.target} ${move.words}`, move])).values()],
starts,
isDirect,

picksAt(slot) {
const picks = moves.flatMap((move) => pickIn(move.picks, slot) ?? []);
const distinct = new Map(picks.map((pick) => [`${pick.start}+${pick.count}`, pick]));
return [...distinct.values()].sort((a, b) => ascending(a.count, b.count) || ascending(b.start, a.start));
},

toggled(chosen, pick) {
const others = chosen.filter((other) => other.slot !== pick.slot);
if (isSamePick(pick, pickIn(chosen, pick.slot))) return movesWith(others).length > 0 ? others : [];
return movesWith([...others, pick]).length > 0 ? [...others, pick] : [pick];
},

typed(chosen, pick) {
const others = chosen.filter((other) => other.slot !== pick.slot);
if (pick.count === 0n) return others;
return movesWith(others).some((move) => pickIn(move.picks, pick.slot)) ? [...others, pick] : [pick];
},

read(chosen) {
if (chosen.length === 0) return { offered: [], next: destinations() };
const possible = movesWith(chosen);
const exact = possible.filter((move) => move.picks.length === chosen.length);
const isImpossible = possible.length === 0;
if (!isDirect(chosen)) {
const offered = exact.length === 0 && possible.length <= MOST_OFFERS ? possible : exact;
const isUnfinished = offered.length === 0 && game?.data.numeric === false;
return { offered, isImpossible, next: isUnfinished ? slotsOf(possible) : undefined };
}
const made = possible.length === 1 ? exact[0] : undefined;
return { made, offered: exact, next: slotsOf(possible), isCarrying: possible.every(carries) };
},
};
}
/* global WORDS, ascending, chunks */

const GROUPED_NUMBER = /(?<![\d,])[1-9]\d{0,2}(,\d{3})+(?!,?\d)/g;
const BRACKETED = /\[[^[\]]*\]/g;

const tidy = (text) =>
text.normalize("NFKC").replace(/−/g, "-").replace(/、/g, ",").replace(/[({]/g, "[").replace(/[)}]/g, "]").trim();

const ungrouped = (text) => text.replace(GROUPED_NUMBER, (number) => number.replaceAll(",", ""));

function readInteger(text) {
const digits = ungrouped(tidy(text)).replace(/^\[\s*|\s*\]$/g, "");
return /^[+-]?\d+$/.test(digits) ? BigInt(digits) : undefined;
}

function readNumbers(text) {
const plain = tidy(text).replace(/[[\]]/g, " ").trim();
if (text.trim() === "" || /[^\d,\s]/.test(plain)) return [];
const readings = /\s/.test(plain) ? [ungrouped(plain), plain] : [plain, ungrouped(plain)];
const possible = readings.filter((reading) => !/,0\d\d/.test(reading));
return possible.map((reading) => (reading.match(/\d+/g) ?? []).map(BigInt));
}

const countParts = (form) => ("parts" in form ? form.parts.reduce((count, part) => count + countParts(part), 0) : 1);

function boardIn(lists, form) {
if (form && "parts" in form) return form.parts.map((part) => `[${boardIn(lists, part)}]`).join();
const kept = (lists.shift() ?? []).filter((number) => number > 0n || !form?.dropsZeros);
return (form?.sorted ? kept.sort(ascending) : kept).join();
}

function readPositions(text, form) {
const plain = text.replaceAll(WORDS.nothing, "()");
if (!form || !("parts" in form)) return readNumbers(plain).map((numbers) => boardIn([numbers], form));
const parts = (tidy(plain).match(BRACKETED) ?? []).map(readNumbers);
const isSound = parts.length === countParts(form) && parts.every((readings) => readings.length > 0);
if (!isSound || /[^[\]+,\s]/.test(tidy(plain).replace(BRACKETED, ""))) return [];
return [0, 1].map((rank) => boardIn(parts.map((readings) => readings[rank] ?? readings[0]), form));
}

function splitPositions(text, form, examples) {
const areBare = !(form && ("parts" in form || form.dropsZeros)) && !examples.some((each) => each.includes(","));
const bracketed = chunks(tidy(text).match(BRACKETED) ?? [], form ? countParts(form) : 1).map((parts) => parts.join());
const texts = areBare ? readNumbers(text)[0]?.map(String) : bracketed;
return texts?.length ? texts : [text];
}

function listTokens(text) {
const spelled = tidy(text).toLowerCase().replace(/\b(first|second) player\b/g, "$1");
const tokens = spelled.match(/[[\]]|[^\s,"'[\]]+/g) ?? [];
return tokens.map((token) => ["first", "second", "draw", "true", "false"].find((name) => WORDS[name] === token) ?? token);
}
function takesConsonantForm(text, form) {
const spoken = text.replace(/[^\p{L}\p{N}]+$/u, "");
const last = spoken.slice(-1);
const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - 0xac00) % 28 : 0;
if (final === 8 || /[178lr]/i.test(last)) return !form.startsWith("으로");
if (last === "0") return !/[1-9]0{12,15}$/.test(spoken.replaceAll(",", ""));
return final > 0 || /[36mn]/i.test(last);
}

function fill(entry, facts) {
return entry.replace(/\{(\w+)(?::([^/}]*)\/([^}]*))?\}/g, (_, name, first, second) => {
const fact = String(facts[name]);
if (first === undefined) return fact;
if (/[가-힣]/.test(first)) return fact + (takesConsonantForm(fact, first) ? first : second);
return `${fact} ${fact === "1" ? first : second}`;
});
}
/* global WORDS, countLarge, fill, indexes, make, nimSum, numbersOf */

const MOST_BITS = 10000;

function binaryTable(heaps, values) {
const rows = values ?? heaps;
const width = rows.reduce((any, row) => any | row, 0n).toString(2).length;
if (width * rows.length > MOST_BITS) return make("p", {}, WORDS.table_too_large);
const columns = indexes(width).reverse().map(BigInt);
const sum = nimSum(rows);
const bits = (value, mark) =>
columns.map((column) => ((value >> column) & 1n ? make("td", mark, "1") : make("td", {}, "0")));
const heading = (...children) => make("th", { scope: "col" }, ...children);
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

function nimAccount(game, position) {
const heaps = numbersOf(position);
const player = game.outcome(position) === "win" ? WORDS.first : WORDS.second;
if (!game.data.misere || countLarge(heaps) > 0) return fill(WORDS.sum_decides, { sum: nimSum(heaps), player });
return fill(WORDS.ones_decide, { count: heaps.filter(Boolean).length, player });
}

function strategyOf(game, position, outcome) {
const { heapValues, data } = game;
const standing = make("p", "standing", { win: WORDS.mover_wins, loss: WORDS.mover_loses, draw: WORDS.mover_draws }[outcome]);
if ((data.nim || heapValues) && data.numeric && !("parts" in data.form)) {
const heaps = numbersOf(position);
if (!data.nim) return [binaryTable(heaps, heaps.map((heap) => BigInt(heapValues?.[`${heap}`] ?? 0))), standing];
return [(!data.misere || countLarge(heaps) > 0) && binaryTable(heaps), standing];
}
const value = game.value?.(position);
return [value !== undefined && make("p", {}, `${data.misere ? WORDS.misere_value : WORDS.nim_value} ${value}`), standing];
}
/* global all, conceal, make, stageHints, startCalculator, startDrill, startNavigation, startOverview, startPlay */
/* global startPuzzle, startReplay, startSearch, startStrategy */

function replaceStatic(block, isReplaced = true) {
all(block, ":scope > .picture, :scope > .without-script").forEach((part) => conceal(part, isReplaced));
}

const starters = { play: startPlay, puzzle: startPuzzle, drill: startDrill, calculator: startCalculator, strategy: startStrategy };

for (const [kind, start] of Object.entries(starters)) {
for (const script of all(document, `.block.${kind} > script[type="application/json"]`)) {
const block = /** @type {HTMLElement} */ (script.parentElement);
const area = make("div", "live");
(block.querySelector(":scope > details") ?? script).before(area);
start(block, area, JSON.parse(script.textContent ?? ""));
}
}
all(document, ".block.puzzle").forEach(stageHints);
all(document, "ol.steps").forEach(startReplay);
startOverview();
startSearch();
startNavigation();
})();
