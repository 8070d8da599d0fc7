//! The examples in the README, the manual and the Korean authors' guide do what they say.
//!
//! A fence whose first line is a comment naming a file, or that follows such a comment, is that
//! file. Any other `markdown` fence is a lesson on its own. Each `$ pilseung` line in a `console`
//! fence is run among the page's files so far, and must print what follows it.

use crate::support::{Folder, project, tree};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex::Regex;

struct Example {
    language: String,
    file: Option<String>,
    text: String,
}

fn examples(page: &str) -> Vec<Example> {
    let named = Regex::new(r"^(?:#|<!--|/\*|\{#|//) ((?:content|templates)/\S+)").unwrap();
    let name_in = |text: &str| named.captures(text).map(|found| found[1].to_owned());
    let (mut examples, mut announced, mut is_open) = (Vec::new(), None, false);
    for event in Parser::new(page) {
        match event {
            Event::Html(html) => announced = name_in(&html),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                examples.push(Example { language: language.to_string(), file: announced.take(), text: String::new() });
                is_open = true;
            }
            Event::Text(text) if is_open => examples.last_mut().unwrap().text += &text,
            Event::End(TagEnd::CodeBlock) => is_open = false,
            _ => {}
        }
    }
    for example in examples.iter_mut().filter(|example| example.file.is_none()) {
        example.file = name_in(&example.text);
    }
    examples
}

/// Returns how many examples it tried.
fn try_page(name: &str, page: &str, is_manual: bool) -> usize {
    let (folder, examples) = (Folder::with(&[("content/index.md", "")]), examples(page));
    let words = Regex::new(r#"'([^']*)'|"([^"]*)"|(\S+)"#).unwrap();
    let (mut tried, mut is_meant_to_fail) = (0, false);
    for (number, Example { language, file, text }) in examples.iter().enumerate() {
        let is_lesson = language == "markdown" && is_manual;
        if let Some(file) = file.clone().or(is_lesson.then(|| format!("content/example{number}.md"))) {
            folder.write(&file, text);
            tried += 1;
        }
        for exchange in format!("\n{text}").split("\n$ pilseung ").skip(1).filter(|_| language == "console") {
            let (line, printed) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let arguments: Vec<_> = words
                .captures_iter(line)
                .map(|found| found.iter().skip(1).flatten().next().unwrap().as_str())
                .collect();
            // The guide's fragments, and its `check`, belong to a lesson that is still half written.
            if !is_manual && arguments[0] == "check" {
                continue;
            }
            let ran = folder.run(&arguments);
            assert_eq!((ran.stderr + &ran.stdout).trim(), printed.trim(), "{name}: {line}");
            is_meant_to_fail |= arguments[0] == "check" && ran.status == 1;
            tried += 1;
        }
    }
    let report = folder.check();
    assert!(is_meant_to_fail || report.diagnostics.is_empty(), "{name}: {:#?}", report.diagnostics);
    tried
}

#[test]
fn the_manuals_examples_run() {
    let mut pages = tree(&project().join("docs"));
    pages.insert("README.md".to_owned(), std::fs::read(project().join("README.md")).unwrap());
    for (name, bytes) in pages.iter().filter(|(name, _)| name.ends_with(".md")) {
        let tried = try_page(name, str::from_utf8(bytes).unwrap(), true);
        let has_examples = ["README", "blocks", "commands", "formulas", "games", "lessons", "theming"]
            .contains(&name.trim_end_matches(".md"));
        assert!(tried > 0 || !has_examples, "{name} has no example");
    }
}

#[test]
fn the_korean_guides_lesson_builds() {
    let guide = std::fs::read_to_string(project().join("content/5-appendix/03-writing.md")).unwrap();
    assert!(try_page("the guide", &guide, false) >= 2);
}
