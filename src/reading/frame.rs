//! Gives each phrase of a clause its part: the position, the moves and who makes them, and who is said to win.

use super::clause::{Clause, is_idle};
use super::item::{Item, Joint, Numbers, Sense, Who, Worked};
use super::memory::{Holder, Memory};
use super::statement::{Calculation, Condition, Move, Quantity, Source, Subject, Test};
use super::vocabulary::Word::{self, *};
use super::vocabulary::marks::*;
use crate::words::Told;

#[derive(Default)]
pub struct Frame {
    pub origin: Option<Item>,
    pub conditions: Vec<Item>,
    pub holder: Option<Holder>,
    pub steps: Vec<Step>,
    /// Whom the verdict is about, if the clause says.
    pub party: Option<Who>,
    /// Who last did something, and so is meant if nobody is named.
    pub actor: Option<Who>,
    pub fate: Option<Item>,
    /// What the position is called besides.
    pub kind: Option<Item>,
    /// What a move is called: winning, a blunder, legal.
    pub way: Option<Item>,
    /// The numbers that a way is said to be.
    pub answer: Option<Item>,
    /// The verdict comes first, and the positions are its answer.
    pub is_fronted: bool,
    pub has_seat: bool,
    /// The words leave room for the other player to be meant, unless they name one by order.
    pub is_vague: bool,
    /// The first phrase that has no part.
    pub stray: Option<Item>,
    /// Phrases that wait for their verb.
    operands: Vec<Item>,
    players: Vec<Who>,
    receiver: Option<Who>,
    /// The heaps of the position that the words before gave.
    carried: Vec<u64>,
}

#[derive(Clone, Default)]
pub struct Step {
    pub agent: Option<Who>,
    pub deed: Move,
    /// Where several amounts are given, the claim is made of each.
    pub amounts: Vec<u64>,
    /// What is left or called, as positions.
    pub target: Option<Subject>,
    pub is_called: bool,
    /// It leaves or hands over something.
    pub passes: bool,
    /// The words say what it leaves as a fact, and not as part of the move.
    pub has_result: bool,
    pub marks: Marks,
    pub key: crate::diagnostic::Span,
}

impl Step {
    /// Whether it only hands a position over, from wherever.
    pub fn hands_over(&self) -> bool {
        let bare = Move { leaves: self.deed.leaves.clone(), conditions: self.deed.conditions.clone(), ..Move::default() };
        self.amounts.is_empty() && self.deed == bare && !self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.amounts.is_empty() && self.deed == Move::default()
    }

    /// One for each amount.
    pub fn moves(&self) -> Vec<Move> {
        match &self.amounts[..] {
            [] => vec![self.deed.clone()],
            amounts => amounts.iter().map(|&amount| Move { amount: Some(amount), ..self.deed.clone() }).collect(),
        }
    }

    fn leave(&mut self, numbers: &Numbers) {
        let mut target = numbers.subject();
        if self.is_called && let Some(values) = numbers.values() {
            let is_one_call = values.windows(2).all(|pair| pair[0] + 1 == pair[1]) && numbers.joint != Joint::Or;
            let called = &values[if is_one_call { values.len() - 1 } else { 0 }..];
            target = Subject { places: called.iter().copied().map(Told::Called).collect(), ..Subject::of(Told::Opening) };
        }
        self.deed.leaves = Some(if let [only] = &target.places[..] { only.clone() } else { Told::Heaps(target.numbers()) });
        self.target = Some(target);
    }

