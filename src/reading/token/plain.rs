//! The tokens of ordinary text, which code and LaTeX mostly share.

use super::number::{SUPERSCRIPTS, digit};
use super::{Function, Kind, Lexer, Operation, Seam, Sign};
use crate::reading::vocabulary::equations as vocabulary;
use crate::words::{is_among, is_hangul};

const PUNCTUATION: &str = ",.:;?!\"'`$‘’“”«»「」『』〈〉《》【】、。，．：；？！<>＜＞";
/// Relations other than `=`, which end a run as punctuation does. Arrows are among them.
const RELATIONS: &str = "≤≥≦≧⩽⩾≈≒≓≃≅≡≢∴∵∈∉⊂⊃⊆⊇∣∤∎➡➔➜➞⬅▶▷►";

impl Lexer<'_> {
    pub(super) fn plain(&mut self, letter: char) {
        let (before, rest) = (&self.text[..self.at], self.rest());
        let after = &rest[letter.len_utf8()..];
        let starts =
            |prefixes: &[&str]| prefixes.iter().find(|prefix| rest.starts_with(**prefix)).map(|prefix| prefix.len());
        let is_digit = |letter: char| letter.is_ascii_digit();
        let kind = match letter {
            '가'..='힣' => return self.korean(),
            '\\' if after.starts_with(|next: char| next.is_ascii_lowercase()) => return self.command(),
            '\n' if self.math.is_none() => Kind::Seam(Seam::Line),
            _ if letter.is_whitespace() => {
                self.is_spaced |= self.math.is_none();
                return self.at += letter.len_utf8();
            }
            _ if digit(letter).is_some() => return self.number(),
            'a'..='z' | 'A'..='Z' => return self.word(),
            '.' | '·' if let Some(length) = starts(&["......", "...", "···", "··"]) => {
                return self.push(Kind::Ellipsis, length);
            }
            '.' if after.starts_with(is_digit)
                && (before.is_empty() || before.ends_with([' ', '+', '-', '*', '/', '=', '(', '×', '\n'])) =>
            {
                return self.number();
            }
            '…' | '⋯' => return self.push(Kind::Ellipsis, rest.len() - rest.trim_start_matches(letter).len()),
            _ if let Some(length) = self.separator(letter) => return self.push(Kind::Break, length),
            '¼'..='¾' | '⅐'..='⅞' => return self.vulgar_fraction(letter),
            '*' if rest.starts_with("**") => return self.push(Kind::Operator(Operation::Power), 2),
            '!' if self.is_factorial() => Kind::Factorial,
            '!' if rest.starts_with("!=") => return self.push(Kind::Unequal, 2),
            '<' | '>' | '=' | '-' | ':'
                if let Some(length) = starts(&["<=>", "==>", "-->", "<=", ">=", "=>", "->", ":="]) =>
            {
                return self.push(Kind::Break, length);
            }
            '<' | '>' if let Some(length) = starts(&["<<", ">>"]) => {
                return self.push(Kind::Sign(Sign::Mathematical), length);
            }
            '=' if rest.starts_with("==") => return self.push(Kind::Equal, 2),
            ':' if self.is_ratio() => Kind::Variable,
            // Within one number, as in `1'000`, `1.2.3` or `1,0000`.
            '\'' | '’' | '.' | ','
                if before.ends_with(is_digit)
                    && after.bytes().take(4).take_while(u8::is_ascii_digit).count()
                        >= if letter == ',' { 4 } else { 1 } =>
            {
                Kind::Sign(Sign::Mathematical)
            }
            '⌊' | '⌈' => {
                return self
                    .rounding(if letter == '⌊' { Function::Floor } else { Function::Ceiling }, letter.len_utf8());
            }
            _ if SUPERSCRIPTS.contains(letter) => return self.superscript(),
            _ => symbol(letter),
        };
        self.push(kind, letter.len_utf8());
    }

    /// The length of a bullet, a leader or an ornament that is typed with an operator's sign.
    fn separator(&self, letter: char) -> Option<usize> {
        let (before, rest) = (&self.whole[..self.at], self.rest());
        let (after, length) = (&self.whole[self.at + letter.len_utf8()..], letter.len_utf8());
        let repeated = || rest.len() - rest.trim_start_matches(letter).len();
        let (is_first, is_spaced) = (before.is_empty() || before.ends_with('\n'), before.ends_with(' '));
        let is_text = self.math.is_none();
        match letter {
            '·' | 'ㆍ' | '∙' | '*' if is_text && is_first => Some(length),
            '-' if rest.starts_with("---") || (rest.starts_with("--") && is_spaced && !rest.starts_with("-->")) => {
                Some(repeated())
            }
            '-' | '–' | '/'
                if is_text
                    && after.starts_with(' ')
                    && (before.is_empty() || (is_spaced && vocabulary::is_set_off(before, after))) =>
            {
                Some(length)
            }
            '/' if rest.starts_with("//") && after[1..].trim_start().starts_with(is_hangul) => Some(2),
            '^' if is_text && (rest.starts_with("^^") || rest.starts_with("^[")) => Some(repeated()),
            // Obsidian's name for a paragraph.
            '^' if is_text
                && is_spaced
                && after.bytes().take(4).filter(u8::is_ascii_alphanumeric).count() == 4
                && after.starts_with(char::is_alphabetic) =>
            {
                Some(1)
            }
            '~' if is_text && (after.is_empty() || after.starts_with('\n')) => Some(1),
            _ => None,
        }
    }

    pub(super) fn rounding(&mut self, function: Function, length: usize) {
        self.push(Kind::Function(function), 0);
        self.push(Kind::Open, length);
    }

    /// In text, `!` ends a sentence unless the formula goes on.
    fn is_factorial(&self) -> bool {
        let (is_attached, after) = (!self.text[..self.at].ends_with(' '), &self.rest()[1..]);
        let goes_on = after.trim_start_matches(' ').starts_with(['+', '-', '−', '×', '*', '/', '÷', '='])
            && !after.starts_with('=');
        is_attached && self.last_kind().is_some_and(Kind::ends_operand) && (goes_on || self.math.is_some())
    }

    /// `3:4` and `3 : 4`, but not `문제 1: 3 + 4`.
    fn is_ratio(&self) -> bool {
        let (before, after) = (&self.text[..self.at], &self.rest()[1..]);
        let is_digit = |letter: char| letter.is_ascii_digit();
        before.ends_with(' ') == after.starts_with(' ')
            && before.trim_end().ends_with(is_digit)
            && after.trim_start().starts_with(is_digit)
    }

    fn korean(&mut self) {
        let rest = self.rest();
        let words = &rest[..rest.len() - rest.trim_start_matches(|next| matches!(next, '가'..='힣' | ' ')).len()];
        let is_between_numbers = matches!(self.last_kind(), Some(Kind::Number(_) | Kind::Close))
            && self.whole[self.at + words.len()..]
                .trim_start_matches(['}', ' '])
                .starts_with(|next: char| next.is_ascii_digit() || next == '(');
        let divides = || match &self.tokens[..] {
            [.., sign, _, equal, _] => sign.kind == Kind::Operator(Operation::Divide) && equal.kind == Kind::Equal,
            _ => false,
        };
        let kind = match words.trim_end() {
            _ if !is_between_numbers => Kind::Break,
            // As in `7 ÷ 2 = 3 나머지 1`.
            "나머지" if divides() => Kind::Ellipsis,
            word => operation_named(word).map_or(Kind::Break, Kind::Operator),
        };
        self.push(kind, words.trim_end().len());
    }

    fn word(&mut self) {
        let (before, rest) = (&self.text[..self.at], self.rest());
        let length = if self.math.is_some() { letters(rest) } else { compound(rest) };
        let (word, after) = (rest[..length].to_ascii_lowercase(), &self.whole[self.at + length..]);
        let is_apart = |next: Option<char>, marks: &str| {
            next.is_none_or(|letter| letter.is_whitespace() || !letter.is_ascii() || marks.contains(letter))
        };
        let is_prose = match &self.math {
            Some(math) => math.is_in_text() && is_among(vocabulary::ENGLISH_LINKS, &word),
            // A capital on its own after a number names a player or a kind of position.
            None if length == 1 => {
                self.is_spaced
                    && rest.starts_with(|letter: char| "ABLNPW".contains(letter))
                    && matches!(self.last_kind(), Some(Kind::Number(_)))
                    && after.starts_with(is_hangul)
            }
            None => is_apart(before.chars().next_back(), ".,:;?!(\"'") && is_apart(after.chars().next(), ".,:;?!)\"'"),
        };
        let follows_number = matches!(self.last_kind(), Some(Kind::Number(_) | Kind::Close));
        let is_between_numbers = follows_number
            && after.trim_start_matches([' ', '}']).starts_with(|next: char| next.is_ascii_digit() || next == '(');
        let kind = match word.as_str() {
            "x" if is_between_numbers && before.ends_with(' ') == after.starts_with(' ') && !after.starts_with('(') => {
                Kind::Cross
            }
            "mod" | "modulo" => Kind::Qualifier,
            "xor" if !self.has_begun => Kind::Break,
            "and" | "or" => Kind::Sign(Sign::Conjunction),
            "of" | "over" | "div" | "by" if is_between_numbers => Kind::Sign(Sign::Mathematical),
            "of" | "over" | "div" | "not" => Kind::Variable,
            _ if let Some(operation) = operation_named(&word) => Kind::Operator(operation),
            _ if let Some(kind) = function_named(&word) => kind,
            _ if is_prose => Kind::Break,
            _ => Kind::Variable,
        };
        self.push(kind, length);
    }
}

