//! Holds a figure's position to its game.

use super::Trial;
use crate::diagnostic::{At, Result};
use crate::lesson::blocks::board as written;
use crate::verify::explain::Working;
use crate::verify::picture::Picture;

pub struct Board {
    pub picture: Picture,
    pub working: Option<Working>,
}

pub fn judge(board: &written::Board, trial: &mut Trial) -> Result<Board> {
    let (game, position) = (trial.game()?, trial.position(&board.position)?);
    let working = board.binary.then(|| Working::of(&game, &position, &mut trial.solver));
    let span = &board.position.span;
    Ok(Board { working: working.transpose().at(span)?, picture: Picture::of(&game, &position, trial.looks).at(span)? })
}
