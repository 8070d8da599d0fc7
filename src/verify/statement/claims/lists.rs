//! Claims about many positions at once.

use super::{Court, WIDEST};
use crate::engine::Position;
use crate::engine::presentation::Telling;
use crate::reading::statement::{Condition, Doubt, Fate, Quantity, Subject};
use crate::verify::naming;
use crate::verify::statement::conditions::{is_met_by, is_of_nim_values, measure};
use crate::verify::statement::places::{Grouped, is_told, places, position, unordered};
use crate::verify::statement::{Finding, Gap, Tried, wording};
use crate::words::{Told, phrase};

impl Court<'_, '_> {
    pub(super) fn belongs(&mut self, told: &Told, condition: &Condition) -> Tried {
        let numbers = told.numbers();
        let reading =
            phrase!(ClaimAt, position = numbers.clone(), claim = wording::conditions(std::slice::from_ref(condition)));
        if condition.of == Quantity::Grundy
            || self.game.is_some_and(|game| is_of_nim_values(condition, game) && !is_met_by(condition, &numbers))
        {
            let game = self.game()?;
            let position = position(game, told, self.solver.budget())?;
            let holds = self.meets_all(game, &position, std::slice::from_ref(condition), true)?;
            return Finding::of(holds, reading, || {
                Ok(phrase!(FactGrundy, position = numbers, value = self.solver.grundy(game, &position)?))
            });
        }
        if numbers.is_empty() || matches!(told, Told::Bar(..)) || (condition.of == Quantity::Count && numbers.len() > 1)
        {
            return Err(Gap::Misfit);
        }
        Finding::of(is_met_by(condition, &numbers), reading, || {
            Ok(wording::why_not(condition, measure(condition.of, &numbers), &numbers))
        })
    }

    pub(super) fn complete(&mut self, subject: &Subject, fate: &Fate, [least, most]: [Option<u64>; 2]) -> Tried {
        let (game, members) = (self.game()?, &subject.places);
        let listed: Vec<_> = members.iter().map(|told| unordered(&told.numbers())).collect();
        let (first, last) = listed.iter().min().zip(listed.iter().max()).ok_or(Gap::NoClaim)?;
        let end = |heaps: &[u64]| heaps.last().copied().unwrap_or(0);
        let between: Vec<Told> = match (&members[0], &last[..]) {
            (model, _) if model.number().is_some() => {
                let (from, to) = (least.unwrap_or(end(first)), most.unwrap_or(end(last)));
                (from..=to.min(from.saturating_add(WIDEST))).map(|number| model.with_number(number)).collect()
            }
            // Pairs that are lost are few, and go in the order of their smaller heap.
            (_, &[small, large]) if *fate == Fate::LOSES && large <= WIDEST / 50 => {
                let pairs = (first.first().copied().unwrap_or(1)..=small)
                    .flat_map(|small| (small..=large).map(move |large| vec![small, large]));
                pairs.filter(|pair| pair > first && pair < last).map(Told::Written).collect()
            }
            _ => Vec::new(),
        };
        let reading = phrase!(ClaimComplete, fate = wording::fate(game, fate));
        for told in between.iter().filter(|told| !listed.contains(&unordered(&told.numbers()))) {
            let Ok(position) = position(game, told, self.solver.budget()) else { continue };
            if self.has_fate(game, &position, fate, 0)? {
                return Finding::of(false, reading, || Ok(phrase!(TruthSkipped, position = told.numbers())));
            }
        }
        Ok(if between.is_empty() { Finding::that(phrase!(ClaimMembersOnly)) } else { Finding::that(reading) })
    }

    pub(super) fn line(&mut self, steps: &[Option<Told>]) -> Tried {
        let (mut game, budget) = (self.game()?.clone(), self.solver.budget());
        let (mut from, mut illegal, mut legal) = (None::<Position>, None, 0);
        for (number, told) in steps.iter().enumerate() {
            let Some(told) = told else {
                from = None;
                continue;
            };
            let Some(start) = from.take() else {
                from = Some(position(&game, told, budget)?);
                continue;
            };
            let (next, given) = (game.turned(), position(&game.turned(), told, budget));
            let reached = match &given {
                Ok(target) if target.len() == start.len() && self.solver.legal(&game, &start, target)? => {
                    Some(target.clone())
                }
                _ => self.solver.moves(&game, &start)?.into_iter().find(|target| is_told(&next, target, told, budget)),
            };
            legal += usize::from(reached.is_some());
            if reached.is_none() {
                illegal.get_or_insert(phrase!(
                    TruthIllegalStep,
                    number,
                    from = naming::numbers(&game, &start),
                    to = told.numbers()
                ));
            }
            (from, game) = (Some(reached.map_or(given, Ok)?), next);
        }
        // With many steps that are no moves, the arrows most likely mean something else.
        let moves = steps.windows(2).filter(|pair| pair.iter().all(Option::is_some)).count();
        let doubt = (legal + 2 < moves || legal == 0).then_some(Doubt::Context);
        Ok(Finding {
            holds: illegal.is_none(),
            truth: illegal,
            doubt,
            ..Finding::that(phrase!(ClaimLine, count = moves))
        })
    }

    pub(super) fn posed(&mut self, subjects: &[Subject]) -> Tried {
        let (game, budget) = (self.game()?, self.solver.budget());
        let own = game.position(self.own.ok_or(Gap::NoClaim)?.to_vec(), budget)?;
        let told: Vec<_> = subjects.iter().flat_map(|subject| places(subject, Grouped::Together, self.game)).collect();
        let given = told.iter().find(|told| is_told(game, &own, told, budget));
        let first = given.or(told.first()).ok_or(Gap::NoClaim)?;
        let reading = phrase!(ClaimPosed, position = first.numbers());
        let finding =
            Finding::of(given.is_some(), reading, || Ok(phrase!(TruthPosed, position = naming::numbers(game, &own))))?;
        // Words may give only a part of the position, or the board that play began on.
        let is_like = position(game, first, budget).is_ok_and(|other| unordered(&other).len() == unordered(&own).len());
        let is_whole = game.presentation().telling() != Telling::Bar || own.iter().min() == own.iter().max();
        Ok(finding.doubting((!is_like || !is_whole).then_some(Doubt::Position)))
    }
}
