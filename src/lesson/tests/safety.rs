//! Reads a page as a browser would, and refuses all that could run. The fuzzer uses this file too.

use html5gum::{Token, Tokenizer};

const ACTIVE: [&str; 12] =
    ["script", "iframe", "frame", "object", "embed", "form", "base", "style", "animate", "set", "use", "applet"];

pub fn assert_inert(page: &str) {
    for token in Tokenizer::new(page).flatten() {
        let Token::StartTag(tag) = token else { continue };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).to_lowercase();
        let name = text(&tag.name);
        let attributes: Vec<_> = tag.attributes.iter().map(|(key, value)| (text(key), text(value))).collect();
        let has = |key: &str, value: &str| attributes.contains(&(key.to_owned(), value.to_owned()));
        let is_ours = name == "script" && (has("type", "application/json") || has("src", "theme/site.js"));
        assert!(is_ours || !ACTIVE.contains(&name.as_str()), "<{name}> in\n{page}");
        for (key, value) in &attributes {
            assert!(!key.starts_with("on") && key != "srcdoc", "{key} in\n{page}");
            let address = value.trim_start_matches(|letter| letter <= ' ').replace(['\t', '\n', '\r'], "");
            let is_picture = address.starts_with("data:image/") && (name == "img" || !address.contains("svg"));
            let is_unsafe =
                ["javascript:", "vbscript:", "file:", "data:"].iter().any(|scheme| address.starts_with(scheme));
            let is_address = key.ends_with("href") || key.ends_with("src") || key.ends_with("action");
            assert!(!is_address || !is_unsafe || is_picture, "{key}={value} in\n{page}");
        }
    }
}
