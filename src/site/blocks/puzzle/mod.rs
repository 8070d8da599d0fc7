//! A puzzle's question, its verified answer, and what the page needs to mark a reader's.

mod cells;
pub(super) mod reasons;

use super::{Draft, Exercise, PictureView, shown};
use crate::engine::{Game, Outcome};
use crate::formula::Value;
use crate::lesson::blocks::{Body, puzzle as written, puzzle::Ask};
use crate::site::Result;
use crate::site::board_data::{GameData, key, numbers_key};
use crate::site::prose::Writer;
use crate::verify::blocks::Answer;
use crate::verify::blocks::puzzle::{Choice, Puzzle};
use crate::verify::naming;
use crate::words::{Phrase, phrase};
use cells::CellData;
use reasons::{Reasoned, answer_key, expects};
use serde::Serialize;

#[derive(Serialize)]
struct View {
    /// Among the lesson's puzzles; `None` for a mistake.
    number: Option<usize>,
    is_open: bool,
    difficulty: Option<u64>,
    /// What is asked, in the page's own words.
    question: Option<String>,
    picture: Option<PictureView>,
    choices: Vec<String>,
    table: Option<serde_json::Value>,
    hints: Vec<String>,
    pitfalls: Vec<PitfallView>,
    answer: Option<String>,
    /// The answer's moves, in words.
    moves: Vec<String>,
    account: Option<String>,
    solution: Option<String>,
}

/// A wrong answer, and what the author says to it.
#[derive(Serialize)]
struct PitfallView {
    answer: String,
    text: String,
}

#[derive(Serialize)]
struct Data<'a> {
    key: &'a str,
    ask: &'static str,
    /// The type of a value that is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    expects: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameData>,
    #[serde(rename = "mayDraw", skip_serializing_if = "std::ops::Not::not")]
    may_draw: bool,
    question: Reasoned,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<ChoiceData>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<CellData>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pitfalls: Vec<String>,
}

#[derive(Serialize)]
struct ChoiceData {
    right: bool,
    given: String,
    reason: Option<String>,
    /// The position it leads to, if it is a move.
    target: Option<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn puzzle(&mut self, puzzle: &Puzzle, draft: &mut Draft<'a>) -> Result<()> {
        let (block, game) = (draft.block, draft.game());
        let (is_mistake, winning) = (block.mistake.is_some(), puzzle.question.winning_moves());
        let is_numeric = game.is_none_or(|game| game.presentation().is_numeric());
        let moves =
            puzzle.answer.as_ref().zip(game).filter(|(_, game)| !is_mistake && game.presentation().shows_numbers());
        let moves = moves.map(|(answer, game)| self.moves_and_targets(answer, game)).unwrap_or_default();
        // An author's solution gives the reason in the lesson's own terms; the engine's might run ahead of them.
        let account = match (puzzle.ask, winning.map_or(0, <[_]>::len)) {
            (Ask::Value | Ask::Table, _) => None,
            _ if block.sections.solution.is_none() => puzzle.question.account.clone(),
            (Ask::Move, count @ 2..) => Some(phrase!(SeveralMovesWin, count)),
            _ => None,
        };
        let hints = block.sections.hints.iter().map(|hint| self.prose(hint)).collect::<Result<_>>()?;
        let mut pitfalls = Vec::new();
        for (choice, (_, prose)) in puzzle.pitfalls.iter().zip(&block.sections.wrong) {
            pitfalls.push(PitfallView { answer: self.answer(choice, puzzle.ask, game), text: self.prose(prose)? });
        }
        let solution = self.section(block.sections.solution.as_ref())?;
        let view = View {
            number: (!is_mistake).then_some(self.exercises.len() + 1),
            is_open: puzzle.ask == Ask::Open,
            difficulty: written(draft).and_then(|written| written.difficulty),
            question: match (formula_of(draft), cases_of(draft)) {
                (Some(_), _) if block.sections.first.is_some() => None,
                (Some(formula), Some(cases)) => Some(phrase!(AskTable, formula, cases)),
                (Some(formula), None) => Some(phrase!(AskValue, formula)),
                (None, _) => question(puzzle.ask, draft.may_draw()),
            }
            .map(|question| self.say(&question)),
            picture: puzzle.picture.as_ref().map(|picture| self.picture(picture, None, None)),
            choices: puzzle.choices.iter().map(|choice| self.answer(choice, puzzle.ask, game)).collect(),
            table: puzzle.table.as_ref().map(|table| self.table_to_fill_in(table, draft)),
            hints,
            pitfalls,
            answer: puzzle.answer.as_ref().map(|answer| self.answer(answer, puzzle.ask, game)),
            moves,
            account: account.map(|account| self.sentence(&account)),
            solution,
        };
        // With the winning moves past the limit, a reader's own right answer could be called wrong.
        let can_move = is_numeric || puzzle.graph.is_some();
        let can_mark = puzzle.question.value.is_some() || (winning.is_some() && can_move) || !puzzle.choices.is_empty();
        let key = (can_mark && !is_mistake).then(|| self.progress_key(puzzle, draft));
        if let Some(key) = key.as_ref().filter(|_| self.is_live()) {
            let data = self.puzzle_data(key, puzzle, draft);
            draft.set_data(&data);
        }
        let view = tera::Value::from_serializable(&view);
        draft.context.insert_value("puzzle", view.clone());
        if let Some(frame) = draft.context.get("frame").filter(|_| !is_mistake) {
            self.exercises.push(Exercise { key, view: vec![frame.clone(), view].into() });
        }
        Ok(())
    }

