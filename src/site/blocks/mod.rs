//! What each block's template is given.

mod calculator;
mod drill;
mod graph;
mod play;
mod plot;
mod puzzle;
mod replay;
mod strategy;
mod table;
mod theorem;

use super::board_data::{self, GameData};
use super::edition::Edition;
use super::figure::Figure;
use super::prose::Writer;
use super::{Result, script_json};
use crate::engine::Game;
use crate::formula::Value;
use crate::lesson::Prose;
use crate::lesson::blocks::Block;
use crate::verify::blocks::{Detail, Finding};
use crate::verify::explain::Working;
use crate::verify::graph::Graph;
use crate::verify::picture::Picture;
use crate::words::{Lang, Phrase, phrase};
use serde::Serialize;
use tera::Context;

/// A puzzle, as its worksheet and the overview of progress need it.
pub struct Exercise {
    /// `None` if a reader's answer cannot be marked.
    pub key: Option<String>,
    pub view: tera::Value,
}

/// What every block shows.
#[derive(Serialize)]
struct Frame<'a> {
    kind: &'static str,
    id: String,
    title: &'a Option<String>,
    game: Option<GameView>,
    /// The last rule on the page is this block's too.
    repeats_rule: bool,
    /// Its first section, as HTML.
    intro: Option<String>,
    refutation: Option<String>,
    method: String,
}

#[derive(Serialize)]
struct GameView {
    title: String,
    rule: String,
    ending: String,
    /// Which side moves first, where no picture shows it.
    opener: Option<String>,
    misere: bool,
}

/// A position as a picture and as text.
#[derive(Serialize)]
struct PictureView {
    /// `None` if it is too large to draw.
    svg: Option<String>,
    position: String,
    /// Whether `position` is numbers. If not, it says what the picture shows.
    is_numeric: bool,
    turn: Option<String>,
    working: Option<WorkingView>,
}

#[derive(Serialize)]
struct WorkingView {
    of_parts: bool,
    of_nim_values: bool,
    /// What each column is worth.
    places: Vec<String>,
    rows: Vec<WorkingRow>,
    /// How many ones each column holds.
    ones: Vec<usize>,
    sum: WorkingRow,
}

#[derive(Serialize)]
struct WorkingRow {
    heap: u64,
    value: u64,
    bits: Vec<u64>,
}

/// One block on its way to the page.
struct Draft<'a> {
    block: &'a Block,
    finding: &'a Finding,
    context: Context,
}

impl<'a> Writer<'a> {
    pub(super) fn block(&mut self, index: usize) -> Result<String> {
        let (block, finding) = (&self.verified.lesson().blocks[index], &self.verified.findings()[index]);
        let lang = self.site.lang;
        let last_ruling = self.verified.findings()[..index].iter().rev().find_map(|earlier| earlier.ruling.as_ref());
        let states_rule = matches!(finding.detail, Detail::Rules | Detail::Play(_));
        let frame = Frame {
            kind: block.kind,
            id: block.id.clone().unwrap_or_else(|| format!("block:{}", index + 1)),
            title: &block.title,
            game: finding.ruling.as_ref().map(|game| GameView {
                title: self.say(&game.title()),
                rule: self.say(&game.presentation().rule()),
                ending: self.say(&game.ending()).trim().to_owned(),
                opener: finding.opener.clone().map(|side| self.say(&phrase!(RuleOpener, side))),
                misere: game.is_misere(),
            }),
            repeats_rule: !states_rule && last_ruling.is_some() && last_ruling == finding.ruling.as_ref(),
            intro: self.section(block.sections.first.as_ref())?,
            refutation: finding.refutation.as_ref().map(|reason| self.sentence(reason)),
            method: lang.say(&super::marks::method_in_words(finding.method)),
        };
        let mut draft = Draft { block, finding, context: Context::new() };
        draft.context.insert("frame", &frame);
        draft.context.insert("data", "");
        if self.edition == Edition::Print {
            draft.context.insert("id_prefix", &self.id_prefix);
            draft.context.insert("open_in_print", " open");
        }
        match &finding.detail {
            Detail::Puzzle(puzzle) => self.puzzle(puzzle, &mut draft)?,
            Detail::Replay(replay) => self.replay(replay, &mut draft)?,
            Detail::Table(table) => self.table(table, &mut draft),
            Detail::Graph(graph) => self.graph(graph, &mut draft),
            Detail::Play(play) => self.play(play, &mut draft),
            Detail::Drill(drill) => self.drill(drill, &mut draft),
            Detail::Calculator(calculator) => self.calculator(calculator, &mut draft),
            Detail::Rules => {}
            Detail::Board(board) => {
                draft.context.insert("picture", &self.picture(&board.picture, None, board.working.as_ref()))
            }
            Detail::Theorem(theorem) => self.theorem(theorem, &mut draft),
            Detail::Strategy(strategy) => self.strategy(strategy, &mut draft)?,
        }
        self.site.theme.render(&format!("blocks/{}.html", block.kind), &draft.context)
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.site.lang.say(phrase)
    }

