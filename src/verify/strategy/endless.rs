//! Finds play that goes round for ever while a strategy is followed.

use super::tree::Tree;
use crate::engine::{Budget, Result};
use std::collections::VecDeque;
use std::collections::hash_map::Entry;

/// The nodes of a shortest line that comes back to one of its own, and how far along that one is.
/// `shorter_than` counts nodes.
pub fn shortest(tree: &Tree, shorter_than: Option<usize>, budget: &Budget) -> Result<Option<(Vec<usize>, usize)>> {
    let is_looping = reached_from_loops(tree);
    // Nodes are numbered by their distance from the starts, so the nearest of a loop is one that a later node leads to.
    let mut is_entrance = vec![false; is_looping.len()];
    for node in (0..is_looping.len()).filter(|&node| is_looping[node]) {
        tree.children(node)
            .iter()
            .filter(|&&child| child as usize <= node)
            .for_each(|&child| is_entrance[child as usize] = true);
    }
    let (mut longest, mut best) = (shorter_than.map_or(usize::MAX, |length| length - 1), None);
    for entrance in (0..is_looping.len()).filter(|&node| is_entrance[node]) {
        let mut path = tree.path_to(entrance);
        let since = path.len() - 1;
        if path.len() >= longest {
            break;
        }
        budget.charge(path.len() as u64 / 4)?;
        if let Some(round) = shortest_round(tree, entrance, longest - path.len(), budget)? {
            path.extend(round);
            (longest, best) = (path.len() - 1, Some((path, since)));
        }
    }
    Ok(best)
}

/// What is left once nodes that nothing leads to have been taken away, again and again.
fn reached_from_loops(tree: &Tree) -> Vec<bool> {
    let mut arrivals = vec![0u32; tree.nodes.len()];
    (0..arrivals.len()).flat_map(|node| tree.children(node)).for_each(|&child| arrivals[child as usize] += 1);
    let mut unreached: Vec<_> = (0..arrivals.len()).filter(|&node| arrivals[node] == 0).collect();
    while let Some(node) = unreached.pop() {
        for &child in tree.children(node) {
            arrivals[child as usize] -= 1;
            unreached.extend((arrivals[child as usize] == 0).then_some(child as usize));
        }
    }
    arrivals.into_iter().map(|count| count > 0).collect()
}

/// The nodes of a shortest way back to `entrance` through later ones, of at most so many moves.
fn shortest_round(tree: &Tree, entrance: usize, most: usize, budget: &Budget) -> Result<Option<Vec<usize>>> {
    let (mut parents, mut open) = (foldhash::HashMap::default(), VecDeque::from([(entrance, 1)]));
    while let Some((node, moves)) = open.pop_front().filter(|&(_, moves)| moves <= most) {
        budget.charge(tree.children(node).len() as u64)?;
        for child in tree.children(node).iter().map(|&child| child as usize).filter(|&child| child >= entrance) {
            if let Entry::Vacant(unseen) = parents.entry(child) {
                unseen.insert(node);
                open.push_back((child, moves + 1));
            }
        }
        if parents.contains_key(&entrance) {
            let mut round: Vec<_> =
                std::iter::successors(Some(entrance), |node| Some(parents[node])).take(moves).collect();
            round.reverse();
            return Ok(Some(round));
        }
    }
    Ok(None)
}
