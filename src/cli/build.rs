//! `pilseung build`.

use super::arguments::{RootOperand, examples, help};
use super::{Console, Halt, Outcome};
use crate::site::output::Output;
use crate::words::phrase;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpBuild)), after_help = examples(&["build", "build my-course --out public"]))]
pub struct Arguments {
    #[command(flatten)]
    course: RootOperand,
    #[arg(long, value_name = "DIR", help = help(phrase!(HelpOut)))]
    out: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let root = &arguments.course.root;
    let out = arguments.out.clone().unwrap_or_else(|| root.join("book"));
    let output = Output::open(root, &out, || console.remark(&phrase!(BuildWaiting, out = out.display().to_string())))?;
    let report = console.verify(root, &output, false)?;
    console.report(&report)?;
    if report.errors() > 0 {
        return Err(Halt::Content(Vec::new()));
    }
    output.commit()?;
    let home = out.strip_prefix(".").unwrap_or(&out).join("index.html");
    console.say(&phrase!(Built, path = home.display().to_string()))
}
