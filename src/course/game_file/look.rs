//! The keys of a game's file that say how it looks and speaks.

use super::{Formulas, constant_or_formula};
use crate::diagnostic::{Problem, Problems, Result};
use crate::formula::{Board, Drawing, Moves, Parsed, Role, Staging, Stock, Value};
use crate::lesson::fields::{Datum, Fields};
use crate::words::{Lang, is_hangul, phrase};

const SHAPES: [(&str, Stock); 5] = [
    ("heaps", Stock::Heaps),
    ("cells", Stock::Cells),
    ("ring", Stock::Ring),
    ("grid", Stock::Grid { columns: None }),
    ("numbers", Stock::Numbers),
];

const LAYOUTS: [(&str, Board); 8] = [
    ("grid", Board::Grid),
    ("hex", Board::Hex),
    ("strip", Board::Strip),
    ("ring", Board::Ring),
    ("coins", Board::Coins),
    ("cards", Board::Cards),
    ("points", Board::Points),
    ("lines", Board::Lines),
];

/// The keys of `[scene]` that are formulas, each with the layouts that take it; an empty list means all.
const SCENE_KEYS: [(&str, Role, &[Board]); 14] = {
    use Board::{Grid, Hex, Lines, Points, Ring, Strip};
    [
        ("columns", Role::Columns, &[Grid, Hex]),
        ("rows", Role::Rows, &[Grid, Hex]),
        ("length", Role::Length, &[Strip, Ring]),
        ("points", Role::Points, &[Points, Lines]),
        ("lines", Role::Lines, &[Points, Lines]),
        ("cells", Role::Cells, &[]),
        ("tokens", Role::Tokens, &[Grid, Hex, Strip, Ring, Points]),
        ("pieces", Role::Pieces, &[]),
        ("piece_names", Role::PieceNames, &[]),
        ("row_labels", Role::RowLabels, &[Grid, Hex]),
        ("column_labels", Role::ColumnLabels, &[Grid, Hex]),
        ("borders", Role::Borders, &[Hex]),
        ("labels", Role::Labels, &[Points, Lines]),
        ("ground", Role::Ground, &[Points, Lines]),
    ]
};

/// Takes the keys that are formulas, and returns the language of `say`.
pub fn wording(fields: &mut Fields, formulas: &mut Formulas) -> Result<Lang> {
    for (key, role) in
        [("start", Role::Start), ("names", Role::Names), ("hidden", Role::Hidden), ("touch", Role::Touch)]
    {
        formulas.extend(fields.optional(key, constant_or_formula)?.map(|formula| (role, formula)));
    }
    let mut lang = Lang::English;
    for (key, role) in [("note", Role::Note), ("say", Role::Say)] {
        let Some(text) = fields.optional(key, Datum::label)? else { continue };
        if role == Role::Say && text.text().contains(is_hangul) {
            lang = Lang::Korean;
        }
        formulas.insert(role, Parsed::template(&text)?);
    }
    Ok(lang)
}

/// `formulas` has all those outside `[scene]`, and gains those within.
pub fn drawing(
    fields: &mut Fields,
    scene: Option<Fields>,
    formulas: &mut Formulas,
    (style, has_players): (Moves, bool),
    problems: &mut Problems,
) -> Result<Drawing> {
    let (shape, columns) = (fields.take("shape"), fields.take("columns"));
    // Sorting moves a part away from its index.
    let by_index = [("hidden", Role::Hidden), ("names", Role::Names)];
    for (key, role) in by_index.into_iter().filter(|&(_, role)| role == Role::Hidden || scene.is_none()) {
        if let Some(formula) = formulas.get(&role).filter(|_| style != Moves::Ordered) {
            return Err(Problem::invalid(formula.span(), phrase!(GameKeyNeedsOrder, key)));
        }
    }
    if let Some(scene) = scene {
        return match [("shape", shape), ("columns", columns)].into_iter().find_map(|(key, datum)| Some((key, datum?))) {
            Some((key, datum)) => Err(Problem::invalid(&datum.span, phrase!(GameKeysExclude, key, other = "[scene]"))),
            None => staging(scene, formulas, problems).map(Drawing::Staged),
        };
    }
    let stock = stock(shape, columns.as_ref())?;
    let is_named = formulas.contains_key(&Role::Names) || formulas.contains_key(&Role::Hidden);
    let board = match stock {
        Stock::Heaps if is_named => return Ok(Drawing::NamedHeaps),
        Stock::Grid { .. } if is_named || has_players => Board::Grid,
        Stock::Cells if is_named || has_players => Board::Strip,
        Stock::Ring if is_named => Board::Ring,
        Stock::Numbers if is_named => Board::Cards,
        _ => return Ok(Drawing::Stock(stock)),
    };
    if let (Stock::Grid { columns: Some(count) }, Some(Datum { span, .. })) = (stock, columns) {
        formulas.insert(Role::Columns, Parsed::constant(Value::Integer(count as i64), span));
    }
    Ok(Drawing::Staged(Staging { board, has_arrows: false, span: None }))
}

fn stock(shape: Option<Datum>, columns: Option<&Datum>) -> Result<Stock> {
    match (shape.map(|shape| shape.one_of(&SHAPES)).transpose()?, columns) {
        (stock, None) => Ok(stock.unwrap_or(Stock::Heaps)),
        (Some(Stock::Grid { .. }), Some(columns)) if columns.natural()? > 0 => {
            Ok(Stock::Grid { columns: Some(columns.natural()? as usize) })
        }
        (_, Some(columns)) => Err(Problem::invalid(&columns.span, phrase!(GameColumns))),
    }
}

fn staging(mut fields: Fields, formulas: &mut Formulas, problems: &mut Problems) -> Result<Staging> {
    let layout = fields.require("layout")?;
    let board = layout.one_of(&LAYOUTS)?;
    let keys = || SCENE_KEYS.iter().filter(|(.., boards)| boards.is_empty() || boards.contains(&board));
    let known: Vec<_> = ["layout"]
        .into_iter()
        .chain(keys().map(|&(key, ..)| key))
        .chain((board == Board::Points).then_some("arrows"))
        .collect();
    fields.refuse_others(&known, problems);
    for &(key, role, _) in keys() {
        formulas.extend(fields.optional(key, constant_or_formula)?.map(|formula| (role, formula)));
    }
    let tokens = formulas.get(&Role::Tokens);
    if let (Some(tokens), true) = (tokens, formulas.contains_key(&Role::Cells)) {
        return Err(Problem::invalid(tokens.span(), phrase!(GameKeysExclude, key = "tokens", other = "cells")));
    }
    let needed: &[&str] = match (board, tokens.is_some()) {
        (Board::Points, _) => &["points"],
        (Board::Lines, _) => &["points", "lines"],
        (Board::Grid | Board::Hex, true) => &["rows", "columns"],
        (_, true) => &["length"],
        _ => &[],
    };
    match keys().find(|(key, role, _)| needed.contains(key) && !formulas.contains_key(role)) {
        Some(&(key, ..)) => Err(fields.missing(phrase!(KeyMissing, key))),
        None => Ok(Staging { board, has_arrows: fields.flag("arrows")?, span: Some(layout.span) }),
    }
}
