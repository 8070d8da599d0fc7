//! Walks lists whose items, or whose very length, depend on the position.

use super::{Frame, Translator, failing};
use crate::engine::{self, Budget};
use crate::formula::syntax::{Expression, Form, Meaning, Operator};
use crate::formula::{Function, List, Question, Value, operators};
use crate::proof::number::Number;
use crate::proof::obstacle::{Halt, Step};
use crate::proof::space::{Set, Unknown};
use crate::proof::term::Term;
use crate::words::phrase;

/// A constant range is taken number by number up to this length, so that what is done with each need not be linear.
const UNROLLED: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Each item is visited once, in order.
    Items,
    /// Order and repeats do not matter, so one visit with an open choice may stand for many items.
    Members,
}

/// Runs under the guards within which the list has the item.
pub type Visit<'v, T> = &'v mut dyn FnMut(&mut T, Term) -> Step<()>;

impl Translator<'_, '_> {
    pub(super) fn each(&mut self, list: &Expression, frame: &Frame, reach: Reach, visit: Visit<Self>) -> Step<()> {
        let constant = self.constant(list, frame)?;
        self.deeper(list, frame, |this| match constant {
            Some(value) => this.each_of(&Term::Known(value), reach, visit),
            None => this.each_by_form(list, frame, reach, visit),
        })
    }

    fn each_by_form(&mut self, list: &Expression, frame: &Frame, reach: Reach, visit: Visit<Self>) -> Step<()> {
        match &list.form {
            Form::Comprehension { item, clauses, .. } => self.each_case(clauses, frame, reach, &mut |this, frame| {
                let item = this.value(item, frame)?;
                visit(this, item)
            }),
            Form::Arithmetic(first, rest) if rest.iter().all(|(operator, _)| *operator == Operator::Add) => {
                self.each(first, frame, reach, visit)?;
                rest.iter().try_for_each(|(_, part)| self.each(part, frame, reach, visit))
            }
            Form::Conditional(parts) => {
                let [list, condition, otherwise] = &**parts;
                let condition = self.truth(condition, frame)?;
                self.under(&condition, |this| this.each(list, frame, reach, visit))?;
                self.under(&self.space.not(&condition)?, |this| this.each(otherwise, frame, reach, visit)).map(drop)
            }
            Form::Index(parts) => self
                .indexed(parts, frame)?
                .into_iter()
                .try_for_each(|(set, list)| self.under(&set, |this| this.each_of(&list, reach, visit)).map(drop)),
            Form::Named(Meaning::Helper(helper), arguments) => {
                let frame = self.frame_of(helper, arguments, frame)?;
                self.each(&helper.body, &frame, reach, visit)
            }
            Form::Named(Meaning::Function(Function::Range), arguments) if reach == Reach::Members => {
                let arguments = self.values(arguments, frame)?;
                match self.known_call(Function::Range, &arguments, frame)? {
                    Some(range) => self.each_of(&range, reach, visit),
                    None => self.each_of_range(&arguments, visit),
                }
            }
            Form::Named(Meaning::Function(Function::Ask(Question::Moves)), arguments) if reach == Reach::Members => {
                let arguments = self.values(arguments, frame)?;
                self.each_asked_move(&arguments, frame, visit)
            }
            _ => {
                let list = self.work_out(list, frame)?;
                self.each_of(&list, reach, visit)
            }
        }
    }

    fn each_of(&mut self, list: &Term, reach: Reach, visit: Visit<Self>) -> Step<()> {
        if let (Term::Known(Value::List(list)), Reach::Members) = (list, reach)
            && let List::Range { start, step, len: len @ UNROLLED.. } = **list
        {
            let (start, step) = (i128::from(start), i128::from(step));
            return self.each_between(&start.into(), &(start + step * len as i128).into(), step, visit);
        }
        list.items(self.space)?.into_iter().try_for_each(|item| visit(self, item))
    }

    fn each_of_range(&mut self, arguments: &[Term], visit: Visit<Self>) -> Step<()> {
        let numbers = arguments.iter().map(|argument| argument.number(self.space)).collect::<Step<Vec<_>>>()?;
        match (&numbers[..], numbers.get(2).map_or(Some(1), Number::as_constant)) {
            (_, None) => Err(Halt::beyond(phrase!(BeyondStep))),
            (_, Some(0)) => Err(Halt::Fails),
            ([stop], _) => self.each_between(&0.into(), stop, 1, visit),
            (bounds, Some(step)) => self.each_between(&bounds[0], &bounds[1], step.into(), visit),
        }
    }

