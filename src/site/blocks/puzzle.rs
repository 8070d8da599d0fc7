//! A puzzle's question, its verified answer, and what the page needs to mark a reader's.

use super::{Exercise, Picture, Scene, shown};
use crate::formula::Value;
use crate::lesson::blocks::{Body, puzzle::Ask};
use crate::site::Result;
use crate::site::board_data::{GameData, QuestionData, ShapeData};
use crate::site::prose::Writer;
use crate::verify::blocks::Answer;
use crate::verify::blocks::puzzle::Puzzle;
use crate::verify::explain;
use crate::words::{Phrase, phrase};
use serde::Serialize;

#[derive(Serialize)]
struct View {
    /// Among the lesson's puzzles; `None` for a mistake.
    number: Option<usize>,
    is_open: bool,
    /// What is asked, in the page's own words.
    question: Option<String>,
    picture: Option<Picture>,
    choices: Vec<String>,
    hints: Vec<String>,
    answer: Option<String>,
    /// The answer's moves, in words.
    moves: Vec<String>,
    account: Option<String>,
    solution: Option<String>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<ShapeData>,
    question: QuestionData,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<ChoiceData>,
}

#[derive(Serialize)]
struct ChoiceData {
    right: bool,
    reason: Option<String>,
    /// The position it leads to, if it is a move.
    target: Option<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn puzzle(&mut self, puzzle: &Puzzle, scene: &mut Scene<'a>) -> Result<()> {
        let (block, lang, position) = (scene.block, self.site.lang, &puzzle.question.position);
        let is_mistake = block.mistake.is_some();
        let targets = match &puzzle.answer {
            Some(Answer::Move(Some(target))) if !is_mistake => std::slice::from_ref(target),
            Some(Answer::Moves(targets)) if !is_mistake => targets,
            _ => &[],
        };
        let in_words = |target: &Vec<u64>| {
            let words = explain::action(scene.finding.game.as_ref()?, position, target)?.words;
            let target = target.as_slice();
            Some(if targets.len() == 1 {
                self.sentence(&words)
            } else {
                self.say(&phrase!(MoveAndTarget, words, target))
            })
        };
        let moves = targets.iter().filter_map(in_words).collect();
        let winning = puzzle.question.analysis.as_ref().and_then(|analysis| analysis.winning_moves.as_ref());
        // An author's solution gives the reason in the lesson's own terms; the engine's might run ahead of them.
        let account = match (puzzle.ask, winning.map_or(0, Vec::len)) {
            (Ask::Value, _) => None,
            _ if block.sections.solution.is_none() => puzzle.question.account(puzzle.ask),
            (Ask::Move, count @ 2..) => Some(phrase!(SeveralMovesWin, count)),
            _ => None,
        };
        let hints = block.sections.hints.iter().map(|hint| self.prose(hint)).collect::<Result<_>>()?;
        let solution = self.section(block.sections.solution.as_ref())?;
        let view = View {
            number: (!is_mistake).then_some(self.exercises.len() + 1),
            is_open: puzzle.ask == Ask::Open,
            question: match (puzzle.ask, formula_of(scene)) {
                (_, Some(formula)) => block.sections.first.is_none().then(|| self.say(&phrase!(AskValue, formula))),
                (ask, _) => question(ask).map(|question| lang.say(&question)),
            },
            picture: puzzle.has_position.then(|| self.picture(scene, position, None, None)),
            choices: puzzle.choices.iter().map(|choice| self.answer(&choice.answer)).collect(),
            hints,
            answer: puzzle.answer.as_ref().map(|answer| self.answer(answer)),
            moves,
            account: account.map(|account| self.sentence(&account)),
            solution,
        };
        // With the winning moves past the limit, a reader's own right answer could be called wrong.
        let can_mark = puzzle.question.value.is_some() || winning.is_some() || !puzzle.choices.is_empty();
        let key = (can_mark && !is_mistake).then(|| self.progress_key(puzzle, scene));
        if let Some(key) = key.as_ref().filter(|_| self.is_live()) {
            let data = self.puzzle_data(key, puzzle, scene);
            scene.set_data(&data);
        }
        let view = tera::Value::from_serializable(&view);
        scene.context.insert_value("puzzle", view.clone());
        if let Some(frame) = scene.context.get("frame").filter(|_| !is_mistake) {
            self.exercises.push(Exercise { key, view: vec![frame.clone(), view].into() });
        }
        Ok(())
    }

    fn puzzle_data<'k>(&mut self, key: &'k str, puzzle: &Puzzle, scene: &Scene) -> Data<'k> {
        let choices = puzzle.choices.iter().map(|choice| ChoiceData {
            right: choice.is_right,
            reason: choice.reason.as_ref().map(|reason| self.sentence(reason)),
            target: if let Answer::Move(Some(target)) = &choice.answer {
                Some(crate::site::board_data::key(target))
            } else {
                None
            },
        });
        Data {
            key,
            ask: puzzle.ask.name(),
            choices: choices.collect(),
            expects: puzzle.question.value.as_ref().map(|value| match value {
                Value::Integer(_) => "integer",
                Value::Boolean(_) => "boolean",
                Value::Player(_) => "player",
                Value::List(_) => "list",
                Value::Text(_) | Value::Game(_) => "string",
            }),
            game: self.game_data(scene, puzzle.graph.as_ref()).filter(|_| puzzle.has_position),
            shape: scene.shape(&puzzle.question.position).filter(|_| puzzle.has_position),
            question: QuestionData::of(&puzzle.question, puzzle.has_position, None),
        }
    }

    /// Readers' saved progress rests on this form, which therefore never changes.
    fn progress_key(&self, puzzle: &Puzzle, scene: &Scene) -> String {
        if let Some(id) = &scene.block.id {
            return format!("{}#{id}", self.url());
        }
        let game = scene.finding.game.as_ref().map_or("", |game| game.name());
        let asked =
            formula_of(scene).map_or(puzzle.ask.name().to_owned(), |formula| formula.replace(char::is_whitespace, ""));
        format!("{game}|{}|{asked}", crate::site::board_data::key(&puzzle.question.position))
    }

    fn answer(&self, answer: &Answer) -> String {
        let lang = self.site.lang;
        match answer {
            Answer::Value(Value::Integer(large @ 100_000..)) => crate::words::grouped(*large as u128),
            Answer::Value(value) => shown(value, lang),
            Answer::Move(Some(target)) => lang.position(target),
            Answer::Moves(targets) if !targets.is_empty() => {
                let is_plain = targets.len() == 1 || targets.iter().all(|target| target.len() == 1);
                let (open, close) = if is_plain { ("", "") } else { ("(", ")") };
                targets
                    .iter()
                    .map(|target| format!("{open}{}{close}", lang.position(target)))
                    .collect::<Vec<_>>()
                    .join(", ")
            }
            Answer::Move(None) | Answer::Moves(_) => lang.say(&phrase!(BestNone)),
        }
    }
}

fn formula_of<'a>(scene: &Scene<'a>) -> Option<&'a str> {
    let Body::Puzzle(written) = &scene.block.body else { return None };
    written.of.as_ref().map(|of| of.text().trim())
}

pub fn question(ask: Ask) -> Option<Phrase> {
    match ask {
        Ask::Winner => Some(phrase!(AskWinner)),
        Ask::Move => Some(phrase!(AskMove)),
        Ask::Moves => Some(phrase!(AskMoves)),
        Ask::NimSum => Some(phrase!(AskNimSum)),
        Ask::Grundy => Some(phrase!(AskGrundy)),
        Ask::Value | Ask::Open => None,
    }
}
