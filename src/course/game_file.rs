//! `content/games/NAME.toml`: a game that an author defines.

use super::files::{File, Role};
use super::url::stem;
use super::{Games, Loader, helpers};
use crate::diagnostic::{Code, Excerpt, Problem, Problems, Result, Source};
use crate::failure::Failure;
use crate::formula::{COURSE_HELPERS, Definition, Drawing, GameFile, Library, Moves, WrittenHelper};
use crate::lesson::Labels;
use crate::lesson::fields::{Content, Datum, Fields};
use crate::words::phrase;

const KEYS: [&str; 11] = [
    "title",
    "moves",
    "heap_moves",
    "params",
    "unordered",
    "mover_wins",
    "valid",
    "rules",
    "shape",
    "columns",
    "define",
];
const SHAPES: [(&str, Drawing); 5] = [
    ("heaps", Drawing::Heaps),
    ("cells", Drawing::Cells),
    ("ring", Drawing::Ring),
    ("grid", Drawing::Grid { columns: None }),
    ("numbers", Drawing::Numbers),
];

pub(super) fn load(files: &[File], loader: &mut Loader) -> std::result::Result<Games, Failure> {
    let (mut games, mut definitions) = (Games::default(), Vec::<GameFile>::new());
    for file in files.iter().filter(|file| file.role == Role::Game) {
        let name = stem(file.name.rsplit('/').next().unwrap_or_default());
        let is_repeated = definitions.iter().any(|(known, _)| known == name);
        if let Some(objection) = Library::objection_to(name).or(is_repeated.then(|| phrase!(NameTaken, name))) {
            loader.diagnostics.push(Source::about(file.name, Code::Invalid, objection));
            continue;
        }
        let (source, definition) = loader.read(file.name, |text, labels| definition(name, text, labels))?.unzip();
        games.sources.extend(source.map(|source| (name.to_owned(), source)));
        definitions.push((name.to_owned(), definition));
    }
    let mut shared = Vec::new();
    for file in files.iter().filter(|file| file.role == Role::Helpers) {
        if let Some((source, helpers)) =
            loader.read(file.name, |text, labels| helpers::of_course(text, labels.problems))?
        {
            games.sources.insert(COURSE_HELPERS.to_owned(), source);
            shared = helpers;
        }
    }
    let (library, problems) = Library::of(definitions, shared);
    loader.diagnostics.extend(problems.into_iter().map(|(name, problem)| games.sources[&name].diagnose(problem)));
    Ok(Games { library, ..games })
}

fn definition(name: &str, text: &str, labels: &mut Labels) -> Result<(Definition, Vec<WrittenHelper>)> {
    let mut fields = Fields::parse(&Excerpt::new(text, 0), &(0..0))?;
    fields.refuse_others(&KEYS, labels.problems);
    let helpers = fields.optional("define", |table| own_helpers(table, text, labels.problems))?.unwrap_or_default();
    let (title, rules) = (labels.take(&mut fields, "title"), labels.take(&mut fields, "rules"));
    let unordered = fields.optional("unordered", |datum| Ok((datum.span.clone(), datum.boolean()?)))?;
    let (style, moves) = match (fields.take("moves"), fields.take("heap_moves"), unordered) {
        (Some(moves), None, Some((_, true))) => (Moves::Unordered, moves),
        (Some(moves), None, _) => (Moves::Ordered, moves),
        (None, Some(_), Some((span, false))) => return Err(Problem::invalid(&span, phrase!(GameHeapsUnordered))),
        (None, Some(moves), _) => (Moves::ByHeap, moves),
        (Some(_), Some(second), _) => return Err(Problem::invalid(&second.span, phrase!(GameOneKindOfMoves))),
        (None, None, _) => return Err(fields.missing(phrase!(GameOneKindOfMoves))),
    };
    let drawing = match (fields.optional("shape", |datum| datum.one_of(&SHAPES))?, fields.take("columns")) {
        (drawing, None) => drawing.unwrap_or(Drawing::Heaps),
        (Some(Drawing::Grid { .. }), Some(columns)) if columns.natural()? > 0 => {
            Drawing::Grid { columns: Some(columns.natural()? as usize) }
        }
        (_, Some(columns)) => return Err(Problem::invalid(&columns.span, phrase!(GameColumns))),
    };
    Ok(Definition {
        title: title.unwrap_or_else(|| name.to_owned()),
        rules,
        parameters: fields.optional("params", parameters)?.unwrap_or_default(),
        style,
        drawing,
        moves: moves.text()?,
        mover_wins: fields.optional("mover_wins", Datum::text)?,
        valid: fields.optional("valid", Datum::text)?,
    })
    .and_then(refuse_hidden_parameters)
    .map(|definition| (definition, helpers))
}

fn own_helpers(table: Datum, text: &str, problems: &mut Problems) -> Result<Vec<WrittenHelper>> {
    let Content::Table(fields) = table.content else { return Err(table.is_not(phrase!(KindTable))) };
    // In TOML every key below `[define]` belongs to it. A board's `columns` may well be a helper.
    if let Some(field) = fields.iter().find(|field| field.key != "columns" && KEYS.contains(&field.key.as_str())) {
        return Err(Problem::invalid(&field.key_span, phrase!(HelperIsKey, key = field.key.as_str())));
    }
    Ok(helpers::read(fields, text, problems))
}

fn parameters(datum: Datum) -> Result<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for item in datum.list()? {
        let text = item.text()?;
        let name = text.text();
        let is_taken = name == "p" || names.iter().any(|known| known == name);
        if let Some(objection) = Library::objection_to(name).or(is_taken.then(|| phrase!(NameTaken, name))) {
            return Err(Problem::invalid(&text.whole(), objection));
        }
        names.push(name.to_owned());
    }
    Ok(names)
}

/// In `heap_moves`, `n` is the heap.
fn refuse_hidden_parameters(definition: Definition) -> Result<Definition> {
    if definition.style == Moves::ByHeap && definition.parameters.iter().any(|name| name == "n") {
        return Err(Problem::invalid(&definition.moves.whole(), phrase!(NameTaken, name = "n")));
    }
    Ok(definition)
}
