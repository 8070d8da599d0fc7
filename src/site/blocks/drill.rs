//! A drill: its questions go to a script, and a few stay on the page for readers without one.

use super::{Scene, puzzle};
use crate::site::board_data::QuestionData;
use crate::site::prose::Writer;
use crate::verify::blocks::Question;
use crate::verify::blocks::drill::Drill;
use serde_json::json;

const SAMPLES: usize = 3;

impl Writer<'_> {
    pub(super) fn drill(&mut self, drill: &Drill, scene: &mut Scene) {
        let lang = self.site.lang;
        let account = |question: &Question| question.account(drill.ask).map(|account| lang.sentence(&account));
        let spread = drill.questions.iter().rev().step_by(drill.questions.len().div_ceil(SAMPLES));
        let samples: Vec<_> = spread.map(|question| (lang.position(&question.position), account(question))).collect();
        scene.context.insert("samples", &samples);
        scene.context.insert("question", &puzzle::question(drill.ask).map(|question| lang.say(&question)));
        if !self.is_live() {
            return;
        }
        let entry = |question: &Question| {
            (QuestionData::of(question, true, account(question)), scene.shape(&question.position))
        };
        let questions = self.ship(&drill.questions.iter().map(entry).collect::<Vec<_>>());
        let game = self.game_data(scene, drill.graph.as_ref());
        scene.set_data(&json!({ "game": game, "ask": drill.ask.name(), "questions": questions }));
    }
}
