//! Groups LaTeX's tokens by their braces and environments, and splits them into rows and cells.

use super::token::{Symbol, Token};
use crate::diagnostic::{NESTING, Problem, Result};
use crate::words::phrase;
use std::iter::Peekable;
use std::vec::IntoIter;

pub enum Node {
    Atom(Token),
    /// With the place of its opening brace.
    Group(usize, Vec<Node>),
    Environment {
        offset: usize,
        name: String,
        body: Vec<Node>,
    },
}

pub struct Row<'a> {
    /// The `\hline`s above it.
    pub rules: Vec<&'a Token>,
    /// None, if only the rules are there.
    pub cells: Vec<&'a [Node]>,
}

struct Parser(Peekable<IntoIter<Token>>);

pub fn parse(tokens: Vec<Token>) -> Result<Vec<Node>> {
    match Parser(tokens.into_iter().peekable()).list(0)? {
        (nodes, None) => Ok(nodes),
        (_, Some(closer)) => Err(Problem::invalid(&closer.span(), phrase!(MathUnopened, closer = written(&closer)))),
    }
}

fn written(token: &Token) -> String {
    token.command().map_or_else(|| token.letter().into_iter().collect(), |name| format!("\\{name}"))
}

impl Parser {
    /// Up to the first `}`, `\end` or `\right` that is not its own, which is returned too.
    fn list(&mut self, depth: usize) -> Result<(Vec<Node>, Option<Token>)> {
        let mut nodes = Vec::new();
        while let Some(token) = self.0.next() {
            match (token.letter(), token.command()) {
                (Some('}'), _) | (_, Some("end" | "right")) => return Ok((nodes, Some(token))),
                (Some('{'), _) => nodes.push(Node::Group(token.offset, self.enclosed(&token, "}", depth)?.0)),
                (_, Some("begin")) => {
                    let name = self.name();
                    let (body, _) = self.enclosed(&token, &format!("\\end{{{name}}}"), depth)?;
                    nodes.push(Node::Environment { offset: token.offset, name, body });
                }
                (_, Some("left")) => {
                    let opening = self.delimiter();
                    let (mut body, right) = self.enclosed(&token, "\\right", depth)?;
                    // Rows must not be cut between the two.
                    if has_cells(&body) {
                        body = vec![Node::Group(token.offset, body)];
                    }
                    nodes.extend([Node::Atom(token)].into_iter().chain(opening).chain(body));
                    nodes.extend([Node::Atom(right)].into_iter().chain(self.delimiter()));
                }
                (_, Some(name)) if name == "middle" || is_big(name) => {
                    nodes.extend([Node::Atom(token)].into_iter().chain(self.delimiter()))
                }
                _ => nodes.push(Node::Atom(token)),
            }
        }
        Ok((nodes, None))
    }

    fn enclosed(&mut self, opener: &Token, closer: &str, depth: usize) -> Result<(Vec<Node>, Token)> {
        if depth >= NESTING {
            return Err(Problem::too_deep(&opener.span()));
        }
        let (nodes, found) = self.list(depth + 1)?;
        let is_closer = |found: &Token| match found.command() {
            Some("end") => format!("\\end{{{}}}", self.name()) == closer,
            _ => written(found) == closer,
        };
        let unclosed = || Problem::invalid(&opener.span(), phrase!(MathUnclosed, opener = written(opener), closer));
        Ok((nodes, found.filter(is_closer).ok_or_else(unclosed)?))
    }

    fn skip_space(&mut self) {
        while self.0.next_if(|next| next.letter() == Some(' ')).is_some() {}
    }

    /// Of an environment.
    fn name(&mut self) -> String {
        self.skip_space();
        let letters = self.0.by_ref().map_while(|token| token.letter().filter(|&letter| letter != '}'));
        letters.filter(|letter| !matches!(letter, '{' | ' ')).collect()
    }

