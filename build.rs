//! Turns each entry of the catalogues into a type, so that a missing key or fact fails to compile, and records
//! where the sources came from.

#[path = "src/cli/init/address.rs"]
mod address;
#[path = "src/cli/init/checkout.rs"]
mod checkout;

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use toml::de::DeTable;

const CATALOGUES: &str = "src/words/catalogue";
/// Entries with these prefixes are read by templates and scripts, by name.
const THEMED: [&str; 3] = ["page-", "script-", "preview-"];

fn main() -> Result<(), Box<dyn Error>> {
    // The theme and the preview's scripts are embedded, and Cargo does not see those reads by itself.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/cli/serve/browser");
    println!("cargo::rerun-if-changed={CATALOGUES}");
    record_checkout(Path::new(&std::env::var("CARGO_MANIFEST_DIR")?));
    let (mut types, mut all) = (String::new(), String::new());
    for (number, (key, [ko, en])) in entries()?.into_iter().enumerate() {
        let (ko, en) = (ko.as_str(), en.as_str());
        if facts(ko) != facts(en) {
            return Err(format!("the two languages of {key} use different facts").into());
        }
        let name: String = key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let is_themed = THEMED.iter().any(|prefix| key.starts_with(prefix));
        let names = Vec::from_iter(facts(en));
        let fields: String = names.iter().map(|fact| format!("pub r#{fact}: Fact, ")).collect();
        let values: String = names.iter().map(|fact| format!("self.r#{fact}, ")).collect();
        let phrase = match names.is_empty() {
            true => "without_facts(Self::WORDING)".to_owned(),
            false => format!("with_facts(Self::WORDING, [{values}].into())"),
        };
        writeln!(types, "{} pub struct {name} {{ {fields}}}", if is_themed { "#[allow(dead_code)]" } else { "" })?;
        let wording =
            format!("&Wording {{ number: {number}, key: {key:?}, names: &{names:?}, ko: {ko:?}, en: {en:?} }}");
        writeln!(
            types,
            "impl Message for {name} {{
                const WORDING: &Wording = {wording};
                fn phrase(self) -> Phrase {{ Phrase::{phrase} }}
            }}"
        )?;
        writeln!(all, "{name}::WORDING,")?;
    }
    let code = format!("{types}\npub static ALL: &[&Wording] = &[{all}];\n");
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// For the workflow that `init` writes. What is not known is empty.
fn record_checkout(sources: &Path) {
    let known = checkout::of(sources).map(|found| (found.address, found.commit.unwrap_or_default(), found.logs));
    let (address, commit, logs) = known.unwrap_or_default();
    println!("cargo::rustc-env=CHECKOUT_ADDRESS={address}");
    println!("cargo::rustc-env=CHECKOUT_COMMIT={commit}");
    logs.iter().for_each(|log| println!("cargo::rerun-if-changed={}", log.display()));
}

/// A key, with its Korean and its English.
type Entry = (String, [String; 2]);

/// A key that stands twice gives two types of one name, which the compiler refuses.
fn entries() -> Result<Vec<Entry>, Box<dyn Error>> {
    let mut entries = Vec::new();
    for file in std::fs::read_dir(CATALOGUES)? {
        let path = file?.path();
        // Finder leaves a `.DS_Store` in any folder that it shows.
        if path.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let text = std::fs::read_to_string(&path)?;
        let table = DeTable::parse(&text).map_err(|error| format!("{}: {error}", path.display()))?;
        for (key, entry) in table.into_inner() {
            let wording = |lang: &str| {
                let wording = entry.get_ref().get(lang).and_then(|wording| wording.get_ref().as_str());
                wording.map(str::to_owned).ok_or(format!("{key} lacks `{lang}`"))
            };
            entries.push((key.to_string(), [wording("ko")?, wording("en")?]));
        }
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}

/// The names in `{name}` and `{name:a/b}`.
fn facts(wording: &str) -> BTreeSet<&str> {
    let names = wording.split('{').skip(1).filter_map(|slot| Some(slot.split_once(['}', ':'])?.0));
    names
        .filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
        .collect()
}
