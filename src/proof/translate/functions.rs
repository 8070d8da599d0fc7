//! The functions, on terms.

use super::{Frame, Translator, failing};
use crate::formula::syntax::{Expression, Operator};
use crate::formula::{Function, Value, operators};
use crate::proof::number::Number;
use crate::proof::obstacle::{Halt, Step};
use crate::proof::space::Set;
use crate::proof::term::{self, Term};
use crate::words::phrase;
use std::cmp::Ordering;

impl Translator<'_, '_> {
    pub(super) fn call(&mut self, function: Function, arguments: &[Expression], frame: &Frame) -> Step<Term> {
        let space = self.space;
        match (function, arguments) {
            (Function::Quantifier { stops_at: true }, [list]) => {
                Ok(self.some_item(list, frame, |item| item.truth(space))?.into())
            }
            (Function::Quantifier { stops_at: false }, [list]) => {
                let exception = self.some_item(list, frame, |item| Ok(space.not(&item.truth(space)?)?))?;
                Ok(space.not(&exception)?.into())
            }
            (Function::Len, [list]) => {
                let items = self.optional_items(list, frame)?;
                self.count(items.into_iter().map(|(is_there, _)| Ok(is_there)))
            }
            (Function::Count, [list, sought]) => {
                let (items, sought) = (self.optional_items(list, frame)?, self.value(sought, frame)?);
                self.count(items.iter().map(|(is_there, item)| Ok(space.and(is_there, &item.equals(space, &sought)?)?)))
            }
            (Function::Sum, [list, start @ ..]) => {
                let (items, start) = (self.optional_items(list, frame)?, self.values(start, frame)?.pop());
                self.folded(items, start.unwrap_or(Term::Known(Value::Integer(0))), |this, total, item| {
                    this.apply(Operator::Add, total, item, frame)
                })
            }
            (Function::NimSum, [list]) => {
                let items = self.optional_items(list, frame)?;
                self.folded(items, Term::Known(Value::Integer(0)), |this, sum, item| {
                    this.fault(&item.integer(space)?.is_negative(space)?)?;
                    this.apply(Operator::Xor, sum, item, frame)
                })
            }
            (Function::Extreme(wanted), [list]) => {
                let items = self.optional_items(list, frame)?;
                self.extreme(items, wanted)
            }
            _ => {
                let arguments = self.values(arguments, frame)?;
                match self.known_call(function, &arguments, frame)? {
                    Some(value) => Ok(value),
                    None => self.call_on_terms(function, arguments, frame),
                }
            }
        }
    }

    /// The evaluator's answer, if every argument is known.
    pub(super) fn known_call(&mut self, function: Function, arguments: &[Term], frame: &Frame) -> Step<Option<Term>> {
        let known: Option<Vec<_>> = arguments.iter().map(|argument| argument.known().cloned()).collect();
        let call = |known: Vec<_>| failing(function.call(&known, self.solver, frame.game.as_ref())).map(Term::Known);
        known.map(call).transpose()
    }

    fn call_on_terms(&mut self, function: Function, arguments: Vec<Term>, frame: &Frame) -> Step<Term> {
        let space = self.space;
        let beyond = || Halt::beyond(phrase!(BeyondFunction, name = function.name()));
        match (function, &arguments[..]) {
            (Function::Extreme(wanted), _) => {
                self.extreme(arguments.into_iter().map(|item| (space.constant(true), item)).collect(), wanted)
            }
            (Function::Abs, [number]) => {
                let number = number.number(space)?;
                self.checked(number.times(space, -1)?.within(space, &number.is_negative(space)?, &number)?, frame)
            }
            (Function::Sorted, [list]) => term::sorted(space, list.items(space)?).map(Term::list),
            (Function::Enumerate, [list, start @ ..]) => {
                let start = start.first().map_or(Ok(0.into()), |start| start.number(space))?;
                let row = |(index, item)| {
                    Ok(Term::list(vec![self.checked(start.plus(space, &Number::from(index))?, frame)?, item]))
                };
                (0..).zip(list.items(space)?).map(row).collect::<Step<_>>().map(Term::list)
            }
            (Function::Zip, lists) => {
                let lists = lists.iter().map(|list| list.items(space)).collect::<Step<Vec<_>>>()?;
                let row = |index: usize| Term::list(lists.iter().map(|list| list[index].clone()).collect());
                Ok(Term::list((0..lists.iter().map(Vec::len).min().unwrap_or(0)).map(row).collect()))
            }
            (Function::Replaced, [list, index, item]) => {
                let (mut items, index) = (list.items(space)?, index.number(space)?.as_constant().ok_or_else(beyond)?);
                let place = failing(operators::place(index, items.len()))?;
                items[place] = item.clone();
                Ok(Term::list(items))
            }
            (Function::Range, _) => Err(Halt::beyond(phrase!(BeyondLength))),
            _ => Err(beyond()),
        }
    }

    fn count(&self, mut sets: impl Iterator<Item = Step<Set>>) -> Step<Term> {
        let add = |count: Number, set: Step<Set>| Ok(count.plus(self.space, &Number::of_truth(self.space, &set?))?);
        sets.try_fold(0.into(), add).map(Term::from)
    }

    /// Joins each item to the total where the list has it.
    fn folded(
        &mut self,
        items: Vec<(Set, Term)>,
        mut total: Term,
        join: impl Fn(&mut Self, &Term, &Term) -> Step<Term>,
    ) -> Step<Term> {
        for (is_there, item) in items {
            total = match self.under(&is_there, |this| join(this, &total, &item))? {
                Some(joined) if is_there.as_bool() == Some(true) => joined,
                Some(joined) => joined.within(self.space, &is_there, &total)?,
                None => total,
            };
        }
        Ok(total)
    }

    fn extreme(&mut self, items: Vec<(Set, Term)>, wanted: Ordering) -> Step<Term> {
        let (space, mut items) = (self.space, items.into_iter());
        let (mut has_any, mut best) = items.next().ok_or(Halt::Fails)?;
        for (is_there, item) in items {
            let is_better = if wanted.is_lt() { item.is_less(space, &best) } else { best.is_less(space, &item) }?;
            let replaces = space.without(&is_there, &space.without(&has_any, &is_better)?)?;
            best = item.within(space, &replaces, &best)?;
            has_any = space.or(&has_any, &is_there)?;
        }
        self.fault(&space.not(&has_any)?)?;
        Ok(best)
    }
}
