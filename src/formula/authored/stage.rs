//! A `[scene]` at one position: a board, and the number that each of its places holds.

use super::pieces::{Pieces, look};
use super::presenting::{items, squarest, text};
use super::{Inquiry, network};
use crate::engine::presentation::plane::{Grid, Label};
use crate::engine::presentation::{Layout, MOST_PLACES, Panel, Place, Tile};
use crate::engine::{Error, Result};
use crate::formula::{Board, Moves, Role, Staging, Value};
use crate::words::{Phrase, phrase};
use std::sync::{Arc, OnceLock};

pub struct Stage<'a> {
    pub staging: &'a Staging,
    pub filling: Filling,
    pub set: Arc<Set>,
}

/// The pieces, and the board before any is put on it.
pub struct Set {
    pub pieces: Pieces,
    pub board: Panel,
    /// The names of its places, for `say` and `touch`.
    pub names: OnceLock<Value>,
}

/// The keys on which a set depends, and those that give the size of its board.
const SET: [Role; 10] = [
    Role::Pieces,
    Role::PieceNames,
    Role::Names,
    Role::RowLabels,
    Role::ColumnLabels,
    Role::Borders,
    Role::Points,
    Role::Lines,
    Role::Labels,
    Role::Ground,
];
const SIZE: [Role; 5] = [Role::Rows, Role::Columns, Role::Length, Role::Points, Role::Lines];

/// As far as the scene states it.
#[derive(Clone)]
struct Size {
    rows: Option<usize>,
    columns: Option<usize>,
    places: Option<usize>,
}

/// All that a move may change.
pub struct Filling {
    /// One for each place.
    pub numbers: Vec<u64>,
    /// Of a grid.
    pub columns: Option<usize>,
}

pub fn within_limit(places: usize) -> Result<usize> {
    if places <= MOST_PLACES { Ok(places) } else { Err(Error::limit(phrase!(LimitPlaces, limit = MOST_PLACES))) }
}

/// A place by its index, or on a grid as `[row, column]`.
pub fn place_at(value: &Value, places: usize, columns: Option<usize>) -> Result<usize> {
    let below = |value: &Value, end: usize| Ok(usize::try_from(value.integer()?).ok().filter(|&index| index < end));
    let index = match (value, columns) {
        (Value::List(pair), Some(columns)) if pair.len() == 2 => {
            let (row, column) = (below(&pair.item(0), places)?, below(&pair.item(1), columns)?);
            row.zip(column).map(|(row, column)| row * columns + column).filter(|&index| index < places)
        }
        _ => below(value, places)?,
    };
    let place = || crate::words::clipped(value);
    index
        .ok_or_else(|| match (value, columns) {
            (Value::List(_), Some(columns)) => {
                phrase!(SceneNoSuchCell, place = place(), rows = places / columns, columns)
            }
            _ => phrase!(SceneNoSuchPlace, place = place(), places),
        })
        .map_err(Error::invalid)
}

impl<'a> Stage<'a> {
    pub(super) fn of(inquiry: Inquiry, staging: &'a Staging) -> Result<Self> {
        let filling = Filling::of(inquiry, staging)?;
        inquiry.budget.charge(8 * filling.numbers.len() as u64)?;
        let set = inquiry.unless_kept(&SET, [filling.numbers.len(), filling.columns.unwrap_or(0)], || {
            let (pieces, mut board) = (Pieces::of(inquiry, staging)?, empty_board(inquiry, staging, &filling)?);
            board.frame.is_sorted = staging.board == Board::Cards && inquiry.game.traits().style != Moves::Ordered;
            Ok(Arc::new(Set { pieces, board, names: OnceLock::new() }))
        })?;
        match filling.numbers.iter().find(|&&number| staging.span.is_some() && set.pieces.lacks(number)) {
            Some(&number) => Err(fault(inquiry, staging, &[Role::Pieces], phrase!(SceneNoPiece, number))),
            None => Ok(Self { staging, filling, set }),
        }
    }

    pub fn panel(&self) -> Panel {
        let mut panel = self.set.board.clone();
        for (place, &number) in panel.places.iter_mut().zip(&self.filling.numbers) {
            place.content = self.set.pieces.content(number);
        }
        panel
    }
}

/// At the first of these keys that the scene has, or else at its `layout`.
fn fault(inquiry: Inquiry, staging: &Staging, roles: &[Role], cause: Phrase) -> Error {
    let has_key = roles.iter().any(|&role| inquiry.game.has(role));
    inquiry.fault(staging.span.as_ref().filter(|_| !has_key).unwrap_or(inquiry.span_of(roles)), cause)
}

impl Size {
    fn of(inquiry: Inquiry, staging: &Staging) -> Result<Self> {
        let size = |role| {
            inquiry.ask(role, |value| match value.natural()? {
                0 => Err(Error::invalid(phrase!(SceneSizeZero))),
                size => within_limit(usize::try_from(size).unwrap_or(usize::MAX)),
            })
        };
        let (rows, columns) = (size(Role::Rows)?, size(Role::Columns)?);
        let places = match staging.board {
            Board::Grid | Board::Hex => {
                rows.zip(columns).map(|(rows, columns)| within_limit(rows * columns)).transpose()?
            }
            Board::Points => inquiry.list(Role::Points, |_| Ok(()))?.map(|points| points.len()),
            Board::Lines => inquiry.list(Role::Lines, |_| Ok(()))?.map(|lines| lines.len()),
            _ => size(Role::Length)?,
        };
        Ok(Self { rows, columns, places })
    }
}

