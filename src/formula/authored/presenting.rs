//! How an author's game looks and speaks.

use super::named_heaps::NamedHeaps;
use super::stage::Stage;
use super::{Authored, Inquiry};
use crate::engine::presentation::plane::Label;
use crate::engine::presentation::{Idiom, Panel, Place, Scene, Telling};
use crate::engine::{
    Action, Budget, Ending, Error, Notation, Position, Presentation, Result, Rules, Shape, Side, State,
};
use crate::formula::{Drawing, Moves, Role, Stock, Value};
use crate::words::{Phrase, Told, phrase};

/// The most characters in a name, and in a note or a move's words.
const LONGEST_TEXT: usize = 500;

/// One position, as its file would have it seen.
pub(super) enum View<'a> {
    Stock(Shape),
    NamedHeaps(NamedHeaps),
    Staged(Stage<'a>),
}

impl<'a> Inquiry<'a> {
    pub(super) fn view(self) -> Result<View<'a>> {
        Ok(match &self.game.traits().drawing {
            Drawing::Stock(stock) => View::Stock(shape(*stock, self.state.position)),
            Drawing::NamedHeaps => View::NamedHeaps(NamedHeaps::of(self)?),
            Drawing::Staged(staging) => View::Staged(Stage::of(self, staging)?),
        })
    }

    /// The position without its hidden parts.
    pub(super) fn shown(self) -> Result<Vec<u64>> {
        let position = self.state.position;
        let index = |item: Value| crate::formula::operators::place(item.integer()?, position.len());
        let hidden = self.list(Role::Hidden, index)?.unwrap_or_default();
        Ok((0..position.len()).filter(|index| !hidden.contains(index)).map(|index| position[index]).collect())
    }

    /// A formula's list, with each item read.
    pub(super) fn list<T>(self, role: Role, read: impl Fn(Value) -> Result<T>) -> Result<Option<Vec<T>>> {
        self.glance(role, |value| items(&value, self.budget, read))
    }

    /// A formula's labels, of which there must be so many.
    pub(super) fn labels(self, role: Role, wanted: usize) -> Result<Option<Vec<Label>>> {
        match self.list(role, label)? {
            Some(labels) if labels.len() != wanted => {
                Err(self.fault(self.span_of(&[role]), phrase!(SceneLabelCount, found = labels.len(), wanted)))
            }
            labels => Ok(labels),
        }
    }
}

pub(super) fn items<T>(value: &Value, budget: &Budget, read: impl Fn(Value) -> Result<T>) -> Result<Vec<T>> {
    let Value::List(list) = value else { return Err(value.is_not(phrase!(KindList))) };
    super::stage::within_limit(list.len())?;
    budget.charge(list.len() as u64)?;
    list.items().map(read).collect()
}

/// Text for readers.
pub(super) fn text(value: Value) -> Result<String> {
    match &value {
        Value::Text(text) if text.chars().nth(LONGEST_TEXT).is_some() => {
            Err(Error::limit(phrase!(LimitWords, limit = LONGEST_TEXT)))
        }
        Value::Text(text) => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        other => Err(other.is_not(phrase!(KindString))),
    }
}

fn label(value: Value) -> Result<Label> {
    match value {
        Value::Integer(number) => Ok(Label::Number(number)),
        other => text(other).map(Label::Text),
    }
}

fn shape(stock: Stock, position: &[u64]) -> Shape {
    let are_cells = position.iter().all(|&number| number <= 1);
    match stock {
        Stock::Heaps => Shape::Heaps,
        Stock::Ring if are_cells => Shape::Ring,
        Stock::Ring => Shape::Stacks,
        Stock::Cells if are_cells => Shape::Cells,
        Stock::Grid { columns } if are_cells => Shape::Grid { columns: columns.unwrap_or(squarest(position.len())) },
        _ => Shape::Numbers,
    }
}

/// The columns that bring so many cells nearest to a square.
pub(super) fn squarest(cells: usize) -> usize {
    cells.saturating_sub(1).isqrt() + 1
}

impl View<'_> {
    /// `None` if it is too large to draw.
    pub(super) fn panel(&self, inquiry: Inquiry) -> Option<Panel> {
        match self {
            Self::Stock(shape) => {
                shape.scene(inquiry.state.position, inquiry.game.traits().style != Moves::Ordered)?.panels.pop()
            }
            Self::NamedHeaps(heaps) => Some(heaps.panel()),
            Self::Staged(stage) => Some(stage.panel()),
        }
    }

    /// The names of its places, as a formula sees them.
    pub(super) fn names(&self, inquiry: Inquiry) -> Value {
        let name = |place: &Place| Value::Text(inquiry.game.traits().lang.say(&place.name).into());
        let names = |places: &[Place]| Value::list(places.iter().map(name).collect());
        match self {
            Self::Staged(stage) => stage.set.names.get_or_init(|| names(&stage.set.board.places)).clone(),
            _ => names(&self.panel(inquiry).map(|panel| panel.places).unwrap_or_default()),
        }
    }
}

impl Authored {
    /// The author's text, with each `{parameter}` filled in.
    fn filled(&self, text: &str) -> Phrase {
        let fill =
            |text: String, (name, value): (&String, &Value)| text.replace(&format!("{{{name}}}"), &value.to_string());
        phrase!(Verbatim, text = self.traits().parameters.iter().zip(&self.arguments).fold(text.to_owned(), fill))
    }
}