    fn each_between(&mut self, start: &Number, stop: &Number, step: i128, visit: Visit<Self>) -> Step<()> {
        let space = self.space;
        self.choosing(1, |this, steps| {
            let item = start.plus(space, &steps[0].times(space, step)?)?;
            let is_within = if step > 0 { item.is_less(space, stop) } else { stop.is_less(space, &item) }?;
            this.under(&is_within, |this| visit(this, item.into())).map(drop)
        })
    }

    /// Gives `work` so many natural numbers of which nothing is known.
    pub(super) fn choosing(&mut self, count: usize, work: impl FnOnce(&mut Self, Vec<Number>) -> Step<()>) -> Step<()> {
        let depths = self.choices..self.choices + count;
        if depths.end > self.space.choices() {
            return Err(Halt::beyond(phrase!(BeyondChoices, limit = self.space.choices())));
        }
        self.choices += count;
        let done = work(self, depths.map(|depth| Number::unknown(self.space, Unknown::Choice(depth))).collect());
        self.choices -= count;
        done
    }

    /// Each item that a list may have, with the set in which it does.
    pub(super) fn optional_items(&mut self, list: &Expression, frame: &Frame) -> Step<Vec<(Set, Term)>> {
        let (outer, mut items) = (self.guards.len(), Vec::new());
        self.each(list, frame, Reach::Items, &mut |this, item| {
            items.push((this.space.all(&this.guards[outer..])?, item));
            Ok(())
        })?;
        Ok(items)
    }

    pub(super) fn fixed_list(&mut self, list: &Expression, frame: &Frame) -> Step<Term> {
        let mut items = Vec::new();
        for (set, item) in self.optional_items(list, frame)? {
            match set.as_bool() {
                Some(is_there) => items.extend(is_there.then_some(item)),
                None => return Err(Halt::beyond(phrase!(BeyondLength))),
            }
        }
        Ok(Term::list(items))
    }

    /// Where some item of a list passes a test.
    pub(super) fn some_item(
        &mut self,
        list: &Expression,
        frame: &Frame,
        mut test: impl FnMut(&Term) -> Step<Set>,
    ) -> Step<Set> {
        let (guards, choices, mut found) = (self.guards.len(), self.choices, self.space.constant(false));
        self.each(list, frame, Reach::Members, &mut |this, item| {
            found = this.space.or(&found, &this.witnessed(&test(&item)?, guards, choices)?)?;
            Ok(())
        })?;
        Ok(found)
    }

    /// Each item that an index may pick, with the set in which it does.
    pub(super) fn indexed(&mut self, [list, index]: &[Expression; 2], frame: &Frame) -> Step<Vec<(Set, Term)>> {
        let space = self.space;
        let (mut items, index) = (self.value(list, frame)?.items(space)?, self.value(index, frame)?.number(space)?);
        if let Some(index) = index.as_constant() {
            let place = failing(operators::place(index, items.len()))?;
            return Ok(vec![(space.constant(true), items.swap_remove(place))]);
        }
        let (len, digits) = (items.len() as i64, index.bits(space)?);
        let is_inside =
            space.without(&index.is_at_most(space, (len - 1).into())?, &index.is_at_most(space, (-len - 1).into())?)?;
        self.fault(&space.not(&is_inside)?)?;
        let mut cases = Vec::new();
        for (place, item) in (0..).zip(items) {
            let set = digits.is_among(space, &[place, place - len])?;
            cases.extend((!set.is_empty()).then_some((set, item)));
        }
        Ok(cases)
    }

    pub(super) fn slice(&mut self, whole: &Expression, bounds: &[Option<Expression>; 3], frame: &Frame) -> Step<Term> {
        let (whole, mut numbers) = (self.value(whole, frame)?, [None; 3]);
        for (number, bound) in numbers.iter_mut().zip(bounds) {
            let Some(bound) = bound else { continue };
            let constant = self.value(bound, frame)?.number(self.space)?.as_constant();
            *number = Some(constant.ok_or_else(|| Halt::beyond(phrase!(BeyondLength)))?);
        }
        self.rearranged(&whole.items(self.space)?, |places, budget| operators::slice(places, numbers, budget))
    }

    /// The list that the evaluator's `arrange` would make of these items, found by letting it arrange their indexes.
    pub(super) fn rearranged(
        &self,
        items: &[Term],
        arrange: impl FnOnce(&Value, &Budget) -> engine::Result<Value>,
    ) -> Step<Term> {
        let (budget, places) = (self.space.budget, Value::of_numbers(&Vec::from_iter(0..items.len() as u64)));
        let places = failing(arrange(&places, budget))?.naturals(budget)?;
        budget.charge(8 * places.len() as u64)?;
        Ok(Term::list(places.into_iter().map(|place| items[place as usize].clone()).collect()))
    }
}
