//! Gathers a table's cells, and reads it when it ends.

use super::{Discourse, LONGEST, Stance};
use crate::reading::item::Item;
use crate::reading::kinds::table::{self, Cell};
use crate::reading::memory::Memory;
use crate::reading::phrases::phrases;
use crate::reading::statement::{Content, Doubt, Rules, Statement};

impl Discourse<'_> {
    pub(super) fn last_cell(&self) -> (usize, usize) {
        self.table.last().map_or((0, 0), |row| (self.table.len() - 1, row.len().saturating_sub(1)))
    }

    pub(super) fn cell(&mut self, row: usize, column: usize, mut words: Vec<Item>) {
        words.truncate(LONGEST);
        let phrases = phrases(words.clone(), &mut self.memory.cast.names);
        let cell = Cell { passage: self.index, text: self.text().to_owned(), words, phrases };
        self.found.spoken.extend(cell.rules().map(|rules| (self.index, rules)));
        self.table.resize_with(row + 1, Vec::new);
        self.table[row].resize_with(column, Cell::default);
        self.table[row].push(cell);
    }

    /// A cell that the table does not account for may still hold a sentence.
    pub(super) fn end_table(&mut self) {
        let mut rows = std::mem::take(&mut self.table);
        let Some(width) = rows.iter().map(Vec::len).max() else { return };
        rows.iter_mut().for_each(|row| row.resize_with(width, Cell::default));
        let stance = std::mem::take(&mut self.stance);
        if stance == Stance::Reporting || stance == Stance::Announcing {
            return;
        }
        let (rules, may_be_lessons) = self.ruling.meant(None);
        let findings = table::read(&rows, &self.memory);
        let read: std::collections::BTreeSet<_> = findings.iter().map(|(cell, ..)| cell.passage).collect();
        for (cell, own_rules, readings) in findings {
            let whole = 0..cell.text.len();
            let content = readings.map_or(Content::Unread(None), |readings| {
                Content::Read(readings.doubting((stance == Stance::Posing).then_some(Doubt::Context)))
            });
            let statement = self.statement(cell.passage, &whole, &whole, content);
            let rules = rules.clone().into_iter().chain(own_rules).reduce(Rules::amended);
            self.found.statements.push(Statement { rules, may_be_lessons, ..statement });
        }
        let around = (std::mem::take(&mut self.memory), self.question.take(), self.index);
        for cell in
            rows.into_iter().skip(1).flatten().filter(|cell| cell.words.len() > 2 && !read.contains(&cell.passage))
        {
            (self.index, self.memory) = (cell.passage, Memory::default());
            self.sentences(cell.words, false);
        }
        (self.memory, self.question, self.index) = around;
        (self.memory.situation, self.memory.legend, self.stance) = (None, Vec::new(), Stance::Plain);
    }
}
