//! What `init` and `new` write.

use crate::support::{Folder, tree};
#[cfg(target_os = "linux")]
use crate::support::{command, finish};
use regex::Regex;

const WORKFLOW: &str = ".github/workflows/course.yml";

fn started(lang: &str) -> Folder {
    let folder = Folder::with(&[]);
    folder.expect(0, &["init", "--lang", lang]);
    folder
}

fn has_hangul(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).unwrap().contains(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn a_course_and_its_new_lessons_are_in_the_chosen_language() {
    for (lang, is_korean) in [("ko", true), ("en", false)] {
        let folder = started(lang);
        folder.expect(0, &["new", "more", "--game", "nim"]);
        for (name, bytes) in tree(folder.root()) {
            let is_wordless = [".gitignore", ".vscode/tasks.json"].contains(&name.as_str());
            assert_eq!(has_hangul(&bytes), is_korean && !is_wordless, "{name}");
        }
        folder.expect(0, &["check", "--deny-warnings"]);
        folder.expect(0, &["build"]);
        assert!(folder.read("book/index.html").contains(&format!("<html lang=\"{lang}\"")));
    }
}

#[test]
fn the_sentences_that_a_new_author_is_told_to_falsify_are_caught() {
    for (lang, player, other) in [("ko", "선공", "후공"), ("en", "first player", "second player")] {
        let (folder, name) = (started(lang), "content/1-start/01-nim.md");
        let lesson = folder.read(name);
        for (right, wrong) in [(" 7", " 6"), (player, other)] {
            folder.write(name, lesson.replace(right, wrong));
            assert_eq!(folder.check().codes(), ["wrong"], "{wrong}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_the_flag_a_course_is_korean_unless_the_locale_names_another_language() {
    for (locale, lang) in [("C", "ko"), ("C.UTF-8", "ko"), ("ko_KR.UTF-8", "ko"), ("en_GB.UTF-8", "en")] {
        let folder = Folder::with(&[]);
        finish(command(folder.root(), &["init"]).env("LC_ALL", locale));
        assert!(folder.read("content/course.toml").contains(&format!("\nlang = \"{lang}\"")), "{locale}");
    }
}

#[test]
fn the_workflow_records_a_source_without_its_password() {
    let folder = Folder::with(&[]);
    let ran = folder.run(&["init", "--source", "https://me:hunter2@example.org/a/tool", "--rev", "1234567"]);
    let workflow = folder.read(WORKFLOW);
    assert!(workflow.contains("TOOL_SOURCE: \"https://example.org/a/tool\"\n"), "{workflow}");
    assert!(workflow.contains("TOOL_REVISION: \"1234567\"\n") && !workflow.contains("hunter2"));
    assert!(!Regex::new("<[a-z-]+>").unwrap().is_match(&workflow));
    assert_eq!(ran.stderr, "");
}

#[test]
fn init_warns_exactly_when_the_workflow_has_no_source() {
    let folder = Folder::with(&[]);
    let remarks = folder.run(&["init"]).stderr;
    assert_eq!(remarks.lines().count(), usize::from(folder.read(WORKFLOW).contains("TOOL_SOURCE: \"\"")));
}

#[test]
fn a_source_or_a_revision_that_cannot_work_starts_nothing() {
    let (folder, address) = (Folder::with(&[]), "https://example.org/tool");
    for [source, revision] in [["../tool", "v1.0.0"], [address, "main"], [address, "v1\"x"], [address, "$(id)abc"]] {
        folder.expect(2, &["init", "--source", source, "--rev", revision]);
    }
    assert!(tree(folder.root()).is_empty());
}

#[test]
fn an_editors_own_files_neither_stop_init_nor_are_replaced() {
    let folder = Folder::with(&[(".vscode/tasks.json", "// mine"), (".vscode/settings.json", "{}")]);
    let ran = folder.run(&["init"]);
    assert!(ran.status == 0 && ran.stderr.contains("tasks.json"), "{}", ran.stderr);
    assert_eq!(folder.read(".vscode/tasks.json"), "// mine");
    assert!(folder.path(".vscode/pilseung.code-snippets").exists());
    Folder::with(&[(".vscode", "a file")]).expect(0, &["init"]);
}

#[test]
fn every_block_has_a_snippet_that_builds_as_it_comes() {
    let stop = Regex::new(r"\$\{\d+(?::([^}]*)|\|([^,|]*)[^}]*)\}").unwrap();
    for lang in ["ko", "en"] {
        let folder = started(lang);
        let snippets: serde_json::Map<_, _> =
            serde_json::from_str(&folder.read(".vscode/pilseung.code-snippets")).unwrap();
        let mut all = String::new();
        for (name, snippet) in &snippets {
            let lines: Vec<_> = snippet["body"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect();
            let text = stop.replace_all(&lines.join("\n"), "$1$2").into_owned();
            assert!(!text.contains(['$', '<']), "{text}");
            folder.write(&format!("content/{name}.md"), &text);
            all += &text;
        }
        folder.expect(0, &["check", "--deny-warnings"]);
        // The advice on a block without a tag names every kind.
        folder.write("content/untagged.md", "```\ngame = 'nim'\nposition = [1]\n```\n");
        let advice = folder.check().diagnostics.remove(0).message;
        let kinds = advice.split_once("one of ").unwrap().1.split_once(", or").unwrap().0;
        assert!(kinds.contains("graph") && all.contains("ask = \"table\""));
        kinds.split(", ").for_each(|kind| assert!(all.contains(&format!("```{kind}\n")), "{kind}"));
    }
}

#[test]
fn a_number_that_begins_a_name_stays_in_it_unless_it_is_written_as_a_place() {
    for (name, source, page) in [
        ("31 게임", "1-start/03-31 게임.md", "start/31 게임"),
        ("3-5-7 게임", "1-start/03-3-5-7 게임.md", "start/3-5-7 게임"),
        ("21-game", "1-start/03-21-game.md", "start/21-game"),
        ("2-player", "1-start/03-2-player.md", "start/2-player"),
        ("100_points", "1-start/03-100_points.md", "start/100_points"),
        ("0.137", "1-start/03-0.137.md", "start/0.137"),
        ("31", "1-start/03-31.md", "start/31"),
        ("1-2-3/31 게임", "2-1-2-3/01-31 게임.md", "1-2-3/31 게임"),
        ("07-31 게임", "1-start/07-31 게임.md", "start/31 게임"),
        ("20-late.md", "1-start/20-late.md", "start/late"),
        ("2-more/a", "2-more/01-a.md", "more/a"),
    ] {
        let folder = started("ko");
        folder.expect(0, &["new", name, "--game", "nim"]);
        folder.expect(0, &["build"]);
        assert!(folder.path(&format!("content/{source}")).exists(), "{name}");
        assert!(folder.path(&format!("book/{page}.html")).exists(), "{name}");
    }
}

#[test]
fn new_blames_a_game_file_only_at_a_position_that_its_author_gave() {
    let folder = started("en");
    let moves = |last| format!("moves = '[replaced(p, i, 0) for i in range({last}) if p[i] > 0]'\n");
    folder.write("content/games/three.toml", moves(3));
    folder.expect(0, &["new", "a", "--game", "three"]);
    folder.expect(0, &["new", "b", "--game", "game_sum(nim, three)"]);
    folder.write("content/games/ten.toml", moves(10));
    for game in ["ten", "game_sum(nim, ten)"] {
        let said = folder.expect(1, &["new", "c", "--game", game]);
        assert!(said.contains("--position") && said.contains("start =") && !said.contains("ten.toml"), "{said}");
    }
    assert!(folder.expect(1, &["new", "c", "--game", "ten", "--position", "1,1"]).contains("ten.toml"));
    folder.write("content/games/ten.toml", moves(10) + "start = [1, 1]");
    assert!(folder.expect(1, &["new", "c", "--game", "ten"]).contains("ten.toml"));
    folder.write("content/games/ten.toml", moves(10) + "start = '[1] * 10'");
    folder.expect(0, &["new", "c", "--game", "ten"]);
    folder.expect(0, &["check", "--deny-warnings"]);
}

#[test]
fn new_refuses_what_windows_would() {
    let folder = started("en");
    for name in ["con", "NUL.md", "05-com1", "aux/a", "lpt1.x", "part./a", "why?"] {
        assert!(folder.expect(2, &["new", name, "--game", "nim"]).contains("Windows"), "{name}");
    }
    for name in ["console", "com10"] {
        folder.expect(0, &["new", name, "--game", "nim"]);
    }
}
