//! `pilseung new`.

use super::arguments::{RootFlag, examples, help};
use super::given::Given;
use super::{Console, Halt, Outcome, init};
use crate::course::{Course, PageKind, order_of, url_of_page, without_prefix};
use crate::engine::{self, Budget, Error, Game, Notation, Solver};
use crate::failure::Failure;
use crate::sources::{Disk, is_litter};
use crate::verify::explain::Assessment;
use crate::verify::graph::Graph;
use crate::words::phrase;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpNew)))]
#[command(after_help = examples(&["new kayles --game kayles", r#"new 1-nim/misere --game "misere(nim)""#]))]
pub struct Arguments {
    #[arg(id = "NAME", help = help(phrase!(HelpName)))]
    name: String,
    #[arg(long, help = help(phrase!(HelpGame)))]
    game: String,
    #[arg(long, help = help(phrase!(HelpTitle)))]
    title: Option<String>,
    #[arg(long, value_name = "NUMBERS", help = help(phrase!(HelpExamplePosition)))]
    position: Option<String>,
    #[command(flatten)]
    course: RootFlag,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let root = &arguments.course.root;
    if !root.join("content").is_dir() {
        return Err(Failure(phrase!(NewNoCourse, path = root.display().to_string())).into());
    }
    let (course, given) = (Course::load(&Disk::open(root)?)?, Given::load(root)?);
    let game = given.game(&arguments.game)?;
    let path = place(&course, root, &arguments.name)?;
    let candidates = match &arguments.position {
        Some(text) => vec![game.notation(&given.position(&game, text)?)],
        None => given.about(&game, game.presentation().examples(&Budget::default()))?,
    };
    let (assessment, is_playable) = given.about(&game, example(&game, candidates))?;
    let lang = course.settings.lang;
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let title = arguments.title.clone().unwrap_or_else(|| lang.say(&game.title()));
    let answer = assessment
        .winning_moves
        .iter()
        .flatten()
        .next()
        .map_or(quoted("none"), |target| game.notation(target).to_string());
    let lesson = phrase!(
        NewLesson,
        title = quoted(&title.replace(char::is_control, " ")),
        game = quoted(game.name()),
        block = if is_playable { "play" } else { "board" },
        position = game.notation(&assessment.position).to_string(),
        winner = quoted(assessment.outcome.name()),
        answer,
    );
    init::create(&path, &lang.say(&lesson))?;
    console.say(&phrase!(Created, path = path.strip_prefix(".").unwrap_or(&path).display().to_string()))
}

/// The first candidate that the game has and can be solved, preferring one with a winning move, and
/// whether it is small enough to play.
fn example(game: &Game, candidates: Vec<Notation>) -> engine::Result<(Assessment, bool)> {
    let solved = candidates.into_iter().filter_map(|numbers| {
        let budget = Budget::default();
        let position = game.position(numbers, &budget).ok()?;
        Some(Assessment::of(game, &position, &mut Solver::new(&budget)))
    });
    let mut known: Vec<_> = solved.collect::<engine::Result<_>>()?;
    known.retain(|assessment| assessment.winning_moves.is_some());
    known.sort_by_key(|assessment| (assessment.is_finished, assessment.winning_moves.iter().all(Vec::is_empty)));
    let assessment = known.into_iter().next().ok_or_else(|| Error::invalid(phrase!(NewNoExample)))?;
    let is_playable = Graph::of(game, &assessment.position, &mut Solver::new(&Budget::default())).is_ok();
    Ok((assessment, is_playable))
}

/// After the last lesson of the part that `name` gives, or else of the course.
fn place(course: &Course, root: &Path, name: &str) -> Result<PathBuf, Halt> {
    let name: String = name.replace('\\', "/").nfc().collect();
    let name = name.strip_prefix("content/").unwrap_or(&name);
    let segments: Vec<_> = name.strip_suffix(".md").unwrap_or(name).split('/').collect();
    let is_unfit = |segment: &&str| {
        segment.is_empty()
            || is_litter(segment)
            || segment.contains(|letter: char| letter.is_control() || "<>:\"|?*".contains(letter))
    };
    if segments.len() > 2 || segments.iter().any(is_unfit) {
        return Err(Failure(phrase!(NewBadName, name)).into());
    }
    let part_of = |page: &crate::course::Page| page.part.and(page.name.split('/').nth(1)).map(str::to_owned);
    let parts = || course.pages.iter().filter(|page| page.kind == PageKind::Part).filter_map(part_of);
    let (part, stem) = match segments[..] {
        [part, stem] => {
            let known = parts().find(|known| known == part || without_prefix(known) == part);
            (Some(known.unwrap_or_else(|| numbered(course, "content/", part, 1))), stem)
        }
        _ => (course.pages.last().and_then(part_of), segments[0]),
    };
    let folder = part.map_or("content/".to_owned(), |part| format!("content/{part}/"));
    let source = format!("{folder}{}.md", numbered(course, &folder, stem, 2));
    let url = url_of_page(&source).to_lowercase();
    if crate::course::is_reserved(&url) {
        return Err(Failure(phrase!(UrlReserved, url)).into());
    }
    if let Some(page) = course.pages.iter().chain(&course.drafts).find(|page| page.url.to_lowercase() == url) {
        return Err(Failure(phrase!(FileExists, path = page.name.as_str())).into());
    }
    Ok(root.join(source))
}

/// `name` with the next number in `folder`, unless it has one.
fn numbered(course: &Course, folder: &str, name: &str, digits: usize) -> String {
    let siblings =
        course.pages.iter().chain(&course.drafts).filter_map(|page| page.name.strip_prefix(folder)?.split('/').next());
    let last = siblings.map(|sibling| order_of(sibling).0).filter(|&number| number < u128::MAX).max();
    if without_prefix(name) == name { format!("{:0digits$}-{name}", last.unwrap_or(0) + 1) } else { name.to_owned() }
}
