//! Finds the position that a clause is about, and the moves made from it, in the clause or in those before.

use crate::reading::clause::Clause;
use crate::reading::frame::{Frame, Step};
use crate::reading::item::{Item, Sense, Who};
use crate::reading::memory::{Holder, Memory, Situation};
use crate::reading::statement::{Claim, Doubt, Grouping, Move, Quantity, Reading, Readings, Subject, Test};
use crate::reading::vocabulary::Word::*;
use crate::reading::vocabulary::marks::*;
use crate::words::Told;

/// After so many sentences a position is no longer meant.
const OLDEST: usize = 4;
/// With more clauses of numbers than this, a paragraph is crowded.
pub const CROWD: usize = 1;
/// A clause with more ways to play it out is not read.
const MOST_LINES: usize = 64;

#[derive(Clone)]
pub struct Play<'a> {
    pub subject: Subject,
    /// The moves that earlier words made.
    pub made: Vec<Move>,
    pub steps: &'a [Step],
    pub holder: Option<Holder>,
    /// The subject is what the clause's first move hands over.
    pub is_handed: bool,
}

#[derive(Default)]
pub struct Plays<'a> {
    pub likely: Vec<Play<'a>>,
    pub possible: Vec<Play<'a>>,
    pub doubt: Option<Doubt>,
    pub is_tentative: bool,
    caution: Option<Doubt>,
    is_carried: bool,
    may_misfit: bool,
}

impl<'a> Play<'a> {
    fn from(subject: Subject, steps: &'a [Step], frame: &Frame) -> Self {
        let opener = steps.first().or(frame
            .steps
            .first()
            .filter(|step| step.deed.is_any && step.agent.as_ref().is_none_or(|who| *who == Who::Me)));
        let agent = |step: &Step| {
            step.agent
                .clone()
                .or(frame.actor.clone().filter(|_| steps.len() < 2))
                .or(frame.party.clone().filter(|_| step.marks.has(BY | SO) && steps.len() == 1))
        };
        let by_move = opener.map(|step| Holder { who: agent(step).unwrap_or(Who::Me), moves: true });
        Self { subject, made: Vec::new(), steps, holder: frame.holder.clone().or(by_move), is_handed: false }
    }

    fn handed(steps: &'a [Step], frame: &Frame) -> Option<Self> {
        let (first, rest) = steps.split_first().filter(|(first, _)| first.hands_over())?;
        let who = first
            .agent
            .clone()
            .or(frame.actor.clone().filter(|_| rest.is_empty()))
            .or(frame.party.clone().filter(|_| first.marks.has(BY | SO)));
        let holder = Some(Holder { who: who.unwrap_or(Who::Me), moves: false });
        Some(Self { subject: first.target.clone()?, made: Vec::new(), steps: rest, holder, is_handed: true })
    }

    fn carrying(situation: &Situation, steps: &'a [Step], frame: &Frame, keeps_moves: bool) -> Self {
        let own = Self::from(situation.subject.clone(), steps, frame);
        match (keeps_moves, &situation.holder) {
            (true, _) if situation.moves.is_empty() && frame.holder.is_some() => own,
            (true, _) => {
                Self { made: situation.moves.clone(), holder: situation.holder.clone().or(own.holder.clone()), ..own }
            }
            (false, Some(holder))
                if steps.first().is_none_or(|step| step.agent.is_none())
                    && frame.holder.is_none()
                    && (holder.moves || steps.is_empty()) =>
            {
                Self { holder: Some(holder.clone()), ..own }
            }
            _ => own,
        }
    }

    /// Each row of moves that the words speak of.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        self.steps.iter().fold(vec![self.made.clone()], |lines, step| {
            let longer = lines
                .iter()
                .flat_map(|line| step.moves().into_iter().map(move |next| [line.clone(), vec![next]].concat()));
            longer.take(MOST_LINES).collect()
        })
    }

    pub fn claims(&self, claim: impl Fn(Subject, Vec<Move>) -> Claim) -> Reading {
        self.lines().into_iter().map(|moves| claim(self.subject.clone(), moves)).collect()
    }

    pub fn situation(&self, is_sure: bool, is_judged: bool) -> Situation {
        let moves = if let [only] = &self.lines()[..] { only.clone() } else { Vec::new() };
        // After a reply, it is the player who replied that later words mean.
        let replier = |holder: &Holder| {
            Some(Holder { who: holder.who.other().filter(|_| !holder.moves && !moves.is_empty())?, moves: true })
        };
        let holder = self.holder.as_ref().and_then(replier).or(self.holder.clone());
        Situation { moves, holder, is_sure, is_judged, ..Situation::at(self.subject.clone()) }
    }
}

