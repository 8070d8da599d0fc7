//! What was written against a release, and what that release made of it, still holds. The files in
//! `tests/released/` are frozen: a test that fails here is mended in the product.

use crate::support::{Folder, project, tree};
use serde_json::Value;

fn released() -> Folder {
    let folder = Folder::with(&[]);
    tree(&project().join("tests/released/0.1")).into_iter().for_each(|(name, bytes)| folder.write(&name, bytes));
    folder
}

#[test]
fn its_lessons_and_games_give_every_claim_that_they_gave() {
    let folder = released();
    let [then, now]: [Value; 2] =
        [folder.read("report.json"), folder.expect(0, &["check", "--format", "json", "--deny-warnings"])]
            .map(|json| serde_json::from_str(&json).unwrap());
    assert_eq!(now["lessons"], then["lessons"]);
    let (then, now) = (then["claims"].as_array().unwrap(), now["claims"].as_array().unwrap());
    assert!(then.len() > 50);
    for claim in then {
        let keeps = |found: &Value| claim.as_object().unwrap().iter().all(|(field, value)| found[field] == *value);
        assert!(now.iter().any(keeps), "lost: {claim}");
    }
}

#[test]
fn its_templates_build_and_keep_readers_progress() {
    let folder = released();
    folder.expect(0, &["build"]);
    crate::site::assert_sound(&folder.path("book"));
    let pages: String =
        tree(&folder.path("book")).into_values().filter_map(|bytes| String::from_utf8(bytes).ok()).collect();
    let keys = folder.read("progress-keys.txt");
    assert_eq!(keys.lines().filter(|key| !pages.contains(key)).collect::<Vec<_>>(), [""; 0]);
    assert!(keys.lines().count() > 10);
}

#[test]
fn a_program_written_against_its_library_compiles_and_runs() {
    use pilseung::{Error, ErrorKind, Game, NimSequence, Player};
    type Moves = Result<Vec<Vec<u64>>, Error>;
    let nim: Game = "nim".parse().unwrap();
    let (winner, value): (Result<Player, Error>, Result<u64, Error>) = (nim.winner(&[1, 2]), nim.grundy(&[1, 2]));
    assert_eq!((winner.unwrap(), value.unwrap(), nim.winner(&[]).unwrap()), (Player::First, 3, Player::Second));
    let (moves, winning): (Moves, Moves) = (nim.moves(&[2]), nim.winning_moves(&[2]));
    assert_eq!((moves.unwrap(), winning.unwrap()), (vec![vec![0], vec![1]], vec![vec![0]]));
    assert!(nim.legal(&[2], &[1]).unwrap() && nim.to_string() == "nim" && nim.clone() == nim);
    let sequence: NimSequence = "subtraction([1])".parse::<Game>().unwrap().sequence(9).unwrap();
    assert_eq!((sequence.values().nth(3), sequence.period(), sequence.preperiod()), (Some(1), Some(2), Some(0)));
    assert_eq!("no".parse::<Game>().unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(nim.sequence(u64::MAX).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(pilseung::run(["pilseung", "eval", "1 + 1"]), std::process::ExitCode::SUCCESS);
}
