//! Environments and line breaks. MathML has no line break that browsers show, so lines become rows.

use super::Writer;
use crate::diagnostic::Result;
use crate::lesson::math::tree::{self, Node, Row};

/// Short rows are filled out with empty cells only in a table of no more than this.
const FILLED: usize = 2_000;

/// How math-core is asked for a table.
struct Layout<'a> {
    name: &'a str,
    /// For the environments that take them.
    columns: Option<String>,
}

impl Layout<'_> {
    fn array(columns: &str) -> Self {
        Self { name: "darray", columns: Some(columns.to_owned()) }
    }

    fn aligned(rows: &[Row]) -> Self {
        // Only an array can be ruled.
        if rows.iter().any(|row| !row.rules.is_empty()) {
            Self::array("rl")
        } else {
            Self { name: "aligned", columns: None }
        }
    }

    fn stacked(rows: &[Row], alignment: &str) -> Self {
        if rows.iter().any(|row| row.cells.len() > 1) { Self::aligned(rows) } else { Self::array(alignment) }
    }
}

impl<'a> Writer<'a> {
    /// Rows or cells that stand in no environment.
    pub(super) fn lines(&mut self, nodes: &'a [Node]) -> Result<()> {
        let rows = tree::rows(nodes);
        let layout = Layout::stacked(&rows, if self.is_display { "c" } else { "l" });
        self.stack(&layout, &rows, false, nodes[0].offset())
    }

    pub(super) fn environment(&mut self, name: &str, mut body: &'a [Node], offset: usize) -> Result<()> {
        let kind = name.trim_end_matches('*');
        let is_numbered = matches!(name, "equation" | "align" | "alignat" | "flalign" | "gather" | "eqnarray");
        if name.ends_with("matrix*") || kind.ends_with("ed") || kind.ends_with("array") {
            tree::option(&mut body, |place| matches!(place, "t" | "b" | "c" | "l" | "r"));
        }
        if matches!(kind, "alignat" | "alignedat") {
            tree::argument(&mut body);
        }
        let columns = matches!(kind, "array" | "darray" | "subarray" | "tabular").then(|| columns(&mut body));
        let rows = tree::rows(body);
        let is_ruled = rows.iter().any(|row| !row.rules.is_empty());
        let layout = match kind {
            "equation" | "displaymath" | "math" | "gather" | "gathered" | "center" => {
                return self.stack(&Layout::stacked(&rows, "c"), &rows, is_numbered, offset);
            }
            "multline" | "multlined" => Layout::stacked(&rows, "l"),
            "align" | "aligned" | "split" | "flalign" | "alignat" | "alignedat" => Layout::aligned(&rows),
            "eqnarray" => Layout::array("rcl"),
            "matrix" if is_ruled => Layout::array("c"),
            "smallmatrix" => Layout { name: "matrix", columns },
            "tabular" => Layout { name: "array", columns },
            _ => Layout { name: kind, columns },
        };
        self.table(&layout, &rows, is_numbered, offset)
    }

    /// One line needs no table.
    fn stack(&mut self, layout: &Layout, rows: &[Row<'a>], is_numbered: bool, offset: usize) -> Result<()> {
        let [Row { cells, rules }] = rows else { return self.table(layout, rows, is_numbered, offset) };
        let ([only], []) = (&cells[..], &rules[..]) else { return self.table(layout, rows, is_numbered, offset) };
        self.is_numbered |= is_numbered;
        self.group("{", only, "}", offset)?;
        if is_numbered { self.number("", offset) } else { Ok(()) }
    }

    fn table(&mut self, layout: &Layout, rows: &[Row<'a>], is_numbered: bool, offset: usize) -> Result<()> {
        let Layout { name, columns } = layout;
        let width =
            rows.iter().map(|row| row.cells.len()).max().filter(|width| width * rows.len() <= FILLED).unwrap_or(1);
        // The row that this table stands in keeps its own number, unless a row here is tagged.
        let (outer_tag, mut is_outer_numbered) = (self.tag.take(), self.is_numbered);
        let columns = columns.as_ref().map(|columns| format!("{{{columns}}}"));
        self.script.write(&format!("\\begin{{{name}}}{}", columns.as_deref().unwrap_or_default()), offset);
        for (index, Row { rules, cells }) in rows.iter().enumerate() {
            self.script.write(if index == 0 { " " } else { "\\\\ " }, offset);
            rules.iter().take(usize::from(columns.is_some())).for_each(|rule| self.script.token(rule));
            self.is_numbered = is_numbered && !cells.is_empty();
            for (index, cell) in cells.iter().enumerate() {
                self.script.write(if index == 0 { " " } else { "&" }, offset);
                // Without braces math-core panics on a cell that opens with `^` or holds `\over`. The empty
                // group keeps the room before the sign of `a &= b`.
                let opening = if *name == "aligned" && index % 2 == 1 { "{{}" } else { "{" };
                if cell.iter().any(|node| node.letter() != Some(' ')) {
                    self.group(opening, cell, "}", offset)?;
                }
            }
            // A rule is drawn above the cells that are there.
            let missing = "&".repeat(width.saturating_sub(cells.len().max(1)));
            let (ruled, gap) = if rules.is_empty() { ("", missing.clone() + "&") } else { (&*missing, "&".to_owned()) };
            self.script.write(ruled, offset);
            is_outer_numbered &= self.tag.is_none();
            self.number(&gap, offset)?;
        }
        self.script.write(&format!("\\end{{{name}}}"), offset);
        (self.tag, self.is_numbered) = (outer_tag, is_outer_numbered);
        Ok(())
    }
}

/// Takes an array's columns, and keeps their alignments and rules.
fn columns(body: &mut &[Node]) -> String {
    tree::skip_space(body);
    let is_given = body
        .first()
        .is_some_and(|first| matches!(first, Node::Group(..)) || matches!(first.letter(), Some('l' | 'c' | 'r')));
    let (mut given, mut columns) = (if is_given { tree::argument(body) } else { &[] }, String::new());
    while let Some(node) = given.split_off_first() {
        match node.letter() {
            Some(letter @ ('l' | 'c' | 'r' | '|' | ':')) => columns.push(letter),
            Some('p') => columns.push('l'),
            Some('*') => {
                let times = tree::letters(tree::argument(&mut given)).parse().unwrap_or(1).min(30);
                let repeated = tree::letters(tree::argument(&mut given));
                columns += &repeated.replace(|letter| !"lcr|:".contains(letter), "").repeat(times);
            }
            _ => {}
        }
    }
    if columns.contains(['l', 'c', 'r']) { columns } else { "c".to_owned() }
}
