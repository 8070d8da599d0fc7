//! Tells placeholder text, made of random words and particles, from Korean that someone wrote.

use crate::lesson::passage::Passage;
use crate::words::{is_hangul, takes_consonant_form};

/// So many words must be misspelt, and one in so many. Real text has a typo or a 마을 in hundreds of words.
const FEWEST: usize = 10;
const SHARE: usize = 12;

pub fn is_filler(passages: &[Passage]) -> bool {
    let (mut words, mut clashes) = (0, 0);
    for word in passages.iter().flat_map(|passage| passage.text.text().split(' ')) {
        words += 1;
        clashes += usize::from(has_clashing_particle(word));
    }
    clashes >= FEWEST.max(words / SHARE)
}

/// 더미을, 돌를. 는 and 가 are left out, since many words end so: 있는, 증가.
fn has_clashing_particle(word: &str) -> bool {
    let stem = word.strip_suffix(['을', '은', '를']).or_else(|| word.strip_suffix("으로"));
    stem.is_some_and(|stem| stem.ends_with(is_hangul) && takes_consonant_form(stem, "을") == word.ends_with('를'))
}
