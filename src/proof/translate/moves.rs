//! A game's positions, moves and endings, from its file or from a built-in game's outline.

use super::lists::{Reach, Visit};
use super::{Frame, Source, Translator};
use crate::diagnostic::Excerpt;
use crate::engine::{Game, Outcome, Outline};
use crate::formula::{Authored, Formula, Library, Moves, Role, Value};
use crate::proof::number::Number;
use crate::proof::obstacle::{Halt, Step};
use crate::proof::space::{Set, Unknown};
use crate::proof::term::{self, Term};
use crate::words::phrase;

/// How the prover knows a game.
enum Description<'g> {
    File(&'g Authored),
    Outline(Outline),
}

impl<'g> Description<'g> {
    fn of(game: &'g Game, length: usize) -> Step<Self> {
        let name = game.name();
        if game.nature().has_sides {
            return Err(Halt::beyond(phrase!(BeyondSides, game = name)));
        }
        let outline = || game.analysis().outline(length, game.is_misere()).map(Self::Outline);
        game.kind_as().map(Self::File).or_else(outline).ok_or_else(|| Halt::beyond(phrase!(BeyondGame, game = name)))
    }
}

/// One of an outline's formulas, with its frame. It sees `p`, and then `q`.
fn outlined(text: &str, positions: &[&[Number]]) -> Step<(Formula, Frame)> {
    let names = ["p", "q"].map(str::to_owned);
    let formula = Formula::compile(&Excerpt::new(text, 0), &names[..positions.len()], &Library::default());
    let variables = positions.iter().map(|position| Term::position(position)).collect();
    Ok((formula.map_err(|problem| problem.into_error())?, Frame { variables, source: Source::Outline, game: None }))
}

fn frame_in(file: &Authored, subject: Term) -> Frame {
    let variables = file.arguments.iter().cloned().map(Term::Known).chain([subject]).collect();
    Frame { variables, source: Source::File(file.name.clone()), game: None }
}

impl Translator<'_, '_> {
    /// Where a formula of an outline holds.
    pub fn holds_in_outline(&mut self, text: &str, position: &[Number]) -> Step<Set> {
        let (formula, frame) = outlined(text, &[position])?;
        self.holds(&formula, &frame)
    }

    /// Where these numbers are a position of the game.
    pub fn is_valid(&mut self, game: &Game, position: &[Number]) -> Step<Set> {
        match Description::of(game, position.len())? {
            Description::Outline(outline) => self.holds_in_outline(&outline.valid, position),
            Description::File(file) => self.file_holds(file, Role::Valid, position, true),
        }
    }

    /// The moves from the valid positions, in several sets. From any others they may be anything.
    pub fn moves(&mut self, game: &Game) -> Step<Vec<Set>> {
        let space = self.space;
        let [before, after] = [Unknown::Before, Unknown::After].map(|side| Number::position(space, side));
        let mut moves = Vec::new();
        let mut note = |this: &mut Self, target: Term| {
            let target = target.items(space)?;
            if target.len() != after.len() {
                let reached = space.all(&this.guards)?;
                return if reached.is_empty() { Ok(()) } else { Err(Halt::beyond(phrase!(BeyondResized))) };
            }
            let mut is_target = space.constant(true);
            for (number, unknown) in target.iter().zip(&after) {
                is_target = space.and(&is_target, &number.integer(space)?.equals(space, unknown)?)?;
            }
            moves.push(this.witnessed(&is_target, 0, 0)?);
            Ok(())
        };
        self.under(&space.constant(true), |this| match Description::of(game, space.length)? {
            Description::Outline(outline) => this.each_outlined_move(&outline, &before, &after, &mut note),
            Description::File(file) => this.each_written_move(file, &before, &mut note),
        })?;
        Ok(moves)
    }

    /// Those of the `finished` positions that the player to move has won, and those that are drawn.
    pub fn endings(&mut self, game: &Game, finished: &Set) -> Step<[Set; 2]> {
        let (space, nowhere) = (self.space, self.space.constant(false));
        let position = Number::position(space, Unknown::Before);
        let endings = self.under(finished, |this| {
            let Some(file) = game.kind_as::<Authored>().filter(|_| !game.is_misere()) else {
                return Ok([space.constant(game.is_misere()), nowhere.clone()]);
            };
            let Some(formula) = file.formula(Role::Result) else {
                return Ok([this.file_holds(file, Role::MoverWins, &position, false)?, nowhere.clone()]);
            };
            let frame = this.frame_at(file, &position)?;
            let result = this.value(formula.tree(), &frame)?;
            Ok([result.is_outcome(space, Outcome::First)?, result.is_outcome(space, Outcome::Draw)?])
        })?;
        let [won, drawn] = endings.unwrap_or([nowhere.clone(), nowhere]);
        Ok([space.and(finished, &won)?, space.and(finished, &drawn)?])
    }

