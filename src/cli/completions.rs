//! `pilseung completions`.

use super::arguments::{examples, help, parser};
use super::{Console, Outcome};
use crate::words::phrase;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpCompletions)), after_help = examples(&["completions zsh"]))]
pub struct Arguments {
    #[arg(id = "SHELL", help = help(phrase!(HelpShell)))]
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    // Gathered first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut parser(console.lang), "pilseung", &mut script);
    console.output(|out| out.write_all(&script))
}