/// The clause's own position. A count of heaps before it says how its numbers are meant.
pub fn own_subject(frame: &Frame) -> Option<Subject> {
    let mut subject = frame.origin.as_ref()?.numbers()?.subject();
    let count = frame.conditions.iter().filter_map(Item::condition).find(|condition| condition.of == Quantity::Heaps);
    match count.map(|count| &count.test) {
        Some(Test::Among(count)) if count[..] == [1] => subject.grouping = Grouping::Apart,
        Some(Test::Among(count))
            if subject.grouping != Grouping::Apart && count[..] == [subject.places.len() as u64] =>
        {
            subject = Subject::of(Told::Heaps(subject.numbers()));
        }
        _ => {}
    }
    Some(subject)
}

impl<'a> Plays<'a> {
    pub fn of(frame: &'a Frame, clause: &Clause, memory: &Memory) -> Option<Self> {
        let steps = frame.real_steps();
        let (mut plays, handed) = (Self::default(), Play::handed(steps, frame));
        // Deep in a paragraph of numbers, words lean on what went before unless they spell everything out.
        let is_crowded = memory.mentions > CROWD && !memory.is_new_paragraph;
        let names_side = matches!(frame.party, Some(Who::First | Who::Second | Who::Mover))
            || frame.way.is_some()
            || frame.fate.as_ref().is_some_and(|fate| fate.has(KIND))
            || clause.has_word(&[Person]);
        plays.caution =
            (is_crowded && !names_side && (frame.origin.is_none() || steps.is_empty())).then_some(Doubt::Position);
        plays.may_misfit = is_crowded || steps.iter().any(|step| step.marks.has(EACH) && step.deed.source.is_none());
        if let Some(subject) = own_subject(frame) {
            let is_heap = |size| {
                memory
                    .carried()
                    .is_some_and(|last| last.subject.numbers().len() > 1 && last.subject.numbers().contains(&size))
            };
            plays.may_misfit |= frame
                .origin
                .as_ref()
                .is_some_and(|origin| origin.number().is_some_and(is_heap) && origin.has(OBJECT | FROM))
                && steps.iter().any(|step| {
                    step.target.as_ref().is_some_and(|target| target.numbers().len() > 1) && step.deed.parts.is_none()
                });
            // 2개짜리에서 하나를 빼도: among positions of several heaps, it is one of theirs.
            let is_one_heap = frame.origin.as_ref().is_some_and(|origin| {
                origin.number().is_some()
                    && origin.has(FROM | OBJECT)
                    && (origin.has(SIZED) || origin.numbers().is_some_and(|heap| heap.speaks_of_heaps))
            });
            let has_heaps = memory
                .situation
                .iter()
                .map(|last| &last.subject)
                .chain(&memory.earlier)
                .any(|last| last.numbers().len() > 1);
            plays.doubt = (is_one_heap && has_heaps && !steps.is_empty()).then_some(Doubt::Position);
            let is_lone = frame.origin.as_ref().and_then(Item::numbers).is_some_and(|lone| {
                lone.single().is_some()
                    && ((has_heaps && lone.speaks_of_heaps)
                        || !(lone.is_counted() || lone.is_position || frame.steps.is_empty()))
            });
            plays.caution = plays.caution.or((is_crowded && is_lone).then_some(Doubt::Position));
            // 선공이 1로 시작하면 후공이 …: the number may be the first move.
            let is_opened =
                frame.origin.as_ref().is_some_and(|origin| origin.has(INTO | IF) && origin.number().is_some())
                    && steps.first().is_some_and(|step| step.agent == Some(Who::Second));
            plays.caution = plays.caution.or(is_opened.then_some(Doubt::Side));
            plays.likely.push(Play::from(subject, steps, frame));
            plays.possible.extend(handed);
            return Some(plays);
        }
        // With a variable it is about positions in general.
        if clause.items.iter().any(|item| matches!(item.sense, Sense::Letter(_)) || item.is(&[Every]))
            && handed.is_none()
        {
            return None;
        }
        let opening = Play::from(Subject::of(Told::Opening), steps, frame);
        let opens = clause.has_word(&[Opening])
            || frame.way.as_ref().is_some_and(|way| way.is(&[WinningMove]) && !way.has(CASE))
                && memory.carried().is_none();
        match (memory.carried().filter(|situation| situation.age < OLDEST), handed) {
            (_, Some(handed))
                if steps.len() > 1 && steps[0].marks.has(PAST)
                    || frame.is_fronted && handed.subject.places.len() > 1 && steps[0].is_called =>
            {
                plays.likely.push(handed)
            }
            (None, Some(handed)) if opens && steps[0].is_called && handed.subject.places.len() == 1 => {
                plays.likely.push(opening);
                plays.possible.push(handed);
            }
            (None, Some(handed)) => plays.likely.push(handed),
            // After one position that wins when it is handed over comes another.
            (Some(last), Some(handed))
                if last.is_judged
                    && last.moves.is_empty()
                    && last.holder == handed.holder
                    && steps.len() == 1
                    && frame.fate.is_some() =>
            {
                plays.likely.push(handed)
            }
            (Some(situation), handed) => plays.carry(situation, handed, frame, clause, memory),
            (None, None) => {
                let names_game = memory.speaks_of_opening
                    || clause.has_word(&[Game, Opening])
                    || clause.items.iter().any(|item| matches!(item.sense, Sense::Rules(_)));
                let is_of_players = frame.party.is_some()
                    || frame.has_seat
                    || !steps.is_empty()
                    || frame.answer.is_some()
                    || frame.fate.as_ref().is_some_and(|fate| fate.is(&[Draw]));
                if !is_of_players {
                    return None;
                }
                plays.doubt =
                    (!names_game || (clause.may_shift() && !clause.has_word(&[Opening]))).then_some(Doubt::Position);
                (plays.is_tentative, plays.may_misfit) = (true, true);
                plays.likely.push(opening);
            }
        }
        Some(plays)
    }

