//! Decides where a run of numbers and operators ends, and what the signs beside one are.

use crate::reading::token::{Function, Kind, Operation, Seam, Sign, Token};
use crate::reading::vocabulary::equations as vocabulary;

/// The tokens with each run ended by a `Break`. No seam is left, and each sign that is left stands within a formula.
pub fn with_breaks(mut tokens: Vec<Token>, text: &str) -> Vec<Token> {
    tokens.dedup_by(|next, last| next.kind == Kind::Break && last.kind == Kind::Break);
    tokens.drain(..usize::from(tokens.first().is_some_and(|first| first.kind == Kind::Break)));
    resolve_functions(&mut tokens);
    resolve_signs(&mut tokens, text);
    let mut tokens = resolve_seams(tokens);
    break_at_leaders(&mut tokens, text);
    break_at_labels(&mut tokens, text);
    break_at_loose_brackets(&mut tokens);
    tokens
}

/// A function needs its brackets, and only between those does a comma not end the run.
fn resolve_functions(tokens: &mut [Token]) {
    // For each open bracket, whether it holds a function's arguments.
    let mut open: Vec<bool> = Vec::new();
    for at in 0..tokens.len() {
        let previous = tokens[..at].last().map(|previous| &previous.kind);
        match tokens[at].kind {
            Kind::Function(Function::Root) => {}
            Kind::Function(_) if tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Open) => {
                tokens[at].kind = Kind::Variable
            }
            Kind::Open => open.push(match previous {
                Some(Kind::Function(_) | Kind::Sign(Sign::Mathematical)) => true,
                Some(Kind::Open) => open.last() == Some(&true),
                _ => false,
            }),
            Kind::Close => _ = open.pop(),
            Kind::Break => open.clear(),
            Kind::Comma if open.last() != Some(&true) => tokens[at].kind = Kind::Break,
            _ => {}
        }
    }
}

/// What stands on one side of a sign.
#[derive(Clone, Copy, PartialEq)]
enum Beside {
    Nothing,
    /// An operand, but on another line.
    Line,
    Operand,
    Operator,
}

fn beside<'t>(tokens: impl Iterator<Item = &'t Token>, is_operand: fn(&Kind) -> bool) -> Beside {
    let mut is_apart = false;
    // More signs than this in a row are ornament.
    for token in tokens.take(8) {
        match &token.kind {
            Kind::Seam(seam) => is_apart |= *seam == Seam::Line,
            Kind::Sign(_) => {}
            kind if is_operand(kind) => return if is_apart { Beside::Line } else { Beside::Operand },
            Kind::Break | Kind::Open | Kind::Close => return Beside::Nothing,
            _ => return if is_apart { Beside::Nothing } else { Beside::Operator },
        }
    }
    Beside::Nothing
}

fn resolve_signs(tokens: &mut [Token], text: &str) {
    use Beside::{Line, Nothing, Operand, Operator};
    for at in 0..tokens.len() {
        let Kind::Sign(sign) = tokens[at].kind else { continue };
        let (earlier, span, later) = (&tokens[..at], &tokens[at].span, &tokens[at + 1..]);
        let sides = (beside(earlier.iter().rev(), Kind::ends_operand), beside(later.iter(), Kind::begins_operand));
        let is_dash = text[span.clone()].starts_with(['—', '―', '‒', 'ㅡ', '─', '━', 'ー', '一', '﹣']);
        let stays = Kind::Sign(Sign::Mathematical);
        tokens[at].kind = match (sign, sides) {
            (Sign::Conjunction, (Operand, Operand))
                if has_relation(earlier.iter().rev()) && has_relation(later.iter()) =>
            {
                Kind::Break
            }
            (Sign::Conjunction, (Operand, Operand)) => stays,
            (Sign::Conjunction, _) => Kind::Break,
            (Sign::Square, (Operand, Nothing | Line))
                if !text[..span.start].ends_with(|last: char| last.is_ascii_digit()) =>
            {
                Kind::Break
            }
            (Sign::Square, (Nothing | Line, Operand)) if text[span.end..].starts_with(' ') => Kind::Break,
            // In the place of an operand it is a blank or a name.
            (Sign::Square, _) | (_, (Operator, Operator | Nothing | Line) | (Nothing | Line, Operator)) => {
                Kind::Variable
            }
            (_, (Operand | Operator, Operand) | (Operand, Operator)) => stays,
            (_, (Nothing | Line, Nothing | Line)) => Kind::Break,
            (Sign::Mathematical, _) => stays,
            (_, (Operand, Line) | (Line, Operand)) if is_dash => stays,
            (_, (Nothing, Operand))
                if is_dash
                    && !text[span.end..].starts_with(' ')
                    && !text[..span.start].ends_with(char::is_alphabetic) =>
            {
                stays
            }
            _ => Kind::Break,
        };
    }
}

fn has_relation<'t>(tokens: impl Iterator<Item = &'t Token>) -> bool {
    tokens
        .take_while(|token| !matches!(token.kind, Kind::Break | Kind::Sign(Sign::Conjunction)))
        .take(64)
        .any(|token| token.kind.is_relation())
}

