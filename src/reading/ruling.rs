//! Keeps track of the game that the words say they are about.

use super::clause::Clause;
use super::item::{Item, Sense};
use super::statement::Rules;
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;

#[derive(Default)]
pub struct Ruling {
    /// Those that a puzzle's question spelt out.
    pub of_block: Option<Rules>,
    /// Those of the sentences just before, and whether they are surely still meant.
    recent: Option<(Rules, bool)>,
    /// Those of this sentence, and whether they will surely be meant in the next.
    current: Option<(Rules, bool)>,
}

fn amended(earlier: Option<Rules>, later: Option<Rules>) -> Option<Rules> {
    earlier.into_iter().chain(later).reduce(Rules::amended)
}

impl Ruling {
    pub fn of_block(of_block: Option<Rules>) -> Self {
        Self { of_block, ..Self::default() }
    }

    /// Takes in what a clause says of the rules, and returns all that it mentions.
    pub fn hear(&mut self, clause: &Clause) -> Vec<Rules> {
        let mut mentioned = Vec::new();
        for item in &clause.items {
            let Some(rules) = rules_in(item, clause) else { continue };
            if !item.has(NOT | ASK | CITED) {
                // A game that is only the topic of its sentence may not be that of the next.
                let is_past = clause.items.iter().any(|item| item.has(PAST));
                let is_firm = !is_past && (rules.name.is_none() || !item.has(TOPIC | SUBJECT) || item.has(FROM | IF));
                self.adopt(rules.clone(), is_firm);
            }
            mentioned.push(rules);
        }
        mentioned
    }

    pub fn adopt(&mut self, rules: Rules, is_firm: bool) {
        self.current = amended(self.current.take().map(|(rules, _)| rules), Some(rules)).map(|rules| (rules, is_firm));
    }

    /// The rules that are meant now, and whether the lesson's own might be instead. `kept` came with the position.
    pub fn meant(&self, kept: Option<Rules>, refers_back: bool) -> (Option<Rules>, bool) {
        let [recent, current] = [&self.recent, &self.current].map(|held| held.as_ref().map(|(rules, _)| rules.clone()));
        let is_loose = self.current.is_none() && kept.is_none() && self.recent.as_ref().is_some_and(|(_, is_firm)| !is_firm && !refers_back);
        ([self.of_block.clone(), kept, recent, current].into_iter().reduce(amended).flatten(), is_loose)
    }

    /// Rules stay in force, less surely, while one sentence after another goes on about play.
    pub fn end_sentence(&mut self, goes_on: bool) {
        let recent = self.recent.take().filter(|(rules, _)| goes_on && !rules.is_obscure).map(|(rules, _)| rules);
        self.recent = match self.current.take() {
            Some((rules, is_firm)) => amended(recent, Some(rules)).map(|rules| (rules, is_firm)),
            None => recent.map(|rules| (rules, false)),
        };
    }

    /// Rules that were only recalled or kept in force end with their paragraph, or at 이제는.
    pub fn let_go(&mut self) {
        self.recent.take_if(|(_, is_firm)| !*is_firm);
    }

    pub fn end_question(&mut self) {
        self.of_block = amended(self.of_block.take(), self.recent.take().map(|(rules, _)| rules));
    }
}

fn rules_in(item: &Item, clause: &Clause) -> Option<Rules> {
    let is_spelt_out = || clause.items.iter().any(|item| matches!(&item.sense, Sense::Rules(rules) if *rules != Rules::default()));
    match &item.sense {
        Sense::Rules(rules) => Some(rules.clone()).filter(|rules| *rules != Rules::default()),
        Sense::Word(PerMove) if !is_spelt_out() && clause.items.iter().any(|verb| verb.marks.has_all(CAN | WHO) && !verb.is_fate() && !verb.is(&[Reach, Call, Leave, Legal])) => Some(Rules { is_obscure: true, ..Rules::default() }),
        Sense::Word(Round) => Some(Rules { name: Some("ring".to_owned()), ..Rules::default() }),
        Sense::Numbers(numbers) if numbers.is_round => Some(Rules { name: Some("ring".to_owned()), ..Rules::default() }),
        Sense::Word(Change) if !is_spelt_out() && !clause.items.windows(2).any(|pair| pair[0].is(&[This]) && pair[1].span == item.span) => Some(Rules { is_obscure: true, ..Rules::default() }),
        _ => None,
    }
}
