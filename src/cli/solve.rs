//! `pilseung solve`.

use super::arguments::{RootFlag, examples, help};
use super::given::Given;
use super::{Console, Outcome, discovery, text_board};
use crate::engine::{self, Budget, Game, Player, Position, Result, Solver};
use crate::verify::explain::{self, Assessment, Working, if_affordable};
use crate::verify::naming;
use crate::verify::picture::Picture;
use crate::words::{Lang, Phrase, phrase};

/// Moves of best play that are shown.
const LINE: usize = 40;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpSolve)))]
#[command(after_help = examples(&["solve nim 1 3 5 4", r#"solve "misere(counting(31, 3))" 0"#]))]
pub struct Arguments {
    #[arg(help = help(phrase!(HelpGame)))]
    game: String,
    #[arg(id = "N", required = true, allow_negative_numbers = true, help = help(phrase!(HelpPosition)))]
    numbers: Vec<String>,
    #[command(flatten)]
    course: RootFlag,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let given = Given::load(&arguments.course.root)?;
    let game = given.game(&arguments.game)?;
    let position = given.position(&game, &arguments.numbers.join(" "))?;
    let mut paragraphs = given.about(&game, explanation(&game, &position, console.lang))?;
    paragraphs.extend(given.about(&game, discovery::paragraphs(&game, position.len(), console.lang))?);
    console.output(|out| writeln!(out, "{}", paragraphs.join("\n\n")))
}

fn explanation(game: &Game, position: &[u64], lang: Lang) -> Result<Vec<String>> {
    let (budget, looks) = (Budget::default(), &Budget::default());
    let mut solver = Solver::new(&budget);
    let assessment = Assessment::of(game, position, &mut solver)?;
    let rules = [game.presentation().rule(), game.ending()].map(|part| lang.say(&part).trim().to_owned()).join(" ");
    let mut paragraphs = vec![
        format!("{}\n{}", lang.say(&game.title()), rules.trim()),
        text_board::draw(&Picture::of(game, position, looks)?, lang),
        lang.sentence(&assessment.standing().for_authors()),
    ];
    if let Some(working) = Working::if_telling(game, position, &mut solver)? {
        paragraphs.push(text_board::working(&working, lang));
    } else if let Some(value) = nim_value(game, position)? {
        paragraphs.push(lang.sentence(&phrase!(FactGrundy, position = game.notation(position), value)));
    }
    if assessment.is_finished {
        return Ok(paragraphs);
    }
    let listed = match assessment.outcome {
        engine::Outcome::Draw => {
            if_affordable(solver.best_moves(game, position))?.map(|moves| (phrase!(SolveDrawingMoves), moves))
        }
        _ => assessment
            .winning_moves
            .clone()
            .filter(|moves| !moves.is_empty())
            .map(|moves| (phrase!(SolveWinningMoves), moves)),
    };
    paragraphs.push(match listed {
        Some((heading, targets)) => {
            let words = explain::moves_in_words(game, position, &targets, looks)?;
            let lines = words
                .into_iter()
                .zip(&targets)
                .map(|(words, target)| format!("\n  {}", lang.say(&step(game, words, target))));
            lang.say(&heading) + &lines.collect::<String>()
        }
        None => lang.sentence(&assessment.best(looks)?),
    });
    explain::begin(&solver);
    paragraphs.push(lang.say(&phrase!(SolveLine)) + &best_play(assessment, &mut solver, looks, lang)?);
    Ok(paragraphs)
}

/// On a budget of its own: it may take a whole search, where who wins took a formula.
fn nim_value(game: &Game, position: &[u64]) -> Result<Option<u64>> {
    match game.nature().has_nim_values() {
        true => if_affordable(Solver::new(&Budget::of(3_000_000)).grundy(game, position)),
        false => Ok(None),
    }
}

fn step(game: &Game, words: Phrase, target: &[u64]) -> Phrase {
    phrase!(MoveAndTarget, words, target = game.notation(target))
}

fn best_play(mut now: Assessment, solver: &mut Solver, looks: &Budget, lang: Lang) -> Result<String> {
    let (opening, mut lines, mut seen) = (now.game.clone(), String::new(), Vec::new());
    let measuring = Budget::default();
    let mut measurer = Solver::new(&measuring);
    for number in 1..=LINE {
        let game = &now.game;
        let Some(mut target) = good_move(&now, solver)? else { break };
        // This takes a search of the whole game, which theory may have spared a built-in one.
        if game.rules().origin().is_some() {
            target = if_affordable(briskest(game, &now.position, &target, &mut measurer))?.unwrap_or(target);
        }
        let step = step(game, game.move_words(&now.position, &target, looks)?, &target);
        let played = phrase!(SolveTurn, player = naming::player(&opening, Player::making(number)), step);
        lines += &format!("\n{number:3}. {}", lang.say(&played));
        let Some(next) = if_affordable(Assessment::of(&game.turned(), &target, solver))? else { break };
        seen.push((game.turn(), now.position));
        let ending = match next.is_finished {
            true => Some(naming::ending(&opening, next.outcome.shifted(number))),
            false => seen.contains(&(next.game.turn(), target)).then(|| phrase!(SolveRepeats)),
        };
        if let Some(ending) = ending {
            return Ok(format!("{lines}\n{}", lang.sentence(&ending)));
        }
        now = next;
    }
    Ok(lines + "\n     …")
}

/// The move that wins soonest or loses latest: `favourite`, if none is better.
fn briskest(game: &Game, position: &[u64], favourite: &Position, solver: &mut Solver) -> Result<Position> {
    let mut best = (solver.standing(&game.turned(), favourite)?.cost(), favourite.clone());
    for target in solver.moves(game, position)? {
        let cost = solver.standing(&game.turned(), &target)?.cost();
        if cost < best.0 {
            best = (cost, target);
        }
    }
    Ok(best.1)
}

/// One that keeps the outcome; the loser makes any.
fn good_move(now: &Assessment, solver: &mut Solver) -> Result<Option<Position>> {
    let targets = match now.outcome {
        engine::Outcome::First => now.winning_moves.clone(),
        engine::Outcome::Draw => if_affordable(solver.best_moves(&now.game, &now.position))?,
        engine::Outcome::Second => {
            return Ok(if_affordable(now.game.any_move(&now.position, solver.budget()))?.flatten());
        }
    };
    Ok(targets.and_then(|targets| targets.into_iter().next()))
}
