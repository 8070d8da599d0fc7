//! `pilseung sequence`.

use super::arguments::{RootFlag, examples, help};
use super::console::Progress;
use super::given::Given;
use super::{Console, Outcome, discovery};
use crate::words::phrase;
use crate::{Game, NimSequence};
use serde::Serializer;
use std::io::{self, Write};

const PER_LINE: usize = 10;

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpSequence)))]
#[command(after_help = examples(&[
    "sequence kayles --to 200",
    r#"sequence "subtraction([1, 3, 4])" --to 30 --format json"#,
]))]
pub struct Arguments {
    #[arg(help = help(phrase!(HelpGame)))]
    game: String,
    #[arg(long, value_name = "N", help = help(phrase!(HelpTo)))]
    to: u64,
    #[arg(long, default_value = "human", help = help(phrase!(HelpFormat)))]
    format: Format,
    #[command(flatten)]
    course: RootFlag,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let given = Given::load(&arguments.course.root)?;
    let (game, to) = (Game(given.game(&arguments.game)?), arguments.to);
    let progress = Progress::new();
    let sequence = given.about(&game.0, game.sequence_with_progress(to, &|done| progress.reach(done, to)))?;
    drop(progress);
    if arguments.format == Format::Json {
        return console.output(|out| json(&sequence, out));
    }
    let (largest, at) =
        sequence.values().zip(0u64..).fold((0, 0), |best, next| if next.0 > best.0 { next } else { best });
    console.output(|out| {
        let (heap_width, value_width) = (to.to_string().len(), largest.to_string().len());
        for (heap, value) in sequence.values().enumerate() {
            if heap % PER_LINE == 0 {
                write!(out, "{}{heap:heap_width$} |", if heap == 0 { "" } else { "\n" })?;
            }
            write!(out, " {value:value_width$}")?;
        }
        writeln!(out, "\n")
    })?;
    console.say(&phrase!(SequenceLargest, largest, at))?;
    console.say(&match sequence.period().zip(sequence.preperiod()) {
        Some((period, preperiod)) => phrase!(SequencePeriod, period, preperiod),
        None => phrase!(SequenceNoPeriod),
    })?;
    let paragraphs = given.about(&game.0, discovery::paragraphs(&game.0, 1, console.lang))?;
    console.output(|out| paragraphs.iter().try_for_each(|paragraph| writeln!(out, "\n{paragraph}")))
}

fn json(sequence: &NimSequence, mut out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{\"values\":")?;
    serde_json::Serializer::new(&mut out).collect_seq(sequence.values())?;
    let [period, preperiod] = [sequence.period(), sequence.preperiod()].map(serde_json::Value::from);
    writeln!(out, ",\"period\":{period},\"preperiod\":{preperiod}}}")
}