    /// Takes in a later verb of the same move, unless the two disagree.
    fn absorb(&mut self, later: &Self) -> bool {
        let (own, new) = (&mut self.deed, &later.deed);
        let is_choice = self.marks.has(EVEN | OR) && !later.amounts.is_empty();
        // 4개짜리를 하나만 남겨 (0, 1, 1)을 만든다.
        let is_restated = self.marks.has(BY | SO) && own.source.is_some() && new.leaves.as_ref().is_some_and(|whole| whole.number().is_none() && own.leaves.as_ref().and_then(Told::number).is_some_and(|heap| whole.numbers().contains(&heap)));
        let clashes = (!self.amounts.is_empty() && !later.amounts.is_empty() && !is_choice)
            || (own.leaves.is_some() && new.leaves.is_some() && !is_restated)
            || (own.parts.is_some() && (new.parts.is_some() || !later.amounts.is_empty()) && !own.is_any)
            || (own.source.is_some() && new.source.is_some())
            || (self.is_called && later.is_called && own.leaves.is_some() && !later.amounts.is_empty());
        if clashes || own.is_any || new.is_any || self.marks.has(NOT) {
            return false;
        }
        // 하나만 남기고 전부 가져간다.
        own.empties |= new.empties && own.leaves.is_none();
        own.adds |= new.adds;
        (own.source, own.part) = (own.source.or(new.source), own.part.or(new.part));
        own.parts = own.parts.take().or(new.parts.clone());
        own.leaves = new.leaves.clone().or(own.leaves.take());
        own.conditions.extend(new.conditions.iter().cloned());
        self.amounts.extend(&later.amounts);
        self.target = later.target.clone().or(self.target.take());
        (self.is_called, self.passes) = (self.is_called || later.is_called, self.passes || later.passes);
        self.has_result |= self.marks.has(IF) && later.target.is_some();
        (self.marks, self.key) = (later.marks | self.marks.among(ONLY | EACH), later.key.clone());
        true
    }
}

impl Frame {
    pub fn of(clause: &Clause, memory: &mut Memory) -> Self {
        let carried = memory.carried().filter(|situation| situation.age < 4).map(|situation| situation.subject.numbers());
        let mut frame = Self { carried: carried.unwrap_or_default(), ..Self::default() };
        frame.is_vague = clause.may_seat();
        let items = frame.in_order(clause, memory);
        for (at, item) in items.iter().enumerate() {
            frame.take(items[..at].last(), item, &items[at + 1..], memory);
        }
        frame.settle();
        // 이기는 수는 5, 10, 15, 20이다: so many are numbers, and not moves.
        if frame.origin.is_none() && frame.real_steps().is_empty() && frame.way.as_ref().is_some_and(|way| way.has(CASE)) {
            frame.origin = frame.answer.take_if(|answer| answer.numbers().is_some_and(|list| list.entries.len() > 3));
            frame.is_fronted |= frame.origin.is_some();
        }
        frame.note_handing(clause);
        frame.party = frame.party.take().or(frame.players.pop());
        if frame.party.is_some() && !frame.players.is_empty() && frame.fate.is_some() && frame.players.last() != frame.party.as_ref() {
            frame.stray = frame.stray.take().or(frame.fate.clone());
        }
        frame
    }

    /// 이것을 넘기면, 내가 말한 수가 13이면: a verb with no operand of its own hands the position over.
    fn note_handing(&mut self, clause: &Clause) {
        let hands = |step: &&Step| (step.passes || step.is_called) && !step.marks.has(NOT | CAN | FOR);
        let Some(step) = self.steps.iter().rfind(hands).filter(|_| self.holder.is_none() && self.steps.iter().all(|step| step.is_blank() || step.deed.is_any)) else { return };
        if self.conditions.iter().all(|condition| condition.has(WHO)) && self.origin.as_ref().is_none_or(|origin| !origin.has(FROM)) {
            self.is_vague |= self.origin.is_none() && self.conditions.is_empty() && !clause.has_word(&[This, Then]);
            self.holder = Some(Holder { who: step.agent.clone().unwrap_or(Who::Me), moves: false });
        }
    }

