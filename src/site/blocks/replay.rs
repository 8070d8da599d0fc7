//! A replay's steps, each with its picture and its move in words.

use super::{Picture, Scene};
use crate::site::Result;
use crate::site::prose::Writer;
use crate::verify::blocks::replay::{Replay, mover};
use crate::words::phrase;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Step {
    /// Who made the move that led here; `None` for the opening position.
    player: Option<String>,
    words: String,
    picture: Picture,
    /// Who wins from here with best play.
    outlook: Option<String>,
    /// Whether the move was against the rules, or threw a win away.
    is_illegal: bool,
    is_blunder: bool,
    comment: Option<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn replay(&mut self, replay: &Replay, scene: &mut Scene<'a>) -> Result<()> {
        let lang = self.site.lang;
        let comments: BTreeMap<_, _> =
            scene.block.sections.comments.iter().map(|(number, _, prose)| (*number, prose)).collect();
        let (mut steps, mut last_favoured) = (Vec::new(), None);
        for (number, step) in replay.steps.iter().enumerate() {
            let before = number.checked_sub(1).map(|before| &replay.steps[before]);
            let is_illegal = before.is_some() && step.words.is_none();
            let victor = replay.victor.filter(|_| number + 1 == replay.steps.len());
            let favoured = step.mover_wins.map(|wins| if wins { mover(number + 1) } else { mover(number + 1).other() });
            // Who is winning is said at the start, and again when it changes.
            let favoured = favoured.filter(|&player| last_favoured.replace(player) != Some(player));
            steps.push(Step {
                player: before.map(|_| self.say(&phrase!(Verbatim, text = mover(number)))),
                words: match &step.words {
                    Some(words) => self.sentence(words),
                    None if is_illegal => lang.say(&phrase!(StepIllegal)),
                    None => lang.say(&phrase!(StepOpening)),
                },
                picture: self.picture(
                    scene,
                    &step.position,
                    before.map(|before| &*before.position),
                    step.working.as_ref(),
                ),
                outlook: match victor {
                    _ if is_illegal => None,
                    Some(player) => Some(self.sentence(&phrase!(StepVictory, player))),
                    None => favoured.map(|player| self.sentence(&phrase!(StepOutlook, player))),
                },
                is_illegal,
                is_blunder: !is_illegal
                    && before.is_some_and(|before| before.mover_wins == Some(true))
                    && step.mover_wins == Some(true),
                comment: self.section(comments.get(&number).copied())?,
            });
        }
        scene.context.insert("steps", &steps);
        scene.context.insert("perfect", &replay.perfect.map(|player| self.sentence(&phrase!(ReplayPerfect, player))));
        Ok(())
    }
}