    /// What follows `\left` or `\big`, in the spelling that the renderer takes there.
    fn delimiter(&mut self) -> Option<Node> {
        self.skip_space();
        let mut token = self.0.next()?;
        if token.letter() == Some('{') {
            token = self.0.next()?;
            self.0.next_if(|next| next.letter() == Some('}'))?;
        }
        token.symbol = match (token.letter(), token.command()) {
            (Some('<'), _) | (_, Some("lt")) => Symbol::Command("langle".into()),
            (Some('>'), _) | (_, Some("gt")) => Symbol::Command("rangle".into()),
            (_, Some("mid")) => Symbol::Letter('|'),
            (Some('}'), _) => Symbol::Command("}".into()),
            _ => token.symbol,
        };
        Some(Node::Atom(token))
    }
}

pub fn is_big(name: &str) -> bool {
    matches!(name.strip_suffix(['l', 'r', 'm']).unwrap_or(name), "big" | "Big" | "bigg" | "Bigg")
}

impl Node {
    pub fn token(&self) -> Option<&Token> {
        if let Self::Atom(token) = self { Some(token) } else { None }
    }

    pub fn letter(&self) -> Option<char> {
        self.token()?.letter()
    }

    pub fn command(&self) -> Option<&str> {
        self.token()?.command()
    }

    pub fn offset(&self) -> usize {
        match self {
            Self::Atom(Token { offset, .. }) | Self::Group(offset, _) | Self::Environment { offset, .. } => *offset,
        }
    }
}

pub fn has_cells(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| node.letter() == Some('&') || node.command() == Some("\\"))
}

/// The letters among the nodes, such as the name of a colour.
pub fn letters(nodes: &[Node]) -> String {
    nodes.iter().filter_map(Node::letter).collect::<String>().trim().to_owned()
}

pub fn skip_space(nodes: &mut &[Node]) {
    *nodes = &nodes[nodes.iter().take_while(|node| node.letter() == Some(' ')).count()..];
}

/// Takes the letter if it comes next.
pub fn take(nodes: &mut &[Node], letter: char) -> bool {
    nodes.first().is_some_and(|next| next.letter() == Some(letter)) && nodes.split_off_first().is_some()
}

/// Takes one node, or what stands between braces.
pub fn argument<'a>(nodes: &mut &'a [Node]) -> &'a [Node] {
    skip_space(nodes);
    match nodes.split_off_first() {
        Some(Node::Group(_, inside)) => inside,
        other => other.map_or(&[], std::slice::from_ref),
    }
}

/// Takes a short option in square brackets, if one comes next and `fits`.
pub fn option(nodes: &mut &[Node], fits: impl Fn(&str) -> bool) -> Option<String> {
    nodes.first().filter(|first| first.letter() == Some('['))?;
    let end = nodes.iter().take(20).position(|node| node.letter() == Some(']'))?;
    let option = Some(letters(&nodes[1..end])).filter(|option| fits(option))?;
    *nodes = &nodes[end + 1..];
    Some(option)
}

/// As in `\\[2pt]`.
pub fn is_length(text: &str) -> bool {
    let unit = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || "-+. ".contains(letter));
    unit.len() < text.len() && matches!(unit, "pt" | "px" | "em" | "ex" | "mm" | "cm" | "in" | "mu" | "pc" | "rem")
}

/// Without those that are empty.
pub fn rows(nodes: &[Node]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (index, mut line) in nodes.split(|node| node.command() == Some("\\")).enumerate() {
        if index > 0 {
            option(&mut line, is_length);
        }
        let mut rules = Vec::new();
        skip_space(&mut line);
        while let Some(rule) =
            line.first().and_then(Node::token).filter(|token| matches!(token.command(), Some("hline" | "hdashline")))
        {
            rules.push(rule);
            line = &line[1..];
            skip_space(&mut line);
        }
        let cells = if line.is_empty() { Vec::new() } else { line.split(|node| node.letter() == Some('&')).collect() };
        if !rules.is_empty() || !cells.is_empty() {
            rows.push(Row { rules, cells });
        }
    }
    rows
}