fn letters(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphabetic).count()
}

/// The length of a word, with its hyphen or apostrophe: `P-위치`, `nim-sum`, `isn't`, but not `n-k`.
fn compound(text: &str) -> usize {
    let first = letters(text);
    let Some(rest) = text[first..].strip_prefix(['-', '\'']) else { return first };
    let second = rest.len() - rest.trim_start_matches(char::is_alphabetic).len();
    if second > 0 && first.max(second) > 2 { first + 1 + second } else { first }
}

fn operation_named(word: &str) -> Option<Operation> {
    Some(match word {
        "xor" => Operation::Xor,
        "plus" | "더하기" | "플러스" => Operation::Add,
        "minus" | "빼기" | "마이너스" => Operation::Subtract,
        "times" | "곱하기" | "곱" => Operation::Multiply,
        "나누기" => Operation::Divide,
        _ => return None,
    })
}

pub fn function_named(word: &str) -> Option<Kind> {
    Some(Kind::Function(match word {
        "mex" => Function::Mex,
        "gcd" => Function::Gcd,
        "lcm" => Function::Lcm,
        "max" => Function::Max,
        "min" => Function::Min,
        "sqrt" => Function::Root,
        "floor" => Function::Floor,
        "ceil" => Function::Ceiling,
        "log" | "ln" | "lg" | "exp" | "sin" | "cos" | "tan" | "abs" | "pow" => {
            return Some(Kind::Sign(Sign::Mathematical));
        }
        _ => return None,
    }))
}