    /// 불러야 하는 수는 2, 6이다 is put as 2, 6을 불러야 한다, and an arrow as the move that it stands for.
    fn in_order(&mut self, clause: &Clause, memory: &Memory) -> Vec<Item> {
        let last_test = memory.last_rule.as_ref().and_then(|(conditions, _)| conditions.last());
        let mut items: Vec<Item> = Vec::new();
        for item in &clause.items {
            let has_noun = items.iter().any(|item| item.is(&[Thing, Count, Size, Number]));
            match (&item.sense, items.iter_mut().rfind(|last| !last.is(&[Value, Is, Equal]))) {
                (Sense::Numbers(arrow), _) if arrow.joint == Joint::Arrow && arrow.entries.len() == 2 => {
                    let end = |at: usize| Sense::Numbers(Numbers { entries: vec![arrow.entries[at].clone()], is_position: true, ..Numbers::default() });
                    items.extend([item.with(end(0), FROM), item.with(end(1), INTO), item.with(Sense::Word(Reach), item.marks)]);
                }
                (Sense::Numbers(value), Some(measure)) if measure.is(&[NimSum, Grundy]) && value.single().is_some() => {
                    let of = if measure.is(&[NimSum]) { Quantity::NimSum } else { Quantity::Grundy };
                    let condition = Condition { of, test: Test::Among(value.flat()), is_denied: item.has(NOT) };
                    *measure = item.with(Sense::Condition(condition), item.marks.without(NOT));
                }
                (Sense::Numbers(_), Some(measure)) if measure.is(&[NimSum, Grundy]) => *measure = item.with(Sense::Unknown(String::new()), item.marks),
                // 4로 나누어 보자. 나머지가 1이면.
                (Sense::Numbers(value), Some(noun)) if noun.is(&[Remainder]) && let (Some(modulus), Some(remainders)) = (memory.divisor, value.values()) && remainders.iter().all(|remainder| *remainder < modulus) => {
                    let condition = Condition { of: Quantity::Count, test: Test::Residue { modulus, remainders }, is_denied: item.has(NOT) };
                    *noun = item.with(Sense::Condition(condition), item.marks.without(NOT));
                }
                // 님 합이 0이면 지고, 0이 아니면 이긴다.
                (Sense::Numbers(value), _) if let Some(last) = last_test.filter(|last| item.has(IF) && !value.is_position && !value.is_counted() && matches!(last.test, Test::Among(_))) => {
                    let condition = Condition { of: last.of, test: Test::Among(value.flat()), is_denied: item.has(NOT) };
                    items.push(item.with(Sense::Condition(condition), item.marks.without(NOT)));
                }
                (Sense::Numbers(value), _) if let Some(Condition { of, test: Test::Residue { modulus, .. }, .. }) = last_test && let Some(remainders) = value.values().filter(|values| item.has(IF) && !value.is_position && !value.is_counted() && values.iter().all(|value| value < modulus)) => {
                    let condition = Condition { of: *of, test: Test::Residue { modulus: *modulus, remainders }, is_denied: item.has(NOT) };
                    items.push(item.with(Sense::Condition(condition), item.marks.without(NOT)));
                }
                (Sense::Condition(own), _) if let Some(last) = last_test.filter(|last| own.of == Quantity::Count && !has_noun && last.of != Quantity::EachHeap) => {
                    items.push(item.with(Sense::Condition(Condition { of: last.of, ..own.clone() }), item.marks));
                }
                _ => items.push(item.clone()),
            }
        }
        let is_operand = |item: &Item| item.numbers().is_some_and(|numbers| !numbers.are_ways) || item.condition().is_some();
        let last = items.iter().rposition(|item| !is_idle(item)).filter(|&last| is_operand(&items[last]));
        let verb = last.and_then(|last| items[..last].iter().rposition(|item| (item.is_move() || item.is(&[Face])) && !(item.is(&[Take]) && item.has(DONE))));
        if let (Some(last), Some(verb)) = (last, verb)
            && items[verb..last].iter().any(|item| item.has(TOPIC | SUBJECT | OBJECT) && !is_operand(item) && item.player().is_none() || item.is(&[Colon, Arrow]))
            && items[..verb].iter().rfind(|item| !is_idle(item)).is_none_or(|before| !is_operand(before) || before.has(FROM | IF | TOPIC))
        {
            let mut answer = items.remove(last);
            answer.marks = answer.marks.among(ONLY) | OBJECT | INTO;
            self.answer = Some(answer.clone());
            items.insert(verb, answer);
            self.is_fronted = true;
        }
        items
    }

    fn refuse(&mut self, item: &Item) {
        self.stray.get_or_insert_with(|| item.clone());
    }

