//! What `solve` and `sequence` say of a game's losing positions, with a `theorem` to paste into a lesson.

use crate::engine::{Game, Position, Result};
use crate::proof::discovery::{Discovery, Standing};
use crate::words::{LISTED, Lang, Phrase, phrase};
use std::collections::BTreeSet;

/// There are none unless positions of this length are one heap or two.
pub(super) fn paragraphs(game: &Game, length: usize, lang: Lang) -> Result<Vec<String>> {
    let Some(discovery) = Discovery::of(game, length)? else { return Ok(Vec::new()) };
    let mut paragraphs = vec![lang.say(&losing_positions(&discovery))];
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let block = |keys: String| format!("```theorem\ngame = {}\n{keys}\n```", quoted(game.name()));
    match &discovery.rule {
        None => paragraphs[0] += &format!("\n{}", lang.say(&phrase!(DiscoveryNoPattern))),
        Some((rule, Standing::Proved)) => {
            let keys = format!("length = {length}\nlosing = {}", quoted(rule));
            paragraphs.extend([lang.say(&phrase!(DiscoveryProved)), block(keys)]);
        }
        Some((rule, Standing::FailsAt(position))) => {
            paragraphs.push(lang.say(&phrase!(DiscoveryRefuted, rule = rule.as_str(), position = position.clone())));
        }
        Some((rule, Standing::Guessed)) if discovery.has_no_gaps() => {
            let range = format!("range({}, {})", discovery.numbers.start, discovery.numbers.end);
            let cases = match length {
                1 => format!("p in [[n] for n in {range}]"),
                _ => format!("p in [[a, b] for a in {range} for b in {range}]"),
            };
            let [title, cases, holds] =
                [lang.say(&phrase!(DiscoveryTitle)), cases, format!("(winner(p) == second) == ({rule})")]
                    .map(|text| quoted(&text));
            let keys = format!("title = {title}\nfor = {cases}\nholds = {holds}");
            paragraphs.extend([lang.say(&phrase!(DiscoveryGuessed)), block(keys)]);
        }
        Some((rule, Standing::Guessed)) => {
            paragraphs.push(lang.say(&phrase!(DiscoveryBareGuess, rule = rule.as_str())))
        }
    }
    Ok(paragraphs)
}

fn losing_positions(Discovery { length, numbers, solved, .. }: &Discovery) -> Phrase {
    let mut losing: Vec<&Position> = solved.iter().filter(|(_, loses)| *loses).map(|(position, _)| position).collect();
    let all: BTreeSet<_> = losing.iter().copied().collect();
    let is_symmetric = losing.iter().all(|position| all.contains(&position.iter().rev().copied().collect::<Vec<_>>()));
    losing.retain(|position| !is_symmetric || position.is_sorted());
    let written = |position: &&Position| match position[..] {
        [heap] => heap.to_string(),
        _ => format!("({}, {})", position[0], position[1]),
    };
    let listed: Vec<_> =
        losing.iter().take(LISTED).map(written).chain((losing.len() > LISTED).then(|| "…".into())).collect();
    let (largest, positions) = (numbers.end - 1, listed.join(", "));
    match length {
        _ if losing.is_empty() => phrase!(DiscoveryNoneLosing, length = *length, largest),
        1 => phrase!(DiscoveryOfOne, largest, positions),
        _ if losing.len() < all.len() => phrase!(DiscoveryOfMirrored, largest, positions),
        _ => phrase!(DiscoveryOfTwo, largest, positions),
    }
}
