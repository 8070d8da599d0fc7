//! Draws a row of a table along a number line, or on a board.

use super::table::{CellView, cell, label};
use crate::engine::Outcome;
use crate::formula::Value;
use crate::site::escaped;
use crate::verify::blocks::plot::{Axis, Plot};
use crate::verify::blocks::table::{Cell, Row, Table};
use crate::words::{Lang, Phrase, phrase};
use serde::Serialize;
use std::fmt::Write;

/// The width of a lesson's text, on a 360 px phone and on a wide screen.
const WIDTHS: [usize; 2] = [326, 670];
/// Of the highest bar on a line.
const TALLEST: i128 = 48;

#[derive(Serialize)]
pub struct PlotView {
    caption: String,
    /// For a reader who cannot see it.
    label: String,
    /// Each symbol that it uses, with its meaning.
    key: Vec<(Symbol, String)>,
    has_mistakes: bool,
    line: Option<LineView>,
    board: Option<String>,
}

#[derive(Serialize)]
struct LineView {
    variable: String,
    /// How many numbers stand side by side, on a phone and on a wide screen.
    columns: [usize; 2],
    ticks: Vec<Tick>,
}

#[derive(Serialize)]
struct Tick {
    number: i64,
    /// `None` where there is no such case.
    cell: Option<CellView>,
    /// Stands for the cell's text.
    symbol: Option<Symbol>,
    /// The height of its bar, where the values are numbers.
    bar: Option<i128>,
}

/// They differ in shape, so as to be told apart without colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Symbol {
    Disc,
    Diamond,
    Dot,
}

pub fn view(table: &Table, plot: &Plot, row: &Row, lang: Lang) -> PlotView {
    let caption = label(table, row, lang);
    let mut key: Vec<_> = row.cells.iter().filter_map(|cell| symbol(row, cell)).collect();
    key.sort_by_key(|(symbol, meaning)| (*symbol, lang.say(meaning)));
    key.dedup();
    let (line, board, label) = match &plot.axes[..] {
        [down, across] => {
            let label = lang.say(&phrase!(PlotBoardLabel, caption = caption.as_str()));
            (None, Some(board(table, plot, [down, across], row, (&label, lang))), label)
        }
        _ => (Some(line(table, plot, row, lang)), None, lang.say(&phrase!(PlotLineLabel, caption = caption.as_str()))),
    };
    let key = key.into_iter().map(|(symbol, meaning)| (symbol, lang.say(&meaning))).collect();
    PlotView { caption, label, key, has_mistakes: row.cells.iter().any(|cell| cell.mistaken.is_some()), line, board }
}

fn symbol(row: &Row, cell: &Cell) -> Option<(Symbol, Phrase)> {
    let is_of_position = row.formula.starts_with("winner(");
    Some(match cell.value {
        Value::Outcome(Outcome::Second) if is_of_position => (Symbol::Disc, phrase!(PlotLosing)),
        Value::Outcome(Outcome::First) if is_of_position => (Symbol::Dot, phrase!(PlotWinning)),
        Value::Outcome(Outcome::Second) => (Symbol::Disc, phrase!(PlayerSecond)),
        Value::Outcome(Outcome::First) => (Symbol::Dot, phrase!(PlayerFirst)),
        Value::Outcome(Outcome::Draw) => (Symbol::Diamond, phrase!(OutcomeDraw)),
        Value::Boolean(true) => (Symbol::Disc, phrase!(ValueTrue)),
        Value::Boolean(false) => (Symbol::Dot, phrase!(ValueFalse)),
        _ => return None,
    })
}

/// In the width of a digit.
fn widest(texts: impl Iterator<Item = String>) -> usize {
    texts.map(|text| unicode_width::UnicodeWidthStr::width(text.as_str())).max().unwrap_or(0)
}

fn widest_value(row: &Row, lang: Lang) -> usize {
    widest(row.cells.iter().filter(|value| symbol(row, value).is_none()).map(|value| cell(row, value, lang).text))
}

fn widest_number(axis: &Axis) -> usize {
    widest(axis.numbers.iter().map(i64::to_string))
}

fn line(table: &Table, plot: &Plot, row: &Row, lang: Lang) -> LineView {
    let height =
        |cell: &Cell| if let Value::Integer(number @ 0..) = cell.value { Some(i128::from(number)) } else { None };
    let highest = row.cells.iter().try_fold(0, |highest, cell| Some(height(cell)?.max(highest)));
    let tick = |(&number, case): (&i64, &Option<usize>)| {
        let value = case.map(|case| &row.cells[case]);
        Tick {
            number,
            cell: value.map(|value| cell(row, value, lang)),
            symbol: value.and_then(|value| symbol(row, value)).map(|(symbol, _)| symbol),
            // No step is higher than a sixth of the tallest, so that 0 and 1 do not look far apart.
            bar: value.and_then(height).zip(highest).map(|(height, highest)| height * TALLEST / highest.max(6)),
        }
    };
    // The lines of all rows break alike, and so can be compared.
    let widest = table.rows.iter().map(|row| widest_value(row, lang)).fold(widest_number(&plot.axes[0]), usize::max);
    let (pitch, count) = ((8 * widest + 4).max(20), plot.cases.len());
    let columns = WIDTHS.map(|width| count.div_ceil(count.div_ceil((width / pitch).max(1))));
    let ticks = plot.axes[0].numbers.iter().zip(&plot.cases).map(tick).collect();
    LineView { variable: table.variables[0].clone(), columns, ticks }
}

