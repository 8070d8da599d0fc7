//! A drill: its questions go to a script, and a few stay on the page for readers without one.

use super::Draft;
use super::puzzle::{self, reasons::Reasoned};
use crate::site::prose::Writer;
use crate::site::scene_data::gallery_data;
use crate::verify::blocks::drill::Drill;
use serde::Serialize;
use serde_json::json;

#[derive(Serialize)]
struct DrillData<G> {
    questions: Vec<Reasoned>,
    gallery: G,
}

impl Writer<'_> {
    pub(super) fn drill(&mut self, drill: &Drill, draft: &mut Draft) {
        let lang = self.site.lang;
        let account = |index: usize| drill.questions[index].account.as_ref().map(|account| lang.sentence(account));
        let samples: Vec<_> =
            drill.samples.iter().map(|(index, position)| (lang.say(position), account(*index))).collect();
        draft.context.insert("samples", &samples);
        draft
            .context
            .insert("question", &puzzle::question(drill.ask, draft.may_draw()).map(|question| lang.say(&question)));
        if !self.is_live() {
            return;
        }
        let questions = drill.questions.iter().map(|question| Reasoned::of(question, draft.game(), lang)).collect();
        let questions = self.ship(&DrillData { questions, gallery: gallery_data(&drill.gallery, lang) });
        let game = self.game_data(draft, drill.graph.as_deref());
        draft.set_data(
            &json!({ "game": game, "ask": drill.ask.name(), "mayDraw": draft.may_draw(), "questions": questions }),
        );
    }
}