    fn take(&mut self, previous: Option<&Item>, item: &Item, rest: &[Item], memory: &mut Memory) {
        let next_verb = rest.iter().find(|item| item.is_move() || item.is_fate() || item.is(&[Exist, Face]));
        match &item.sense {
            Sense::Player(_) if item.has(NOT) => self.refuse(item),
            // 나를 이긴다.
            Sense::Player(who) if item.has(OBJECT) && rest.first().is_some_and(Item::is_fate) => {
                self.is_vague |= self.players.is_empty() && who.other().is_none();
                self.players.extend(who.other().filter(|_| self.players.is_empty()));
            }
            Sense::Player(who) if item.has(TO) && next_verb.is_some_and(|verb| verb.is(&[Leave, Pass])) => self.receiver = Some(who.clone()),
            // 상대에게 4개가 남으면.
            Sense::Player(who) if item.has(TO) && rest.first().is_some_and(|next| next.numbers().is_some()) => self.hold(who.clone(), true),
            // 4개를 남긴 선공은: the one who did so.
            Sense::Player(who) if previous.is_some_and(|verb| verb.has(WHO) && (verb.is_move() || verb.is(&[Face, EndTurn]))) && self.actor.as_ref().is_none_or(|actor| *actor == Who::Me) && !item.has(TO) => {
                let who = if *who == Who::Opponent { Who::Me } else { who.clone() };
                self.holder.iter_mut().for_each(|holder| holder.who = who.clone());
                self.steps.last_mut().into_iter().for_each(|step| step.agent = Some(who.clone()));
                self.actor = Some(who);
            }
            // …하는 친구 is anyone who does so.
            Sense::Player(Who::Opponent) if previous.is_some_and(|seat| matches!(seat.sense, Sense::Seat(None, _)) && seat.has(QUOTE | WHO)) => {}
            Sense::Player(Who::Opponent) if previous.is_some_and(|verb| verb.has(WHO) && is_idle(verb) && !verb.has(IS)) => self.is_vague = true,
            Sense::Player(who) => self.players.push(who.clone()),
            Sense::Seat(who, is_first) => {
                let who = who.clone().or(self.players.pop()).unwrap_or(Who::Me);
                if !item.has(ASK | AND) && !previous.is_some_and(|last| last.is(&[Person]) && last.has(SUBJECT)) {
                    memory.cast.seat(who.clone(), *is_first);
                }
                (self.actor, self.has_seat) = (Some(who), true);
            }
            // 선공은 (1, 1)로 이긴다: by moving there.
            Sense::Numbers(_) if item.marks.among(INTO | TOPIC | FROM) == INTO && rest.first().is_some_and(|next| next.is(&[Win])) && previous.is_some_and(|last| last.player().is_some() || last.numbers().is_some()) => {
                self.operands.push(item.clone());
                self.step(&item.with(Sense::Word(Reach), BY));
            }
            // 비우다.
            Sense::Word(All) if item.has(NOUN | IF | BY | MUST | SUFFICES) && !item.has(IS) => {
                self.operands.push(item.with(Sense::Word(All), NONE));
                self.step(&item.with(Sense::Word(Take), item.marks));
            }
            Sense::Numbers(_) | Sense::Condition(_) | Sense::Source(_) | Sense::Word(All) => self.operands.push(item.clone()),
            Sense::AnyMove => {
                // 1개, 2개, 6개 중 무엇을 골라도.
                let has_origin = self.origin.is_some() || self.operands.len() > 1;
                self.operands.pop_if(|last| has_origin && last.numbers().is_some_and(|amounts| amounts.entries.len() > 1) && !last.has(IF | TOPIC | SUBJECT));
                // (1, 6, 7), (5, 2, 7) 중 어디로 가도: they are where the move may lead.
                if let Some(targets) = self.operands.pop_if(|last| !last.has(IF | TOPIC | SUBJECT) && last.numbers().is_some_and(|list| list.entries.len() > 1 && list.values().is_none())) {
                    self.refuse(&targets);
                }
                self.settle();
                let agent = self.players.pop();
                self.add(Step { agent, deed: Move { is_any: true, ..Move::default() }, marks: item.marks, ..Step::default() }, item);
            }
            Sense::Word(Turn) if !item.has(OBJECT | NOT) => match (self.players.pop(), self.steps.is_empty()) {
                (who, true) => self.hold(who.unwrap_or(Who::Me), true),
                (_, false) => {}
            },
            Sense::Word(EndTurn) if !item.has(NOT) => {
                let who = self.players.pop().or_else(|| self.receiver.take()?.other());
                self.settle();
                if self.real_steps().is_empty() {
                    self.hold(who.unwrap_or(Who::Me), false);
                } else if let Some(step) = self.steps.last_mut() {
                    step.marks = item.marks | step.marks.among(ONLY | EACH | NOT);
                }
            }
            // 13 = 6 + 7로 나눈다.
            Sense::Worked(Worked { calculation: Some(Calculation::Sum(parts)), .. }) if next_verb.is_some_and(|verb| verb.is(&[Split])) => {
                self.operands.push(item.with(Sense::Numbers(Numbers::of(Told::Heaps(parts.clone()), &item.span)), item.marks));
            }
            Sense::Worked(_) if self.way.is_some() => self.refuse(item),
            Sense::Word(Turn) | Sense::Rules(_) | Sense::Worked(..) => {}
            Sense::Word(Face) if !item.has(NOT) => {
                let who = self.players.pop();
                self.settle();
                match self.steps.last() {
                    None if self.holder.as_ref().is_some_and(|holder| !holder.moves) => self.actor = who.or_else(|| self.actor.as_ref()?.other()),
                    None => self.hold(who.unwrap_or(Who::Me), true),
                    // Whoever receives it is not the one who moved.
                    Some(step) if step.is_blank() => self.hold(who.unwrap_or(Who::Me), true),
                    Some(step) => self.party = who.or_else(|| step.agent.as_ref().unwrap_or(&Who::Me).other()).filter(|_| item.has(WHO)).or(self.party.take()),
                }
            }
            Sense::Word(BestPlay) if !item.has(NOT) => {
                if rest.iter().any(|item| item.player().is_some()) {
                    self.players.pop();
                }
            }
            // 선공이 따라 하면 후공이 진다 is about the last one named.
            Sense::Word(Means | Play | Start) if !item.has(NOT) && rest.iter().any(|item| item.player().is_some()) && self.fate.is_none() => {
                self.actor = self.players.pop().or(self.actor.take());
            }
            _ if item.is_move() => self.step(item),
            _ if item.is_fate() || (item.is(&[Advisable]) && self.has_seat) => self.judge(item),
            Sense::Word(WinningMove | Strategy | Blunder | Legal | Advisable) if self.way.is_none() => {
                self.settle();
                self.actor = self.players.pop().or(self.actor.take());
                self.way = Some(item.clone());
            }
            // 1을 적는 사람.
            Sense::Word(Work | Choose) if item.has(WHO | BY) && self.operands.last().is_some_and(|operand| operand.has(OBJECT)) && rest.iter().any(|item| !item.is(&[Comma, Stop])) => self.refuse(item),
            // 상대 입에서 19까지 나온다.
            Sense::Word(Become) if self.operands.last().is_some_and(|operand| operand.has(UNTIL)) => self.step(&item.with(Sense::Word(Call), item.marks)),
            // 10을 4로 바꾼다.
            Sense::Word(Work) if self.operands.last().is_some_and(|operand| operand.has(INTO)) && self.operands.len() > 1 => self.step(&item.with(Sense::Word(Leave), item.marks)),
            // 아이가: somebody, whose turn is not known.
            Sense::Word(Person) if item.has(SUBJECT | TOPIC) && previous.is_none_or(|last| !last.has(WHO) && !last.is(&[This])) && self.fate.is_none() => self.is_vague = true,
            // 방금 둔 사람.
            // "…, who wins".
            Sense::Word(Person) if item.marks == NONE && previous.is_none_or(|last| last.is(&[Comma])) && self.origin.is_none() && self.operands.is_empty() && rest.first().is_some_and(Item::is_fate) => self.is_vague = true,
            Sense::Word(Person) if previous.is_some_and(|verb| is_idle(verb) && verb.has(DONE) && !verb.has(IS)) => self.is_vague = true,
            _ if is_idle(item) => {}
            // How the move looks on the board does not matter, if the words go on to say what it leaves.
            Sense::Unknown(_) | Sense::Word(Cell | OtherHeap) if self.origin.is_some() || !self.operands.is_empty() => {
                let mut verbs = rest.iter().filter(|item| item.is_move() || item.is_fate() || item.is_unknown() && item.has(IF | NEXT | NOT));
                let is_described = verbs.next().is_some_and(|verb| verb.is(&[Take]) && verb.has(BY | SO)) && verbs.next().is_some_and(|verb| verb.is(&[Leave]));
                if !is_described || item.has(IF | NEXT | NOT | SUBJECT) {
                    self.refuse(item);
                }
            }
            _ => self.refuse(item),
        }
    }

