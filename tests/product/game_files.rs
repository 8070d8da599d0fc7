//! A game file that contradicts itself, or whose scene or wording fails, is refused at its line.

use crate::support::Folder;

const MOVES: &str = r#"moves = "[replaced(p, i, p[i] - 1) for i in range(len(p)) if p[i] > 0]""#;
const POINTS: &str = "[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0], [0, 1]]";

/// What follows `moves` in the file, text on the line at fault, and part of the message.
const FAULTS: &[(&str, &str, &str)] = &[
    ("players = ['a']", "players", "two different names"),
    ("players = ['a', 'a']", "players", "two different names"),
    ("players = 'a, b'", "players", "a list in brackets"),
    ("players = ['a', 'b']\nparams = ['turn']", "params", "already taken"),
    ("players = ['a', 'b']\n[define]\nturn = '1'", "turn =", "already taken"),
    ("[define]\ndraw = '1'", "draw =", "already taken"),
    ("over = 'turn == 0'", "over", "unknown name `turn`"),
    ("over = 'sum(p)'", "over", "at position [1, 2, 1]: a condition"),
    ("result = 'draw'\nmover_wins = 'True'", "result", "exclude each other"),
    ("result = 'True'", "result", "at position [0, 0, 0]: expected `first`, `second` or `draw`"),
    ("loops = 'yes'", "loops", "true or false"),
    ("[define]\nk = '1'\nresult = 'draw'", "result", "stands below `[define]`"),
    ("[define]\nk = '1'\nsay = '{k}'", "say", "stands below `[define]`"),
    ("[scene]\nlayout = 'strip'\nover = 'True'", "over", "stands below `[scene]`"),
    ("unordered = true\nnames = ['a', 'b', 'c']", "names", "keep their places"),
    ("names = ['a', 'b']", "names", "at position [1, 2, 1]: this list needs 3 items, but has 2"),
    ("names = ['a', 'a', 'b']", "names", "are both worded"),
    ("hidden = [3]", "hidden", "index 3 is outside"),
    ("hidden = [0]", "hidden", "at position [1, 2, 1]: the move to [0, 2, 1] changes nothing"),
    ("say = 'take one'", "say", "are both worded “take one”"),
    ("say = '{i} {6 // sum(q)}'", "say", "at position [0, 0, 1]: division by zero"),
    ("say = '{j}'", "say", "unknown name `j`"),
    ("say = '{i'", "say", "no partner"),
    ("say = ' '", "say", "words are empty"),
    ("note = '{p[3]}'", "note", "index 3 is outside"),
    ("touch = '[i + 1]'", "touch", "no place 3"),
    ("shape = 'cells'\n[scene]\nlayout = 'strip'", "shape", "exclude each other"),
    ("[scene]\nlayout = 'grdi'", "layout", "did you mean `grid`"),
    ("[scene]\nlayout = 'strip'\nrows = 2", "rows", "rows"),
    ("[scene]\nlayout = 'strip'\ntokens = 'p'", "[scene]", "length"),
    ("[scene]\nlayout = 'strip'\nlength = 2\ntokens = 'p'", "tokens", "no place 2"),
    ("[scene]\nlayout = 'strip'\nlength = 3\ntokens = 'p'\ncells = 'p'", "tokens", "exclude each other"),
    ("[scene]\nlayout = 'strip'\nlength = 4", "length", "has 4 places, but 3 numbers"),
    ("[scene]\nlayout = 'strip'\ncells = 'p[1:]'", "cells", "changes nothing in the scene"),
    ("[scene]\nlayout = 'strip'\npieces = ['black']", "pieces", "holds 2, for which there is no piece"),
    ("[scene]\nlayout = 'strip'\npieces = ['blak', 'white']", "pieces", "did you mean `black`"),
    ("[scene]\nlayout = 'strip'\npieces = ['text', 'white']", "pieces", "`card` and `text` need it"),
    ("[scene]\nlayout = 'strip'\npiece_names = ['a', 'b']", "piece_names", "needs 1 item"),
    ("[scene]\nlayout = 'strip'\nlength = 3\ntokens = 'p'\npieces = ['red', 'blue']", "pieces", "with `cells`"),
    ("[scene]\nlayout = 'grid'\nrows = 2\ncolumns = 3\ntokens = '[[0, 3]]'", "tokens", "2 rows and 3 columns"),
    ("over = 'max(p, default=0) == 0'", "over", "have no names"),
    ("over = '{1: 2}'", "over", "for sets or dicts"),
    ("over = 'any(a for i, (a, b) in enumerate(zip(p, p)))'", "over", "do not nest"),
    ("[scene]\nlayout = 'coins'", "layout", "holds 2"),
    ("[scene]\nlayout = 'grid'", "layout", "cannot fill whole rows"),
    ("[scene]\nlayout = 'grid'\ncolumns = 2", "columns", "cannot fill whole rows"),
    ("[scene]\nlayout = 'grid'\ncolumns = 0", "columns", "at least 1"),
    ("[scene]\nlayout = 'grid'\ncolumns = 3\nrow_labels = ['a', 'b']", "row_labels", "needs 1 item"),
    ("[scene]\nlayout = 'hex'\ncolumns = 3\nborders = ['red']", "borders", "needs 2 items"),
    ("[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0]]", "points =", "has 2 places, but 3 numbers"),
    ("[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0], [0, 0]]", "points =", "two points lie at [0, 0]"),
    ("[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0], [0.5, 1]]", "points =", "a decimal"),
    ("[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0], [5000, 1]]", "points =", "at most 1,000"),
    ("POINTS\nlines = [[0, 3]]", "lines", "no place 3"),
    ("POINTS\nlines = [[0, 1, 2]]", "lines", "expected a pair"),
    ("POINTS\nground = [0, 2]", "ground", "at one height"),
];

