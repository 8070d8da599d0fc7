//! `pilseung solve`.

use super::arguments::{RootFlag, examples, help};
use super::given::Given;
use super::{Console, Outcome, text_board};
use crate::engine::{Budget, Game, Player, Result, Solver};
use crate::verify::blocks::replay::mover;
use crate::verify::explain::{self, Analysis, Working, if_affordable};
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
    let paragraphs = given.about(&game, explanation(&game, &position, console.lang))?;
    console.output(|out| writeln!(out, "{}", paragraphs.join("\n\n")))
}

fn explanation(game: &Game, position: &[u64], lang: Lang) -> Result<Vec<String>> {
    let budget = Budget::default();
    let mut solver = Solver::new(&budget);
    let analysis = Analysis::of(game, position, &mut solver)?;
    let rules = [game.rules().rule(), game.ending()].map(|part| lang.say(&part)).join(" ");
    let mut paragraphs = vec![
        format!("{}\n{}", lang.say(&game.title()), rules.trim()),
        text_board::draw(game.rules().shape(position), position, lang),
        lang.sentence(&analysis.standing()),
    ];
    if let Some(working) = Working::if_telling(game, position, &mut solver)? {
        paragraphs.push(text_board::working(&working, lang));
    } else if let Some(Some(value)) = (!game.rules().is_scored()).then(|| nim_value(game, position)).transpose()? {
        paragraphs.push(lang.sentence(&phrase!(FactGrundy, position, value)));
    }
    if analysis.is_finished {
        return Ok(paragraphs);
    }
    paragraphs.push(match analysis.winning_moves.as_deref() {
        Some(targets @ [_, ..]) => {
            let lines = targets.iter().map(|target| format!("\n  {}", lang.say(&step(game, position, target))));
            lang.say(&phrase!(SolveWinningMoves)) + &lines.collect::<String>()
        }
        _ => lang.sentence(&analysis.best()),
    });
    paragraphs.push(lang.say(&phrase!(SolveLine)) + &best_play(analysis, &mut solver, lang)?);
    Ok(paragraphs)
}

/// On a budget of its own: it may take a whole search, where who wins took a formula.
fn nim_value(game: &Game, position: &[u64]) -> Result<Option<u64>> {
    if_affordable(Solver::new(&Budget::of(3_000_000)).grundy(game, position))
}

fn step(game: &Game, from: &[u64], target: &[u64]) -> Phrase {
    let words = explain::action(game, from, target).map_or(phrase!(Verbatim, text = ""), |action| action.words);
    phrase!(MoveAndTarget, words, target)
}

/// The winner makes a winning move each turn; the loser has none, and makes any.
fn best_play(mut now: Analysis, solver: &mut Solver, lang: Lang) -> Result<String> {
    let (game, mut lines) = (now.game.clone(), String::new());
    explain::begin(solver);
    for number in 1..=LINE {
        let target = match now.winner {
            Player::First => now.winning_moves.and_then(|targets| targets.into_iter().next()),
            Player::Second => if_affordable(explain::any_move(&game, &now.position, solver))?.flatten(),
        };
        let Some(target) = target else { break };
        let played = phrase!(SolveTurn, player = mover(number), step = step(&game, &now.position, &target));
        lines += &format!("\n{number:3}. {}", lang.say(&played));
        let Some(next) = if_affordable(Analysis::of(&game, &target, solver))? else { break };
        if next.is_finished {
            let player = if next.winner == Player::First { mover(number + 1) } else { mover(number) };
            return Ok(format!("{lines}\n{}", lang.sentence(&phrase!(StepVictory, player))));
        }
        now = next;
    }
    Ok(lines + "\n     …")
}
