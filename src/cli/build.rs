//! `pilseung build`.

use super::arguments::value;
use super::{Console, Halt, Outcome};
use crate::site::output::Output;
use crate::words::phrase;
use clap::ArgMatches;
use std::path::PathBuf;

pub(super) fn run(given: &ArgMatches, console: Console) -> Outcome {
    let root = value::<PathBuf>(given, "root");
    let out = given.get_one::<PathBuf>("out").cloned().unwrap_or_else(|| root.join("book"));
    let output = Output::open(root, &out, || console.remark(&phrase!(BuildWaiting, out = out.display().to_string())))?;
    let report = console.verify(root, &output)?;
    console.report(&report)?;
    if report.errors() > 0 {
        return Err(Halt::Content(Vec::new()));
    }
    output.commit()?;
    let home = out.strip_prefix(".").unwrap_or(&out).join("index.html");
    console.say(&phrase!(Built, path = home.display().to_string()))
}
