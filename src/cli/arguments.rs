//! The commands and their flags, described in the user's language.

use crate::words::{Lang, Phrase, phrase};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use std::path::PathBuf;

/// An argument that is required or has a default.
pub fn value<'a, T: Clone + Send + Sync + 'static>(given: &'a ArgMatches, name: &str) -> &'a T {
    given.get_one(name).expect("the argument is required or has a default")
}

pub fn command(lang: Lang) -> Command {
    let described = |name: &'static str, about: Phrase, examples: &str| {
        let examples: String = examples.lines().map(|example| format!("\n  pilseung {example}")).collect();
        Command::new(name).about(lang.say(&about)).after_help(format!("{}{examples}", lang.say(&phrase!(HelpExamples))))
    };
    let word = |name: &'static str, help: Phrase| Arg::new(name).help(lang.say(&help));
    let flag = |name: &'static str, value: &'static str, help| word(name, help).long(name).value_name(value);
    let path = |argument: Arg| argument.value_parser(value_parser!(PathBuf));
    let root = || path(word("root", phrase!(HelpRoot)).value_name("ROOT").default_value("."));
    let game = || word("game", phrase!(HelpGame)).value_name("GAME");
    let format = |formats: &'static [&'static str]| {
        flag("format", "FORMAT", phrase!(HelpFormat)).value_parser(formats.to_vec()).default_value("human")
    };
    let commands = [
        described("build", phrase!(HelpBuild), "build\nbuild my-course --out public")
            .args([root(), path(flag("out", "DIR", phrase!(HelpOut)))]),
        described("check", phrase!(HelpCheck), "check\ncheck --format github --deny-warnings").args([
            root(),
            format(&["human", "json", "github"]),
            word("deny-warnings", phrase!(HelpDenyWarnings)).long("deny-warnings").action(ArgAction::SetTrue),
        ]),
        #[cfg(feature = "serve")]
        described("serve", phrase!(HelpServe), "serve\nserve my-course --port 8080").args([
            root(),
            flag("port", "PORT", phrase!(HelpPort)).value_parser(value_parser!(u16)).default_value("3000"),
            flag("host", "ADDRESS", phrase!(HelpHost))
                .value_parser(value_parser!(std::net::IpAddr))
                .default_value("127.0.0.1"),
        ]),
        described("init", phrase!(HelpInit), "init my-course")
            .arg(path(word("DIR", phrase!(HelpDir)).default_value("."))),
        described("new", phrase!(HelpNew), "new kayles --game kayles\nnew 1-nim/misere --game \"misere(nim)\"").args([
            word("NAME", phrase!(HelpName)).required(true),
            game().long("game").required(true),
            flag("title", "TITLE", phrase!(HelpTitle)),
            flag("position", "NUMBERS", phrase!(HelpExamplePosition)),
            root().long("root"),
        ]),
        described(
            "eval",
            phrase!(HelpEval),
            "eval \"nim_sum([1, 3, 5, 4])\"\neval \"winning_moves([9])\" --game grundy_game",
        )
        .args([
            word("FORMULA", phrase!(HelpFormula)).required(true).allow_hyphen_values(true),
            game().long("game"),
            root().long("root"),
        ]),
        described("solve", phrase!(HelpSolve), "solve nim 1 3 5 4\nsolve \"misere(counting(31, 3))\" 0").args([
            game().required(true),
            word("N", phrase!(HelpPosition)).required(true).num_args(1..).allow_negative_numbers(true),
            root().long("root"),
        ]),
        described(
            "sequence",
            phrase!(HelpSequence),
            "sequence kayles --to 200\nsequence \"subtraction([1, 3, 4])\" --to 30 --format json",
        )
        .args([
            game().required(true),
            flag("to", "N", phrase!(HelpTo)).value_parser(value_parser!(u64)).required(true),
            format(&["human", "json"]),
            root().long("root"),
        ]),
        described("completions", phrase!(HelpCompletions), "completions zsh")
            .arg(word("SHELL", phrase!(HelpShell)).value_parser(value_parser!(clap_complete::Shell)).required(true)),
    ];
    described("pilseung", phrase!(HelpAbout), "init my-course\nserve my-course\nsolve nim 1 3 5 4")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(flag("lang", "LANG", phrase!(HelpLang)).value_parser(["ko", "en"]).global(true))
        .subcommands(commands)
}