/// The first variable runs down and the second across, as in the table.
fn board(table: &Table, plot: &Plot, [down, across]: [&Axis; 2], row: &Row, (label, lang): (&str, Lang)) -> String {
    let (columns, letters) = (across.numbers.len(), widest_value(row, lang));
    let (left, top) = (7 * widest_number(down) + 22, 36);
    // A board that must shrink to fit a phone would shrink its labels too, so it is drawn small from the start.
    let least = if letters == 0 { 7 } else { (6 * letters + 2).max(12) };
    let side = (WIDTHS[0].saturating_sub(left + 4) / columns).min(30).max(least);
    let [width, height] = [left + side * columns + 4, top + side * down.numbers.len() + 4];
    let (right, bottom) = (width - 4, height - 4);
    let mut svg = format!(
        "<svg class=\"plot-board\" viewBox=\"0 0 {width} {height}\" style=\"--width:{width}px;--growth:{}\" role=\"img\" \
         aria-label=\"{}\"><rect class=\"plot-ground\" x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"{}\"/>",
        if side < 24 { 1.45 } else { 1.0 },
        escaped(label),
        right - left,
        bottom - top,
    );
    let mut marks = String::new();
    for (at, case) in plot.cases.iter().enumerate() {
        let Some(value) = case.map(|case| &row.cells[case]) else { continue };
        let (view, [x, y]) = (cell(row, value, lang), [left + at % columns * side, top + at / columns * side]);
        let symbol = symbol(row, value).map(|(symbol, _)| symbol);
        let fill = if view.stands_out || symbol == Some(Symbol::Disc) { "plot-stands-out" } else { "plot-cell" };
        let square = format!("x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\"");
        _ = write!(svg, "<rect class=\"{fill}\" {square}/>");
        marks += &mark(symbol, &view, [x, y].map(|corner| corner as f64 + side as f64 / 2.0), side, letters);
        if view.mistaken.is_some() {
            _ = write!(marks, "<rect class=\"plot-mistaken\" {square}/>");
        }
    }
    svg += &marks;
    for (at, number) in labelled(across, (6 * widest_number(across) + 5).div_ceil(side)) {
        _ = write!(
            svg,
            "<text class=\"plot-number\" x=\"{}\" y=\"{}\">{number}</text>",
            left + at * side + side / 2,
            top - 5
        );
    }
    for (at, number) in labelled(down, 17usize.div_ceil(side)) {
        let y = top + at * side + side / 2 + 4;
        _ = write!(svg, "<text class=\"plot-number plot-row\" x=\"{}\" y=\"{y}\">{number}</text>", left - 4);
    }
    let [rows_name, columns_name] = [0, 1].map(|axis| escaped(&table.variables[axis]));
    let turn = if table.variables[0].chars().count() > 1 { " rotate(-90)" } else { "" };
    _ = write!(
        svg,
        "<text class=\"plot-variable\" x=\"{}\" y=\"13\">{columns_name}</text>\
         <text class=\"plot-variable\" y=\"4\" transform=\"translate(8 {}){turn}\">{rows_name}</text></svg>",
        (left + right) / 2,
        (top + bottom) / 2,
    );
    svg
}

/// The numbers of an axis that are written by it, at least so many cells apart. They are round ones where they can be.
fn labelled(axis: &Axis, apart: usize) -> impl Iterator<Item = (usize, i64)> {
    let every = [1, 2, 5, 10].into_iter().find(|&every| every >= apart).unwrap_or(apart);
    let first = axis.numbers.iter().take(every).position(|number| number % every as i64 == 0).unwrap_or(0);
    axis.numbers.iter().copied().enumerate().skip(first).step_by(every)
}

fn mark(symbol: Option<Symbol>, cell: &CellView, [x, y]: [f64; 2], side: usize, letters: usize) -> String {
    let tenths = |share: f64| (share * side as f64).round() / 10.0;
    match symbol {
        Some(Symbol::Disc) => format!("<circle class=\"plot-disc\" cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>", tenths(3.4)),
        Some(Symbol::Dot) => format!("<circle class=\"plot-dot\" cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>", tenths(0.8)),
        Some(Symbol::Diamond) => {
            format!("<path class=\"plot-diamond\" d=\"M{x},{y}m0,-{0}l{0},{0}l-{0},{0}l-{0},-{0}z\"/>", tenths(3.2))
        }
        None => {
            let font = (side * 2 / 3).min((side - 2) * 8 / (5 * letters.max(1))).clamp(9, 14);
            let weight = if cell.stands_out { " font-weight=\"700\"" } else { "" };
            let (y, text) = (y + (font * 3 / 8) as f64, escaped(&cell.text));
            format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\"{weight}>{text}</text>")
        }
    }
}
