//! Works out the position that a calculator opens with, for readers without scripts.

use super::Trial;
use crate::diagnostic::{At, Excerpt, Problem, Result};
use crate::engine::Position;
use crate::formula;
use crate::lesson::blocks::calculator as written;
use crate::verify::explain::{Assessment, Working};
use crate::verify::picture::Picture;
use crate::words::{Phrase, phrase};

pub struct Calculator {
    pub position: Position,
    pub picture: Picture,
    pub account: Phrase,
    pub working: Working,
}

pub fn judge(calculator: &written::Calculator, trial: &mut Trial) -> Result<Calculator> {
    let game = match (trial.game.take().filter(|game| game.is_nim()), &trial.block.game) {
        (Some(game), _) => game,
        (None, Some(named)) => return Err(Problem::invalid(&named.whole(), phrase!(CalculatorNotNim))),
        (None, None) => formula::game(&Excerpt::new("nim", 0), trial.library)?,
    };
    trial.game = Some(game.clone());
    let position = calculator.position.as_ref().map_or(Ok(vec![3, 4, 5]), |written| trial.position(written))?;
    let span = &trial.block.span;
    let working = Working::of(&game, &position, &mut trial.solver).at(span)?;
    let account = Assessment::of(&game, &position, &mut trial.solver).at(span)?.account(trial.looks).at(span)?;
    Ok(Calculator { picture: Picture::of(&game, &position, trial.looks).at(span)?, position, account, working })
}
