//! Pairs the sides that a passage sets equal: along a chain, across lines, and by a particle.

use super::pair::{Candidate, Finder, extent};
use super::{Doubt, Found, runs};
use crate::diagnostic::Span;
use crate::lesson::passage::Passage;
use crate::reading::token::{Kind, Numeral, Operation, Token};
use crate::reading::vocabulary::equations as vocabulary;
use std::cell::OnceCell;

/// Each with its sentence.
pub fn find(passage: &Passage, tokens: Vec<Token>, sentences: &[Span]) -> Vec<(Span, Found)> {
    let tokens = runs::with_breaks(tokens, passage.text.text());
    let runs: Vec<_> = tokens.split(|token| token.kind == Kind::Break).filter(|run| !run.is_empty()).collect();
    let mut finder =
        Finder { passage, text: passage.text.text(), sentences, moduli: OnceCell::new(), found: Vec::new() };
    // The first run of the latest line, and where the last run ended.
    let (mut line_opener, mut end): (&[Token], usize) = (&[], 0);
    for (index, run) in runs.iter().enumerate() {
        let gap = &finder.text[end.min(run[0].span.start)..run[0].span.start];
        if index == 0 || gap.contains('\n') || gap.contains("\\\\") {
            finder.continuation(line_opener, run);
            line_opener = run;
        }
        end = extent(run).end;
        finder.chain(run);
        if let Some(next) = runs.get(index + 1) {
            finder.sentence(run, next);
        }
    }
    finder.found
}

fn sides(run: &[Token]) -> impl DoubleEndedIterator<Item = &[Token]> {
    run.split(|token| token.kind.is_relation())
}

/// As the middle of `1 + 2 = 3 / 4 + 5 = 9` does.
fn may_be_two(side: &[Token]) -> bool {
    let [Token { kind: Kind::Number(_), .. }, sign, next, rest @ ..] = side else { return false };
    let separates = matches!(sign.kind, Kind::Operator(Operation::Over)) && sign.is_spaced && next.is_spaced;
    separates && !rest.is_empty()
}

impl Finder<'_> {
    /// `a = b = c`: each side against the next.
    fn chain(&mut self, run: &[Token]) {
        let sides: Vec<_> = sides(run).collect();
        let numerals = || {
            run.iter().filter_map(|token| if let Kind::Number(numeral) = &token.kind { Some(numeral) } else { None })
        };
        let in_binary_chain = numerals().all(Numeral::is_bits) && numerals().any(Numeral::looks_binary);
        let is_joint = |index: usize| index > 0 && index + 1 < sides.len() && may_be_two(sides[index]);
        for (index, sign) in run.iter().filter(|token| token.kind.is_relation()).enumerate() {
            let doubt = (is_joint(index) || is_joint(index + 1)).then_some(Doubt::Separator);
            let (left, right, is_unequal) = (sides[index], sides[index + 1], sign.kind == Kind::Unequal);
            self.judge(&Candidate { left, right, is_unequal, is_chained: index > 0, in_binary_chain, doubt });
        }
    }

    /// A line that opens with `=`, after a line that ends in a remark.
    fn continuation(&mut self, above: &[Token], run: &[Token]) {
        let (Some(left), Some(Kind::Equal)) = (sides(above).next_back(), run.first().map(|first| &first.kind)) else {
            return;
        };
        let right = sides(&run[1..]).next().unwrap_or_default();
        let candidate = Candidate {
            left,
            right,
            is_unequal: false,
            is_chained: true,
            in_binary_chain: false,
            doubt: Some(Doubt::Continued),
        };
        // With a unit or a comparison after it, the run above is not all of its line's formula.
        let after = self.text[extent(above).end..].trim_start_matches([' ', ',']);
        if after.starts_with(['(', '&', '←', '…'])
            || ["\\quad", "\\qquad", "\\tag", "\\text", "\\because", "\\;", "\\ "]
                .iter()
                .any(|start| after.starts_with(start))
        {
            self.judge(&candidate);
        }
    }

    /// `5 XOR 3이 6이라`: a result stated with a particle in place of `=`.
    fn sentence(&mut self, run: &[Token], next: &[Token]) {
        let (Some(left), Some(right)) = (sides(run).next_back(), sides(next).next()) else { return };
        let is_xor = left.iter().any(|token| matches!(token.kind, Kind::Operator(Operation::Xor) | Kind::Caret));
        if !is_xor || !matches!(right, [Token { kind: Kind::Number(numeral), .. }] if numeral.decimals == 0) {
            return;
        }
        let (end, span) = (extent(left).end, extent(right));
        if vocabulary::states_a_result(
            &vocabulary::glimpse(&self.text[end.min(span.start)..span.start]),
            &vocabulary::glimpse(&self.text[span.end..]),
        ) {
            self.judge(&Candidate {
                left,
                right,
                is_unequal: false,
                is_chained: false,
                in_binary_chain: false,
                doubt: None,
            });
        }
    }
}