    fn hold(&mut self, who: Who, moves: bool) {
        self.actor = Some(who.clone());
        self.holder = Some(Holder { who, moves });
    }

    fn judge(&mut self, fate: &Item) {
        self.settle();
        let party = self.players.pop();
        match &mut self.fate {
            // 필패 위치, 곧 후공 승 would need both to be judged.
            Some(first) if first.sense == fate.sense && !fate.has(NOT) && first.has(TOPIC | SUBJECT) => self.party = self.party.take().or(party),
            // "belongs to the previous player: it is a P-position".
            Some(first) if fate.has(KIND) && !first.has(KIND | NOT) && !fate.has(NOT) && self.steps.is_empty() && self.party.is_some() != party.is_some() => {
                (self.kind, self.party) = (Some(fate.clone()), self.party.take().or(party));
            }
            Some(first) if first.sense == fate.sense && first.has(WHO) && !first.has(NOT) && !fate.has(NOT) && party.is_none() => *first = fate.clone(),
            // "bad news for the mover: she loses".
            Some(first) if first.sense == fate.sense && first.has(NOT) == fate.has(NOT) && first.marks == NONE && party.is_some() && self.party.is_none() => self.party = party,
            Some(_) => self.refuse(fate),
            None => {
                self.is_fronted |= (fate.has(TOPIC | SUBJECT) || fate.has(KIND) && fate.has(OBJECT | ONLY)) && self.origin.is_none() && self.conditions.iter().all(|condition| condition.condition().is_some_and(|condition| condition.is_bound() || condition.of == Quantity::Heaps));
                self.fate = Some(if fate.is(&[Advisable]) { fate.with(Sense::Word(Win), fate.marks) } else { fate.clone() });
                self.party = party.or(self.party.take());
            }
        }
    }

