//! Works out the position that a calculator opens with, for readers without scripts.

use super::Trial;
use crate::diagnostic::{At, Excerpt, Problem, Result};
use crate::formula;
use crate::lesson::blocks::calculator as written;
use crate::verify::explain::{Analysis, Working};
use crate::words::phrase;

pub struct Calculator {
    pub analysis: Analysis,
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
    let working = Working::of(&game, &position, &mut trial.solver).at(&trial.block.span)?;
    Ok(Calculator { analysis: Analysis::of(&game, &position, &mut trial.solver).at(&trial.block.span)?, working })
}
