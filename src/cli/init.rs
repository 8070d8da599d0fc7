//! `pilseung init`.

use super::arguments::{examples, help};
use super::{Console, Outcome};
use crate::failure::{Doing, Failure};
use crate::words::phrase;
use std::io::Write;
use std::path::{Path, PathBuf};

const FILES: [(&str, &str); 7] = [
    ("content/course.toml", include_str!("scaffold/course.toml")),
    ("content/index.md", include_str!("scaffold/home.md")),
    ("content/1-start/index.md", include_str!("scaffold/part.md")),
    ("content/1-start/01-nim.md", include_str!("scaffold/nim.md")),
    ("content/1-start/02-squares.md", include_str!("scaffold/squares.md")),
    ("content/games/squares.toml", include_str!("scaffold/squares.toml")),
    (".github/workflows/course.yml", include_str!("scaffold/workflow.yml")),
];

#[derive(clap::Args)]
#[command(about = help(phrase!(HelpInit)), after_help = examples(&["init my-course"]))]
pub struct Arguments {
    #[arg(id = "DIR", default_value = ".", help = help(phrase!(HelpDir)))]
    folder: PathBuf,
}

pub(super) fn run(arguments: &Arguments, console: Console) -> Outcome {
    let folder = &arguments.folder;
    // Checked first, so that a refusal leaves no half of a course behind.
    FILES.iter().try_for_each(|(name, _)| refuse_existing(&folder.join(name)))?;
    for (name, text) in FILES {
        create(&folder.join(name), &text.replace("{version}", env!("CARGO_PKG_VERSION")))?;
    }
    if refuse_existing(&folder.join(".gitignore")).is_ok() {
        create(&folder.join(".gitignore"), "/book\n")?;
    }
    console.say(&phrase!(Initialised, path = std::path::absolute(folder).reading(folder)?.display().to_string()))
}

fn refuse_existing(path: &Path) -> Result<(), Failure> {
    match path.symlink_metadata() {
        Ok(_) => Err(Failure(phrase!(FileExists, path = path.display().to_string()))),
        Err(_) => Ok(()),
    }
}

/// Never replaces a file.
pub fn create(path: &Path, text: &str) -> Result<(), Failure> {
    refuse_existing(path)?;
    path.parent().map_or(Ok(()), std::fs::create_dir_all).writing(path)?;
    std::fs::File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())).writing(path)
}