    /// Places the phrases that no verb has taken.
    fn settle(&mut self) {
        for operand in std::mem::take(&mut self.operands) {
            self.place(&operand);
        }
    }

    fn place(&mut self, operand: &Item) {
        let (is_judged, is_unplayed) = (self.fate.is_some() || self.way.is_some(), self.steps.is_empty());
        let is_answer = self.way.is_some() && self.answer.is_none() && !operand.has(FROM | IF) && self.steps.is_empty();
        let result = self.steps.last_mut().filter(|step| !step.deed.is_any && (!operand.has(FROM | IF) || !is_judged));
        match (&operand.sense, result) {
            (Sense::Numbers(numbers), _) if numbers.are_ways || is_answer => {
                self.answer = Some(operand.clone());
            }
            (Sense::Numbers(numbers), Some(step)) if step.deed.leaves.is_none() && !step.is_blank() && !operand.has(FROM) && (numbers.remains || operand.has(BECOMES) || !operand.has(IS)) && operand.may_be_position() => {
                step.leave(numbers);
                (step.has_result, step.key) = (true, operand.span.clone());
                step.marks |= operand.marks.among(END | NEXT | SO | IS | NOT | ASK | PAST | GUESS | QUOTE | WHETHER);
            }
            (Sense::Condition(condition), Some(step)) if !step.is_blank() && operand.has(BECOMES | IS) && condition.of != Quantity::Heaps => {
                step.deed.conditions.push(condition.clone());
                step.has_result = true;
            }
            // 지는 수를 15까지 적으면.
            (Sense::Numbers(most), _) if is_judged && self.origin.is_none() && operand.has(UNTIL) && is_unplayed && let Some(most) = most.single() => {
                self.conditions.push(operand.with(Sense::Condition(Condition::new(Quantity::Count, Test::AtMost(most))), NONE));
            }
            // 1부터 20까지에서 지는 수는 …: the first numbers only bound the list.
            (Sense::Numbers(_), _) if is_judged && let Some(range) = self.origin.take_if(|origin| origin.numbers().is_some_and(|range| range.joint == Joint::Range)) => {
                let values = range.numbers().map(Numbers::flat).unwrap_or_default();
                let bounds = [values.first().copied().map(Test::AtLeast), values.last().copied().map(Test::AtMost)];
                self.conditions.extend(bounds.into_iter().flatten().map(|test| range.with(Sense::Condition(Condition::new(Quantity::Count, test)), NONE)));
                (self.origin, self.is_fronted) = (Some(operand.clone()), true);
            }
            // 둘째 접시에서 1개, 셋째 접시에서 2개.
            (Sense::Numbers(_), Some(step)) if step.deed.leaves.is_some() && !operand.has(FROM | IF) => self.refuse(operand),
            (Sense::Numbers(_), _) if self.origin.is_none() && operand.may_be_position() => self.origin = Some(operand.clone()),
            (Sense::Condition(_), result) if result.as_ref().is_none_or(|step| step.is_blank() || operand.has(IF)) => self.conditions.push(operand.clone()),
            (Sense::Word(All), _) => {}
            // 가운데에 놓는다.
            (Sense::Source(Source::Middle), _) if operand.has(AT) => {}
            _ => self.refuse(operand),
        }
    }

