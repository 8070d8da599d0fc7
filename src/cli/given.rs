//! Formulas, games and positions given on the command line.

use super::Halt;
use crate::course::{Games, HELPERS_FILE};
use crate::diagnostic::{At, Diagnostic, Excerpt, Problem, Source};
use crate::engine::{Budget, Game, Notation, Position, Solver};
use crate::formula::{self, Evaluator, Formula, Value};
use crate::sources::Disk;
use std::path::Path;

/// The games of the course at `--root`.
pub struct Given {
    games: Games,
    /// Shown only if a game whose file is at fault is used.
    faults: Vec<Diagnostic>,
}

impl Given {
    pub(super) fn load(root: &Path) -> Result<Self, Halt> {
        let (games, faults) = Games::load(&Disk::open(root)?)?;
        Ok(Self { games, faults })
    }

    /// Works on an argument's text, so that an error points into it.
    pub(super) fn reading<T>(
        &self,
        name: &str,
        text: &str,
        work: impl FnOnce(&Excerpt) -> Result<T, Box<Problem>>,
    ) -> Result<T, Halt> {
        let source = Source::new(name, text.to_owned());
        work(&Excerpt::new(&source.text, 0)).map_err(|problem| {
            let is_named = |fault: &&Diagnostic| {
                fault
                    .place
                    .file
                    .rsplit('/')
                    .next()
                    .and_then(|file| file.split('.').next())
                    .is_some_and(|name| text.contains(name))
            };
            let mut diagnostics: Vec<_> = self
                .faults
                .iter()
                .filter(|fault| problem.is_echo || is_named(fault) || *fault.place.file == *HELPERS_FILE)
                .cloned()
                .collect();
            diagnostics.push(self.games.diagnose(&source, *problem));
            crate::diagnostic::tidy(&mut diagnostics);
            Halt::Content(diagnostics)
        })
    }

    pub(super) fn game(&self, text: &str) -> Result<Game, Halt> {
        self.reading("<game>", text, |text| formula::game(text, &self.games.library))
    }

    pub(super) fn evaluate(&self, text: &Excerpt, game: Option<&Game>, budget: &Budget) -> Result<Value, Box<Problem>> {
        let formula = Formula::compile(text, &[], &self.games.library)?;
        Evaluator::new(&mut Solver::new(budget), game).evaluate_whole(&formula)
    }

    /// From numbers with spaces or commas between them, in brackets or not. Each part of a sum is in brackets.
    pub(super) fn position(&self, game: &Game, text: &str) -> Result<Position, Halt> {
        let is_sum = !game.analysis().parts().is_empty();
        let spaced = if is_sum { text.replace('[', " [ ").replace(']', " ] ") } else { text.replace(['[', ']'], " ") };
        let items: Vec<_> = spaced.split([' ', ',']).filter(|item| !item.is_empty()).collect();
        let listed = items.join(", ").replace("[, ", "[").replace(", ]", "]");
        self.reading("<position>", &format!("[{listed}]"), |text| {
            let (budget, span) = (&Budget::default(), &text.whole());
            let value = self.evaluate(text, None, budget)?;
            match value.notation(budget).at(span)? {
                // The whole was in brackets too.
                Notation::Parts(mut parts) if matches!(parts[..], [Notation::Parts(_)]) => {
                    game.position(parts.remove(0), budget)
                }
                notation => game.position(notation, budget),
            }
            .at(span)
        })
    }

    /// Points an engine's error at the game that it is about.
    pub(super) fn about<T>(&self, game: &Game, result: crate::engine::Result<T>) -> Result<T, Halt> {
        self.reading("<game>", game.name(), |text| result.at(&text.whole()))
    }
}
