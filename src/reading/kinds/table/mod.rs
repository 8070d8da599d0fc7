//! A Markdown table of verdicts, values or winning moves, with its positions down a column or along a row.

mod cell;
mod entries;

pub use cell::Cell;

use super::verdict;
use crate::reading::clause::is_verdict;
use crate::reading::item::{Item, Sense, Who};
use crate::reading::memory::Memory;
use crate::reading::statement::{Claim, Doubt, Fate, Reading, Readings, Rules, Subject};
use crate::reading::vocabulary::Word::{self, *};
use crate::reading::vocabulary::marks::*;
use crate::words::Told;
use cell::Heading;
use entries::{summed, value, winning_move};

/// A column is seen from the other side if so many of its first cells hold that way.
const SAMPLED: usize = 12;
const POSITIONS: &[Word] = &[Thing, Heap, Size, Count, Number, Position, Decimal, Counter, Call, Leave, Face];

/// What one cell claims. `None` if it was not read.
pub type Finding<'c> = (&'c Cell, Option<Rules>, Option<Readings>);

/// A column, or in a table that runs the other way a row: its heading first.
type Series<'c> = Vec<&'c Cell>;

pub fn read<'c>(rows: &'c [Vec<Cell>], memory: &Memory) -> Vec<Finding<'c>> {
    let across: Vec<Series> = rows.iter().map(|row| row.iter().collect()).collect();
    let down: Vec<Series> = (0..rows[0].len()).map(|column| rows.iter().map(|row| &row[column]).collect()).collect();
    if rows[0]
        .iter()
        .any(|cell| cell.has(&[Report, Hedge]) || cell.words.iter().any(|word| word.has(PAST) && !word.has(IF)))
    {
        return Vec::new();
    }
    let either_way = |read: fn(&[Series<'c>], &Memory) -> Option<Vec<Finding<'c>>>| {
        read(&down, memory).or_else(|| read(&across, memory))
    };
    let found = either_way(pairs)
        .or_else(|| either_way(replies))
        .or_else(|| grid(rows, memory))
        .or_else(|| either_way(series))
        .or_else(|| either_way(unread));
    found.unwrap_or_else(|| {
        let judges = |cell: &&Cell| cell.phrases.iter().any(Item::is_fate) && cell.phrases.len() <= 2;
        let has_numbers = rows.iter().skip(1).filter(|row| row.iter().any(|cell| cell.place().is_some())).count() > 1;
        let verdicts: Vec<_> = rows.iter().skip(1).flatten().filter(judges).collect();
        verdicts
            .first()
            .filter(|_| has_numbers && verdicts.len() > 1)
            .map(|cell| (*cell, None, None))
            .into_iter()
            .collect()
    })
}

/// One position for each case, from the first series or from several that each hold a heap.
fn positions(series: &[Series]) -> Option<(usize, Vec<Option<Subject>>)> {
    let holds_positions = |series: &&Series| {
        let is_tuple = |cell: &&Cell| cell.place().is_some_and(|place| place.places[0].number().is_none());
        let has_numbers = series[1..].iter().any(|cell| cell.place().is_some());
        has_numbers
            && (series[0].heading() == Heading::Position
                || (series[0].heading() == Heading::Other && series[1..].iter().all(is_tuple)))
    };
    let start = series.iter().position(|series| holds_positions(&series))?;
    let count = series[start..].iter().take_while(holds_positions).count();
    let heading = series[start][0];
    let is_heap = |series: &Series| {
        series[0].has(&[Heap, OtherHeap, TopRow, BottomRow, Left, Right])
            || series[0].words.iter().all(|word| matches!(word.sense, Sense::Letter(_)))
    };
    let case = |case: usize| match count {
        1 => {
            let mut subject = series[start][case].place()?;
            let is_heaps = heading.has(&[Position])
                || (heading.has(&[Heap])
                    && !heading.has(&[Size])
                    && !heading.words.iter().any(|word| word.sense == Sense::Determiner(1)));
            match series[start][case].phrases[0].numbers().and_then(|numbers| numbers.values()) {
                Some(values) if heading.has(&[Call]) => subject.places = values.into_iter().map(Told::Called).collect(),
                Some(values)
                    if values.len() > 1
                        && is_heaps
                        && subject.grouping != crate::reading::statement::Grouping::Apart =>
                {
                    subject = Subject::of(Told::Heaps(values))
                }
                Some(values) if heading.has(&[Thing, Heap, Remain, Count]) => {
                    subject.places = values.into_iter().map(Told::Stones).collect()
                }
                _ => {}
            }
            Some(subject)
        }
        _ => {
            let entries: Vec<_> =
                series[start..start + count].iter().map(|series| series[case].entry()).collect::<Option<_>>()?;
            let bits = super::value::in_bits(&entries, false);
            Some(Subject::of(Told::Heaps(bits.or_else(|| entries.iter().map(|entry| entry.told.number()).collect())?)))
        }
    };
    (count == 1 || series[start..start + count].iter().all(is_heap))
        .then(|| (start, (1..series[0].len()).map(case).collect()))
}

/// A heading's kind, as its cells bear it out.
fn kind_of(cells: &Series) -> Heading {
    match cells[0].heading() {
        Heading::Position if cells[1..].iter().all(|cell| cell.place().is_none()) => Heading::Other,
        Heading::WinningMove(_) if cells[1..].iter().all(|cell| cell.has(&[Early, Late, First, Second])) => {
            Heading::Other
        }
        // Only a winning move can be missing where there are stones left.
        Heading::Move if cells[2..].iter().any(|cell| cell.says_none()) && !cells[cells.len() - 1].says_none() => {
            Heading::WinningMove(cells[0].words.iter().find(|word| word.is_move()).and_then(Item::word))
        }
        kind => kind,
    }
}

/// Two heaps to a case, all of the one kind that the headings or the sentence before name.
fn pairs<'c>(series: &[Series<'c>], memory: &Memory) -> Option<Vec<Finding<'c>>> {
    let is_numeric = |cells: &Series| cells.len() > 2 && cells[1..].iter().all(|cell| cell.number().is_some());
    let ([.., one, other], true) = (series, series.len() <= 3 && series.iter().all(is_numeric)) else { return None };
    let named = |words: &'_ [Item]| {
        words
            .iter()
            .find(|item| {
                item.is_fate() && item.has(KIND) && words.iter().all(|item| item.player().is_none() && !item.is_move())
            })
            .map(verdict::stated)
    };
    let is_heap = |heading: &Cell| {
        heading.has(&[Heap])
            || heading.text.starts_with(['a', 'b', 'x', 'y', 'A', 'B'])
                && heading.words.first().is_some_and(Item::is_variable)
    };
    let fate =
        named(&one[0].phrases).or_else(|| named(&memory.predicate)).filter(|_| is_heap(one[0]) && is_heap(other[0]))?;
    let finding = |(one, other): (&&Cell, &&'c Cell)| {
        let subject = Subject::of(Told::Written(vec![one.number()?, other.number()?]));
        Some((
            *other,
            None,
            Some(Readings::of(vec![Claim::Verdict { subject, moves: Vec::new(), fate: fate.clone() }])),
        ))
    };
    one[1..].iter().zip(&other[1..]).map(finding).collect()
}