    fn step(&mut self, verb: &Item) {
        // 도달하다 is to call a number, or to reach a position.
        let is_reached = verb.is(&[Call]) && verb.has(CAN) && self.operands.iter().filter(|operand| operand.numbers().is_some()).count() > 1;
        let kind = if is_reached { Reach } else { verb.word().unwrap_or(Take) };
        let agent = self.players.pop().or_else(|| self.receiver.take()?.other());
        let mut step = Step { agent, is_called: kind == Call, passes: matches!(kind, Leave | Pass), marks: verb.marks, key: verb.span.clone(), ..Step::default() };
        let operands = std::mem::take(&mut self.operands);
        let object = operands.iter().rposition(|operand| is_object(operand, kind));
        for (at, operand) in operands.iter().enumerate() {
            match &operand.sense {
                Sense::Numbers(numbers) if Some(at) == object => {
                    // 하나만 집는 것이 says how many, and not that nothing else wins.
                    step.marks |= operand.marks.among(if kind == Call || kind == Leave { NONE } else if verb.has(NOUN | MUST) { EACH } else { ONLY | EACH });
                    self.object(&mut step, kind, numbers, operand);
                }
                Sense::Numbers(numbers) => match numbers.single() {
                    Some(size) if self.is_source(size, operand) => step.deed.source = Some(Source::Size(size)),
                    _ if at > 0 && matches!(operands[at - 1].sense, Sense::Source(_)) && operand.marks == NONE => self.refuse(operand),
                    _ => self.place(operand),
                },
                Sense::Source(part @ (Source::Middle | Source::Edge | Source::Along(_))) if step.deed.source.is_some() => step.deed.part = Some(*part),
                Sense::Source(_) if operands.iter().filter(|other| matches!(other.sense, Sense::Source(Source::Nth(_)))).count() > 1 => self.refuse(operand),
                Sense::Source(_) if matches!(step.deed.source, Some(Source::Nth(_) | Source::Last | Source::Largest | Source::Smallest)) => self.refuse(operand),
                Sense::Source(source) => step.deed.source = Some(*source),
                Sense::Condition(Condition { of: Quantity::Heaps, test: Test::Among(count), .. }) if !operand.has(IF) => {
                    let is_both = count[..] == [2] && matches!(kind, Take | Subtract);
                    step.deed.source = step.deed.source.or(is_both.then_some(Source::Both));
                    if matches!(kind, Leave | Pass) && !verb.has(BECOMES) && object.is_none_or(|object| operands[object].condition().is_some()) {
                        step.deed.conditions.extend(operand.condition().cloned());
                    }
                }
                Sense::Condition(condition) if Some(at) == object && matches!(kind, Leave | Pass | Call | Reach) => step.deed.conditions.push(condition.clone()),
                Sense::Condition(_) if Some(at) != object => self.place(operand),
                Sense::Word(All) => step.deed.empties = matches!(kind, Take | Subtract) && object.is_none(),
                _ => self.refuse(operand),
            }
        }
        // 셋째 핀을 친다.
        if matches!(step.deed.source, Some(Source::Along(_))) && step.amounts.is_empty() {
            step.amounts = vec![1];
        }
        // 5개짜리 더미를 다 가져간다.
        if let ([size], true) = (&step.amounts[..], object.is_some_and(|at| operands[at].numbers().is_some_and(|numbers| numbers.speaks_of_heaps))) {
            step.deed.source = Some(Source::Size(*size));
        }
        self.add(step, verb);
    }

