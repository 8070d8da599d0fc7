//! `pilseung eval`.

use super::arguments::{RootFlag, examples, help};
use super::given::Given;
use super::{Console, Outcome};
use crate::engine::Budget;
use crate::words::phrase;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpEval)))]
#[command(after_help = examples(&[
    r#"eval "nim_sum([1, 3, 5, 4])""#,
    r#"eval "winning_moves([9])" --game grundy_game"#,
]))]
pub struct Arguments {
    #[arg(id = "FORMULA", allow_hyphen_values = true, help = help(phrase!(HelpFormula)))]
    formula: String,
    #[arg(long, help = help(phrase!(HelpGame)))]
    game: Option<String>,
    #[command(flatten)]
    course: RootFlag,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let given = Given::load(&arguments.course.root)?;
    let game = arguments.game.as_ref().map(|text| given.game(text)).transpose()?;
    let formula = &arguments.formula;
    let result = given.reading("<formula>", formula, |text| given.evaluate(text, game.as_ref(), &Budget::default()))?;
    console.output(|out| {
        serde_json::to_writer(&mut *out, &result)?;
        writeln!(out)
    })
}
