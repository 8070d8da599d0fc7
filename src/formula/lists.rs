//! The functions that search a list or make one from others.

use super::Value;
use super::operators::{self, overflow};
use super::value::reserve;
use crate::engine::{Budget, Error, Result};
use crate::words::{clipped, phrase};

pub fn sorted(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let list = arguments[0].sequence(budget)?;
    reserve(list.len(), budget)?;
    Value::counted_list(merge_sort(list.items().collect(), budget)?, budget)
}

/// The standard sort may panic when a comparison fails midway; this one stops with the error.
fn merge_sort(mut items: Vec<Value>, budget: &Budget) -> Result<Vec<Value>> {
    let len = items.len();
    if len < 2 {
        return Ok(items);
    }
    budget.charge(len as u64 / 2)?;
    let mut later = merge_sort(items.split_off(len / 2), budget)?.into_iter().peekable();
    let mut merged = Vec::with_capacity(len);
    for item in merge_sort(items, budget)? {
        while let Some(next) = later.peek()
            && next.compare(&item, true, budget)?.is_lt()
        {
            merged.extend(later.next());
        }
        merged.push(item);
    }
    merged.extend(later);
    Ok(merged)
}

pub fn enumerate(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let (list, start) = (arguments[0].sequence(budget)?, arguments.get(1).map_or(Ok(0), Value::integer)?);
    let number = |index: usize| start.checked_add(index as i64).map(Value::Integer).ok_or_else(overflow);
    rows(list.len(), 2, budget, |index| Ok(vec![number(index)?, list.item(index)]))
}

/// As long as the shortest.
pub fn zip(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let lists = arguments.iter().map(|list| list.sequence(budget)).collect::<Result<Vec<_>>>()?;
    let len = lists.iter().map(|list| list.len()).min().unwrap_or(0);
    rows(len, lists.len(), budget, |index| Ok(lists.iter().map(|list| list.item(index)).collect()))
}

fn rows(len: usize, width: usize, budget: &Budget, row: impl Fn(usize) -> Result<Vec<Value>>) -> Result<Value> {
    reserve(len.saturating_mul(1 + width), budget)?;
    let rows = (0..len).map(|index| Value::counted_list(row(index)?, budget));
    Value::counted_list(rows.collect::<Result<_>>()?, budget)
}

/// For each item in turn, whether it is the one sought. A string is searched for one character only.
fn matches<'a>(arguments: &'a [Value], budget: &'a Budget) -> Result<impl Iterator<Item = Result<bool>> + 'a> {
    if let [Value::Text(_), Value::Text(sought)] = arguments
        && sought.chars().count() != 1
    {
        return Err(Error::invalid(phrase!(SearchOneCharacter)));
    }
    let list = arguments[0].sequence(budget)?;
    Ok((0..list.len()).map(move |index| budget.charge(1).and_then(|()| list.item(index).equals(&arguments[1], budget))))
}

pub fn count(arguments: &[Value], budget: &Budget) -> Result<Value> {
    matches(arguments, budget)?.map(|is_equal| is_equal.map(i64::from)).sum::<Result<_>>().map(Value::Integer)
}

pub fn index(arguments: &[Value], budget: &Budget) -> Result<Value> {
    for (index, is_equal) in (0..).zip(matches(arguments, budget)?) {
        if is_equal? {
            return Ok(Value::Integer(index));
        }
    }
    Err(Error::invalid(phrase!(ItemMissing, item = clipped(&arguments[1]))))
}

pub fn replaced(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let Value::List(list) = &arguments[0] else { return Err(arguments[0].is_not(phrase!(KindList))) };
    let at = operators::place(arguments[1].integer()?, list.len())?;
    reserve(list.len(), budget)?;
    let mut items: Vec<_> = list.items().collect();
    items[at] = arguments[2].clone();
    Value::counted_list(items, budget)
}
