//! The command line: a thin file for each command.

mod arguments;
mod build;
mod check;
mod console;
mod eval;
mod given;
mod init;
mod new;
mod sequence;
#[cfg(feature = "serve")]
mod serve;
mod solve;
mod text_board;

use crate::diagnostic::Diagnostic;
use crate::failure::Failure;
use crate::words::Lang;
use clap::ArgMatches;
use console::Console;
use std::ffi::OsString;
use std::process::ExitCode;

/// Enough for the deepest formula and the longest math that the limits admit.
const STACK: usize = 32 << 20;

/// Why a command did not succeed.
enum Halt {
    /// The content or the formula has errors; any that are listed are still to be shown.
    Content(Vec<Diagnostic>),
    Failure(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

type Outcome = Result<(), Halt>;

/// Runs the `pilseung` command with these arguments, the first of which is the program's name.
///
/// The status is 0 if all holds, 1 if the content or the formula has errors, and 2 for wrong usage
/// or a file-system failure.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let console = Console { lang: language(&arguments) };
    let matches = match arguments::command(console.lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) => {
            _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    let outcome = match rayon::ThreadPoolBuilder::new().stack_size(STACK).build() {
        Ok(pool) => pool.install(|| dispatch(&matches, console)),
        Err(error) => Err(Failure(crate::words::phrase!(Verbatim, text = error.to_string())).into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Halt::Content(diagnostics)) => {
            console.diagnostics(&diagnostics);
            ExitCode::from(1)
        }
        Err(Halt::Failure(failure)) => {
            console.failure(&failure);
            ExitCode::from(2)
        }
    }
}

fn dispatch(matches: &ArgMatches, console: Console) -> Outcome {
    match matches.subcommand() {
        Some(("build", given)) => build::run(given, console),
        Some(("check", given)) => check::run(given, console),
        Some(("eval", given)) => eval::run(given, console),
        Some(("solve", given)) => solve::run(given, console),
        Some(("sequence", given)) => sequence::run(given, console),
        Some(("init", given)) => init::run(given, console),
        Some(("new", given)) => new::run(given, console),
        #[cfg(feature = "serve")]
        Some(("serve", given)) => serve::run(given, console),
        Some(("completions", given)) => {
            let (shell, mut script) = (*arguments::value::<clap_complete::Shell>(given, "SHELL"), Vec::new());
            clap_complete::generate(shell, &mut arguments::command(console.lang), "pilseung", &mut script);
            console.output(|out| out.write_all(&script))
        }
        _ => unreachable!("the parser requires a known command"),
    }
}

/// Needed before the arguments are parsed, since the help is in that language too.
fn language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let chosen = words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1).map(|tag| tag.to_string()),
        rest => rest.strip_prefix('=').map(str::to_owned),
    });
    Lang::of_tag(&chosen.or_else(sys_locale::get_locale).unwrap_or_default())
}
