//! A line of play in which a strategy fails, and its words.

use crate::engine::{Budget, Game, Player, Position, Result};
use crate::formula::Value;
use crate::verify::naming::{self, veiled};
use crate::words::{Phrase, clipped, phrase};

/// Of a longer line a message leaves out the middle, and a page shows no steps.
pub const MOST_MOVES: usize = 400;

pub struct Defeat {
    /// From the start, each position with the side that is to move there.
    pub line: Vec<(Game, Position)>,
    /// What the last of them shows.
    pub flaw: Flaw,
}

pub enum Flaw {
    Lost,
    Drawn,
    /// `keep` allows no move.
    Stuck,
    /// `move` gives this.
    Illegal(Value),
    /// Play has come back to where it was after so many moves.
    Endless {
        since: usize,
    },
}

impl Defeat {
    /// Authors are given every move. Readers are not, since they step through the line.
    pub fn in_words(&self, player: Player, budget: &Budget) -> Result<Phrase> {
        let ((opening, first), moves) = (&self.line[0], self.line.len() - 1);
        let (start, flaw) = (naming::numbers(opening, first), self.flaw_in_words(player));
        if moves == 0 {
            return Ok(phrase!(StrategyFailsAtOnce, flaw));
        }
        let mut line = self.move_in_words(1, budget)?;
        for number in (2..=moves).filter(|&number| number <= MOST_MOVES / 2 || number + MOST_MOVES / 2 > moves) {
            if moves > MOST_MOVES && number + MOST_MOVES / 2 == moves + 1 {
                line = phrase!(StrategyThen, first = line, second = '…');
            }
            line = phrase!(StrategyThen, first = line, second = self.move_in_words(number, budget)?);
        }
        let for_readers = phrase!(StrategyBeaten, moves, flaw = flaw.clone());
        Ok(Phrase::voiced(for_readers, phrase!(StrategyFails, start, line, flaw)))
    }

    fn move_in_words(&self, number: usize, budget: &Budget) -> Result<Phrase> {
        let ((game, from), (_, to)) = (&self.line[number - 1], &self.line[number]);
        let step = phrase!(MoveAndTarget, words = game.move_words(from, to, budget)?, target = game.notation(to));
        Ok(phrase!(StrategyMove, number, player = naming::player(&self.line[0].0, Player::making(number)), step))
    }

    fn flaw_in_words(&self, player: Player) -> Phrase {
        let ((game, last), player) = (&self.line[self.line.len() - 1], naming::player(&self.line[0].0, player));
        let position = veiled(game, naming::numbers(game, last), phrase!(PlaceLast));
        match &self.flaw {
            Flaw::Lost => phrase!(FlawLost, position, player),
            Flaw::Drawn => phrase!(FlawDrawn, position),
            Flaw::Stuck => phrase!(FlawStuck, position, player),
            Flaw::Endless { since: 0 } => phrase!(FlawEndlessFromStart),
            Flaw::Endless { since } => phrase!(FlawEndless, number = *since),
            Flaw::Illegal(target) => {
                let written = clipped(target);
                let target = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
                let target = target.filter(|numbers| !numbers.is_empty() && !numbers.contains('[')).unwrap_or(&written);
                let plain = phrase!(FlawIllegal, position = position.clone(), player = player.clone(), target);
                veiled(game, plain, phrase!(FlawIllegalUnnamed, position, player))
            }
        }
    }
}
