//! Numerals: their digits, separators and base marks.

use super::{Kind, Lexer, Operation, Token};
use unicode_normalization::UnicodeNormalization;

pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    /// In ASCII, without the point.
    pub digits: Vec<u8>,
    /// How many of them follow the point.
    pub decimals: usize,
    pub base: Option<u32>,
    /// As `1,000` is, which in a list may be two numbers.
    pub is_grouped: bool,
}

impl Numeral {
    pub fn plain(digits: Vec<u8>) -> Self {
        Self { digits, decimals: 0, base: None, is_grouped: false }
    }

    pub fn is_bits(&self) -> bool {
        self.decimals == 0 && self.digits.iter().all(|digit| matches!(digit, b'0' | b'1'))
    }

    pub fn has_leading_zero(&self) -> bool {
        self.digits.len() > 1 + self.decimals && self.digits[0] == b'0'
    }

    /// Unmarked, with a leading zero.
    pub fn looks_binary(&self) -> bool {
        self.base.is_none() && self.has_leading_zero()
    }
}

pub fn digit(letter: char) -> Option<u8> {
    match letter {
        '0'..='9' => Some(letter as u8),
        '０'..='９' => Some(b'0' + (letter as u32 - '０' as u32) as u8),
        _ => None,
    }
}

fn digits(text: &str) -> (Vec<u8>, &str) {
    (text.chars().map_while(digit).collect(), text.trim_start_matches(|letter| digit(letter).is_some()))
}

impl Lexer<'_> {
    /// The text begins with a digit, or with a point and a digit.
    pub(super) fn number(&mut self) {
        let start = self.rest();
        if let Some(length) = date(start).or_else(|| hexadecimal(start)) {
            return self.push(Kind::Variable, length);
        }
        let prefixed = start.strip_prefix("0b").filter(|bits| bits.starts_with(['0', '1']));
        let (whole, mut rest) = digits(prefixed.unwrap_or(start));
        let mut numeral = Numeral { base: prefixed.map(|_| 2), ..Numeral::plain(whole) };
        let may_group = numeral.digits.len() <= 3 && numeral.digits.first() != Some(&b'0');
        while let Some((group, after)) =
            [",", "{,}", "\\,"].iter().find_map(|comma| rest.strip_prefix(comma)).map(digits)
            && may_group
            && group.len() == 3
        {
            numeral.digits.extend(group);
            (numeral.is_grouped, rest) = (true, after);
        }
        if let Some((fraction, after)) = rest.strip_prefix('.').map(digits).filter(|(fraction, _)| !fraction.is_empty())
        {
            numeral.decimals = fraction.len();
            numeral.digits.extend(fraction);
            rest = after;
        }
        // Textbooks also write `101(2)` and `(101)_2`.
        let is_bracketed = self.tokens.last().is_some_and(|last| last.kind == Kind::Open && last.span.end == self.at);
        let outer_mark = rest.strip_prefix(')').filter(|_| is_bracketed).and_then(base_mark);
        let bare_mark =
            rest.strip_prefix("(2)").filter(|_| numeral.is_bits() && numeral.digits.len() > 1).map(|after| (2, after));
        if let Some((base, after)) = base_mark(rest).or(outer_mark).or(bare_mark) {
            (numeral.base, rest) = (Some(base), after);
        }
        let opening = self.tokens.pop_if(|_| outer_mark.is_some()).map_or(0, |open| open.span.len());
        self.at -= opening;
        self.push(Kind::Number(numeral), opening + start.len() - rest.len());
    }

    pub(super) fn superscript(&mut self) {
        let rest = self.rest();
        let length = rest.len() - rest.trim_start_matches(|letter| SUPERSCRIPTS.contains(letter)).len();
        let value = |letter| b'0' + SUPERSCRIPTS.chars().position(|known| known == letter).unwrap_or(0) as u8;
        self.push(Kind::Operator(Operation::Power), 0);
        self.push(Kind::Number(Numeral::plain(rest[..length].chars().map(value).collect())), length);
    }

    /// `½`. It is set apart, so that `1½` is not taken for a product.
    pub(super) fn vulgar_fraction(&mut self, letter: char) {
        let spelt: String = letter.nfkd().collect();
        let (above, below) = spelt.split_once('⁄').unwrap_or_default();
        let [above, below] = [above, below].map(|digits| Kind::Number(Numeral::plain(digits.into())));
        self.is_spaced = true;
        [Kind::Open, above, Kind::Operator(Operation::Over), below].into_iter().for_each(|kind| self.push(kind, 0));
        self.push(Kind::Close, letter.len_utf8());
    }

    /// A run within `<sub>`.
    pub(super) fn subscript(&mut self) {
        let rest = self.rest();
        let base = rest.trim_matches(['(', ')', ' ']).parse().ok().filter(|base| (2..=10).contains(base));
        if !base.is_some_and(|base| self.mark_base(base, rest.len())) {
            self.push(Kind::Variable, rest.len());
        }
    }

    /// Takes `length` bytes as the base of the number just before them, if there is one.
    pub(super) fn mark_base(&mut self, base: u32, length: usize) -> bool {
        let Some(Token { kind: Kind::Number(numeral), span, .. }) = self.tokens.last_mut() else { return false };
        self.at += length;
        (numeral.base, span.end) = (Some(base), self.at);
        true
    }
}

/// The length of a date such as `2024-03-01` or `2024.3.1`.
fn date(text: &str) -> Option<usize> {
    let length = text.bytes().take(11).take_while(|byte| byte.is_ascii_digit() || b"-./".contains(byte)).count();
    let written = text[..length].trim_end_matches('.');
    let separator = written.get(4..5).filter(|mark| "-./".contains(mark))?;
    let parts: Vec<u32> = written.split(separator).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    matches!(parts[..], [1900..=2199, 1..=12, 1..=31]).then_some(written.len())
}

fn hexadecimal(text: &str) -> Option<usize> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X"))?.bytes().take_while(u8::is_ascii_hexdigit).count();
    (digits > 0).then_some(2 + digits)
}

/// A base written after a numeral, and what follows it.
pub fn base_mark(text: &str) -> Option<(u32, &str)> {
    if let Some(rest) = text.strip_prefix('₂').or(text.strip_prefix("₍₂₎")) {
        return Some((2, rest));
    }
    let mark = text.strip_prefix('_')?;
    let (open, close) = [("{\\text{(", ")}}"), ("{(", ")}"), ("{", "}"), ("(", ")"), ("", "")]
        .into_iter()
        .find(|(open, _)| mark.starts_with(open))?;
    let (base, rest) = mark[open.len()..].split_at(mark[open.len()..].bytes().take_while(u8::is_ascii_digit).count());
    Some((base.parse().ok().filter(|base| (2..=10).contains(base))?, rest.strip_prefix(close)?))
}