/// Where the opponent stopped and where to stop in reply, under words that say this wins.
fn replies<'c>(series: &[Series<'c>], memory: &Memory) -> Option<Vec<Finding<'c>>> {
    let [theirs, ours] = series else { return None };
    let verb = ours[0].words.iter().find(|word| word.is_move()).map_or(Some(Call), Item::word);
    let are_turns = theirs[0].has(&[Opponent])
        && theirs[0].has(&[Call])
        && ours[0].has(&[Me, Win])
        && !theirs[0].has(&[Count, Counter])
        && theirs[1..].iter().all(|cell| !cell.has(&[Counter]));
    let finding = |(their, our): (&&Cell, &&'c Cell)| {
        Some((*our, None, winning_move(&Subject::of(Told::Called(their.number()?)), verb, our)))
    };
    (are_turns && (memory.speaks_of_winning || ours[0].has(&[Win])))
        .then(|| theirs[1..].iter().zip(&ours[1..]).map(finding).collect())?
}

/// A table of positions whose other headings speak of players, of winning or of values, in cells that were not read.
fn unread<'c>(series: &[Series<'c>], _: &Memory) -> Option<Vec<Finding<'c>>> {
    positions(series).filter(|(_, subjects)| subjects.iter().flatten().count() > 1)?;
    let is_judged = |cells: &&Series| {
        let claims =
            cells[0].phrases.iter().any(|item| is_verdict(item) || item.is_by_order() || item.is(&[Grundy, NimSum]));
        claims
            && cells[1..].iter().all(|cell| {
                !cell.text.trim().is_empty()
                    && !cell.has(&[Blank, Wh])
                    && !cell.text.contains('?')
                    && !cell.text.trim().starts_with('(')
                    && cell.phrases.len() <= 4
            })
    };
    series.iter().find(is_judged).map(|cells| vec![(cells[1], None, None)])
}

