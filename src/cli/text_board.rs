//! Draws a position and its binary table for a terminal.

use crate::engine::Shape;
use crate::verify::explain::Working;
use crate::words::{Lang, phrase};

/// Stones in a row that are drawn.
const DRAWN: u64 = 30;

fn row(mark: &str, count: u64) -> String {
    mark.repeat(count.min(DRAWN) as usize) + if count > DRAWN { "… " } else { "" }
}

fn cells(cells: &[u64]) -> String {
    cells.iter().map(|&cell| if cell == 0 { "· " } else { "● " }).collect()
}

pub fn draw(shape: Shape, position: &[u64], lang: Lang) -> String {
    let heap = |label: String, size: u64| format!("{label:>3} | {}({size})", row("● ", size));
    let heaps = |sizes: &[u64], first: usize| {
        (first..).zip(sizes).map(|(number, &size)| heap(number.to_string(), size)).collect::<Vec<_>>()
    };
    let lines = match (shape, position) {
        (_, []) => vec![lang.position(position)],
        (Shape::Heaps, _) => heaps(position, 1),
        (Shape::Stacks, _) => [heaps(position, 1), vec![lang.say(&phrase!(SolveCircle))]].concat(),
        (Shape::Stairs, _) => heaps(position, 0).into_iter().rev().collect(),
        (Shape::Building, [pool, rest @ ..]) => {
            [vec![format!("{}: {pool}", lang.say(&phrase!(FigurePool)))], heaps(rest, 1)].concat()
        }
        (Shape::Limited, &[size, count]) => {
            vec![format!("{}({size})", row("● ", size)), lang.say(&phrase!(FigureLimit, count))]
        }
        (Shape::Chocolate, [first, rest @ ..]) => {
            let corner = format!("× {}", row("■ ", first.saturating_sub(1)));
            [corner].into_iter().chain(rest.iter().map(|&length| row("■ ", length))).collect()
        }
        (Shape::Cells, _) => vec![cells(position)],
        (Shape::Ring, _) => vec![cells(position), lang.say(&phrase!(SolveCircle))],
        (Shape::Grid { columns }, _) => position.chunks(columns).map(cells).collect(),
        (Shape::Line { end }, &[called]) => vec![lang.say(&phrase!(SolveCalled, called, end))],
        _ => vec![format!("[ {} ]", lang.position(position))],
    };
    lines.iter().map(|line| format!("  {}", line.trim_end())).collect::<Vec<_>>().join("\n")
}

pub fn working(working: &Working, lang: Lang) -> String {
    let (sum, bits) = (working.sum(), working.width);
    let digits = working
        .rows
        .iter()
        .map(|(heap, _)| heap)
        .chain([&sum])
        .map(|number| number.to_string().len())
        .max()
        .unwrap_or(1);
    let line = |heap: String, value: u64| match working.of_nim_values {
        true => format!("  {heap:>digits$}  {value:>digits$} = {value:0bits$b}"),
        false => format!("  {value:>digits$} = {value:0bits$b}"),
    };
    let mut lines = vec![lang.say(&if working.of_nim_values { phrase!(SolveNimValues) } else { phrase!(SolveBinary) })];
    lines.extend(working.rows.iter().map(|&(heap, value)| line(heap.to_string(), value)));
    let total = line(String::new(), sum);
    lines
        .extend([format!("  {}", "-".repeat(total.len() - 2)), format!("{total}  {}", lang.say(&phrase!(PageNimSum)))]);
    lines.join("\n")
}
