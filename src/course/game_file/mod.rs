//! `content/games/NAME.toml`: a game that an author defines.

mod look;

use super::files::{self, File};
use super::url::stem;
use super::{Games, Loader, helpers};
use crate::diagnostic::{Code, Excerpt, Problem, Problems, Result, Source};
use crate::failure::Failure;
use crate::formula::{
    COURSE_HELPERS, Definition, GameFile, Library, Moves, Parsed, Role, Traits, Value, WrittenHelper,
};
use crate::lesson::Labels;
use crate::lesson::fields::{Content, Datum, Field, Fields};
use crate::words::{is_among, phrase};
use std::collections::BTreeMap;

const KEYS: &str = "title rules params moves heap_moves unordered valid players over result mover_wins loops \
    start shape columns names hidden note say touch scene define";
/// Keys that are also likely names for helpers.
const PLAIN_WORDS: &str = "start columns names hidden note say touch scene";

type Formulas = BTreeMap<Role, Parsed>;

pub(super) fn load(files: &[File], loader: &mut Loader) -> std::result::Result<Games, Failure> {
    let (mut games, mut definitions) = (Games::default(), Vec::<GameFile>::new());
    for file in files.iter().filter(|file| file.role == files::Role::Game) {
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
    for file in files.iter().filter(|file| file.role == files::Role::Helpers) {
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
    fields.refuse_others(&KEYS.split(' ').collect::<Vec<_>>(), labels.problems);
    let helpers = fields.optional("define", |table| own_helpers(table, text, labels.problems))?.unwrap_or_default();
    let title = labels.take(&mut fields, "title").unwrap_or_else(|| name.to_owned());
    let rules = labels.take(&mut fields, "rules");
    let players = fields.optional("players", |datum| players(datum, labels))?;
    let scene = fields.optional("scene", scene_fields)?;
    let (style, mut formulas) = rule_formulas(&mut fields)?;
    let lang = look::wording(&mut fields, &mut formulas)?;
    let drawing = look::drawing(&mut fields, scene, &mut formulas, (style, players.is_some()), labels.problems)?;
    let seen = [Some("p"), (style == Moves::ByHeap).then_some("n"), players.is_some().then_some("turn")];
    let parameters = fields.optional("params", |datum| parameters(datum, &seen))?.unwrap_or_default();
    let traits = Traits { title, rules, parameters, players, may_loop: fields.flag("loops")?, style, drawing, lang };
    Ok((Definition::new(traits, formulas), helpers))
}

fn rule_formulas(fields: &mut Fields) -> Result<(Moves, Formulas)> {
    let unordered = fields.optional("unordered", |datum| Ok((datum.span.clone(), datum.boolean()?)))?;
    let (style, moves) = match (fields.take("moves"), fields.take("heap_moves"), unordered) {
        (Some(moves), None, Some((_, true))) => (Moves::Unordered, moves),
        (Some(moves), None, _) => (Moves::Ordered, moves),
        (None, Some(_), Some((span, false))) => return Err(Problem::invalid(&span, phrase!(GameHeapsUnordered))),
        (None, Some(moves), _) => (Moves::ByHeap, moves),
        (Some(_), Some(second), _) => return Err(Problem::invalid(&second.span, phrase!(GameOneKindOfMoves))),
        (None, None, _) => return Err(fields.missing(phrase!(GameOneKindOfMoves))),
    };
    let mut formulas = Formulas::from([(Role::Moves, Parsed::formula(&moves.text()?)?)]);
    for (key, role) in
        [("valid", Role::Valid), ("over", Role::Over), ("result", Role::Result), ("mover_wins", Role::MoverWins)]
    {
        formulas.extend(fields.optional(key, |datum| Parsed::formula(&datum.text()?))?.map(|formula| (role, formula)));
    }
    match (formulas.get(&Role::Result), formulas.contains_key(&Role::MoverWins)) {
        (Some(result), true) => {
            Err(Problem::invalid(result.span(), phrase!(GameKeysExclude, key = "result", other = "mover_wins")))
        }
        _ => Ok((style, formulas)),
    }
}

/// A string is a formula; a number or a list stands for itself.
fn constant_or_formula(datum: Datum) -> Result<Parsed> {
    fn value(datum: &Datum) -> Result<Value> {
        match &datum.content {
            Content::Integer(number) => Ok(Value::Integer(*number)),
            Content::Text(text) => Ok(Value::Text(text.text().to_owned().into())),
            Content::List(items) => items.iter().map(value).collect::<Result<_>>().map(Value::list),
            _ => Err(datum.is_not(phrase!(KindConstant))),
        }
    }
    match &datum.content {
        Content::Text(formula) => Parsed::formula(formula),
        _ => Ok(Parsed::constant(value(&datum)?, datum.span)),
    }
}

fn players(datum: Datum, labels: &mut Labels) -> Result<[String; 2]> {
    let span = datum.span.clone();
    let name = |item: Datum| Ok(labels.read(&item.label()?).trim().to_owned());
    let names = datum.list()?.into_iter().map(name).collect::<Result<Vec<_>>>()?;
    let pair = <[String; 2]>::try_from(names)
        .ok()
        .filter(|[left, right]| left != right && !left.is_empty() && !right.is_empty());
    pair.ok_or_else(|| Problem::invalid(&span, phrase!(GamePlayers)))
}

/// In TOML every key below a table's line belongs to that table.
fn refuse_misplaced(fields: &[Field], table: &str, is_suspect: impl Fn(&str) -> bool) -> Result<()> {
    match fields.iter().find(|field| is_among(KEYS, &field.key) && is_suspect(&field.key)) {
        Some(field) => Err(Problem::invalid(&field.key_span, phrase!(KeyBelowTable, key = field.key.as_str(), table))),
        None => Ok(()),
    }
}

fn scene_fields(table: Datum) -> Result<Fields> {
    let Content::Table(fields) = table.content else { return Err(table.is_not(phrase!(KindTable))) };
    refuse_misplaced(&fields, "[scene]", |key| key != "columns")?;
    Ok(Fields::of(fields, &table.span))
}

fn own_helpers(table: Datum, text: &str, problems: &mut Problems) -> Result<Vec<WrittenHelper>> {
    let Content::Table(fields) = table.content else { return Err(table.is_not(phrase!(KindTable))) };
    let words = || text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let is_used = |name: &str| words().filter(|word| *word == name).count() > 1;
    refuse_misplaced(&fields, "[define]", |key| !is_among(PLAIN_WORDS, key) || !is_used(key))?;
    Ok(helpers::read(fields, text, problems))
}

/// `seen` are the variables that the file's formulas have already.
fn parameters(datum: Datum, seen: &[Option<&str>]) -> Result<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for item in datum.list()? {
        let text = item.text()?;
        let name = text.text();
        let is_taken = seen.contains(&Some(name)) || names.iter().any(|known| known == name);
        if let Some(objection) = Library::objection_to(name).or(is_taken.then(|| phrase!(NameTaken, name))) {
            return Err(Problem::invalid(&text.whole(), objection));
        }
        names.push(name.to_owned());
    }
    Ok(names)
}
