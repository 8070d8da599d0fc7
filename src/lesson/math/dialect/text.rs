//! Text within math. math-core takes neither math nor most commands there, so the text is cut around them.

use super::{SIZES, Writer};
use crate::diagnostic::{Problem, Result};
use crate::lesson::math::tree::{self, Node};
use crate::words::phrase;

/// The commands with names that math-core takes in text, besides sizes and those that begin with `text`.
const IN_TEXT: &str =
    "AA AE H L O OE aa ae c dots emph enspace i j l ldots medspace o oe quad r sout ss thickspace thinspace u v";

pub fn is_style(name: &str) -> bool {
    matches!(name, "text" | "textrm" | "textbf" | "textit" | "texttt" | "textsf" | "emph")
}

/// Whether it may stay within `\text`.
fn is_plain(node: &Node) -> bool {
    match (node, node.command()) {
        (Node::Group(_, inside), _) => inside.iter().all(is_plain),
        (Node::Environment { .. }, _) => false,
        (_, None) => node.letter() != Some('$'),
        (_, Some(name)) if name.starts_with(char::is_alphabetic) => {
            name.starts_with("text") || IN_TEXT.split(' ').chain(SIZES.split(' ')).any(|known| known == name)
        }
        (_, Some(sign)) => !matches!(sign, "(" | "\\" | "|" | "!"),
    }
}

impl<'a> Writer<'a> {
    pub(super) fn text(&mut self, style: &str, mut nodes: &'a [Node], offset: usize) -> Result<()> {
        self.script.write("{", offset);
        while !nodes.is_empty() {
            let mut length = nodes.iter().take_while(|node| is_plain(node)).count();
            // A style stays with its group.
            if matches!(nodes.get(length), Some(Node::Group(..)))
                && nodes[..length].last().and_then(Node::command).is_some_and(is_style)
            {
                length -= 1;
            }
            if length > 0 {
                self.script.write(&format!("\\{style}{{"), offset);
                self.words(&nodes[..length]);
                self.script.write("}", offset);
                nodes = &nodes[length..];
            } else {
                self.within_text(style, &mut nodes)?;
            }
        }
        self.script.write("}", offset);
        Ok(())
    }

    /// Takes one thing that is not plain.
    fn within_text(&mut self, style: &str, nodes: &mut &'a [Node]) -> Result<()> {
        let whole = *nodes;
        let Some(first) = nodes.split_off_first() else { return Ok(()) };
        let offset = first.offset();
        match (first, first.command()) {
            (Node::Group(_, inside), _) => self.text(style, inside, offset),
            (_, Some(inner)) if is_style(inner) => self.text(inner, tree::argument(nodes), offset),
            (_, Some("\\")) => {
                self.script.write("\\quad ", offset);
                Ok(())
            }
            (Node::Atom(token), None | Some("(")) => {
                let closes = |node: &Node| node.letter() == Some('$') || node.command() == Some(")");
                let end = nodes
                    .iter()
                    .position(closes)
                    .ok_or_else(|| Problem::invalid(&token.span(), phrase!(MathDollar)))?;
                let math = &nodes[..end];
                *nodes = &nodes[end + 1..];
                self.group("{", math, "}", offset)
            }
            (_, name) => {
                // A colour takes one argument, and then holds for the text that follows.
                if name == Some("color") {
                    tree::option(nodes, |_| true);
                    tree::argument(nodes);
                } else {
                    *nodes = &nodes[nodes.iter().take_while(|node| matches!(node, Node::Group(..))).count()..];
                }
                self.cell(&whole[..whole.len() - nodes.len()])
            }
        }
    }

    fn words(&mut self, nodes: &[Node]) {
        for node in nodes {
            let offset = node.offset();
            let sign = node.command().and_then(|name| name.parse().ok()).filter(|sign| "#$%&_{}".contains(*sign));
            match (node, sign.or(node.letter())) {
                (Node::Group(_, inside), _) => {
                    self.script.write("{", offset);
                    self.words(inside);
                    self.script.write("}", offset);
                }
                // In braces, so that the space after it is kept.
                (_, Some(sign @ ('#' | '$' | '%' | '&' | '_' | '{' | '}'))) => {
                    self.script.write(&format!("{{\\{sign}}}"), offset)
                }
                (_, Some('^')) => self.script.write("{\\textasciicircum}", offset),
                _ => node.token().into_iter().for_each(|token| self.script.token(token)),
            }
        }
    }
}
