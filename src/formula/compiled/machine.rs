//! Runs a compiled formula. Every value is one integer: a list is where its items begin in memory, and how many they are.

use crate::formula::operators::{on_integers, place};
use crate::formula::syntax::Operator;
use std::ops::Range;
use std::sync::Arc;

/// A place in memory, before any list that a run makes.
pub type Register = u32;
/// A place in the code.
pub type Address = u32;

/// In numbers. A run that needs more is left to the evaluator, which counts memory.
const MOST_MEMORY: usize = 1 << 21;

/// The orders between two numbers that a jump is taken on: a bit each for less, equal and greater.
#[derive(Clone, Copy)]
pub struct Orders(pub u8);

pub enum Instruction {
    Copy {
        to: Register,
        from: Register,
    },
    Work {
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    },
    Call {
        function: fn(i64, i64) -> Option<i64>,
        to: Register,
        left: Register,
        right: Register,
    },
    JumpIf {
        orders: Orders,
        left: Register,
        right: Register,
        target: Address,
    },
    Jump {
        target: Address,
    },
    Len {
        to: Register,
        list: Register,
    },
    Load {
        to: Register,
        list: Register,
        index: Register,
    },
    /// Only in a list that has just been made.
    Store {
        list: Register,
        index: Register,
        from: Register,
    },
    Sort {
        list: Register,
    },
    Slice {
        to: Register,
        list: Register,
        from: Register,
        until: Register,
    },
    /// Begins a list, whose items wait on a stack until it is closed.
    Open {
        mark: Register,
    },
    Push {
        from: Register,
    },
    Close {
        to: Register,
        mark: Register,
    },
    /// Adds a list of natural numbers to the answer.
    Give {
        numbers: Box<[Register]>,
    },
    GiveList {
        list: Register,
    },
    GiveUp,
}

#[derive(Clone)]
pub struct Program {
    code: Arc<[Instruction]>,
    /// The position, and then the other registers.
    memory: Vec<i64>,
    registers: usize,
    stack: Vec<i64>,
}

pub fn list(items: Range<usize>) -> i64 {
    (items.start as i64) << 32 | items.len() as i64
}

fn items(list: i64) -> Range<usize> {
    let start = (list >> 32) as usize;
    start..start + list as u32 as usize
}

impl Program {
    pub fn new(code: Vec<Instruction>, memory: Vec<i64>) -> Self {
        Self { code: code.into(), registers: memory.len(), memory, stack: Vec::new() }
    }

    /// Adds each list that it gives to `answer`, after its length, and returns the work done.
    /// `None` at a fault or past `allowance`, and then `answer` means nothing.
    pub fn run(&mut self, position: &[u64], allowance: u64, answer: &mut Vec<u64>) -> Option<u64> {
        let Self { code, memory, stack, registers } = self;
        let code = &**code;
        memory.truncate(*registers);
        stack.clear();
        memory.iter_mut().zip(position).for_each(|(register, &number)| *register = number as i64);
        let (mut next, mut work, mut signs) = (0, position.len() as u64 / 4, 0);
        macro_rules! at {
            ($register:expr) => {
                memory[$register as usize]
            };
        }
        // Bare indexes and comparisons, since `get` and `cmp` are calls in an unoptimised build.
        while next < code.len() {
            let instruction = &code[next];
            (next, work) = (next + 1, work + 1);
            match *instruction {
                Instruction::Copy { to, from } => at!(to) = at!(from),
                Instruction::Work { operator, to, left, right } => {
                    at!(to) = on_integers(operator, at!(left), at!(right)).ok()?
                }
                Instruction::Call { function, to, left, right } => {
                    (at!(to), work) = (function(at!(left), at!(right))?, work + 8)
                }
                Instruction::JumpIf { orders, left, right, target } => {
                    let (left, right) = (at!(left), at!(right));
                    if orders.0 >> ((left >= right) as u8 + (left > right) as u8) & 1 == 1 {
                        next = target as usize;
                    }
                }
                // Every loop ends in one.
                Instruction::Jump { .. } if work > allowance => return None,
                Instruction::Jump { .. } if memory.len() + stack.len() + answer.len() > MOST_MEMORY => return None,
                Instruction::Jump { target } => next = target as usize,
                Instruction::Len { to, list } => at!(to) = items(at!(list)).len() as i64,
                Instruction::Load { to, list, index } => {
                    let items = items(at!(list));
                    at!(to) = memory[items.start + place(at!(index), items.len()).ok()?];
                }
                Instruction::Store { list, index, from } => {
                    let items = items(at!(list));
                    let index = items.start + place(at!(index), items.len()).ok()?;
                    memory[index] = at!(from);
                }
                Instruction::Sort { list } => {
                    let items = items(at!(list));
                    work += 4 * items.len() as u64;
                    memory[items].sort_unstable();
                }
                Instruction::Slice { to, list: whole, from, until } => {
                    let items = items(at!(whole));
                    let len = items.len() as i64;
                    let within = |bound: i64| (bound + if bound < 0 { len } else { 0 }).clamp(0, len) as usize;
                    at!(to) = list(items.start + within(at!(from))..items.start + within(at!(until)));
                }
                Instruction::Open { mark } => at!(mark) = stack.len() as i64,
                Instruction::Push { from } => stack.push(at!(from)),
                Instruction::Close { to, mark } => {
                    let (start, mark) = (memory.len(), at!(mark) as usize);
                    memory.extend(stack.drain(mark..));
                    at!(to) = list(start..memory.len());
                }
                Instruction::Give { ref numbers } => {
                    answer.push(numbers.len() as u64);
                    answer.extend(numbers.iter().map(|&number| at!(number)).inspect(|&n| signs |= n).map(|n| n as u64));
                    work += numbers.len() as u64 / 4;
                }
                Instruction::GiveList { list } => {
                    let numbers = &memory[items(at!(list))];
                    answer.push(numbers.len() as u64);
                    answer.extend(numbers.iter().inspect(|&n| signs |= n).map(|&n| n as u64));
                    work += numbers.len() as u64 / 4;
                    if answer.len() > MOST_MEMORY {
                        return None;
                    }
                }
                Instruction::GiveUp => return None,
            }
        }
        (signs >= 0).then_some(work)
    }
}
