//! Cells in rows and columns: squares, or hexagons in a rhombus.

use super::{around, around_cell, around_label, fitted, half_width};
use crate::engine::presentation::{CELL, Line, Look, Mark, Panel, Place, Point, Tile};
use crate::words::{Phrase, phrase};

/// Of a hexagon that is one cell wide: from its centre to a corner, and from one row to the next.
const CORNER: i64 = 58;
const HEXAGON_ROW: i64 = 87;

pub struct Grid {
    /// The last row may be short.
    pub cells: usize,
    pub columns: usize,
    pub row_labels: Option<Vec<Label>>,
    pub column_labels: Option<Vec<Label>>,
}

/// What a place, a row or a column is called. A number takes the word for its kind.
#[derive(Clone)]
pub enum Label {
    Number(i64),
    Text(String),
}

impl Label {
    fn of(labels: &Option<Vec<Self>>, index: usize) -> Self {
        labels.as_ref().map_or(Self::Number(index as i64 + 1), |labels| labels[index].clone())
    }

    pub fn printed(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    pub fn said(self, of_number: impl FnOnce(i64) -> Phrase) -> Phrase {
        match self {
            Self::Number(number) => of_number(number),
            Self::Text(text) => phrase!(Verbatim, text),
        }
    }

    fn is_letter(&self) -> bool {
        matches!(self, Self::Text(text) if text.len() == 1 && text.starts_with(char::is_alphabetic))
    }

    fn half_width(&self) -> i64 {
        match self {
            Self::Number(number) => half_width(&format!("{number}행")),
            Self::Text(text) => half_width(text),
        }
    }
}

impl Grid {
    pub fn numbered(cells: usize, columns: usize) -> Self {
        Self { cells, columns, row_labels: None, column_labels: None }
    }

    pub fn squares(&self) -> Panel {
        self.panel(Tile::Square, |row, column| [column * CELL, row * CELL], Vec::new(), CELL / 2)
    }

    /// `borders` colours the top and bottom, and then the left and right.
    pub fn hexagons(&self, borders: Option<[Look; 2]>) -> Panel {
        let centre = |row: i64, column: i64| [column * CELL + row * CELL / 2, row * HEXAGON_ROW];
        let (rows, columns) = (self.rows() as i64, self.columns as i64);
        // Clockwise from the top.
        let corner = |[x, y]: Point, index: usize| {
            let (across, down) = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)][index % 6];
            [x + across * CELL / 2, y + down * CORNER / 2]
        };
        let mut marks = Vec::new();
        let mut side = |look: Look, cell: Point, first: usize| {
            let ends = [corner(cell, first), corner(cell, first + 1)];
            let via = [0, 1].map(|axis| (ends[0][axis] + ends[1][axis]) / 2);
            marks.push(Mark::Line { kind: Line::Border(look), ends, via });
        };
        if let Some([down, across]) = borders {
            for column in 0..columns {
                [5, 0].into_iter().for_each(|first| side(down, centre(0, column), first));
                [2, 3].into_iter().for_each(|first| side(down, centre(rows - 1, column), first));
            }
            for row in 0..rows {
                side(across, centre(row, 0), 4);
                side(across, centre(row, columns - 1), 1);
                if row > 0 {
                    side(across, centre(row - 1, 0), 3);
                    side(across, centre(row, columns - 1), 0);
                }
            }
        }
        self.panel(Tile::Hexagon, centre, marks, CORNER + 8)
    }

    fn rows(&self) -> usize {
        self.cells.div_ceil(self.columns)
    }

    /// `reach` is how far a tile, with any border, stands out from its centre.
    fn panel(&self, tile: Tile, centre: impl Fn(i64, i64) -> Point, mut marks: Vec<Mark>, reach: i64) -> Panel {
        let mut bounds = around_cell([0, 0]).to_vec();
        // Where a cell is called b2, its row is not called 2행.
        let is_lettered = [&self.row_labels, &self.column_labels].into_iter().flatten().flatten().any(Label::is_letter);
        let label = |labels, index| match Label::of(labels, index) {
            label if is_lettered => Label::Text(label.printed()),
            label => label,
        };
        for row in 0..self.rows() {
            let (label, [x, y]) = (label(&self.row_labels, row), centre(row as i64, 0));
            let at = [x - reach - 18 - label.half_width(), y];
            bounds.extend(around_label(at, label.half_width()));
            marks.push(Mark::Text { at, text: label.said(|number| phrase!(FigureRow, number)) });
        }
        for column in 0..self.columns.min(self.cells) {
            let (label, [x, y]) = (label(&self.column_labels, column), centre(0, column as i64));
            let at = [x, y - reach - 36];
            bounds.extend(around_label(at, label.half_width()));
            marks.push(Mark::Text { at, text: label.said(|number| phrase!(FigureColumn, number)) });
        }
        let place = |cell: usize| {
            let (row, column) = (cell / self.columns, cell % self.columns);
            Place {
                tile: Some(tile),
                at: centre(row as i64, column as i64),
                ..Place::new(cell, self.name(row, column))
            }
        };
        let places: Vec<_> = (0..self.cells).map(place).collect();
        bounds.extend(places.iter().flat_map(|place| around(place.at, [reach; 2])));
        fitted(places, marks, &bounds)
    }

    fn name(&self, row: usize, column: usize) -> Phrase {
        match (Label::of(&self.row_labels, row), Label::of(&self.column_labels, column)) {
            // As on a chessboard.
            (Label::Number(number), letter) | (letter, Label::Number(number)) if letter.is_letter() => {
                phrase!(Verbatim, text = format!("{}{number}", letter.printed()))
            }
            (row, column) => phrase!(
                PlaceInGrid,
                row = row.said(|number| phrase!(PlaceRow, number)),
                column = column.said(|number| phrase!(PlaceColumn, number)),
            ),
        }
    }
}