fn series<'c>(series: &[Series<'c>], memory: &Memory) -> Option<Vec<Finding<'c>>> {
    let (first, subjects) = positions(series)?;
    let subject_heading = series[first][0];
    let is_handed = subject_heading.has(&[Call, Leave, Pass]) && !subject_heading.has(&[Opponent]);
    let mut found = Vec::new();
    for (index, cells) in series.iter().enumerate().filter(|(_, cells)| kind_of(cells) != Heading::Position) {
        let (heading, kind) = (cells[0], kind_of(cells));
        let is_after_move = series[..index].iter().any(|series| kind_of(series) == Heading::Move);
        let rules = [subject_heading.rules(), heading.rules()].into_iter().flatten().reduce(Rules::amended);
        let verdict =
            |subject: &Subject, fate: Fate| Claim::Verdict { subject: subject.clone(), moves: Vec::new(), fate };
        let fate = |cell: &Cell| {
            cell.fate(heading, memory)
                .map(|(fate, is_sure)| (if is_handed && !is_sure { fate.reversed() } else { fate }, is_sure))
        };
        let cases = || subjects.iter().zip(&cells[1..]);
        let reversed: Reading = cases()
            .filter_map(|(subject, cell)| Some(verdict(subject.as_ref()?, fate(cell)?.0.reversed())))
            .take(SAMPLED)
            .collect();
        let mut missed = None;
        for (case, (subject, cell)) in cases().enumerate().filter(|(_, (_, cell))| !cell.is_empty()) {
            let readings = match (subject, kind) {
                (None, Heading::Digit(_) | Heading::Measure(Binary)) => {
                    summed(series[first][case + 1], &subjects[..case], kind, cell)
                }
                (None, _) | (_, Heading::Move) => None,
                (Some(subject), Heading::Other) => fate(cell).map(|(fate, is_sure)| {
                    let other_side = [reversed.clone(), vec![verdict(subject, fate.clone().reversed())]].concat();
                    let possible = if is_sure && !is_handed && !is_after_move { Vec::new() } else { vec![other_side] };
                    Readings { possible, ..Readings::of(vec![verdict(subject, fate)]) }
                }),
                (Some(subject), Heading::WinningCount) => cell.number().map(|count| {
                    Readings::of(vec![Claim::OptionCount { subject: subject.clone(), count, are_winning: true }])
                }),
                (Some(subject), Heading::WinningMove(verb)) => winning_move(subject, verb, cell),
                (Some(subject), _) => value(subject, kind, cell),
            };
            let doubt = (is_after_move
                || heading.words.iter().any(|word| word.is_unknown() && word.has(IF | FROM | OF | WHO)))
            .then_some(Doubt::Context);
            let is_missed = readings.is_none()
                && subject.is_some()
                && cell.phrases.iter().any(|item| item.numbers().is_some() || item.is_fate());
            missed = missed.or(is_missed.then_some(*cell));
            found.extend(readings.map(|readings| (*cell, rules.clone(), Some(readings.doubting(doubt)))));
        }
        let claims = heading.phrases.iter().any(is_verdict)
            || matches!(kind, Heading::WinningMove(_) | Heading::Measure(Grundy | NimSum | Binary));
        found.extend(missed.filter(|cell| claims && cell.phrases.len() <= 3).map(|cell| (cell, None, None)));
    }
    (!found.is_empty()).then_some(found)
}

/// Numbers along the top and down the side: a table of XOR, or of two heaps.
fn grid<'c>(rows: &'c [Vec<Cell>], memory: &Memory) -> Option<Vec<Finding<'c>>> {
    let numbers = |cells: &mut dyn Iterator<Item = &Cell>| {
        cells.skip(1).map(Cell::number).collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() > 1)
    };
    let (across, down) = (numbers(&mut rows[0].iter())?, numbers(&mut rows.iter().map(|row| &row[0]))?);
    let (corner, mut found) = (&rows[0][0], Vec::new());
    for (row, &one) in rows[1..].iter().zip(&down) {
        for (cell, &other) in row[1..].iter().zip(&across) {
            let subject = Subject::of(Told::Written(vec![one, other]));
            let readings = match (corner.heading(), cell.number()) {
                (Heading::Measure(kind @ (NimSum | Grundy)), Some(_)) => value(&subject, Heading::Measure(kind), cell),
                (_, Some(_)) => None,
                _ => cell.fate(corner, memory).map(|(fate, is_sure)| {
                    let doubt = (!is_sure || corner.words.iter().any(Item::is_unknown)).then_some(Doubt::Context);
                    let mirrored = Subject::of(Told::Written(vec![other, one]));
                    let [own, mirrored] = [subject, mirrored]
                        .map(|subject| vec![Claim::Verdict { subject, moves: Vec::new(), fate: fate.clone() }]);
                    Readings { possible: vec![mirrored], doubt, ..Readings::of(own) }
                }),
            };
            found.extend(readings.map(|readings| (cell, corner.rules(), Some(readings))));
        }
    }
    Some(found)
}

/// 이기면 ○, 지면 ×: each sign with what it says of the player to move.
pub fn legend(items: &[Item], text: &str, memory: &Memory) -> Vec<(String, Fate)> {
    let (mut signs, mut player) = (Vec::new(), None);
    for (at, item) in items.iter().enumerate() {
        player = item.player().or(player);
        let sign = items.get(at + 1).filter(|sign| {
            !sign.is(&[Stop, Comma, Colon])
                && !matches!(sign.sense, Sense::Letter('n' | 'k' | 'm'))
                // 필패 위치는 5이다 is a claim, though 0 and 1 may be signs.
                && sign.number().is_none_or(|number| number < 2)
                && item.is_fate()
                && item.has(IF | TOPIC | OBJECT)
        });
        let written = sign
            .map(|sign| text[sign.span.clone()].trim_end_matches(crate::words::is_hangul))
            .filter(|written| written.chars().count() == 1);
        if let (Some(written), Some((moves, _))) =
            (written, memory.cast.is_to_move(player.unwrap_or(&Who::Mover), None))
        {
            signs.push((
                written.to_owned(),
                if moves { verdict::stated(item) } else { verdict::stated(item).reversed() },
            ));
        }
    }
    signs
}