    fn carry(
        &mut self,
        situation: &Situation,
        handed: Option<Play<'a>>,
        frame: &'a Frame,
        clause: &Clause,
        memory: &Memory,
    ) {
        let steps = frame.real_steps();
        self.may_misfit |= !(situation.is_sure && memory.earlier.is_empty() && situation.subject.numbers().len() == 1)
            && frame.fate.is_some()
            || frame.way.is_some()
            || steps.last().is_some_and(|step| step.marks.has(SUFFICES | MUST));
        // In a game that is being played out, a move that was not read may have changed the position.
        self.may_misfit |= memory.has_moved && !situation.is_judged;
        let is_at_hand = situation.age == 0
            && !situation.is_judged
            && memory.result.is_none()
            && matches!(frame.party, Some(Who::First | Who::Second));
        self.caution = self.caution.or(((memory.mentions > CROWD && !is_at_hand)
            || (situation.subject.places.len() > 4
                && !clause.has_word(&[This])
                && (frame.party.is_some() || !steps.is_empty()))
            || (memory.has_moved && situation.age > 0 && !situation.is_judged && situation.moves.is_empty()))
        .then_some(Doubt::Position));
        // The first player cannot hand over the position that he was to move in, so 그것 is something else.
        let is_own_position = situation.holder.is_none()
            && frame.holder.as_ref().is_some_and(|holder| holder.who == Who::First && !holder.moves);
        self.caution = self.caution.or(is_own_position.then_some(Doubt::Side));
        self.is_carried = true;
        let has_moves = !situation.moves.is_empty();
        let is_aside = (frame
            .fate
            .as_ref()
            .is_some_and(|fate| fate.has(KIND) && situation.holder.as_ref().is_none_or(|holder| holder.moves))
            || situation.is_judged)
            && !clause.has_word(&[Then, This]);
        let keeps_moves = if steps.is_empty() { [!is_aside, is_aside] } else { [false, true] };
        let [first, second] = keeps_moves.map(|keeps| Play::carrying(situation, steps, frame, keeps));
        self.likely.push(first);
        // After a verdict on one move, the next is another choice.
        let is_other_choice = situation.is_judged
            && situation.moves.len() == 1
            && !clause.has_word(&[Then, This])
            && steps.first().is_some_and(|step| step.agent.is_none());
        if has_moves
            && !is_other_choice
            && !(steps.is_empty()
                && (clause.has_word(&[Then])
                    || (clause.has_word(&[This]) && (clause.has_word(&[Position]) || frame.way.is_some()))
                    || frame.fate.as_ref().is_some_and(|fate| fate.has(END))
                        && clause.items.first().is_some_and(|first| first.has(MUST))))
        {
            (if steps.is_empty() { &mut self.possible } else { &mut self.likely }).push(second);
        }
        let others = memory.situation.iter().chain(&memory.topic).map(|other| &other.subject).chain(&memory.earlier);
        let is_fresh = !situation.is_judged
            && situation.age <= 1
            && situation.is_sure
            && memory.situation.as_ref().is_none_or(|last| last.subject == situation.subject);
        self.possible.extend(
            others
                .filter(|other| !is_fresh && **other != situation.subject)
                .map(|other| Play::from(other.clone(), steps, frame)),
        );
        let is_whole = |handed: &Play| {
            let sizes = |subject: &Subject| subject.numbers().len();
            handed.subject.places.len() > 1 || sizes(&handed.subject) > 1 || sizes(&situation.subject) == 1
        };
        match handed.filter(is_whole) {
            Some(handed) if frame.way.is_none() || !situation.is_sure => {
                self.likely.insert(usize::from(situation.is_sure), handed)
            }
            handed => {
                self.possible.extend(handed);
                let is_stale =
                    situation.is_judged && !steps.is_empty() && (situation.age > 1 || steps[0].marks.has(NOT))
                        || (steps.is_empty() && frame.steps.iter().any(|step| step.passes) && frame.holder.is_none());
                self.doubt = (!situation.is_sure || clause.may_shift() || is_stale).then_some(Doubt::Position);
                // 1 and 2 mostly count something else.
                let is_slight = matches!(situation.subject.numbers()[..], [0..3]) && !situation.is_sure;
                let is_plain = situation.age <= 1
                    && !situation.is_judged
                    && !is_slight
                    && frame.fate.is_some()
                    && !is_stale
                    && (frame.party.is_some() || clause.is_understood() || situation.age == 0);
                self.is_tentative = self.doubt.is_some() && !is_plain;
            }
        }
    }

