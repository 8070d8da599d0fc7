//! A page's unchecked statements, as `verified.html` lists them.

use super::escaped;
use crate::verify::unchecked::{Unchecked, Unread};
use crate::words::{Lang, phrase};

/// One string, shared with the template: a large course has so many that a value for each would outweigh all else.
#[derive(Clone)]
pub struct Admissions(tera::Value);

impl Default for Admissions {
    fn default() -> Self {
        Self("".into())
    }
}

/// The words are escaped, so this stands nowhere else.
const ITEM_END: &str = "</li>";

impl Admissions {
    pub fn of(statements: &[Unchecked], lang: Lang) -> Self {
        let item = |unchecked: &Unchecked| {
            let tag = lang.say(&match unchecked.kind {
                Unread::Concrete => phrase!(PageUnread),
                Unread::General => phrase!(PageUnreadGeneral),
                Unread::Words => phrase!(PageUnreadWords),
            });
            ["<li><span class=\"tag\">", &tag, "</span> ", &escaped(&unchecked.words), ITEM_END].concat()
        };
        Self(statements.iter().map(item).collect::<String>().into())
    }

    /// `are_kept` has one for each statement.
    pub fn retain(&mut self, are_kept: &[bool]) {
        if are_kept.contains(&false) {
            let items = self.0.as_str().unwrap_or_default().split_inclusive(ITEM_END).zip(are_kept);
            self.0 = items.filter_map(|(item, is_kept)| is_kept.then_some(item)).collect::<String>().into();
        }
    }

    pub(super) fn into_value(self) -> tera::Value {
        self.0
    }
}
