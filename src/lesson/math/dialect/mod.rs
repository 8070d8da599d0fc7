//! Rewrites the LaTeX that people write for KaTeX and MathJax into the part of it that math-core takes.

mod tables;
mod text;

use super::numbering::Numbering;
use super::token::{Script, Token};
use super::tree::{self, Node};
use crate::diagnostic::{Code, Excerpt, Problem, Problems, Result};
use crate::words::{is_among, phrase};

/// math-core has these only in text; in math they are left out.
const SIZES: &str = "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge";
/// Handled here, so that math-core never sees them.
pub const COMMANDS: [&str; 7] = ["tag", "label", "ref", "eqref", "nonumber", "notag", "begin"];

struct Writer<'a> {
    script: Script,
    is_display: bool,
    numbering: &'a mut Numbering,
    problems: &'a mut Problems,
    /// What the row that is being written has said of its number.
    tag: Option<Tag<'a>>,
    labels: Vec<String>,
    is_numbered: bool,
}

struct Tag<'a> {
    words: &'a [Node],
    has_brackets: bool,
}

pub fn rewrite(
    nodes: &[Node],
    is_display: bool,
    numbering: &mut Numbering,
    problems: &mut Problems,
) -> Result<Excerpt> {
    let script = Script::default();
    let mut writer =
        Writer { script, is_display, numbering, problems, tag: None, labels: Vec::new(), is_numbered: false };
    writer.list(nodes)?;
    writer.number("", nodes.last().map_or(0, Node::offset))?;
    Ok(writer.script.text)
}

fn is_hangul(node: &Node) -> bool {
    matches!(node.letter(), Some('가'..='힣' | 'ㄱ'..='ㆎ'))
}

impl<'a> Writer<'a> {
    fn list(&mut self, nodes: &'a [Node]) -> Result<()> {
        if tree::has_cells(nodes) { self.lines(nodes) } else { self.cell(nodes) }
    }

    fn group(&mut self, opening: &str, nodes: &'a [Node], closing: &str, offset: usize) -> Result<()> {
        self.script.write(opening, offset);
        self.list(nodes)?;
        self.script.write(closing, offset);
        Ok(())
    }

    fn cell(&mut self, nodes: &'a [Node]) -> Result<()> {
        let (mut rest, mut follows_group) = (nodes, false);
        while let Some(node) = rest.first() {
            if is_hangul(node) {
                self.hangul(&mut rest)?;
                continue;
            }
            rest = &rest[1..];
            match node {
                Node::Group(offset, inside) => self.group("{", inside, "}", *offset)?,
                Node::Environment { offset, name, body } => self.environment(name, body, *offset)?,
                // math-core takes these only after its own operators, not after `\mathop{…}`.
                Node::Atom(token) if follows_group && matches!(token.command(), Some("limits" | "nolimits")) => {}
                Node::Atom(token) => self.atom(token, &mut rest)?,
            }
            follows_group = matches!(node, Node::Group(..))
                || matches!(node.command(), Some("operatorname"))
                || (follows_group && node.letter() == Some(' '));
        }
        Ok(())
    }

    /// Korean words are text, with their spaces, not a product of variables.
    fn hangul(&mut self, rest: &mut &'a [Node]) -> Result<()> {
        let stretch = rest.iter().take_while(|node| is_hangul(node) || node.letter() == Some(' ')).count();
        let (words, after) = rest.split_at(rest[..stretch].iter().rposition(is_hangul).map_or(1, |last| last + 1));
        *rest = after;
        self.text("text", words, words[0].offset())
    }