#[test]
fn each_fault_is_invalid_at_its_line() {
    let folder = Folder::with(&[]);
    let text = |keys: &str| format!("{MOVES}\n{}\n", keys.replace("POINTS", POINTS));
    for (number, (keys, ..)) in FAULTS.iter().enumerate() {
        folder.write(&format!("content/games/g{number}.toml"), text(keys));
        folder.write(
            &format!("content/l{number}.md"),
            format!("```play\ngame = 'g{number}'\nposition = [1, 2, 1]\n```\n"),
        );
    }
    let (report, mut surprises) = (folder.check(), Vec::new());
    for (number, (keys, at, says)) in FAULTS.iter().enumerate() {
        let line = 2 + text(keys).lines().skip(1).position(|line| line.starts_with(at)).unwrap();
        let file = format!("content/games/g{number}.toml");
        let found: Vec<_> = report.diagnostics.iter().filter(|found| found.file == file).collect();
        if !matches!(found[..], [only] if only.code == "invalid" && only.line == line && only.message.contains(says)) {
            surprises.push(format!("{keys:?}: {found:?}"));
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
fn the_library_names_the_file_at_fault() {
    let folder = Folder::with(&[("content/games/odd.toml", "title = 'a'\nmoves = '[q]'\n")]);
    let error = pilseung::Games::load(folder.path("")).unwrap_err();
    assert_eq!(error.kind(), pilseung::ErrorKind::Invalid);
    assert!(error.to_string().starts_with("content/games/odd.toml:2: unknown name `q`"), "{error}");
    assert_eq!(pilseung::Games::load(folder.path("nowhere")).unwrap_err().kind(), pilseung::ErrorKind::Io);
}

#[test]
fn each_game_of_the_course_starts_a_lesson_that_can_be_played() {
    let folder = Folder::with(&[("content/index.md", "# a\n")]);
    for entry in std::fs::read_dir(crate::support::project().join("content/games")).unwrap() {
        let path = entry.unwrap().path();
        let (name, text) = (path.file_stem().unwrap().to_str().unwrap(), std::fs::read_to_string(&path).unwrap());
        folder.write(&format!("content/games/{name}.toml"), &text);
        let game = match name {
            "garden" => "garden('집')".to_owned(),
            "coin_strip" => "coin_strip(8)".to_owned(),
            _ if text.contains("\nparams") => format!("{name}(4)"),
            _ => name.to_owned(),
        };
        folder.expect(0, &["new", name, "--game", &game]);
    }
    let report = folder.check();
    assert!(report.diagnostics.is_empty(), "{report:#?}");
    assert_eq!(report.claims.iter().filter(|claim| claim.kind == "play").count(), report.claims.len() / 3);
}

/// The graph that each board of a page loads, in order.
fn graphs_of(lesson: &str, game_file: &str) -> (Folder, Vec<String>) {
    let folder = Folder::with(&[("content/a.md", lesson), ("content/games/g.toml", game_file)]);
    folder.expect(0, &["build"]);
    let names = folder.read("book/a.html").split("\"graph\":\"").skip(1).map(|rest| rest[..32].to_owned()).collect();
    (folder, names)
}

#[test]
fn a_board_shares_an_earlier_graph_only_if_that_has_its_game_its_position_and_its_turn() {
    let puzzle = |game: &str, position: &str, answer: &str| {
        format!("```puzzle\ngame = '{game}'\nposition = {position}\nask = 'winner'\nanswer = '{answer}'\n```\n")
    };
    let lesson = [
        "```play\ngame = 'g'\nposition = [2, 2]\n```\n".to_owned(),
        puzzle("g", "[1, 1]", "second"),
        puzzle("turned(g)", "[1, 2]", "first"),
        puzzle("turned(g)", "[1, 1]", "second"),
        puzzle("misere(g)", "[1, 1]", "first"),
        puzzle("g", "[3, 1]", "second"),
    ];
    let (_, graphs) = graphs_of(&lesson.concat(), &format!("title = 'g'\nplayers = ['a', 'b']\n{MOVES}"));
    let first_with_each: Vec<_> = graphs.iter().filter_map(|own| graphs.iter().position(|any| any == own)).collect();
    assert_eq!(first_with_each, [0, 0, 0, 3, 4, 5]);
}

#[test]
fn a_scene_follows_the_position_in_each_key_that_reads_it() {
    let keys = [
        "names = \"[f'n{sum(p)}x', 'b']\"\n[scene]\nlayout = 'strip'",
        "[scene]\nlayout = 'strip'\npiece_names = \"[f'n{sum(p)}x']\"",
        "[scene]\nlayout = 'grid'\ncolumns = 2\nrow_labels = \"[f'n{sum(p)}x']\"",
        "[scene]\nlayout = 'grid'\ncolumns = 1\ncolumn_labels = \"[f'n{sum(p)}x']\"",
        "[scene]\nlayout = 'points'\npoints = [[0, 0], [1, 0]]\nlabels = \"[f'n{sum(p)}x', 'b']\"",
    ];
    for keys in keys {
        let lesson = "```play\ngame = 'g'\nposition = [2, 1]\n```";
        let (folder, graphs) = graphs_of(lesson, &format!("title = 'g'\n{MOVES}\n{keys}"));
        let script = folder.read(&format!("book/boards/{}.js", graphs[0]));
        assert!(["n3x", "n2x", "n1x"].iter().all(|name| script.contains(name)), "{keys}: {script}");
    }
}