impl Presentation for Authored {
    fn title(&self) -> Phrase {
        self.filled(&self.traits().title)
    }

    fn rule(&self) -> Phrase {
        self.filled(self.traits().rules.as_deref().unwrap_or_default())
    }

    fn ending(&self, misere: bool) -> Phrase {
        let ending = match (self.nature().ending, self.has(Role::Over), misere) {
            (Ending::LastMove, false, false) => phrase!(EndingNormal),
            (Ending::LastMove, false, true) => phrase!(EndingMisere),
            (Ending::LastMove, true, false) => phrase!(EndingLastMoveWins),
            (Ending::LastMove, true, true) => phrase!(EndingLastMoveLoses),
            // Only the author's own words can say how.
            _ if self.traits().rules.is_some() => phrase!(Verbatim, text = ""),
            _ => phrase!(EndingScored),
        };
        if self.traits().may_loop { phrase!(EndingOrEndless, ending) } else { ending }
    }

    fn sides(&self) -> Option<[Phrase; 2]> {
        Some(self.traits().players.clone()?.map(|text| phrase!(Verbatim, text)))
    }

    fn is_numeric(&self) -> bool {
        let has_scene = matches!(&self.traits().drawing, Drawing::Staged(staging) if staging.span.is_some());
        !(has_scene || self.has(Role::Names) || self.has(Role::Hidden))
    }

    fn shows_numbers(&self) -> bool {
        let has_cells =
            matches!(self.traits().drawing, Drawing::Stock(Stock::Cells | Stock::Ring | Stock::Grid { .. }));
        self.is_numeric() && !has_cells
    }

    fn idiom(&self, position: &[u64]) -> Idiom {
        match self.traits().drawing {
            Drawing::Stock(stock) if !self.has(Role::Say) => shape(stock, position).idiom(),
            _ => Idiom::Cryptic,
        }
    }

    fn telling(&self) -> Telling {
        match (&self.traits().drawing, self.traits().style) {
            _ if self.has(Role::Hidden) => Telling::Written,
            (Drawing::Stock(Stock::Numbers), Moves::Unordered) => Telling::Heaps,
            (Drawing::Stock(Stock::Heaps | Stock::Numbers), Moves::ByHeap | Moves::Unordered) => Telling::Heap,
            (Drawing::Stock(Stock::Heaps | Stock::Numbers) | Drawing::NamedHeaps, _) => Telling::Row,
            (Drawing::Stock(Stock::Cells | Stock::Ring), _) if !self.nature().has_sides => {
                Telling::Cells { columns: None }
            }
            _ => Telling::Written,
        }
    }

    fn position_told(&self, told: &Told, budget: &Budget) -> Result<Option<Position>> {
        let nowhere = self.at(State { position: &[], turn: Side::Left }, budget);
        let start = || nowhere.ask(Role::Start, |value| value.naturals(budget));
        Ok(match *told {
            Told::Opening => start()?,
            // A square board of the start's size is the start.
            Told::Bar(rows, columns) if rows == columns => start()?.filter(|start| {
                rows.checked_mul(rows) == Some(start.len() as u64) && start.iter().min() == start.iter().max()
            }),
            _ => self.telling().position(told),
        })
    }

    fn start(&self, budget: &Budget) -> Result<Option<Notation>> {
        let nowhere = self.at(State { position: &[], turn: Side::Left }, budget);
        Ok(nowhere.ask(Role::Start, |value| value.naturals(budget))?.map(Notation::from))
    }

    fn examples(&self, budget: &Budget) -> Result<Vec<Notation>> {
        if let Some(start) = self.start(budget)? {
            return Ok(vec![start]);
        }
        let cells = [9, 6, 4, 5, 8].map(|len| vec![1; len]);
        let heaps = [vec![3, 4], vec![7], vec![2, 3, 4], vec![1, 2, 3, 4], vec![4, 3], vec![12], vec![0]];
        Ok(match self.traits().drawing {
            Drawing::Stock(Stock::Heaps | Stock::Numbers) | Drawing::NamedHeaps => {
                heaps.into_iter().chain(cells).map(Notation::from).collect()
            }
            _ => cells.into_iter().chain(heaps).map(Notation::from).collect(),
        })
    }

    fn scene(&self, state: State, budget: &Budget) -> Result<Option<Scene>> {
        let inquiry = self.at(state, budget);
        let Some(mut panel) = inquiry.view()?.panel(inquiry) else { return Ok(None) };
        let note = inquiry.glance(Role::Note, text)?.filter(|note| !note.is_empty());
        panel.frame.note = note.map(|text| phrase!(Verbatim, text));
        Ok(Some(panel.into()))
    }

    fn actions(&self, from: State, to: &[u64], budget: &Budget) -> Result<Vec<Action>> {
        Ok(self.actions_to_each(from, &[to], budget)?.swap_remove(0))
    }

    fn actions_to_each(&self, from: State, targets: &[&[u64]], budget: &Budget) -> Result<Vec<Vec<Action>>> {
        super::wording::actions(self.at(from, budget), targets)
    }
}
