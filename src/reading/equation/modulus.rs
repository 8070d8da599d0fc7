//! Mentions of a modulus, under which `5 + 4 = 2` may be true.

use crate::diagnostic::Span;

/// More different ones than this are not tried.
const MOST: usize = 8;

#[derive(Default)]
pub struct Moduli {
    /// Where the passage speaks of one, ascending.
    mentions: Vec<usize>,
    /// Those that it gives as numbers, and the divisors whose remainders it speaks of.
    pub numbers: Vec<u64>,
}

impl Moduli {
    pub fn of(text: &str) -> Self {
        let (mut moduli, lower) = (Self::default(), text.to_ascii_lowercase());
        let signs = ["mod", "법", "모듈로", "모듈러", "합동", "\\mathbb{z}_", "\\mathbb{f}_", "ℤ", "z", "gf("];
        // `contains` is much the faster search, and nearly always fails.
        for sign in signs.into_iter().filter(|sign| lower.contains(sign)) {
            for (at, _) in lower.match_indices(sign) {
                let (before, after) = (&lower[..at], &lower[at + sign.len()..]);
                if is_mention(sign, before, after) {
                    moduli.mentions.push(at);
                    moduli.add(number_after(after).or_else(|| number_before(before)));
                }
            }
        }
        for (at, _) in lower.match_indices("로 나눈 나머지") {
            moduli.add(number_before(&lower[..at]));
        }
        moduli.add(text.contains("시계").then_some(12));
        moduli.mentions.sort_unstable();
        moduli
    }

    fn add(&mut self, number: Option<u64>) {
        let is_wanted = |number: &u64| *number > 1 && self.numbers.len() < MOST && !self.numbers.contains(number);
        self.numbers.extend(number.filter(is_wanted));
    }

    pub fn are_mentioned_in(&self, sentence: &Span) -> bool {
        self.mentions.get(self.mentions.partition_point(|&at| at < sentence.start)).is_some_and(|&at| at < sentence.end)
    }
}

/// Not the 법 of 방법 or 푸는 법, nor the mod of model.
fn is_mention(sign: &str, before: &str, after: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    match sign {
        "mod" => {
            let is_word = !before.ends_with(is_letter) || before.ends_with("\\p") || before.ends_with("\\b");
            is_word && (!after.starts_with(is_letter) || after.starts_with("ul") && !after.starts_with("ule"))
        }
        "z" => {
            !before.ends_with(is_letter)
                && after
                    .trim_start_matches('_')
                    .strip_prefix(|first: char| first.is_ascii_digit())
                    .is_some_and(|rest| rest.trim_start_matches(|next: char| next.is_ascii_digit()).starts_with("에서"))
        }
        "법" => {
            let is_noun = !before.ends_with(char::is_alphabetic) && !before.ends_with("는 ");
            is_noun
                && (after.starts_with("으로")
                    || after
                        .trim_start_matches(['이', '은', ' '])
                        .starts_with(|next: char| next.is_ascii_alphanumeric()))
        }
        _ => true,
    }
}

fn number_after(text: &str) -> Option<u64> {
    let near = &text[..text.floor_char_boundary(30)];
    let digits = near.trim_start_matches(|letter| "ulo {(이은\\,;".contains(letter));
    digits.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn number_before(text: &str) -> Option<u64> {
    let near = &text[text.floor_char_boundary(text.len().saturating_sub(30))..];
    near.trim_end_matches([' ', '을', '를', '으']).rsplit(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