    /// `read` gives the likely and the possible readings of one play.
    pub fn readings(&self, clause: &Clause, read: impl Fn(&Play) -> Option<[Vec<Reading>; 2]>) -> Option<Readings> {
        let mut readings = Readings {
            doubt: self.doubt.or(clause.doubt()),
            caution: self.caution,
            is_tentative: self.is_tentative,
            is_guessed: self.doubt.is_some(),
            is_carried: self.is_carried,
            ..Readings::default()
        };
        for [likely, possible] in self.likely.iter().filter_map(&read) {
            readings.likely.extend(likely);
            readings.possible.extend(possible);
        }
        // A move that cannot be made there shows rather that another position, or another move, is meant.
        let is_unsure = |play: &&Play| !play.is_handed && self.may_misfit && (play.made.len() + play.steps.len() > 0);
        readings.possible.extend(
            self.likely
                .iter()
                .filter(is_unsure)
                .map(|play| play.claims(|subject, moves| Claim::Legal { subject, moves, is_legal: false })),
        );
        readings.possible.extend(self.possible.iter().filter_map(read).flatten().flatten());
        (!readings.likely.is_empty()).then_some(readings)
    }

    /// Makes the first of them what later words are about.
    pub fn remember(&self, memory: &mut Memory, is_judged: bool) {
        if let Some(play) = self.likely.first().filter(|play| play.subject.places != [Told::Opening]) {
            memory.topic.take_if(|topic| topic.subject == play.subject);
            memory.enter(play.situation(self.doubt.is_none(), is_judged));
        }
    }
}