    fn puzzle_data<'k>(&mut self, progress_key: &'k str, puzzle: &Puzzle, draft: &Draft) -> Data<'k> {
        let game = draft.game().filter(|_| puzzle.picture.is_some());
        let choices = puzzle.choices.iter().map(|choice| ChoiceData {
            right: choice.is_right,
            given: answer_key(&choice.answer, game),
            reason: choice.reason.as_ref().map(|reason| self.sentence(reason)),
            target: match (&choice.answer, game) {
                (Answer::Move(Some(target)), Some(game)) => Some(key(&game.turned(), target)),
                _ => None,
            },
        });
        Data {
            key: progress_key,
            ask: puzzle.ask.name(),
            choices: choices.collect(),
            cells: puzzle.table.as_ref().map(|table| self.cell_data(table)).unwrap_or_default(),
            pitfalls: puzzle.pitfalls.iter().map(|pitfall| answer_key(&pitfall.answer, game)).collect(),
            expects: puzzle.question.value.as_ref().map(expects),
            game: self.game_data(draft, puzzle.graph.as_deref()).filter(|_| game.is_some()),
            may_draw: draft.may_draw() || has_draw(puzzle),
            question: Reasoned::of(&puzzle.question, game, self.site.lang).without_account(),
        }
    }

    /// Readers' saved progress rests on this form, which therefore never changes.
    fn progress_key(&self, puzzle: &Puzzle, draft: &Draft) -> String {
        if let Some(id) = &draft.block.id {
            return format!("{}#{id}", self.url());
        }
        let formula = formula_of(draft)
            .map(|formula| [formula.as_str()].into_iter().chain(cases_of(draft)).collect::<Vec<_>>().join("|"));
        let asked = formula.map_or(puzzle.ask.name().to_owned(), |formula| formula.replace(char::is_whitespace, ""));
        let placed = draft.game().filter(|_| puzzle.picture.is_some());
        let position = placed.map(|game| numbers_key(game, &puzzle.question.position)).unwrap_or_default();
        format!("{}|{position}|{asked}", draft.game().map_or("", Game::name))
    }

    fn moves_and_targets(&self, Choice { answer, words, .. }: &Choice, game: &Game) -> Vec<String> {
        let with_target = |(words, target): (&Phrase, &Vec<u64>)| {
            self.say(&phrase!(MoveAndTarget, words = words.clone(), target = game.notation(target)))
        };
        match &words[..] {
            [only] => vec![self.sentence(only)],
            several => several.iter().zip(answer.targets()).map(with_target).collect(),
        }
    }

    fn answer(&self, Choice { answer, words, .. }: &Choice, ask: Ask, game: Option<&Game>) -> String {
        match (answer, game) {
            (Answer::Value(Value::Integer(large @ 100_000..)), _) => crate::words::grouped(*large as u128),
            (Answer::Value(Value::Outcome(outcome)), Some(game)) if ask == Ask::Winner => {
                self.say(&naming::outcome(game, *outcome))
            }
            (Answer::Value(value), _) => shown(value, self.site.lang),
            (_, Some(game)) if !game.presentation().shows_numbers() && !words.is_empty() => {
                words.iter().map(|words| self.sentence(words)).collect::<Vec<_>>().join(" / ")
            }
            (_, Some(game)) if !answer.targets().is_empty() => {
                let targets = answer.targets();
                let is_plain = targets.len() == 1
                    || targets.iter().all(|target| target.len() == 1)
                    || !game.analysis().parts().is_empty();
                let (open, close) = if is_plain { ("", "") } else { ("(", ")") };
                let listed =
                    targets.iter().map(|target| format!("{open}{}{close}", self.say(&naming::numbers(game, target))));
                listed.collect::<Vec<_>>().join(", ")
            }
            _ => self.say(&phrase!(BestNone)),
        }
    }
}

fn written<'a>(draft: &Draft<'a>) -> Option<&'a written::Puzzle> {
    if let Body::Puzzle(written) = &draft.block.body { Some(written) } else { None }
}

fn formula_of(draft: &Draft) -> Option<String> {
    let written = written(draft)?;
    let rows = written.table.iter().flat_map(|table| &table.rows).filter(|row| row.values.is_some());
    let formulas: Vec<_> = written.of.iter().chain(rows.map(|row| &row.of)).map(|of| of.text().trim()).collect();
    (!formulas.is_empty()).then(|| formulas.join("; "))
}

fn cases_of<'a>(draft: &Draft<'a>) -> Option<&'a str> {
    written(draft)?.table.as_ref().map(|table| table.cases.text().trim())
}

fn has_draw(puzzle: &Puzzle) -> bool {
    let cells = puzzle.table.iter().flat_map(|table| table.cells()).map(|cell| &cell.value);
    cells.chain(&puzzle.question.value).any(|value| matches!(value, Value::Outcome(Outcome::Draw)))
}

pub fn question(ask: Ask, may_draw: bool) -> Option<Phrase> {
    match ask {
        Ask::Winner if may_draw => Some(phrase!(AskOutcome)),
        Ask::Winner => Some(phrase!(AskWinner)),
        Ask::Move => Some(phrase!(AskMove)),
        Ask::Moves => Some(phrase!(AskMoves)),
        Ask::NimSum => Some(phrase!(AskNimSum)),
        Ask::Grundy => Some(phrase!(AskGrundy)),
        Ask::Value | Ask::Table | Ask::Open => None,
    }
}
