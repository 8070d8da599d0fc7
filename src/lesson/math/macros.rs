//! `\newcommand`, `\def` and their relatives, and the expansion of what they define.

use super::token::{Symbol, Token, tokens};
use crate::diagnostic::{Code, Excerpt, Problem, Result};
use crate::words::phrase;
use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

/// Tokens that macros may produce in one piece of math, and in a whole lesson.
const IN_A_FORMULA: usize = 200_000;
pub const IN_A_LESSON: usize = 2_000_000;

const DEFINERS: [&str; 9] =
    ["newcommand", "renewcommand", "providecommand", "DeclareMathOperator", "def", "gdef", "edef", "xdef", "let"];

type Table = foldhash::HashMap<Arc<str>, Macro>;

static BUILT_IN: LazyLock<Table> = LazyLock::new(|| {
    let (mut macros, prelude) = (Macros::default(), Excerpt::new(include_str!("prelude.tex"), 0));
    macros.expand(tokens(&prelude), &mut 0).expect("the prelude holds only definitions");
    macros.0.into_owned()
});

#[derive(Clone, Default)]
struct Macro {
    parameters: usize,
    /// What the first argument is if it is left out, for a macro that takes it in square brackets.
    default: Option<Vec<Token>>,
    body: Vec<Token>,
}

#[derive(Default)]
pub struct Macros(Cow<'static, Table>);

/// What is still to be read, last first.
struct Input(Vec<Token>);

pub fn is_definer(name: &str) -> bool {
    DEFINERS.contains(&name)
}

impl Macros {
    /// The commands that other renderers have and ours lacks.
    pub fn built_in() -> Self {
        Self(Cow::Borrowed(&BUILT_IN))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Keeps each definition that it meets. `allowance` is what is left of [`IN_A_LESSON`].
    pub fn expand(&mut self, tokens: Vec<Token>, allowance: &mut usize) -> Result<Vec<Token>> {
        let (mut output, mut produced) = (Vec::with_capacity(tokens.len()), 0);
        let mut input = Input(tokens.into_iter().rev().collect());
        while let Some(token) = input.0.pop() {
            let name = token.command().filter(|_| !token.is_frozen).unwrap_or_default();
            if is_definer(name) {
                let malformed = || Problem::invalid(&token.span(), phrase!(MathDefinition, name));
                self.define(name, &mut input).ok_or_else(malformed)?;
            } else if let Some(found) = self.0.get(name) {
                let incomplete =
                    || Problem::invalid(&token.span(), phrase!(MathArguments, name, count = found.parameters));
                let arguments = input.arguments(found).ok_or_else(incomplete)?;
                // Arguments are counted as well, so that a macro which drops them is no cheaper.
                let mut cost = 1 + arguments.iter().map(Vec::len).sum::<usize>();
                for part in found.filled(&arguments, token.offset).into_iter().rev() {
                    cost += part.len();
                    if produced + cost > IN_A_FORMULA {
                        *allowance = allowance.saturating_sub(cost);
                        return Err(Problem::invalid(&token.span(), phrase!(MathEndless, name)));
                    }
                    input.0.extend(part.iter().rev().cloned());
                }
                produced += cost;
                *allowance = allowance.checked_sub(cost).ok_or_else(|| {
                    Problem::new(Code::Undecided, &token.span(), phrase!(LimitMacros, limit = IN_A_LESSON))
                })?;
            } else {
                output.push(token);
            }
        }
        Ok(output)
    }

    fn define(&mut self, definer: &str, input: &mut Input) -> Option<()> {
        let is_starred = input.take('*');
        let mut named = input.argument()?.into_iter().filter(|token| token.letter() != Some(' '));
        let (Some(Token { symbol: Symbol::Command(name), offset, .. }), None) = (named.next(), named.next()) else {
            return None;
        };
        let mut defined = Macro::default();
        match definer {
            "let" => {
                input.take('=');
                let [meaning] = <[Token; 1]>::try_from(input.argument()?).ok()?;
                // A long body is not copied, so that `\let` cannot fill the memory.
                match meaning.command().and_then(|name| self.0.get(name)) {
                    Some(known) if known.body.len() <= 200 => defined = known.clone(),
                    known => defined.body = vec![Token { is_frozen: known.is_none(), ..meaning }],
                }
            }
            "DeclareMathOperator" => {
                let written = |latex| tokens(&Excerpt::new(latex, offset));
                let opening = written(if is_starred { "\\operatorname*{" } else { "\\operatorname{" });
                defined.body = [opening, input.argument()?, written("}")].concat();
            }
            _ if definer.ends_with("def") => {
                while input.take('#') {
                    defined.parameters = input.0.pop()?.letter()?.to_digit(10)? as usize;
                }
                input.sees('{').then_some(())?;
                defined.body = input.argument()?;
            }
            _ => {
                if let Some(count) = input.optional() {
                    defined.parameters = count.iter().find_map(|token| token.letter()?.to_digit(10))? as usize;
                    defined.default = input.optional();
                }
                defined.body = input.argument()?;
            }
        }
        if definer != "providecommand" || !self.has(&name) {
            self.0.to_mut().insert(name, defined);
        }
        Some(())
    }
}

impl Macro {
    /// The body in parts. Its own tokens take the place of the use, where an author will look.
    fn filled<'a>(&self, arguments: &'a [Vec<Token>], offset: usize) -> Vec<Cow<'a, [Token]>> {
        let (mut parts, mut own) = (Vec::new(), Vec::new());
        let mut body = self.body.iter().peekable();
        while let Some(token) = body.next() {
            let number =
                body.peek().filter(|_| token.letter() == Some('#')).and_then(|next| next.letter()?.to_digit(10));
            match number.and_then(|number| arguments.get((number as usize).checked_sub(1)?)) {
                Some(argument) => {
                    body.next();
                    parts.extend([Cow::Owned(std::mem::take(&mut own)), Cow::Borrowed(argument.as_slice())]);
                }
                None => own.push(Token { offset, ..token.clone() }),
            }
        }
        parts.push(Cow::Owned(own));
        parts
    }
}

impl Input {
    fn sees(&mut self, letter: char) -> bool {
        while self.0.pop_if(|next| next.letter() == Some(' ')).is_some() {}
        self.0.last().is_some_and(|next| next.letter() == Some(letter))
    }

    fn take(&mut self, letter: char) -> bool {
        self.sees(letter) && self.0.pop().is_some()
    }

    /// One token, or what stands between braces.
    fn argument(&mut self) -> Option<Vec<Token>> {
        if self.take('{') {
            self.up_to('}')
        } else {
            self.0.pop_if(|next| next.letter() != Some('}')).map(|token| vec![token])
        }
    }

    fn optional(&mut self) -> Option<Vec<Token>> {
        self.take('[').then(|| self.up_to(']'))?
    }

    fn arguments(&mut self, of: &Macro) -> Option<Vec<Vec<Token>>> {
        let argument = |index| match of.default.as_ref().filter(|_| index == 0) {
            Some(default) => Some(self.optional().unwrap_or_else(|| default.clone())),
            None => self.argument(),
        };
        (0..of.parameters).map(argument).collect()
    }

    fn up_to(&mut self, closer: char) -> Option<Vec<Token>> {
        let (mut taken, mut depth) = (Vec::new(), 0usize);
        loop {
            let token = self.0.pop()?;
            match token.letter() {
                Some(letter) if letter == closer && depth == 0 => return Some(taken),
                Some('{') => depth += 1,
                Some('}') => depth = depth.checked_sub(1)?,
                _ => {}
            }
            taken.push(token);
        }
    }
}
