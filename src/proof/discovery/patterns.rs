//! Writes a formula for losing positions that repeat.

use crate::engine::Position;
use std::collections::BTreeMap;

/// A pattern must hold of all but the first of so many parts of the numbers that were looked at,
const PARTS: u64 = 4;
/// and its period must fit so many times into them.
const REPEATS: u64 = 6;
/// A formula lists no more items than this.
const LISTED: usize = 100;

/// Something about a position that may settle who wins it.
struct Feature {
    formula: String,
    /// Its one or two values, from the position's first and last number.
    of: Box<dyn Fn(i64, i64) -> [i64; 2]>,
    is_pair: bool,
    /// Whether it has finitely many values, so that all have been seen.
    is_periodic: bool,
}

type Term = (&'static str, fn(i64, i64) -> i64);

fn features(length: usize, size: u64) -> Vec<Feature> {
    let terms: &[Term] = match length {
        1 => &[("p[0]", |a, _| a)],
        _ => &[
            ("p[0]", |a, _| a),
            ("p[1]", |_, b| b),
            ("(p[0] - p[1])", |a, b| a - b),
            ("sum(p)", |a, b| a + b),
            ("min(p)", i64::min),
        ],
    };
    let mut features = Vec::new();
    for &(term, of) in terms {
        let formula = term.strip_prefix('(').and_then(|term| term.strip_suffix(')')).unwrap_or(term).to_owned();
        features.push(Feature { formula, of: Box::new(move |a, b| [of(a, b), 0]), is_pair: false, is_periodic: false });
    }
    for period in 1..=(size / REPEATS) as i64 {
        for &(term, of) in terms {
            let (formula, of) = (format!("{term} % {period}"), Box::new(move |a, b| [of(a, b).rem_euclid(period), 0]));
            features.push(Feature { formula, of, is_pair: false, is_periodic: true });
        }
        if length == 2 {
            let (formula, of) =
                (format!("[p[0] % {period}, p[1] % {period}]"), Box::new(move |a, b| [a % period, b % period]));
            features.push(Feature { formula, of, is_pair: true, is_periodic: true });
        }
    }
    features
}

fn largest(position: &[u64]) -> u64 {
    position.iter().copied().max().unwrap_or(0)
}

/// `subject == 3` or `subject in [3, 5]`.
fn among(subject: &str, members: &[String]) -> String {
    match members {
        [only] if subject == "p[0] - p[1]" && only == "0" => "p[0] == p[1]".to_owned(),
        [only] => format!("{subject} == {only}"),
        _ => format!("{subject} in [{}]", members.join(", ")),
    }
}

impl Feature {
    /// `None` unless it settles every position whose largest number is at least `far`.
    fn rule(&self, solved: &[(Position, bool)], far: u64) -> Option<String> {
        let class = |position: &[u64]| (self.of)(position[0] as i64, position[position.len() - 1] as i64);
        let (mut classes, (near, rest)) =
            (BTreeMap::new(), solved.split_at(solved.partition_point(|(position, _)| largest(position) < far)));
        for (position, loses) in rest {
            if classes.entry(class(position)).or_insert(loses) != &loses {
                return None;
            }
        }
        let losing: Vec<_> = classes.iter().filter(|(_, loses)| ***loses).map(|(class, _)| *class).collect();
        // A value that only the largest positions have is one of endlessly many.
        if !self.is_periodic && losing.iter().any(|[value, _]| value.unsigned_abs() >= far) {
            return None;
        }
        let is_exception = |(position, loses): &&(Position, bool)| losing.contains(&class(position)) != *loses;
        let written = |(position, _): &(Position, bool)| match position[..] {
            [heap] => heap.to_string(),
            _ => format!("{position:?}"),
        };
        let exceptions: Vec<_> = near.iter().filter(is_exception).map(written).collect();
        let excepted = among(if solved[0].0.len() == 1 { "p[0]" } else { "p" }, &exceptions);
        let members: Vec<_> =
            losing.iter().map(|class| if self.is_pair { format!("{class:?}") } else { class[0].to_string() }).collect();
        let rule = match (members.is_empty(), self.is_periodic && members.len() == classes.len(), exceptions.is_empty())
        {
            (true, _, true) => "False".to_owned(),
            (true, _, false) => excepted,
            (_, true, true) => "True".to_owned(),
            (_, true, false) => format!("not {excepted}"),
            (.., true) => among(&self.formula, &members),
            (.., false) => format!("({}) != ({excepted})", among(&self.formula, &members)),
        };
        (members.len() + exceptions.len() <= LISTED).then_some(rule)
    }
}

/// The shortest rule that goes by one feature of a position, with some small exceptions.
pub fn by_classes(solved: &[(Position, bool)]) -> Option<String> {
    let (last, _) = solved.last()?;
    let size = largest(last) + 1;
    features(last.len(), size).iter().filter_map(|feature| feature.rule(solved, size / PARTS)).min_by_key(String::len)
}

/// The rule for a sum of heaps whose nim-values repeat.
pub fn by_nim_values(heaps: &[(Position, u64)]) -> Option<String> {
    let values: Vec<_> =
        (0..).zip(heaps).map_while(|(size, (heap, value))| (heap[0] == size).then_some(*value)).collect();
    let start_of = |period: usize| {
        (period..values.len()).rfind(|&heap| values[heap] != values[heap - period]).map_or(0, |heap| heap + 1 - period)
    };
    let periods = (1..=LISTED.min(values.len() / REPEATS as usize)).map(|period| (start_of(period), period));
    let (start, period) = periods
        .into_iter()
        .find(|(start, period)| start + period <= LISTED && *start <= values.len() / PARTS as usize)?;
    let index = match start {
        0 => format!("n % {period}"),
        _ => format!("n if n < {start} else {start} + (n - {start}) % {period}"),
    };
    Some(format!("nim_sum([{:?}[{index}] for n in p]) == 0", &values[..start + period]))
}
