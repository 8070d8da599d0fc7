//! Reads passages in order, sentence by sentence, and decides what each one asserts.

use super::clause::{self, Clause, is_verdict};
use super::item::{Item, Sense, Who};
use super::kinds::question::Question;
use super::kinds::table::{self, Cell};
use super::kinds::{self, Said};
use super::memory::{Memory, Situation};
use super::phrases::phrases;
use super::ruling::{self, Ruling};
use super::statement::{Backing, Claim, Content, Doubt, Readings, Rules, Statement, Subject, Test};
use super::vocabulary::Word::*;
use super::vocabulary::marks::*;
use super::{Found, ellipsis, suspicion};
use crate::diagnostic::Span;
use crate::lesson::blocks::{Block, Body};
use crate::lesson::passage::{Part, Passage, Role};
use crate::words::Told;
use std::collections::BTreeMap;

/// In words. A longer stretch is no sentence, and would be slow to read.
const LONGEST: usize = 400;

pub struct Discourse<'a> {
    passages: &'a [Passage],
    /// By where each begins.
    blocks: BTreeMap<usize, &'a Block>,
    found: Found,
    memory: Memory,
    ruling: Ruling,
    /// The passage being read, and the block and section of the last.
    index: usize,
    within: Option<(usize, Part)>,
    table: Vec<Vec<Cell>>,
    question: Option<Question>,
    stance: Stance,
    /// How many sentences have ended since the last question.
    since_question: usize,
    /// How many have since numbers were given, of which nothing has yet been said.
    unanswered: Option<usize>,
}

/// What the words just before make of those to come.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stance {
    #[default]
    Plain,
    /// They tell of games that were played, so a table or a line of play is a record.
    Reporting,
    /// A list, a table or a quotation is for the reader to judge.
    Posing,
    /// So is even a paragraph.
    Announcing,
}

/// What is known of a whole sentence while its clauses are read.
struct Sentence {
    span: Span,
    is_quiet: bool,
    is_open: bool,
    is_retracted: bool,
    /// It tells of something that happened.
    is_narrative: bool,
    /// It ends in the past, which then holds for its other verbs too. A note may leave even that out: 틀려서 내가 짐.
    is_anecdote: bool,
    /// It says that something is bound to be.
    is_certain: bool,
    has_numbers: bool,
    goes_on: bool,
}

impl<'a> Discourse<'a> {
    pub fn new(passages: &'a [Passage], blocks: &'a [Block]) -> Self {
        let blocks = blocks.iter().map(|block| (block.span.start, block)).collect();
        let (found, memory, ruling, table, stance) = Default::default();
        Self { passages, blocks, found, memory, ruling, index: 0, within: None, table, question: None, stance, since_question: 0, unanswered: None }
    }

    pub fn finish(mut self) -> Found {
        self.end_table();
        self.end_question();
        self.found
    }

