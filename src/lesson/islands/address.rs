//! An address that stands in running text with no markup.

use super::layout::Layout;

/// Where the address ends, if one begins at `start`.
pub fn end_of(text: &str, start: usize, layout: &Layout) -> Option<usize> {
    let scheme = ["https://", "http://", "www."].into_iter().find(|scheme| text[start..].starts_with(scheme))?;
    let before = &text[..start];
    // After `](` it is a link that a space has broken, which is reported as that.
    let is_apart = !before.ends_with(|last: char| last.is_ascii_alphanumeric() || "/.@".contains(last))
        && !before.ends_with("](")
        && !before.ends_with("] (");
    if !is_apart || !layout.is_text(start) || !text[start + scheme.len()..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let reach = &text[start..layout.line_of_sight(start)];
    let (mut depth, mut previous, mut is_in_word) = (0usize, ' ', false);
    let ends = |&(at, letter): &(usize, char)| {
        // Hangul may name a page, as in `/wiki/님`, but straight after a Latin letter it is a particle.
        is_in_word = letter.is_alphabetic() && !letter.is_ascii() && (is_in_word || "/=_#-+(.".contains(previous));
        previous = letter;
        match letter {
            '[' if reach[at..].starts_with("[^") => return true,
            '(' | '[' => depth += 1,
            ')' | ']' if depth == 0 => return true,
            ')' | ']' => depth -= 1,
            _ => return !is_in_word && (!letter.is_ascii_graphic() || "<>\"`|*{".contains(letter)),
        }
        false
    };
    let length = reach.char_indices().find(ends).map_or(reach.len(), |(at, _)| at);
    let address = reach[..length].trim_end_matches(['.', ',', ':', ';', '!', '?', '\'', '_', '~', '(', '[', '\\']);
    (address.len() > scheme.len()).then_some(start + address.len())
}
