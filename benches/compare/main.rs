//! Times Pilseung beside whichever of `hugo`, `mdbook` and `ogsolve` are on PATH: `cargo bench`.
//!
//! Each figure is the median of whole processes. The rivals of one row take turns, so that a busy
//! moment slows them alike. Words after `--` choose rows: `cargo bench -- build search`.

mod plain;
mod proofs;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const PILSEUNG: &str = env!("CARGO_BIN_EXE_pilseung");

struct Rival {
    name: String,
    words: Vec<String>,
    /// Removed before each run, so that every build is a full one.
    output: Option<PathBuf>,
    /// The one that it must exit with.
    status: i32,
}

fn rival(name: &str, words: &[&str]) -> Rival {
    Rival { name: name.to_owned(), words: words.iter().map(|word| word.to_string()).collect(), output: None, status: 0 }
}

impl Rival {
    fn building(name: &str, words: &[&str], output: PathBuf) -> Self {
        Self { output: Some(output.clone()), ..rival(name, &[words, &[output.to_str().unwrap()]].concat()) }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stderr(Stdio::null());
        command
    }

    /// Seconds and peak megabytes; `None` if the program is not installed.
    fn measure(&self) -> Option<(f64, f64)> {
        self.output.iter().for_each(|folder| _ = std::fs::remove_dir_all(folder));
        let start = Instant::now();
        let used = self.command().stdout(Stdio::null()).spawn().ok()?.wait4().unwrap();
        assert_eq!(used.status.code(), Some(self.status), "{} failed", self.name);
        Some((start.elapsed().as_secs_f64(), used.rusage.maxrss as f64 / 1e6))
    }

    fn prints(&self) -> String {
        String::from_utf8(self.command().output().unwrap().stdout).unwrap()
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Prints a line for each rival; the ratio is the first one's time over this one's.
fn race(work: &str, runs: usize, rivals: &[Rival]) {
    let rounds: Vec<Vec<_>> = (0..runs).map(|_| rivals.iter().map(Rival::measure).collect()).collect();
    let mut first = None;
    for (index, rival) in rivals.iter().enumerate() {
        let Some((seconds, memory)) = rounds.iter().map(|round| round[index]).collect::<Option<(Vec<_>, Vec<_>)>>()
        else {
            println!("| {work} | {} | not on PATH | | | |", rival.name);
            continue;
        };
        let (seconds, memory) = (median(seconds), median(memory));
        let ratio = *first.get_or_insert(seconds) / seconds;
        let written = rival.output.as_deref().map_or(String::new(), |folder| format!("{:.1} MB", megabytes_in(folder)));
        println!("| {work} | {} | {seconds:.3} s | {memory:.0} MB | {written} | {ratio:.3} |", rival.name);
    }
}

fn megabytes_in(folder: &Path) -> f64 {
    let files =
        walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| file.metadata().unwrap().len()).sum::<u64>() as f64 / 1e6
}

fn corpus(scratch: &Path, lessons: &str) -> [String; 3] {
    let (script, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/compare/corpus.py"), scratch.join(lessons));
    assert!(
        Command::new("python3")
            .arg(script)
            .arg(&folder)
            .arg(lessons)
            .status()
            .expect("python3 writes the corpus")
            .success()
    );
    ["pilseung", "hugo", "mdbook"].map(|tool| folder.join(tool).to_str().unwrap().to_owned())
}

fn builds(scratch: &Path) {
    let ([small, hugo, mdbook], [large, ..]) = (corpus(scratch, "1000"), corpus(scratch, "10000"));
    let ours = |name: &str, root: &str| Rival::building(name, &[PILSEUNG, "build", root, "--out"], scratch.join(name));
    let hugo = Rival::building("Hugo", &["hugo", "--source", &hugo, "--destination"], scratch.join("hugo"));
    let mdbook = Rival::building("mdBook", &["mdbook", "build", &mdbook, "--dest-dir"], scratch.join("mdbook"));
    race("1,000 lessons", 7, &[ours("Pilseung", &small), hugo, mdbook]);
    race("scaling", 3, &[ours("10,000 lessons", &large), ours("1,000 lessons", &small)]);
    race("the real course", 7, &[ours("Pilseung", env!("CARGO_MANIFEST_DIR"))]);
}

fn sequences() {
    let ours = |game, to| rival("Pilseung", &[PILSEUNG, "sequence", game, "--to", to, "--format", "json"]);
    let ogsolve = |method| rival(&format!("ogsolve {method}"), &["ogsolve", "0.6", "-n", "262144", "-m", method]);
    race("0.6 to 262,144", 5, &[ours("octal(\"0.6\")", "262144"), ogsolve("rc"), ogsolve("rc2")]);
    let grundy = [ours("grundy_game", "2097152")];
    race("Grundy's game to 2,097,152", 3, &grundy);
    let printed: serde_json::Value = serde_json::from_str(&grundy[0].prints()).unwrap();
    let values: Vec<u64> = serde_json::from_value(printed["values"].clone()).unwrap();
    let largest = values.iter().max();
    assert_eq!((largest, values.iter().position(|value| Some(value) == largest)), (Some(&231), Some(763_622)));
}

fn search() {
    let this = std::env::current_exe().unwrap();
    let ours = rival("Pilseung", &[PILSEUNG, "eval", "grundy([1] * 16)", "--game", "super_nim(4, \"any\")"]);
    let rivals = [ours, rival("plain solver", &[this.to_str().unwrap(), "--plain-solver"])];
    assert_eq!(rivals[0].prints(), rivals[1].prints());
    race("4×4 Super Nim", 7, &rivals);
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words.iter().any(|word| word == "--plain-solver") {
        return println!("{}", plain::solve());
    }
    let is_chosen = |row: &str| words.iter().all(|word| word.starts_with('-')) || words.iter().any(|word| word == row);
    println!("| work | by | time | peak memory | output | first ÷ this |\n|---|---|---|---|---|---|");
    if is_chosen("search") {
        search();
    }
    if is_chosen("proof") {
        proofs::run();
    }
    if is_chosen("build") {
        builds(tempfile::tempdir().unwrap().path());
    }
    if is_chosen("sequence") {
        sequences();
    }
}