fn resolve_seams(tokens: Vec<Token>) -> Vec<Token> {
    let mut resolved: Vec<Token> = Vec::with_capacity(tokens.len());
    let (mut tokens, mut seam) = (tokens.into_iter(), None);
    while let Some(token) = tokens.next() {
        if let Kind::Seam(kind) = token.kind {
            seam = if seam == Some(Seam::Line) { seam } else { Some(kind) };
            continue;
        }
        if let (Some(seam), Some(before)) = (seam.take(), resolved.last()) {
            let later = tokens.as_slice();
            let begins = match &token.kind {
                Kind::Open => later.first().is_none_or(|next| next.kind != Kind::Qualifier),
                // A line that opens with `-3` starts afresh; one that opens with `- 3` carries on.
                Kind::Operator(Operation::Subtract) => {
                    later.first().is_some_and(|next| next.span.start == token.span.end)
                }
                kind => kind.begins_operand(),
            };
            // In a sum set out in a column, `⊕ 5 = 101₂` is a row of its own.
            let mut ahead = later.iter().map(|later| &later.kind).filter(|kind| !matches!(kind, Kind::Seam(_)));
            let is_row = matches!(token.kind, Kind::Operator(Operation::Xor | Operation::Add))
                && seam == Seam::Line
                && matches!(&resolved[..], [.., Token { kind: Kind::Equal, .. }, _])
                && matches!((ahead.next(), ahead.next()), (Some(Kind::Number(_)), Some(Kind::Equal)));
            if is_row || (before.kind.ends_operand() && begins && before.span.end < token.span.start) {
                resolved.push(Token { kind: Kind::Break, ..token.clone() });
            }
            if is_row {
                continue;
            }
        }
        resolved.push(token);
    }
    resolved
}

/// Dots or a dash that lead from a result to its number, as in `= 7 ··· ①` and `= 7 - (1)`.
fn break_at_leaders(tokens: &mut [Token], text: &str) {
    for at in 1..tokens.len() {
        if !matches!(&tokens[at - 1].kind, Kind::Number(numeral) if numeral.decimals == 0) {
            continue;
        }
        let (leader, later) = (&tokens[at], &tokens[at + 1..]);
        let kind = |index: usize| later.get(index).map_or(&Kind::Break, |token| &token.kind);
        let has_number = matches!(
            [kind(0), kind(1), kind(2), kind(3)],
            [Kind::Open, Kind::Number(_) | Kind::Break, Kind::Close, Kind::Break]
        );
        let shown = text[leader.span.end..].trim_start_matches([' ', '\\', ',', ';']);
        let has_circle = shown
            .strip_prefix("text{")
            .unwrap_or(shown)
            .trim_start()
            .starts_with(|next| matches!(next, '①'..='⓿' | '㈀'..='㉿'));
        let leads = match leader.kind {
            Kind::Ellipsis => has_number || has_circle || (leader.is_spaced && *kind(0) == Kind::Break),
            Kind::Operator(Operation::Subtract) => {
                has_circle || (has_number && text[..leader.span.start].ends_with(' '))
            }
            _ => false,
        };
        if leads {
            tokens[at].kind = Kind::Break;
        }
    }
}

/// `(1) 3 + 4`, `= 7 (O)` and `예제 1 3 + 4`: a label with a space between it and a number.
fn break_at_labels(tokens: &mut [Token], text: &str) {
    let is_edge = |token: Option<&Token>| token.is_none_or(|token| token.kind == Kind::Break);
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
    for at in 0..tokens.len() {
        let before = tokens[..at].last();
        let length = match &tokens[at..] {
            [open, inner, close, after @ ..] if open.kind == Kind::Open && close.kind == Kind::Close => {
                let leads = is_edge(before)
                    && after.first().is_some_and(|next| next.kind.begins_operand() && next.span.start > close.span.end);
                let trails = is_edge(after.first())
                    && before.is_some_and(|last| is_number(last) && last.span.end < open.span.start);
                if (leads || trails) && matches!(inner.kind, Kind::Number(_) | Kind::Variable | Kind::Break) {
                    3
                } else {
                    0
                }
            }
            [number, next, ..]
                if is_edge(before) && is_number(number) && next.is_spaced && next.kind.begins_operand() =>
            {
                usize::from(vocabulary::is_numbered(&text[..number.span.start]))
            }
            _ => 0,
        };
        tokens[at..at + length].iter_mut().for_each(|token| token.kind = Kind::Break);
    }
}

/// A bracket is the sentence's punctuation when it has no partner in its run, or encloses an `=`.
/// A pair with nothing between is a blank.
fn break_at_loose_brackets(tokens: &mut [Token]) {
    let mut open: Vec<usize> = Vec::new();
    for index in 0..=tokens.len() {
        match tokens.get(index).map_or(&Kind::Break, |token| &token.kind) {
            Kind::Open => open.push(index),
            Kind::Close => match open.pop() {
                None => tokens[index].kind = Kind::Break,
                Some(partner)
                    if partner + 1 == index
                        && !matches!(
                            tokens[..partner].last(),
                            Some(Token { kind: Kind::Function(Function::Mex), .. })
                        ) =>
                {
                    tokens[index].kind = Kind::Variable
                }
                Some(_) => {}
            },
            Kind::Break | Kind::Equal | Kind::Unequal => {
                open.drain(..).for_each(|loose| tokens[loose].kind = Kind::Break)
            }
            _ => {}
        }
    }
}
