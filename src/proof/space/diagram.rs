//! Reduced, ordered binary decision diagrams, and the one operation by which they are combined.

use super::table::Table;
use std::rc::Rc;

/// A node's index.
pub type Link = u32;

pub const FALSE: Link = 0;
pub const TRUE: Link = 1;

/// A variable, and where it leads if it is 0 and if it is 1.
pub type Node = [u32; 3];

/// The first two nodes of any diagram. They come after every variable.
pub const ENDS: [Node; 2] = [[u32::MAX, FALSE, FALSE], [u32::MAX, TRUE, TRUE]];

/// Each node leads only to earlier ones, and the last is the root.
#[derive(Clone, PartialEq)]
pub struct Diagram(pub(super) Rc<[Node]>);

/// A function of three truths, with a bit for each of their eight cases. Bitwise operators make the others from these.
pub type Connective = u8;

pub const FIRST: Connective = 0b1111_0000;
pub const SECOND: Connective = 0b1100_1100;
pub const THIRD: Connective = 0b1010_1010;

impl Diagram {
    pub fn constant(truth: bool) -> Self {
        Self(ENDS[..=usize::from(truth)].into())
    }

    pub(super) fn root(&self) -> Link {
        self.0.len() as Link - 1
    }

    pub fn as_bool(&self) -> Option<bool> {
        if self.root() <= TRUE { Some(self.root() == TRUE) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.root() == FALSE
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Where a node leads for one value of a variable, which it may not ask about.
    #[inline(always)]
    pub(super) fn followed(&self, link: Link, variable: u32, is_set: bool) -> Link {
        branches(self.0[link as usize], link, variable)[is_set as usize]
    }

    pub fn negated(&self) -> Self {
        if let Some(truth) = self.as_bool() {
            return Self::constant(!truth);
        }
        let negated = |link| if link <= TRUE { link ^ 1 } else { link };
        let inner = self.0[2..].iter().map(|&[variable, low, high]| [variable, negated(low), negated(high)]);
        Self(ENDS.into_iter().chain(inner).collect())
    }
}

#[inline(always)]
fn branches([own, low, high]: Node, link: Link, variable: u32) -> [Link; 2] {
    if own == variable { [low, high] } else { [link, link] }
}

/// The cases of a connective that are still open, where one operand has come to this node.
#[inline(always)]
fn cases(link: Link, operand: Connective) -> Connective {
    match link {
        FALSE => !operand,
        TRUE => operand,
        _ => !0,
    }
}

/// The working memory of one operation after another.
#[derive(Default)]
pub struct Tables {
    /// The result's nodes, in order.
    nodes: Table,
    /// What came of nodes of the operands, and of two of the result's.
    done: Table,
}

pub struct Operation<'a> {
    operands: [&'a [Node]; 3],
    connective: Connective,
    /// For each variable, whether it may take any value that makes the result true. Empty if none may.
    hidden: &'a [bool],
    tables: &'a mut Tables,
    allowed: u64,
    /// How many combinations of nodes have been worked out.
    steps: u64,
}

impl<'a> Operation<'a> {
    /// The result, and the steps that it took. It stops, with no result, once they are more than `allowed`.
    pub fn run(
        [a, b, c]: [&'a Diagram; 3],
        connective: Connective,
        hidden: &'a [bool],
        allowed: u64,
        tables: &'a mut Tables,
    ) -> (Option<Diagram>, u64) {
        let expected = a.size().max(b.size()).max(c.size());
        tables.nodes.restart(expected);
        tables.done.restart(2 * expected.min(1 << 20));
        tables.nodes.add(ENDS[0], FALSE);
        tables.nodes.add(ENDS[1], TRUE);
        let mut operation = Self { operands: [&a.0, &b.0, &c.0], connective, hidden, tables, allowed, steps: 0 };
        let root = operation.combined(a.root(), b.root(), c.root());
        ((operation.steps <= allowed).then(|| operation.reached_from(root)), operation.steps)
    }

    #[inline(always)]
    fn combined(&mut self, a: Link, b: Link, c: Link) -> Link {
        let open = cases(a, FIRST) & cases(b, SECOND) & cases(c, THIRD);
        match open & self.connective {
            0 => FALSE,
            holding if holding == open => TRUE,
            _ => match self.tables.done.get([a, b, c]) {
                Some(link) => link,
                None => self.worked_out(a, b, c),
            },
        }
    }

    fn worked_out(&mut self, a: Link, b: Link, c: Link) -> Link {
        if !self.may_step() {
            return FALSE;
        }
        let nodes = [self.operands[0][a as usize], self.operands[1][b as usize], self.operands[2][c as usize]];
        let variable = earlier(nodes[0][0], earlier(nodes[1][0], nodes[2][0]));
        let [x, y, z] =
            [branches(nodes[0], a, variable), branches(nodes[1], b, variable), branches(nodes[2], c, variable)];
        let is_hidden = (variable as usize) < self.hidden.len() && self.hidden[variable as usize];
        let low = self.combined(x[0], y[0], z[0]);
        let high = if is_hidden && low == TRUE { TRUE } else { self.combined(x[1], y[1], z[1]) };
        let link = if is_hidden { self.either(low, high) } else { self.node(variable, low, high) };
        self.tables.done.add([a, b, c], link);
        link
    }

    /// The union of two of the result's nodes.
    fn either(&mut self, one: Link, other: Link) -> Link {
        let (a, b) = if one < other { (one, other) } else { (other, one) };
        if a == FALSE || a == b {
            return b;
        }
        if a == TRUE {
            return TRUE;
        }
        // No operand has such a node.
        let key = [a, b, Link::MAX];
        if let Some(link) = self.tables.done.get(key) {
            return link;
        }
        if !self.may_step() {
            return FALSE;
        }
        let nodes = [self.tables.nodes.key(a as usize), self.tables.nodes.key(b as usize)];
        let variable = earlier(nodes[0][0], nodes[1][0]);
        let [x, y] = [branches(nodes[0], a, variable), branches(nodes[1], b, variable)];
        let (low, high) = (self.either(x[0], y[0]), self.either(x[1], y[1]));
        let link = self.node(variable, low, high);
        self.tables.done.add(key, link);
        link
    }

    #[inline(always)]
    fn may_step(&mut self) -> bool {
        self.steps += 1;
        self.steps <= self.allowed
    }

    #[inline(always)]
    fn node(&mut self, variable: u32, low: Link, high: Link) -> Link {
        if low == high {
            return low;
        }
        if let Some(link) = self.tables.nodes.get([variable, low, high]) {
            return link;
        }
        let link = self.tables.nodes.len() as Link;
        self.tables.nodes.add([variable, low, high], link);
        link
    }

    /// Hiding variables leaves nodes that nothing leads to any more.
    fn reached_from(&self, root: Link) -> Diagram {
        if root <= TRUE {
            return Diagram::constant(root == TRUE);
        }
        let count = root as usize + 1;
        if self.hidden.is_empty() {
            return Diagram((0..count).map(|index| self.tables.nodes.key(index)).collect());
        }
        let (mut links, mut nodes): (Box<[Link]>, Box<[Node]>) =
            (vec![FALSE; count].into(), vec![[0; 3]; count].into());
        (links[TRUE as usize], nodes[0], nodes[1]) = (TRUE, ENDS[0], ENDS[1]);
        let mut copy = Copying { from: &self.tables.nodes, links: &mut links, nodes: &mut nodes, len: 2 };
        let last = copy.of(root);
        Diagram(nodes[..=last as usize].into())
    }
}

/// Numbers nodes depth first, so that equal diagrams are equal node for node.
struct Copying<'a> {
    from: &'a Table,
    /// Where each node has gone; `FALSE` until then.
    links: &'a mut [Link],
    nodes: &'a mut [Node],
    len: Link,
}

impl Copying<'_> {
    fn of(&mut self, link: Link) -> Link {
        if link != FALSE && self.links[link as usize] == FALSE {
            let [variable, low, high] = self.from.key(link as usize);
            let node = [variable, self.of(low), self.of(high)];
            (self.nodes[self.len as usize], self.links[link as usize]) = (node, self.len);
            self.len += 1;
        }
        self.links[link as usize]
    }
}

/// Unlike `min`, this is no call in an unoptimised build.
#[inline(always)]
fn earlier(one: u32, other: u32) -> u32 {
    if one < other { one } else { other }
}