    /// For a call of `moves`.
    pub(super) fn each_asked_move(&mut self, arguments: &[Term], frame: &Frame, visit: Visit<Self>) -> Step<()> {
        let game = match arguments.get(1) {
            None => frame.game.as_ref().ok_or(Halt::Fails)?,
            Some(Term::Known(Value::Game(game))) => game,
            Some(_) => return Err(Halt::Fails),
        };
        let position = self.naturals(&arguments[0])?;
        let is_valid = self.is_valid(game, &position)?;
        self.fault(&self.space.not(&is_valid)?)?;
        match Description::of(game, position.len())? {
            Description::File(file) if file.traits().style == Moves::Ordered => {
                self.each_written_move(file, &position, visit)
            }
            Description::File(_) => Err(Halt::beyond(phrase!(BeyondGame, game = game.name()))),
            Description::Outline(outline) => self.choosing(position.len(), |this, target| {
                this.each_outlined_move(&outline, &position, &target, &mut |this, listed| {
                    target.iter().try_for_each(|number| this.fault(&number.overflows(this.space)?))?;
                    visit(this, listed)
                })
            }),
        }
    }

    fn each_outlined_move(
        &mut self,
        outline: &Outline,
        from: &[Number],
        to: &[Number],
        visit: Visit<Self>,
    ) -> Step<()> {
        let (formula, frame) = outlined(&outline.moves, &[from, to])?;
        self.each(formula.tree(), &frame, Reach::Items, &mut |this, is_move| {
            this.under(&is_move.truth(this.space)?, |this| visit(this, Term::position(to))).map(drop)
        })
    }

    /// Its targets are as the formula lists them, and not sorted.
    fn each_written_move(&mut self, file: &Authored, position: &[Number], visit: Visit<Self>) -> Step<()> {
        let (space, formula) = (self.space, file.moves_formula().tree());
        let is_over = self.file_holds(file, Role::Over, position, false)?;
        let play = |this: &mut Self| {
            if file.traits().style == Moves::ByHeap {
                return (0..position.len()).try_for_each(|place| this.each_heap_move(file, position, place, visit));
            }
            let frame = this.frame_at(file, position)?;
            this.each(formula, &frame, Reach::Members, &mut |this, target| {
                let numbers = this.naturals(&target)?;
                let is_valid = this.file_holds(file, Role::Valid, &numbers, true)?;
                this.fault(&space.not(&is_valid)?)?;
                visit(this, target)
            })
        };
        self.under(&space.not(&is_over)?, play).map(drop)
    }

    /// A heap that is gone stays as 0, and has no moves.
    fn each_heap_move(&mut self, file: &Authored, position: &[Number], place: usize, visit: Visit<Self>) -> Step<()> {
        let frame = frame_in(file, position[place].clone().into());
        let mut replace = |this: &mut Self, heaps: Term| {
            let mut heaps = this.naturals(&heaps)?;
            if heaps.len() > 1 {
                return Err(Halt::beyond(phrase!(BeyondResized)));
            }
            let mut target = position.to_vec();
            target[place] = heaps.pop().unwrap_or(0.into());
            visit(this, Term::position(&target))
        };
        let is_there = Number::from(0).is_less(self.space, &position[place])?;
        self.under(&is_there, |this| this.each(file.moves_formula().tree(), &frame, Reach::Members, &mut replace))
            .map(drop)
    }

    fn naturals(&mut self, list: &Term) -> Step<Vec<Number>> {
        let numbers = list.items(self.space)?.iter().map(|item| item.integer(self.space)).collect::<Step<Vec<_>>>()?;
        numbers.iter().try_for_each(|number| self.fault(&number.is_negative(self.space)?))?;
        Ok(numbers)
    }

    /// A file's formulas see a position in the engine's form.
    fn frame_at(&self, file: &Authored, position: &[Number]) -> Step<Frame> {
        let written = Term::position(position);
        Ok(frame_in(
            file,
            match file.traits().style {
                Moves::Ordered => written,
                Moves::Unordered => Term::list(term::sorted(self.space, written.items(self.space)?)?),
                Moves::ByHeap => return Err(Halt::beyond(phrase!(BeyondWholePosition))),
            },
        ))
    }

    /// `otherwise` if the file has no such key.
    fn file_holds(&mut self, file: &Authored, role: Role, position: &[Number], otherwise: bool) -> Step<Set> {
        match file.formula(role) {
            Some(formula) => self.holds(formula, &self.frame_at(file, position)?),
            None => Ok(self.space.constant(otherwise)),
        }
    }
}
