//! A replay's steps, each with its picture and its move in words.

use super::{Draft, PictureView};
use crate::engine::{Game, Outcome, Player};
use crate::site::Result;
use crate::site::prose::Writer;
use crate::verify::blocks::replay::Replay;
use crate::verify::naming;
use crate::words::{Phrase, phrase};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub(super) struct Step {
    /// Who made the move that led here; `None` for the opening position.
    player: Option<String>,
    words: String,
    picture: PictureView,
    /// Who wins from here with best play.
    outlook: Option<String>,
    /// Whether the move was against the rules, threw a win away, or lost a drawn game.
    is_illegal: bool,
    is_blunder: bool,
    loses_draw: bool,
    comment: Option<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn replay(&mut self, replay: &Replay, draft: &mut Draft<'a>) -> Result<()> {
        let (game, steps) = (&replay.game, self.steps(replay, draft)?);
        let perfect = replay.perfect.map(|player| match (naming::player(game, player), game.nature().may_draw()) {
            (player, true) => phrase!(ReplayBest, player),
            (player, false) => phrase!(ReplayPerfect, player),
        });
        draft.context.insert("steps", &steps);
        draft.context.insert("perfect", &perfect.map(|perfect| self.sentence(&perfect)));
        Ok(())
    }

    pub(super) fn steps(&mut self, replay: &Replay, draft: &Draft<'a>) -> Result<Vec<Step>> {
        let game = &replay.game;
        let comments: BTreeMap<_, _> =
            draft.block.sections.comments.iter().map(|(number, _, prose)| (*number, prose)).collect();
        let (mut steps, mut last_outlook) = (Vec::new(), None);
        for (number, step) in replay.steps.iter().enumerate() {
            let before = number.checked_sub(1).map(|before| &replay.steps[before]);
            let (is_illegal, mover) = (before.is_some() && step.words.is_none(), Player::making(number));
            // Who is winning is said at the start, and again when it changes.
            let news = step.outlook.filter(|&outlook| last_outlook.replace(outlook) != Some(outlook));
            let outlook = match replay.ending.filter(|_| number + 1 == replay.steps.len()) {
                Some(ending) => Some(naming::ending(game, ending)),
                None => news.map(|outlook| prospect(game, outlook)),
            };
            let thrown_away = before.and_then(|before| before.outlook).filter(|_| !is_illegal && news.is_some());
            steps.push(Step {
                player: before.map(|_| self.say(&naming::player(game, mover))),
                words: match &step.words {
                    Some(words) => self.sentence(words),
                    None if is_illegal => self.say(&phrase!(StepIllegal)),
                    None => self.say(&phrase!(StepOpening, player = naming::player(game, Player::First))),
                },
                picture: self.picture(&step.picture, before.map(|before| &before.picture), step.working.as_ref()),
                outlook: outlook.filter(|_| !is_illegal).map(|outlook| self.sentence(&outlook)),
                is_illegal,
                is_blunder: thrown_away.is_some_and(|outlook| outlook.winner() == Some(mover)),
                loses_draw: thrown_away == Some(Outcome::Draw),
                comment: self.section(comments.get(&number).copied())?,
            });
        }
        Ok(steps)
    }
}

fn prospect(game: &Game, outlook: Outcome) -> Phrase {
    outlook
        .winner()
        .map_or(phrase!(StepOutlookDrawn), |winner| phrase!(StepOutlook, player = naming::player(game, winner)))
}
