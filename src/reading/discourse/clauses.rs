//! Turns what a clause says into a statement, as sure as its surroundings allow.

use super::Sentence;
use super::afterword::Afterword;
use super::{Discourse, Stance, excess, sides};
use crate::lesson::passage::{Part, Role};
use crate::reading::clause::Clause;
use crate::reading::item::Numbers;
use crate::reading::item::{Item, Sense, Who};
use crate::reading::kinds::{self, Said};
use crate::reading::memory::Situation;
use crate::reading::ruling;
use crate::reading::statement::{Backing, Claim, Content, Doubt, Readings, Rules, Statement};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;
use crate::reading::{ellipsis, suspicion};
use crate::words::Told;

impl Discourse<'_> {
    pub(super) fn clause(&mut self, clause: &Clause, words: &[Item], sentence: &mut Sentence, is_hedged: bool) {
        let passage = self.index;
        let (spoken, has_own) = (self.ruling.hear(clause), clause.numbers().next().is_some());
        self.memory.speaks_of_opening = !has_own
            && (self.memory.speaks_of_opening
                || spoken.iter().any(|rules| rules.goal.is_some() || rules.name.is_some()));
        self.found.spoken.extend(spoken.into_iter().map(|rules| (passage, rules)));
        let carried = self.memory.carried().filter(|_| !has_own).cloned();
        if clause.has_word(&[Henceforth]) {
            self.ruling.let_go();
        }
        let is_here = ruling::speaks_of_here(clause);
        let (rules, may_be_lessons) = self.ruling.meant(
            carried
                .as_ref()
                .and_then(|last| last.rules.clone())
                .filter(|_| !clause.has_word(&[Henceforth, PerMove]) && !is_here),
        );
        let supposed = self.memory.given.len();
        let is_told = sentence.is_anecdote
            && clause.items.iter().any(|item| item.is_fate() && !item.has(KIND | CAN | IS | END | FACT));
        let is_hedged = is_hedged || is_told;
        // The reason for an instruction is still asserted.
        let is_listed = clause.items.last().and_then(Item::numbers).is_some_and(|list| list.trails_off);
        let is_advice = !clause.ending().has(ASK)
            && clause.items.iter().any(|aim| aim.is(&[Win]) && aim.has(FOR) && clause.asserts(aim));
        let is_open = sentence.is_open
            && !is_listed
            && !is_advice
            && (!clause.ending().has(SO | END) || clause.ending().has(ASK | ORDER) || clause.has_word(&[Wh]));
        let said = kinds::read(clause, &mut self.memory, !sentence.is_quiet && !is_hedged);
        let said = self.allowing_for_excess(said, clause, words);
        if let Some(situation) = self.memory.situation.as_mut().filter(|situation| situation.age == 0) {
            situation.rules = rules.clone().filter(|_| {
                !may_be_lessons
                    && !clause
                        .items
                        .iter()
                        .any(|item| item.marks.has_all(PAST | IF) && matches!(item.sense, Sense::Rules(_)))
            });
            sentence.goes_on = true;
        }
        sentence.goes_on |= self.memory.given.len() > supposed;
        if let Some(question) = &mut self.question {
            question.note(clause, passage, !matches!(said, Said::Nothing), &self.memory);
        }
        let predicate = ellipsis::predicate(clause);
        if !predicate.is_empty()
            && (!matches!(said, Said::Nothing)
                || clause.has_word(&[Following, Colon])
                || (!has_own && clause.items.iter().any(|item| item.has(KIND) || item.is(&[Binary]))))
        {
            (self.memory.predicate, sentence.goes_on) = (predicate, true);
        }
        let is_awaited = self.unanswered.is_some()
            && !has_own
            && !clause.items.iter().any(|item| item.is(&[Heap, Digit]) && !item.has(TOPIC | FROM));
        let is_asserted = !(sentence.is_quiet || is_open || sentence.is_narrative || is_hedged)
            && self.passages[passage].context.role != Role::Label;
        if is_asserted
            && let Some(loser) = suspicion::loser(clause)
            && let Some(value) = self.passages[passage].runs_in(&loser.span).iter().find_map(|run| run.style.value)
        {
            self.found.losers.insert(value, self.passages[passage].text.span(clause.span()));
        }
        let is_general = clause.items.iter().any(|item| item.is(&[Every, All]) || item.has(WHO) && item.is_move());
        let is_suspect = is_asserted
            && !(self.is_argued() && suspicion::states_a_rule(clause))
            && suspicion::sounds_like_a_claim(clause, is_awaited, sentence.is_certain);
        self.unanswered = match said {
            Said::Nothing
                if !is_suspect
                    && self.within.is_none()
                    && !self.passages[passage].runs_in(&clause.span()).iter().any(|run| run.style.value.is_some()) =>
            {
                suspicion::awaits_a_claim(clause).then_some(0).or(self.unanswered.filter(|_| {
                    !clause
                        .items
                        .iter()
                        .any(|item| item.is_variable() || item.condition().is_some_and(|_| item.has(IF | OBJECT | SO)))
                }))
            }
            _ => None,
        };
        let is_title = matches!(self.passages[passage].context.role, Role::Heading | Role::Label);
        let (content, key) = match said {
            _ if is_title && suspicion::is_a_term(clause, true) => return,
            Said::Nothing if is_suspect => (Content::Unread(None), clause.span()),
            Said::Nothing => {
                sentence.has_numbers |=
                    has_own && self.memory.situation.as_ref().is_some_and(|situation| situation.age == 0);
                return;
            }
            Said::Claim(readings, key) => {
                sentence.goes_on = true;
                self.note_goal(&readings, rules.as_ref());
                let is_meant = (is_suspect
                    && !carried.as_ref().is_some_and(|last| matches!(last.subject.numbers()[..], [0..3])))
                    || (is_asserted
                        && sentence.is_certain
                        && carried.is_none()
                        && self.within.is_none()
                        && !clause
                            .items
                            .iter()
                            .chain(&clause.lead)
                            .any(|item| item.is_unknown() || item.is(&[Then, This, Means]))
                        && clause.items.iter().any(Item::is_by_order));
                let is_adrift = readings.is_guessed && readings.caution.is_some() && !has_own;
                let is_tentative = is_adrift
                    || readings.is_tentative
                        && !(is_meant
                            && !is_general
                            && matches!(readings.likely[0].first(), Some(Claim::Verdict { .. })));
                let readings = readings.cautious(sentence.is_narrative.then_some(Doubt::Context).filter(|_| !has_own));
                // The board may have been played on, or be the one below.
                let is_pictured = readings.likely[0]
                    .iter()
                    .any(|claim| claim.subject().is_some_and(|subject| Some(subject) == self.pictured.as_ref()));
                let readings = readings.cautious(
                    (is_pictured && !clause.items.iter().any(Item::may_be_position)).then_some(Doubt::Position),
                );
                let is_qualified = sentence.afterword == Afterword::Qualifies;
                let is_retracted = sentence.afterword.sets_aside() || (is_qualified && is_general);
                sentence.has_claim_set_aside |= is_retracted && !is_open && !is_tentative;
                let is_broader = sentence.is_broad
                    && (readings.is_carried || has_own && clause.numbers().all(|example| example.has(LIKE)))
                    && matches!(readings.likely[0].first(), Some(Claim::Verdict { .. }));
                let readings =
                    Readings { is_tentative, is_broader, ..readings.cautious(is_qualified.then_some(Doubt::Context)) };
                (Content::Read(self.in_context(readings, is_open || is_retracted)), key)
            }
            Said::Unread(_) if is_open || sentence.is_narrative || suspicion::is_a_term(clause, false) => return,
            Said::Unread(_) if sentence.afterword.sets_aside() => {
                sentence.has_claim_set_aside = true;
                return;
            }
            Said::Unread(_) if sentence.afterword == Afterword::Qualifies => (Content::General, clause.span()),
            Said::Unread(stray) => {
                (self.unread(clause, stray, sentence.has_numbers || is_suspect, carried.as_ref()), clause.span())
            }
        };
        // Of … → …로 가면 선공이 이긴다 only the line was read.
        let is_line =
            matches!(&content, Content::Read(readings) if matches!(readings.likely[0][..], [Claim::Line { .. }]));
        let verdict = clause.items.iter().find(|item| is_line && is_asserted && item.is_fate() && clause.asserts(item));
        if let Some(verdict) = verdict {
            let statement = self.statement(passage, &clause.span(), &verdict.span, Content::General);
            self.found.statements.push(Statement { sentence: sentence.span.clone(), ..statement });
        }
        let is_by_chance = self.is_filler && !has_own && !suspicion::states_a_rule(clause);
        let content = if is_by_chance { Content::General } else { content };
        let mut statement = self.statement(passage, &clause.span(), &key, content);
        if statement.backing == Backing::None
            && let Some(player) = clause.items.iter().rfind(|item| item.player().is_some())
        {
            statement.backing = self.backing(passage, &clause.span(), &player.span);
        }
        statement.has_formula =
            clause.items.iter().rfind(|item| item.may_be_position()).is_some_and(|last| {
                self.passages[passage].runs_in(&last.span).iter().any(|run| run.style.value.is_some())
            });
        let rules = rules.map(|rules| Rules { is_either_way: ruling::names_both_conventions(clause), ..rules });
        (statement.rules, statement.may_be_lessons, statement.sentence) =
            (rules, may_be_lessons, sentence.span.clone());
        self.found.statements.push(statement);
    }

    /// A claim is no surer than the words that it has passed over allow.
    fn allowing_for_excess(&self, said: Said, clause: &Clause, words: &[Item]) -> Said {
        let Said::Claim(mut readings, key) = said else { return said };
        match excess::altering(clause, words, &readings.likely[0]) {
            Some(_) if readings.is_tentative => return Said::Claim(readings.doubting(Some(Doubt::Context)), key),
            Some(phrase) => return Said::Unread(Some(phrase.clone())),
            None => {}
        }
        let is_unseated =
            self.memory.is_in_mid_game && readings.is_carried && clause.items.iter().any(Item::is_by_order);
        if is_unseated || sides::may_be_inverted(clause, &readings.likely[0]) {
            readings = readings.doubting(Some(Doubt::Side));
        }
        let is_open = self.memory.cast.goes_first(&Who::Me).is_none() && sides::leaves_the_turn_open(clause);
        readings = readings.cautious(is_open.then_some(Doubt::Side));
        excess::extend(clause, &mut readings);
        readings.addition =
            excess::adding(clause, &readings.likely[0]).map(|phrase| self.text()[phrase.span.clone()].to_owned());
        Said::Claim(readings, key)
    }

    fn in_context(&self, mut readings: Readings, is_unsettled: bool) -> Readings {
        let is_record =
            self.stance == Stance::Reporting && matches!(readings.likely[0].first(), Some(Claim::Line { .. }));
        readings.is_tentative |= is_unsettled;
        readings.doubting((is_unsettled || is_record).then_some(Doubt::Context))
    }

    /// 31을 부르면 진다 may be a verdict, or the rule from here on.
    fn note_goal(&mut self, readings: &Readings, rules: Option<&Rules>) {
        let Some([Claim::Verdict { subject, moves, fate }]) = readings.likely.first().map(Vec::as_slice) else {
            return;
        };
        let [Told::Called(goal)] = subject.places[..] else { return };
        let is_settled = rules
            .is_some_and(|rules| if rules.is_offhand { rules.goal >= Some(goal) } else { rules.is_misere.is_some() });
        if moves.is_empty() && !is_settled {
            let rules = Rules { goal: Some(goal), is_misere: Some(fate.may_win), is_offhand: true, ..Rules::default() };
            self.found.spoken.push((self.index, rules.clone()));
            self.ruling.adopt(rules, true);
        }
    }

    fn unread(
        &self,
        clause: &Clause,
        stray: Option<Item>,
        follows_numbers: bool,
        carried: Option<&Situation>,
    ) -> Content {
        let is_position = |item: &Item| {
            let is_plain = |numbers: &Numbers| numbers.is_position || numbers.is_counted() || numbers.entries.len() > 1;
            item.may_be_position()
                && (item.numbers().is_some_and(is_plain)
                    || item.has(IF | TOPIC | FROM | UNTIL)
                    || clause.has_word(&[Call]))
        };
        let is_general = clause.items.iter().any(|item| {
            item.condition().is_some_and(|condition| !condition.is_bound() || !item.has(OF | FROM))
                || (item.is(&[Digit]) && item.has(AT))
                || item.is(&[Every, Multiple])
                || item.is_variable()
                || (item.is(&[Heap]) && clause.has_word(&[Exist]) && clause.numbers().any(|count| count.has(EACH)))
        });
        // (7, 7)처럼 두 더미가 같으면 is about its example too.
        let has_example = clause.items.first().is_some_and(|first| {
            first
                .numbers()
                .is_some_and(|numbers| matches!(&numbers.entries[..], [only] if matches!(only.told, Told::Written(_))))
        });
        let is_general = (is_general && !has_example)
            || self.within.is_some_and(|(start, _)| self.blocks.get(&start).is_some_and(|block| block.is_general()));
        let is_named = clause.items.iter().any(|item| item.player().is_some() || item.has(KIND));
        let points_back = clause.has_word(&[This, SoOn]) && clause.has_word(&[Position, SoOn]);
        let is_carried = carried.is_some_and(|last| {
            last.age <= 1 && last.is_sure && (!last.is_judged || points_back) && self.within.is_none()
        }) && is_named;
        match ((clause.items.iter().any(is_position) || follows_numbers || is_carried) && !is_general)
            || (suspicion::states_a_rule(clause) && !self.is_argued())
        {
            true => Content::Unread(stray.map(|stray| self.text()[stray.span].to_owned())),
            false => Content::General,
        }
    }

    /// In a proof, a theorem or a solution, a rule may hold only under what has been supposed.
    pub(super) fn is_argued(&self) -> bool {
        self.passages[self.index].context.is_proof
            || self.within.is_some_and(|(start, part)| {
                part != Part::First || self.blocks.get(&start).is_some_and(|block| block.is_general())
            })
    }
}