    fn text(&self) -> &'a str {
        self.passages[self.index].text.text()
    }

    pub fn passage(&mut self, index: usize, words: Vec<Item>) {
        let context = &self.passages[index].context;
        if !matches!(context.role, Role::Cell { row, column } if (row, column) > self.last_cell()) && context.role != Role::Label {
            self.end_table();
        }
        self.index = index;
        if context.role == Role::Label {
            let around = (std::mem::take(&mut self.memory), std::mem::take(&mut self.ruling), self.question.take(), std::mem::take(&mut self.stance));
            self.sentences(words, false);
            (self.memory, self.ruling, self.question, self.stance) = around;
            return;
        }
        if context.within != self.within || context.role == Role::Heading {
            self.turn_to(context.within);
        }
        if let Role::Cell { row, column } = context.role {
            return self.cell(row, column, words);
        }
        // (가), ㄱ.
        let is_labelled = self.text().split_once(' ').is_some_and(|(label, _)| label.starts_with(|first| matches!(first, '(' | 'ㄱ'..='ㅎ')) && label.ends_with([')', '.']) && label.chars().count() <= 3);
        let is_set_apart = context.role == Role::Item || context.is_quotation || is_labelled;
        let is_record = self.stance == Stance::Reporting && context.role == Role::Item && words.iter().any(Item::is_unknown);
        let is_posed = self.stance == Stance::Announcing || (self.stance == Stance::Posing && is_set_apart) || is_record;
        let stance = std::mem::take(&mut self.stance);
        if context.role != Role::Item {
            self.ruling.end_paragraph();
            self.memory.is_new_paragraph = true;
            (self.unanswered, self.memory.speaks_of_opening) = (None, false);
            self.memory.has_moved &= self.within.is_some();
        }
        self.sentences(words, is_posed);
        if is_set_apart && stance != Stance::Plain {
            self.stance = if stance == Stance::Reporting { stance } else { Stance::Posing };
        }
    }

    /// Begins a section of the lesson or of a block.
    fn turn_to(&mut self, within: Option<(usize, Part)>) {
        let is_same_block = within.is_some() && within.map(|(block, _)| block) == self.within.map(|(block, _)| block);
        self.end_question();
        let last = std::mem::take(&mut self.memory);
        (self.memory.cast, self.memory.question) = (last.cast, last.question.filter(|_| is_same_block));
        self.memory.cast.forget_reader();
        self.ruling = Ruling::of_block(self.ruling.of_block.take().filter(|_| is_same_block));
        (self.within, self.stance) = (within, Stance::Plain);
        self.since_question = usize::from(within.is_none_or(|(_, part)| part != Part::Solution));
        let Some((block, part)) = within.and_then(|(start, part)| Some((*self.blocks.get(&start)?, part))) else { return };
        if let Some(position) = block.position() {
            self.memory.topic = Some(Situation::at(Subject::of(Told::Written(position.to_vec()))));
            self.question = (part == Part::First && matches!(block.body, Body::Puzzle(_))).then(Question::default);
        }
        self.memory.has_moved = matches!(block.body, Body::Replay(_));
    }

    fn end_question(&mut self) {
        if self.within.is_some_and(|(_, part)| part == Part::First) {
            self.ruling.end_question();
        }
        if let (Some(question), Some(own)) = (&mut self.question, self.within.and_then(|(start, _)| self.blocks.get(&start)?.position())) {
            question.gather(own);
        }
        if let Some(question) = self.question.take()
            && let Some((passage, span, key)) = question.place.clone()
        {
            let statement = self.statement(passage, &span, &key, Content::Read(question.readings()));
            self.found.statements.push(Statement { rules: None, ..statement });
        }
    }

    fn sentences(&mut self, words: Vec<Item>, is_posed: bool) {
        let sentences: Vec<_> = words.split_inclusive(|word| word.is(&[Stop]) && !word.has(CITED)).collect();
        for (at, words) in sentences.iter().enumerate().filter(|(_, words)| words.len() <= LONGEST && !matches!(words, [label, _] if label.is_variable())) {
            let is_posed = is_posed || self.stance == Stance::Announcing;
            self.sentence(words, sentences.get(at + 1).copied().unwrap_or_default(), is_posed);
        }
    }

    fn sentence(&mut self, words: &[Item], next: &[Item], is_posed: bool) {
        let has = |words: &[Item], any| words.iter().any(|word| word.is(any));
        let asks = words.iter().any(|word| word.has(ASK) && !word.has(CITED));
        let aside = words.iter().rposition(|word| word.is(&[Open])).filter(|&open| open > 0 && words[words.len() - 1].is(&[Close]) && words[open..].iter().any(|word| word.is_unknown() || word.has(ORDER)));
        let last = words[..aside.unwrap_or(words.len())].iter().rfind(|word| !word.is(&[Stop, Close, Ellipsis, Quote]));
        let orders = last.is_some_and(|last| last.has(ORDER)) || words[0].marks.has_all(ORDER | LEADS);
        // ( 먼저 , 나중에 ) 하는 사람.
        let offers_choice = words.windows(5).any(|words| words[0].is(&[Open]) && words[2].is(&[Comma, Over]) && words[4].is(&[Close]) && [&words[1], &words[3]].iter().all(|option| option.is(&[Early, Late, First, Second]) || option.is_fate()));
        // 1번 이긴다, 2번 진다.
        let offers_choice = offers_choice || words.windows(2).filter(|pair| pair[0].is(&[Nth]) && pair[0].marks == NONE && pair[1].is_fate()).count() > 1;
        let mut sentence = Sentence {
            span: words[0].span.start..words[words.len() - 1].span.end,
            is_quiet: is_posed || offers_choice || has(words, &[Blank, Pose]) || (next.len() < 8 && has(next, &[Blank, Pose]) && !has(next, &[Answer])),
            is_open: asks || orders,
            is_retracted: has(next, &[Retract]) || (has(next, &[Hedge, Mention]) && next[0].is(&[This, Then])),
            is_anecdote: words.iter().any(|word| word.is_fate() && word.has(PAST) && !word.has(LEADS)) || last.is_some_and(|last| last.has(PAST) || (last.is_fate() && last.has(NOUN) && !last.has(IS) && words.iter().any(|word| word.has(PAST) && !word.has(IF)))),
            is_narrative: has(words, &[Report]) || last.is_some_and(|last| last.has(PAST) && !last.has(IS)),
            is_certain: has(words, &[Surely, BestPlay]),
            has_numbers: false,
            goes_on: asks,
        };
        if has(words, &[Example]) && let Some(question) = &mut self.question {
            question.mention_example();
        }
        let items = phrases(words.to_vec(), &mut self.memory.cast.names);
        self.ruling.begin_sentence(&items);
        let legend = table::legend(&items, self.text(), &self.memory);
        sentence.is_quiet |= !legend.is_empty();
        self.memory.divisor = items.windows(2).find_map(|pair| pair[0].number().filter(|_| pair[0].has(INTO) && pair[1].is(&[Split]))).or(self.memory.divisor);
        for item in &items {
            if let Some(Test::Residue { modulus, .. }) = item.condition().map(|condition| &condition.test) {
                self.memory.divisor = Some(*modulus);
            }
        }
        self.memory.legend.extend(legend);
        let question = (asks || (orders && items.iter().any(|item| is_verdict(item) || item.is_measure()))).then(|| items.clone());
        let mut clauses = clause::split(items);
        // What is believed or denied may be all that came before.
        let hedges = |clause: &Clause| clause.items.iter().chain(&clause.lead).any(|item| item.is(&[Hedge, Mention, Retract, No]) && !(item.is(&[Retract]) && item.has(INTO)) && !(item.has(ORDER) && clause.items.iter().all(|item| !is_verdict(item) && !item.has(QUOTE | NOUN))));
        let is_reported = |clause: &Clause| clause.items.iter().any(|item| item.has(QUOTE | GUESS | FACT) || item.is(&[Retract]) || (item.is(&[Hedge]) && item.has(IS)));
        let hedged = clauses.iter().rposition(|clause| (hedges(clause) && is_reported(clause)) || clause.ending().has(QUOTE) && clause.items.iter().any(is_verdict));
        if asks && !words.iter().rev().skip(1).any(|word| word.has(ASK)) && let Some(last) = clauses.last_mut().and_then(|last| last.items.iter_mut().rfind(|item| !item.is(&[Stop]))) {
            last.marks |= ASK;
        }
        // 오답은 “…니까 후공 승”이다; 1은 승리, 0은 패배를 뜻한다.
        let is_framing = |clause: &Clause| clause.items.iter().any(|item| item.is(&[Hedge]) && item.has(TOPIC | SUBJECT));
        let is_defining = clauses.last().is_some_and(|last| last.items.iter().any(|item| item.is(&[Mention]) && item.has(END) && !item.has(LEADS)));
        let framed = clauses.iter().position(is_framing);
        for (at, clause) in clauses.iter_mut().enumerate() {
            let is_framed = framed.is_some_and(|first| at >= first) || (is_defining && !clause.ending().has(END | SO | NEXT));
            let is_listed = self.passages[self.index].context.role == Role::Item;
            ellipsis::complete(clause, &self.memory, self.since_question == 0 && !is_listed, is_listed);
            self.clause(clause, &mut sentence, hedges(clause) || is_framed || hedged.is_some_and(|last| at <= last) || words[0].marks.has_all(ORDER | LEADS));
        }
        self.end_sentence(words, &sentence, question);
    }

    fn end_sentence(&mut self, words: &[Item], sentence: &Sentence, question: Option<Vec<Item>>) {
        let has = |any| words.iter().any(|word| word.is(any));
        self.stance = match () {
            _ if has(&[Pose]) || (has(&[Hedge, Retract]) && (has(&[Following]) || words[words.len() - 1].is(&[Colon]))) => Stance::Announcing,
            _ if has(&[Hedge, Blank]) || (sentence.is_open && has(&[Choose, Wh, Mention])) || words.iter().any(|word| word.is(&[Call]) && word.has(PAST | END) && word.has(PAST)) => Stance::Posing,
            _ if has(&[Report]) => Stance::Reporting,
            _ => Stance::Plain,
        };
        self.memory.party = None;
        self.memory.speaks_of_winning = has(&[Win, Strategy, WinningMove]);
        self.memory.speaks_of_play = has(&[Sequence, PerMove, Take, Call]) || sentence.goes_on;
        self.unanswered = self.unanswered.map(|age| age + 1).filter(|age| *age <= 2);
        self.ruling.end_sentence(sentence.goes_on);
        self.since_question = if question.is_some() { 0 } else { self.since_question + 1 };
        let is_answered = self.since_question > 2 && self.within.is_none();
        self.memory.question = question.or(self.memory.question.take().filter(|_| !is_answered));
        if !sentence.goes_on {
            self.memory.end_thread();
        }
        self.memory.situation.iter_mut().for_each(|situation| situation.age += 1);
        if self.within.is_none() {
            self.memory.topic.iter_mut().for_each(|topic| topic.age += 1);
            self.memory.topic.take_if(|topic| topic.age > 2);
        }
    }

    fn clause(&mut self, clause: &Clause, sentence: &mut Sentence, is_hedged: bool) {
        let passage = self.index;
        let (spoken, has_own) = (self.ruling.hear(clause), clause.numbers().next().is_some());
        self.memory.speaks_of_opening = !has_own && (self.memory.speaks_of_opening || spoken.iter().any(|rules| rules.goal.is_some() || rules.name.is_some()));
        self.found.spoken.extend(spoken.into_iter().map(|rules| (passage, rules)));
        let carried = self.memory.carried().filter(|_| !has_own).cloned();
        if clause.has_word(&[Henceforth]) {
            self.ruling.let_go();
        }
        let is_here = ruling::speaks_of_here(clause);
        let (rules, may_be_lessons) = self.ruling.meant(carried.as_ref().and_then(|last| last.rules.clone()).filter(|_| !clause.has_word(&[Henceforth, PerMove]) && !is_here));
        let supposed = self.memory.given.len();
        let is_told = sentence.is_anecdote && clause.items.iter().any(|item| item.is_fate() && !item.has(KIND | CAN | IS | END | FACT));
        let is_hedged = is_hedged || is_told;
        // The reason for an instruction is still asserted.
        let is_listed = clause.items.last().and_then(Item::numbers).is_some_and(|list| list.trails_off);
        let is_open = sentence.is_open && !is_listed && (!clause.ending().has(SO | END) || clause.ending().has(ASK | ORDER));
        let said = kinds::read(clause, &mut self.memory, !sentence.is_quiet && !is_hedged);
        if let Some(situation) = self.memory.situation.as_mut().filter(|situation| situation.age == 0) {
            situation.rules = rules.clone().filter(|_| !may_be_lessons && !clause.items.iter().any(|item| item.marks.has_all(PAST | IF) && matches!(item.sense, Sense::Rules(_))));
            sentence.goes_on = true;
        }
        sentence.goes_on |= self.memory.given.len() > supposed;
        if let Some(question) = &mut self.question {
            question.note(clause, passage, !matches!(said, Said::Nothing), &self.memory);
        }
        let predicate = ellipsis::predicate(clause);
        if !predicate.is_empty() && (!matches!(said, Said::Nothing) || clause.has_word(&[Following, Colon]) || (!has_own && clause.items.iter().any(|item| item.has(KIND) || item.is(&[Binary])))) {
            (self.memory.predicate, sentence.goes_on) = (predicate, true);
        }
        let is_awaited = self.unanswered.is_some() && !has_own && !clause.items.iter().any(|item| item.is(&[Heap, Digit]) && !item.has(TOPIC | FROM));
        let is_asserted = !(sentence.is_quiet || is_open || sentence.is_narrative || is_hedged) && self.passages[passage].context.role != Role::Label;
        let is_general = clause.items.iter().any(|item| item.is(&[Every, All]) || item.has(WHO) && item.is_move());
        let is_suspect = is_asserted && !(self.is_argued() && suspicion::states_a_rule(clause)) && suspicion::sounds_like_a_claim(clause, is_awaited, sentence.is_certain);
        self.unanswered = match said {
            Said::Nothing if !is_suspect && self.within.is_none() && !self.passages[passage].runs_in(&clause.span()).iter().any(|run| run.style.value.is_some()) => {
                suspicion::awaits_a_claim(clause).then_some(0).or(self.unanswered.filter(|_| !clause.items.iter().any(|item| item.is_variable() || item.condition().is_some_and(|_| item.has(IF | OBJECT | SO)))))
            }
            _ => None,
        };
        let (content, key) = match said {
            Said::Nothing if is_suspect => {
                (Content::Unread(None), clause.span())
            }
            Said::Nothing => {
                sentence.has_numbers |= has_own && self.memory.situation.as_ref().is_some_and(|situation| situation.age == 0);
                return;
            }
            Said::Claim(readings, key) => {
                sentence.goes_on = true;
                self.note_goal(&readings, rules.as_ref());
                let is_meant = is_suspect || (is_asserted && sentence.is_certain && carried.is_none() && self.within.is_none() && !clause.items.iter().chain(&clause.lead).any(|item| item.is_unknown() || item.is(&[Then, This, Means])) && clause.items.iter().any(|item| matches!(item.player(), Some(Who::First | Who::Second))));
                let is_tentative = readings.is_tentative && !(is_meant && !is_general && matches!(readings.likely[0].first(), Some(Claim::Verdict { .. })));
                (Content::Read(self.in_context(Readings { is_tentative, ..readings }, is_open || sentence.is_retracted)), key)
            }
            Said::Unread(_) if is_open || sentence.is_retracted || sentence.is_narrative => return,
            Said::Unread(stray) => (self.unread(clause, stray, sentence.has_numbers || is_suspect, carried.as_ref()), clause.span()),
        };
        let mut statement = self.statement(passage, &clause.span(), &key, content);
        if statement.backing == Backing::None && let Some(player) = clause.items.iter().rfind(|item| item.player().is_some()) {
            statement.backing = self.backing(passage, &clause.span(), &player.span);
        }
        (statement.rules, statement.may_be_lessons, statement.sentence) = (rules, may_be_lessons, sentence.span.clone());
        self.found.statements.push(statement);
    }

    fn in_context(&self, mut readings: Readings, is_unsettled: bool) -> Readings {
        let is_record = self.stance == Stance::Reporting && matches!(readings.likely[0].first(), Some(Claim::Line { .. }));
        readings.is_tentative |= is_unsettled;
        readings.doubting((is_unsettled || is_record).then_some(Doubt::Context))
    }

    /// 31을 부르면 진다 may be a verdict, or the rule from here on.
    fn note_goal(&mut self, readings: &Readings, rules: Option<&Rules>) {
        let Some([Claim::Verdict { subject, moves, fate }]) = readings.likely.first().map(Vec::as_slice) else { return };
        let [Told::Called(goal)] = subject.places[..] else { return };
        let is_settled = rules.is_some_and(|rules| if rules.is_offhand { rules.goal >= Some(goal) } else { rules.is_misere.is_some() });
        if moves.is_empty() && !is_settled {
            let rules = Rules { goal: Some(goal), is_misere: Some(fate.may_win), is_offhand: true, ..Rules::default() };
            self.found.spoken.push((self.index, rules.clone()));
            self.ruling.adopt(rules, true);
        }
    }

    fn unread(&self, clause: &Clause, stray: Option<Item>, follows_numbers: bool, carried: Option<&Situation>) -> Content {
        let is_position = |item: &Item| {
            let is_plain = |numbers: &super::item::Numbers| numbers.is_position || numbers.is_counted() || numbers.entries.len() > 1;
            item.may_be_position() && (item.numbers().is_some_and(is_plain) || item.has(IF | TOPIC | FROM | UNTIL) || clause.has_word(&[Call]))
        };
        let is_general = clause.items.iter().any(|item| {
            item.condition().is_some_and(|condition| !condition.is_bound() || !item.has(OF | FROM)) || item.is(&[Every, Multiple]) || item.is_variable()
        });
        let is_named = clause.items.iter().any(|item| item.player().is_some() || item.has(KIND));
        let points_back = clause.has_word(&[This, SoOn]) && clause.has_word(&[Position, SoOn]);
        let is_carried = carried.is_some_and(|last| last.age <= 1 && last.is_sure && (!last.is_judged || points_back) && self.within.is_none()) && is_named;
        match ((clause.items.iter().any(is_position) || follows_numbers || is_carried) && !is_general) || (suspicion::states_a_rule(clause) && !self.is_argued()) {
            true => Content::Unread(stray.map(|stray| self.text()[stray.span].to_owned())),
            false => Content::General,
        }
    }

    /// In a proof or a solution, a rule may hold only under what has been supposed.
    fn is_argued(&self) -> bool {
        self.passages[self.index].context.is_proof || self.within.is_some_and(|(_, part)| part != Part::First)
    }

    fn backing(&self, index: usize, clause: &Span, key: &Span) -> Backing {
        let passage = &self.passages[index];
        match passage.runs_in(key).iter().find_map(|run| run.style.value) {
            Some(start) if passage.runs_in(clause).first().is_some_and(|run| run.style.value == Some(start)) => Backing::Whole(start),
            Some(start) => Backing::Part(start),
            None => Backing::None,
        }
    }

    fn statement(&self, index: usize, clause: &Span, key: &Span, content: Content) -> Statement {
        let (passage, backing) = (&self.passages[index], self.backing(index, clause, key));
        Statement {
            span: passage.text.span(clause.clone()),
            key: passage.text.span(key.clone()),
            passage: index,
            sentence: clause.clone(),
            rules: None,
            may_be_lessons: false,
            seat: self.memory.cast.named_seat(),
            backing,
            content,
        }
    }

    fn last_cell(&self) -> (usize, usize) {
        self.table.last().map_or((0, 0), |row| (self.table.len() - 1, row.len().saturating_sub(1)))
    }

    fn cell(&mut self, row: usize, column: usize, mut words: Vec<Item>) {
        words.truncate(LONGEST);
        let phrases = phrases(words.clone(), &mut self.memory.cast.names);
        let cell = Cell { passage: self.index, text: self.text().to_owned(), words, phrases };
        self.found.spoken.extend(cell.rules().map(|rules| (self.index, rules)));
        self.table.resize_with(row + 1, Vec::new);
        self.table[row].resize_with(column, Cell::default);
        self.table[row].push(cell);
    }

    /// A cell that the table does not account for may still hold a sentence.
    fn end_table(&mut self) {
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
            let content = readings.map_or(Content::Unread(None), |readings| Content::Read(readings.doubting((stance == Stance::Posing).then_some(Doubt::Context))));
            let statement = self.statement(cell.passage, &whole, &whole, content);
            let rules = rules.clone().into_iter().chain(own_rules).reduce(Rules::amended);
            self.found.statements.push(Statement { rules, may_be_lessons, ..statement });
        }
        let around = (std::mem::take(&mut self.memory), self.question.take(), self.index);
        for cell in rows.into_iter().skip(1).flatten().filter(|cell| cell.words.len() > 2 && !read.contains(&cell.passage)) {
            (self.index, self.memory) = (cell.passage, Memory::default());
            self.sentences(cell.words, false);
        }
        (self.memory, self.question, self.index) = around;
        (self.memory.situation, self.memory.legend, self.stance) = (None, Vec::new(), Stance::Plain);
    }
}