    /// A phrase as a sentence of its own.
    fn sentence(&self, phrase: &Phrase) -> String {
        self.site.lang.sentence(phrase)
    }

    fn section(&mut self, prose: Option<&'a Prose>) -> Result<Option<String>> {
        prose.map(|prose| self.prose(prose)).transpose()
    }

    /// `before` is the position that a move has just left.
    fn picture(&self, picture: &Picture, before: Option<&Picture>, working: Option<&Working>) -> PictureView {
        let (lang, before) = (self.site.lang, before.and_then(|before| before.scene.as_ref()));
        let label = &self.say(&phrase!(FigureLabel, position = picture.caption.clone()));
        let in_binary = working.is_some_and(|working| !working.of_nim_values);
        PictureView {
            svg: picture.scene.as_ref().and_then(|scene| Figure { scene, before, label, in_binary, lang }.draw()),
            position: self.say(&picture.caption),
            is_numeric: picture.is_numeric,
            turn: picture.turn.as_ref().map(|turn| self.say(turn)),
            working: working.map(WorkingView::of),
        }
    }

    /// Whether the page's scripts will bring blocks to life, and so need their data.
    fn is_live(&self) -> bool {
        self.edition == Edition::Page
    }

    /// Writes data out as a script, and returns the name by which a page loads it.
    fn ship(&mut self, data: &impl Serialize) -> String {
        let (name, file) = board_data::script(data);
        self.boards.push(file);
        name
    }

    fn game_data(&mut self, draft: &Draft, graph: Option<&Graph>) -> Option<GameData> {
        let (lang, is_shallow) = (self.site.lang, graph.is_some_and(|graph| graph.is_shallow));
        let graph = graph.map(|graph| self.ship_graph(graph));
        draft.game().map(|game| GameData::of(game, graph, is_shallow, lang))
    }

    /// Once, however many blocks share it.
    fn ship_graph(&mut self, graph: &Graph) -> String {
        if let Some(name) = self.shipped.get(&std::ptr::from_ref(graph)) {
            return name.clone();
        }
        let name = self.ship(&board_data::graph_data(graph, self.site.lang));
        self.shipped.insert(graph, name.clone());
        name
    }
}

impl<'a> Draft<'a> {
    /// Gives the page's scripts what they need to bring the block to life.
    fn set_data(&mut self, data: &impl Serialize) {
        self.context.insert("data", &format!("<script type=\"application/json\">{}</script>", script_json(data)));
    }

    fn game(&self) -> Option<&'a Game> {
        self.finding.game.as_ref()
    }

    fn may_draw(&self) -> bool {
        self.game().is_some_and(|game| game.nature().may_draw())
    }
}

impl WorkingView {
    fn of(working: &Working) -> Self {
        let columns = || (0..working.width).rev();
        let row =
            |heap, value: u64| WorkingRow { heap, value, bits: columns().map(|column| value >> column & 1).collect() };
        Self {
            of_parts: working.of_parts,
            of_nim_values: working.of_nim_values,
            places: columns()
                .map(|column| if column < 10 { (1 << column).to_string() } else { format!("2<sup>{column}</sup>") })
                .collect(),
            rows: working.rows.iter().map(|&(heap, value)| row(heap, value)).collect(),
            ones: columns()
                .map(|column| working.rows.iter().filter(|(_, value)| value >> column & 1 == 1).count())
                .collect(),
            sum: row(0, working.sum()),
        }
    }
}

/// A value as a reader should see it: `1, 3, 5`, or `(1, 2), (3, 4)` for a list of lists.
fn shown(value: &Value, lang: Lang) -> String {
    match value {
        Value::Boolean(true) => lang.say(&phrase!(ValueTrue)),
        Value::Boolean(false) => lang.say(&phrase!(ValueFalse)),
        Value::Outcome(outcome) => lang.say(&phrase!(Verbatim, text = *outcome)),
        Value::Text(text) => text.to_string(),
        Value::List(list) if list.len() == 0 => lang.say(&phrase!(AnswerNone)),
        Value::List(list) => {
            let item = |item: Value| match &item {
                Value::List(inner) if inner.len() == 0 => "()".to_owned(),
                Value::List(_) => format!("({})", shown(&item, lang)),
                _ => shown(&item, lang),
            };
            list.items().map(item).collect::<Vec<_>>().join(", ")
        }
        Value::Integer(_) | Value::Game(_) => value.to_string(),
    }
}
