//! Solves every position of a playable board.

use super::Trial;
use crate::diagnostic::{At, Result};
use crate::engine::Position;
use crate::lesson::blocks::play as written;
use crate::verify::graph::Graph;
use crate::verify::picture::Picture;
use std::sync::Arc;

pub struct Play {
    pub position: Position,
    pub picture: Picture,
    pub opponent: &'static str,
    pub graph: Arc<Graph>,
}

pub fn judge(play: &written::Play, trial: &mut Trial) -> Result<Play> {
    let (game, position, span) = (trial.game()?, trial.position(&play.position)?, &play.position.span);
    let graph = trial.boards.add(Graph::of(&game, &position, &mut trial.solver).at(span)?);
    Ok(Play { picture: Picture::of(&game, &position, trial.looks).at(span)?, position, opponent: play.opponent, graph })
}
