//! Figures of games played on cells, a blackboard, a number line or a chocolate bar.

use super::{Canvas, PITCH, RADIUS, State, Subject, on_circle, text_width};
use crate::words::phrase;

const CELL: i64 = 34;
/// Room for the names of rows, on the left, and of columns, above.
const MARGINS: (i64, i64) = (38, 22);

/// Returns whether there was a stone to draw, present or just taken.
fn cell(subject: &Subject, slot: usize, (x, y): (i64, i64), canvas: &mut Canvas) -> bool {
    let is_drawn = subject.position[slot].max(subject.earlier(slot)) > 0;
    if is_drawn {
        canvas.stone(x, y, RADIUS, subject.state(slot, 0));
    }
    is_drawn
}

/// Names rows and columns as the move words do.
fn name_lines(subject: &Subject, rows: usize, columns: usize, canvas: &mut Canvas) {
    let middle = |line: usize| line as i64 * CELL + CELL / 2;
    for row in 0..rows {
        let name = subject.lang.say(&phrase!(FigureRow, number = row + 1));
        canvas.text("label", MARGINS.0 / 2 - 2, MARGINS.1 + middle(row), name);
    }
    for column in 0..columns {
        let name = subject.lang.say(&phrase!(FigureColumn, number = column + 1));
        canvas.text("label", MARGINS.0 + middle(column), MARGINS.1 / 2 - 2, name);
    }
}

/// Numbered cells in a line that wraps.
pub fn strip(subject: &Subject, canvas: &mut Canvas) {
    const LINE: usize = 12;
    let side = if subject.position.len() > 8 { 28 } else { CELL };
    for slot in 0..subject.position.len() {
        let (left, top) = (1 + (slot % LINE) as i64 * side, 1 + (slot / LINE) as i64 * (side + 26));
        canvas.rounded("square", [left, top, side, side], 0);
        cell(subject, slot, (left + side / 2, top + side / 2), canvas);
        canvas.text("label", left + side / 2, top + side + 11, slot + 1);
    }
}

pub fn grid(subject: &Subject, columns: usize, canvas: &mut Canvas) {
    let count = subject.position.len();
    name_lines(subject, count.div_ceil(columns), columns.min(count), canvas);
    for slot in 0..count {
        let (left, top) = (MARGINS.0 + (slot % columns) as i64 * CELL, MARGINS.1 + (slot / columns) as i64 * CELL);
        canvas.rounded("square", [left, top, CELL, CELL], 0);
        cell(subject, slot, (left + CELL / 2, top + CELL / 2), canvas);
    }
}

pub fn ring(subject: &Subject, canvas: &mut Canvas) {
    let count = subject.position.len();
    let radius = (count as i64 * (PITCH + 6) / 6).max(44);
    let centre = radius + 38;
    canvas.circle("track", centre, centre, radius);
    for slot in 0..count {
        let (x, y) = on_circle(centre, radius, slot, count);
        if !cell(subject, slot, (x, y), canvas) {
            canvas.circle("empty", x, y, RADIUS / 2);
        }
        let (x, y) = on_circle(centre, radius + 26, slot, count);
        canvas.text("label", x, y, slot + 1);
    }
    canvas.reach(2 * centre, 2 * centre);
}

pub fn blackboard(subject: &Subject, canvas: &mut Canvas) {
    const WIDEST: i64 = 8 * CELL;
    let pitch = subject.position.iter().map(|number| text_width(&number.to_string()) + 16).fold(CELL, i64::max);
    let lines = subject.position.len().div_ceil((WIDEST / pitch).max(1) as usize);
    let (columns, lines) = (subject.position.len().div_ceil(lines) as i64, lines as i64);
    canvas.rectangle("blackboard", [3, 3, columns * pitch + 20, lines * CELL + 20]);
    canvas.reach(canvas.width + 3, canvas.height + 3);
    for (slot, number) in subject.position.iter().enumerate() {
        let is_new = subject.is_new(slot) || subject.earlier(slot) != *number;
        let (column, line) = (slot as i64 % columns, slot as i64 / columns);
        canvas.text(
            if is_new { "chalk new" } else { "chalk" },
            13 + column * pitch + pitch / 2,
            13 + line * CELL + CELL / 2,
            number,
        );
    }
}

/// `None` for a bar too large to draw.
pub fn chocolate(subject: &Subject, canvas: &mut Canvas) -> Option<()> {
    let rows = (0..subject.position.len()).map(|row| subject.position[row].max(subject.earlier(row)));
    let lengths: Vec<u64> = rows.take_while(|&length| length > 0).collect();
    let longest = lengths.iter().copied().max().filter(|&longest| longest <= 30)?;
    name_lines(subject, lengths.len(), longest as usize, canvas);
    for (row, &length) in lengths.iter().enumerate() {
        for column in 0..length {
            let (left, top) = (MARGINS.0 + column as i64 * CELL, MARGINS.1 + row as i64 * CELL);
            let class = if (row, column) == (0, 0) { " corner" } else { subject.state(row, column).class() };
            canvas.rectangle(&format!("chocolate{class}"), [left + 1, top + 1, CELL - 2, CELL - 2]);
        }
    }
    canvas.text("poison", MARGINS.0 + CELL / 2, MARGINS.1 + CELL / 2 + 1, "×");
    Some(())
}

/// The numbers to be called; of a long line, only those near the last one called, and the end.
pub fn number_line(subject: &Subject, end: u64, canvas: &mut Canvas) {
    const WHOLE: u64 = 60;
    let (called, earlier) = (subject.position[0], subject.earlier(0));
    let near = if end <= WHOLE { 1..=end } else { called.saturating_sub(3).max(1)..=end.min(called + 10) };
    let mut numbers: Vec<Option<u64>> = near.clone().map(Some).collect();
    if *near.start() > 1 {
        numbers.insert(0, None);
    }
    if *near.end() < end {
        numbers.extend((near.end() + 1 < end).then_some(None).into_iter().chain([Some(end)]));
    }
    let pitch = text_width(&end.to_string()).max(18) + 12;
    let columns = (300 / pitch).max(1);
    for (index, number) in (0..).zip(numbers) {
        let (left, top) = (1 + index % columns * pitch, 1 + index / columns * CELL);
        let (x, y) = (left + pitch / 2 - 1, top + CELL / 2 - 1);
        let Some(number) = number else {
            canvas.text("label", x, y, "…");
            continue;
        };
        let state = if number > earlier && number <= called { State::New } else { State::Kept };
        let class = format!(
            "{}{}{}",
            if number <= called { "called" } else { "cell" },
            state.class(),
            if number == end { " goal" } else { "" }
        );
        canvas.rectangle(&class, [left, top, pitch - 3, CELL - 3]);
        canvas.text(if number <= called { "height" } else { "count" }, x, y, number);
    }
}
