//! A theorem, with words that tell a proof from a range.

use super::Draft;
use crate::engine::presentation::Telling;
use crate::proof::BOUND_BITS;
use crate::site::prose::Writer;
use crate::verify::blocks::theorem::Theorem;
use crate::words::{grouped, phrase};

impl Writer<'_> {
    pub(super) fn theorem(&self, theorem: &Theorem, draft: &mut Draft) {
        let (checked, range, statement, losing) = match theorem {
            Theorem::InRange { cases, range, statement } => {
                (phrase!(TheoremChecked, count = grouped((*cases).into())), range.clone(), statement.clone(), None)
            }
            Theorem::AtEverySize { length, losing } => {
                let telling = draft.game().map(|game| game.presentation().telling());
                let checked = match telling {
                    Some(Telling::Heap | Telling::Heaps) => phrase!(TheoremProvedForHeaps, length = *length),
                    _ => phrase!(TheoremProved, length = *length),
                };
                let range = format!("len(p) == {length} and max(p) < 2**{BOUND_BITS}");
                (checked, range, format!("(winner(p) == second) == ({losing})"), Some(losing))
            }
        };
        draft.context.insert("checked", &self.say(&checked));
        draft.context.insert("range", &range);
        draft.context.insert("statement", &statement);
        draft.context.insert("is_proved", &(losing.is_some() && draft.finding.refutation.is_none()));
        draft.context.insert("losing", &losing);
    }
}