impl Filling {
    pub(super) fn of(inquiry: Inquiry, staging: &Staging) -> Result<Self> {
        let Size { rows, columns, places } = inquiry.unless_kept(&SIZE, [0; 2], || Size::of(inquiry, staging))?;
        // A file with `tokens` always says how many places there are.
        if let Some(places) = places
            && let Some(tokens) = inquiry.list(Role::Tokens, |token| place_at(&token, places, columns))?
        {
            let mut numbers = vec![0; places];
            tokens.into_iter().for_each(|place| numbers[place] += 1);
            return Ok(Self { numbers, columns });
        }
        let numbers = if inquiry.game.has(Role::Cells) { cells(inquiry)? } else { inquiry.shown()? };
        let found = within_limit(numbers.len())?;
        let roles = [Role::Cells, Role::Length, Role::Columns, Role::Rows, Role::Points];
        if let Some(places) = places.filter(|&places| places != found) {
            let roles = if staging.board == Board::Lines { &[Role::Cells, Role::Lines][..] } else { &roles };
            return Err(fault(inquiry, staging, roles, phrase!(ScenePlaceCount, places, found)));
        }
        if !matches!(staging.board, Board::Grid | Board::Hex) {
            return Ok(Self { numbers, columns: None });
        }
        let guessed = rows.map_or(squarest(found), |rows| found.div_ceil(rows).max(1));
        let width = columns.unwrap_or(guessed);
        let is_whole = found.is_multiple_of(width) && (columns.is_some() || found == width * rows.unwrap_or(width));
        if !is_whole && staging.span.is_some() {
            return Err(fault(inquiry, staging, &roles, phrase!(SceneRagged, found)));
        }
        Ok(Self { numbers, columns: Some(width) })
    }
}

/// A board asks for these at the target of each of its moves.
fn cells(inquiry: Inquiry) -> Result<Vec<u64>> {
    if let Some(numbers) = inquiry.run(Role::Cells, |given| given.numbers().to_vec())? {
        return Ok(numbers);
    }
    let read = |value| items(&value, inquiry.budget, |cell| cell.natural());
    let (numbers, _loan) = inquiry.budget.lending(|| inquiry.ask_often(Role::Cells, read))?;
    Ok(numbers.unwrap_or_default())
}

fn empty_board(inquiry: Inquiry, staging: &Staging, filling: &Filling) -> Result<Panel> {
    let places = filling.numbers.len();
    let names = inquiry.labels(Role::Names, places)?;
    let (layout, tile) = match (staging.board, filling.columns) {
        (_, Some(columns)) => return grid(inquiry, staging.board, Grid::numbered(places, columns), names),
        (Board::Points, _) => return network::of_points(inquiry, staging.has_arrows, names),
        (Board::Lines, _) => return network::of_lines(inquiry, names),
        (Board::Ring, _) => (Layout::Ring, None),
        (Board::Strip, _) => (Layout::Row, Some(Tile::Square)),
        _ => (Layout::Row, None),
    };
    let place = |slot: usize| {
        let label = names.as_ref().map_or(Label::Number(slot as i64 + 1), |names| names[slot].clone());
        let is_printed = names.is_some() || staging.board != Board::Cards;
        let printed = is_printed.then(|| phrase!(Verbatim, text = label.printed()));
        let name = label.said(|number| match staging.board {
            Board::Cards => phrase!(PlaceCard, number),
            Board::Coins => phrase!(PlaceCoin, number),
            _ => phrase!(PlaceCell, number),
        });
        Place { label: printed, tile, ..Place::new(slot, name) }
    };
    Ok(Panel::new(layout, (0..places).map(place).collect()))
}

fn grid(inquiry: Inquiry, board: Board, mut grid: Grid, names: Option<Vec<Label>>) -> Result<Panel> {
    grid.row_labels = inquiry.labels(Role::RowLabels, grid.cells.div_ceil(grid.columns))?;
    grid.column_labels = inquiry.labels(Role::ColumnLabels, grid.columns)?;
    let borders = match inquiry.list(Role::Borders, |colour| look(&text(colour)?))?.as_deref() {
        None => None,
        Some(&[down, across]) => Some([down, across]),
        Some(colours) => {
            let cause = phrase!(SceneLabelCount, found = colours.len(), wanted = 2);
            return Err(inquiry.fault(inquiry.span_of(&[Role::Borders]), cause));
        }
    };
    let mut panel = if board == Board::Hex { grid.hexagons(borders) } else { grid.squares() };
    for (place, name) in panel.places.iter_mut().zip(names.into_iter().flatten()) {
        place.name = name.said(|number| phrase!(PlaceCell, number));
    }
    Ok(panel)
}