fn symbol(letter: char) -> Kind {
    match letter {
        '=' | '＝' | '🟰' => Kind::Equal,
        '≠' => Kind::Unequal,
        '+' | '＋' | '➕' => Kind::Operator(Operation::Add),
        '-' | '−' | '–' | '－' | '‐' | '‑' | '➖' => Kind::Operator(Operation::Subtract),
        '×' | '·' | '*' | '⋅' | '∙' | 'ㆍ' | '✖' | '✕' | '＊' | '∗' | '⨯' => {
            Kind::Operator(Operation::Multiply)
        }
        '÷' | '➗' => Kind::Operator(Operation::Divide),
        '/' | '／' | '∕' | '⁄' => Kind::Operator(Operation::Over),
        '⊕' | '⨁' | '⊻' => Kind::Operator(Operation::Xor),
        '^' => Kind::Caret,
        '√' => Kind::Function(Function::Root),
        '(' | '[' | '{' | '（' | '［' | '｛' => Kind::Open,
        ')' | ']' | '}' | '）' | '］' | '｝' | '⌋' | '⌉' => Kind::Close,
        ',' => Kind::Comma,
        '%' | '~' | '％' | '～' | '∼' | '°' => Kind::Qualifier,
        'ⓧ' | 'Ⓧ' => Kind::Sign(Sign::Mathematical),
        '□' | '○' | '◯' | '☐' | '◻' | '⬜' => Kind::Sign(Sign::Square),
        '_' | '\\' | '#' | '∑' | '∏' | '∫' | '∞' | '∅' => Kind::Variable,
        'Ͱ'..='Ͽ' | '₀'..='ₜ' | 'ⁱ'..='ⁿ' => Kind::Variable,
        _ if PUNCTUATION.contains(letter) || RELATIONS.contains(letter) => Kind::Break,
        // Arrows, numbers in circles, units and currencies.
        '←'..='⇿'
        | '⟵'..='⟿'
        | '①'..='⓿'
        | '❶'..='➓'
        | '㈀'..='㏿'
        | '₠'..='⃀'
        | '℃'
        | '℉'
        | '′'
        | '″'
        | '‰'
        | '£'
        | '¥'
        | '￦' => Kind::Break,
        '&' | '|' | '±' | '¬' | '∀'..='⋿' | '⟀'..='⟯' | '⦀'..='⫿' | '\u{fffd}' => {
            Kind::Sign(Sign::Mathematical)
        }
        // These can show digits in another order than they are typed in.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Kind::Sign(Sign::Mathematical),
        _ if letter.is_numeric() => Kind::Sign(Sign::Mathematical),
        _ => Kind::Sign(Sign::Ornament),
    }
}