    fn atom(&mut self, token: &Token, rest: &mut &'a [Node]) -> Result<()> {
        let offset = token.offset;
        match (token.letter(), token.command().unwrap_or_default()) {
            (Some('$'), _) => return Err(Problem::invalid(&token.span(), phrase!(MathDollar))),
            (Some('#'), _) => self.script.write("\\#", offset),
            (Some(_), _) => self.script.token(token),
            (_, style) if text::is_style(style) => self.text(style, tree::argument(rest), offset)?,
            (_, "operatorname") => self.operator(rest, offset)?,
            (_, "color") => self.color(rest, offset),
            (_, "sout") => self.script.write("\\cancel ", offset),
            (_, "hspace") => {
                tree::take(rest, '*');
                let length = tree::letters(tree::argument(rest)).replace("px", "pt").replace("rem", "em");
                self.script.write(&format!("\\hspace{{{length}}}"), offset);
            }
            (_, "tag") => {
                let has_brackets = !tree::take(rest, '*');
                self.tag = Some(Tag { words: tree::argument(rest), has_brackets });
            }
            (_, "nonumber" | "notag") => self.is_numbered = false,
            (_, "label") => self.labels.push(tree::letters(tree::argument(rest))),
            (_, name @ ("ref" | "eqref")) => {
                self.reference(token, &tree::letters(tree::argument(rest)), name == "eqref")
            }
            (_, size) if is_among(SIZES, size) => {}
            _ => self.script.token(token),
        }
        Ok(())
    }

    /// math-core writes an operator's name into the page unescaped, so it is given only plain ones.
    fn operator(&mut self, rest: &mut &'a [Node], offset: usize) -> Result<()> {
        let star = if tree::take(rest, '*') { "*" } else { "" };
        let name = tree::argument(rest);
        let is_plain = |node: &Node| {
            node.letter().is_some_and(|letter| letter.is_alphanumeric() || " -".contains(letter))
                || matches!(node.command(), Some("," | " "))
        };
        if !name.iter().all(is_plain) {
            return self.group("\\mathop{\\mathrm{", name, "}}", offset);
        }
        self.script.write(&format!("\\operatorname{star}{{"), offset);
        name.iter().filter_map(Node::token).for_each(|token| self.script.token(token));
        self.script.write("}", offset);
        Ok(())
    }

    /// Web renderers take the colours of CSS; math-core takes those of LaTeX.
    fn color(&mut self, rest: &mut &'a [Node], offset: usize) {
        let model = tree::option(rest, |_| true).filter(|model| !model.is_empty());
        let name = tree::letters(tree::argument(rest));
        let latex = match (model, csscolorparser::parse(&name).map(|color| color.to_rgba8())) {
            (Some(model), _) => format!("\\color[{model}]{{{name}}}"),
            (None, Ok([red, green, blue, _])) => format!("\\color[RGB]{{{red},{green},{blue}}}"),
            (None, Err(_)) => format!("\\color{{{name}}}"),
        };
        self.script.write(&latex, offset);
    }

    fn reference(&mut self, token: &Token, label: &str, has_brackets: bool) {
        let number = self.numbering.number_of(label).unwrap_or_else(|| {
            self.problems.report(Problem::new(Code::Markup, &token.span(), phrase!(MathNoLabel, label)));
            "?".to_owned()
        });
        let shown = if has_brackets { format!("({number})") } else { number };
        self.script.write(&format!("\\text{{{shown}}}"), token.offset);
    }

    /// Ends a row with its number, after `gap`, if it has one.
    fn number(&mut self, gap: &str, offset: usize) -> Result<()> {
        let (tag, is_numbered) = (self.tag.take(), self.is_numbered);
        match tag {
            Some(Tag { words, has_brackets }) => {
                let (open, close) = if has_brackets { ("\\text{(}", "\\text{)}") } else { ("", "") };
                self.script.write(&format!("{gap}\\qquad{open} "), offset);
                self.text("text", words, offset)?;
                self.script.write(close, offset);
                self.numbering.name(self.labels.drain(..), &tree::letters(words));
            }
            None if is_numbered => {
                let number = self.numbering.next();
                self.script.write(&format!("{gap}\\qquad\\text{{({number})}}"), offset);
                self.numbering.name(self.labels.drain(..), &number);
            }
            None => {}
        }
        self.is_numbered = false;
        Ok(())
    }
}
