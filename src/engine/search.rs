//! The judge that knows only a game's moves and how it ends. It keeps its own stack.

use super::cells::{Boards, MOST_CELLS};
use super::memo::{Memo, Node, UNSEEN};
use super::{Budget, Error, Game, Origin, Position, Result, Stop, mex};
use crate::words::phrase;

/// What search works out for each position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// 1 if the player to move wins, else 0.
    Wins,
    Grundy,
    Longest,
}

/// On the path from the root: to meet it again is to loop.
const OPEN: u32 = UNSEEN - 1;
const LOSES: u32 = 0;
const WINS: u32 = 1;

/// Everything learnt about one game during one claim.
#[derive(Default)]
pub struct Search {
    /// One for each measure, which marks each position with its value.
    memos: [Memo; 3],
    /// The most stack that has been charged for.
    deepest: usize,
    /// In place of all that, for a game of cells.
    boards: Vec<Boards>,
}

struct Frame {
    node: Node,
    /// Where this position's moves begin in the walk's `targets`; they run to its end.
    first: u32,
    next: u32,
}

struct Walk<'a> {
    game: &'a Game,
    measure: Measure,
    /// One losing target settles who wins, unless the game must be seen whole to rule out a loop.
    prunes: bool,
    budget: &'a Budget,
    memo: &'a mut Memo,
    deepest: &'a mut usize,
    path: Vec<Frame>,
    targets: Vec<Node>,
}

impl Search {
    pub fn measure(&mut self, game: &Game, position: &[u64], measure: Measure, budget: &Budget) -> Result<u64> {
        if let Some(boards) = self.boards(game, position.len(), budget)? {
            return boards.measure(position, measure, game.is_misere(), budget);
        }
        let mut walk = Walk {
            game,
            measure,
            prunes: measure == Measure::Wins && game.rules().origin().is_none(),
            budget,
            memo: &mut self.memos[measure as usize],
            deepest: &mut self.deepest,
            path: Vec::new(),
            targets: Vec::new(),
        };
        let value = walk.run(position);
        walk.memo.forget_queue();
        for abandoned in &walk.path {
            walk.memo.set_mark(abandoned.node, UNSEEN);
        }
        value.map(u64::from)
    }

    fn boards(&mut self, game: &Game, length: usize, budget: &Budget) -> Result<Option<&mut Boards>> {
        if length <= MOST_CELLS
            && self.boards.iter().all(|boards| boards.length != length)
            && let Some(moves) = game.rules().cell_moves(length)
        {
            self.boards.push(Boards::new(length, moves, budget)?);
        }
        Ok(self.boards.iter_mut().find(|boards| boards.length == length))
    }
}

/// A position and all that can be reached from it, ascending.
pub fn reachable(game: &Game, position: &[u64], budget: &Budget) -> Result<Vec<Position>> {
    let mut search = Search::default();
    search.measure(game, position, Measure::Longest, budget)?;
    let listed = search.memos[Measure::Longest as usize].positions();
    let reached = listed.chain(search.boards.iter().flat_map(Boards::measured));
    let mut positions = reached.map(|position| budget.keep(position)).collect::<Result<Vec<_>>>()?;
    positions.sort_unstable();
    Ok(positions)
}

impl Walk<'_> {
    fn run(&mut self, position: &[u64]) -> Result<u32> {
        self.memo.queue(position);
        self.look_up()?;
        let root = self.targets[0];
        if self.memo.mark(root) == UNSEEN {
            self.enter(root)?;
        }
        while let Some(frame) = self.path.last_mut() {
            let Some(&target) = self.targets.get(frame.next as usize) else {
                let first = frame.first as usize;
                let value = self.combine(first);
                self.leave(value);
                continue;
            };
            match self.memo.mark(target) {
                UNSEEN => self.enter(target)?,
                OPEN => return Err(self.looped(target)),
                LOSES if self.prunes => self.leave(WINS),
                _ => frame.next += 1,
            }
        }
        Ok(self.memo.mark(root))
    }

    fn enter(&mut self, node: Node) -> Result<()> {
        let position = self.memo.position(node);
        let first = self.targets.len();
        let mut settled = false;
        self.game.visit_moves(&position, self.budget, |target| {
            settled = self.memo.queue(target) && self.look_up()?;
            if settled { Err(Stop::Enough) } else { Ok(()) }
        })?;
        let mark = if settled || self.look_up()? {
            self.targets.truncate(first);
            WINS
        } else if self.targets.len() > first {
            self.path.push(Frame { node, first: first as u32, next: first as u32 });
            OPEN
        } else if self.measure == Measure::Longest {
            0
        } else {
            self.game.mover_has_won(&position, self.budget)?.into()
        };
        self.memo.set_mark(node, mark);
        Ok(())
    }

    /// Adds the queued positions to `targets`, and says whether one of them settles who wins.
    #[inline]
    fn look_up(&mut self) -> Result<bool> {
        let first = self.targets.len();
        self.memo.look_up(&mut self.targets, self.budget)?;
        let stack = size_of_val(self.path.as_slice()) + size_of_val(self.targets.as_slice());
        if stack > *self.deepest {
            self.budget.hold(stack - *self.deepest)?;
            *self.deepest = stack;
        }
        Ok(self.prunes && self.targets[first..].iter().any(|&target| self.memo.mark(target) == LOSES))
    }

    fn combine(&self, first: usize) -> u32 {
        let mut values = self.targets[first..].iter().map(|&target| self.memo.mark(target));
        match self.measure {
            Measure::Wins => values.any(|value| value == LOSES).into(),
            Measure::Grundy => mex(values.map(u64::from)) as u32,
            Measure::Longest => values.max().unwrap_or(0) + 1,
        }
    }

    fn leave(&mut self, value: u32) {
        if let Some(frame) = self.path.pop() {
            self.memo.set_mark(frame.node, value);
            self.targets.truncate(frame.first as usize);
        }
    }

    fn looped(&self, repeated: Node) -> Error {
        let nodes = self.path.iter().map(|frame| frame.node).skip_while(|&node| node != repeated);
        loop_error(self.game.rules().origin(), nodes.chain([repeated]).map(|node| self.memo.position(node)))
    }
}

/// Prints a loop, which starts and ends at one position.
pub fn loop_error(origin: Option<Origin>, positions: impl Iterator<Item = Position>) -> Error {
    Error::invalid(phrase!(GameLoops, steps = loop_steps(positions))).within(origin)
}

/// The middle of a long loop is left out.
pub fn loop_steps(positions: impl Iterator<Item = Position>) -> String {
    const SHOWN: usize = 20;
    let (mut steps, mut left_out) = (Vec::new(), false);
    for position in positions {
        if steps.len() == SHOWN {
            steps.pop();
            left_out = true;
        }
        steps.push(format!("{position:?}"));
    }
    if left_out {
        steps.insert(SHOWN - 1, "…".to_owned());
    }
    steps.join(" → ")
}