    fn is_source(&self, size: u64, operand: &Item) -> bool {
        match &self.origin {
            Some(_) => operand.has(FROM | OBJECT | TOPIC | OF) && (self.steps.is_empty() || operand.has(FROM | OBJECT)),
            None => self.carried.len() > 1 && self.carried.contains(&size) && !operand.has(IF),
        }
    }

    fn object(&mut self, step: &mut Step, kind: Word, numbers: &Numbers, operand: &Item) {
        match (kind, numbers.values()) {
            (Take | Subtract, Some(amounts)) => step.amounts = amounts,
            (Call, Some(amounts)) if numbers.is_counted() => step.amounts = amounts,
            (Add, Some(amounts)) => (step.amounts, step.deed.adds) = (amounts, true),
            (Split, _) if numbers.flat().len() > 1 => step.deed.parts = Some(numbers.flat()),
            // 양쪽을 3만큼 줄인다.
            (Leave, Some(amounts)) if (operand.has(EACH) || !operand.has(INTO | UNTIL)) && step.marks.has(BECOMES) => step.amounts = amounts,
            // 3칸을 간다.
            (Reach, Some(amounts)) if operand.has(OBJECT) && !operand.has(INTO) && !step.marks.has(LEADS) => step.amounts = amounts,
            (Leave | Pass | Reach | Call, _) if !operand.has(NOT | EACH) => step.leave(numbers),
            _ => self.refuse(operand),
        }
    }

    fn add(&mut self, mut step: Step, verb: &Item) {
        if step.agent.is_some() && !(step.deed.is_any && step.agent == Some(Who::Opponent)) {
            self.actor = step.agent.clone();
        }
        let Some(last) = self.steps.last_mut() else { return self.steps.push(step) };
        let is_reply = step.agent.is_none() && last.agent == Some(Who::Opponent) && last.marks.has(IF) && !step.is_blank() && !last.is_blank() && step.marks.has(MUST | SUFFICES);
        step.agent = step.agent.or(is_reply.then_some(Who::Me));
        self.actor = self.actor.take().filter(|_| !is_reply).or(is_reply.then_some(Who::Me));
        let is_same = step.agent.is_none() || step.agent == last.agent.clone().or(Some(Who::Me));
        if is_same && (last.absorb(&step) || (step.is_blank() && !step.marks.has(NOT))) {
            return;
        }
        if is_same && step.agent.is_none() && last.agent.is_some() && (last.deed.is_any || last.agent == Some(Who::Opponent)) {
            step.agent = last.agent.as_ref().and_then(Who::other);
            self.actor = step.agent.clone();
        } else if is_same {
            self.refuse(verb);
        }
        self.steps.push(step);
    }

    /// The steps that say something, without a last "whatever is played".
    pub fn real_steps(&self) -> &[Step] {
        let end = self.steps.iter().rposition(|step| !step.is_blank() && !step.deed.is_any).map_or(0, |last| last + 1);
        let is_idle = |step: &Step| step.is_blank() || (step.deed.is_any && step.agent == Some(Who::Second));
        &self.steps[self.steps[..end].iter().take_while(|step| is_idle(step)).count()..end]
    }
}

fn is_object(operand: &Item, verb: Word) -> bool {
    let is_operand = operand.numbers().is_some_and(|numbers| !numbers.are_ways && !numbers.remains) || operand.condition().is_some_and(|condition| condition.of != Quantity::Heaps);
    is_operand
        && match verb {
            Split => operand.has(INTO) && operand.numbers().is_some(),
            Call if operand.has(FROM | AT) && !operand.has(TOPIC) => true,
            _ if operand.has(INTO | OBJECT | UNTIL | FOR) => true,
            _ => !operand.has(FROM | IF | TOPIC | SUBJECT | SO | NEXT | IS | OF),
        }
}
