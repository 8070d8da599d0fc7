//! Holds the solver of loops and draws to a plain iteration, on random graphs.

use super::Bare;
use crate::engine::backwards::Standing;
use crate::engine::{Budget, Ending, Game, Nature, Outcome, Side, Solver, State};
use crate::seeded::check;
use proptest::prelude::*;

/// For each point and each side: the points that it may move to, and the outcome if there are none.
type Graph = Vec<[(Vec<usize>, Outcome); 2]>;

fn graphs() -> impl Strategy<Value = Graph> {
    (1..12usize).prop_flat_map(|points| {
        let outcome = prop::sample::select(vec![Outcome::Second, Outcome::Second, Outcome::First, Outcome::Draw]);
        let side = (prop::collection::vec(0..points, 0..4), outcome);
        prop::collection::vec([side.clone(), side], points)
    })
}

fn game_of(graph: &Graph, has_sides: bool, may_loop: bool) -> Game {
    let (arrows, ends) = (graph.clone(), graph.clone());
    let moving = Bare::of_states(move |State { position, turn }, _, visit| {
        arrows[position[0] as usize][turn as usize].0.iter().try_for_each(|&target| visit(&[target as u64]))
    });
    let outcome = Box::new(move |State { position, turn }: State| ends[position[0] as usize][turn as usize].1);
    Bare { nature: Nature { has_sides, may_loop, ending: Ending::Judged }, outcome, ..moving }.game()
}

/// Round n decides the states that end in n moves; what no round decides is a draw.
fn iterate(graph: &Graph, has_sides: bool) -> Vec<[Standing; 2]> {
    let mut known = vec![[Standing::at_end(Outcome::Draw); 2]; graph.len()];
    for distance in 0..=2 * graph.len() as u32 {
        let earlier = known.clone();
        for (point, turn) in (0..graph.len()).flat_map(|point| [(point, 0), (point, 1)]) {
            let ((targets, at_end), next) = (&graph[point][turn], if has_sides { 1 - turn } else { turn });
            let replies: Vec<_> = targets.iter().map(|&target| earlier[target][next].outcome).collect();
            let outcome = match () {
                _ if replies.is_empty() => *at_end,
                _ if replies.contains(&Outcome::Second) => Outcome::First,
                _ if replies.contains(&Outcome::Draw) => Outcome::Draw,
                _ => Outcome::Second,
            };
            if earlier[point][turn].outcome == Outcome::Draw && outcome != Outcome::Draw {
                known[point][turn] = Standing { outcome, distance };
            }
        }
    }
    known
}

/// One solver answers every question, so that each builds on what the earlier ones left.
fn hold_to_iteration(graph: &Graph, has_sides: bool, may_loop: bool) {
    let (game, expected, budget) = (game_of(graph, has_sides, may_loop), iterate(graph, has_sides), Budget::default());
    let mut solver = Solver::new(&budget);
    for (point, turn) in (0..graph.len()).flat_map(|point| [(point, Side::Left), (point, Side::Right)]) {
        if turn == Side::Right && !has_sides {
            continue;
        }
        let (game, position, truth) = (game.with_turn(turn), [point as u64], expected[point][turn as usize]);
        assert_eq!(solver.winner(&game, &position).unwrap(), truth.outcome);
        assert_eq!(solver.standing(&game, &position).unwrap(), truth);
        let leads_to = |target: &Vec<u64>| expected[target[0] as usize][game.turned().turn() as usize].outcome;
        let mut moves = solver.moves(&game, &position).unwrap();
        moves.retain(|target| leads_to(target).shifted(1) == truth.outcome);
        assert_eq!(solver.best_moves(&game, &position).unwrap(), moves);
        moves.retain(|target| leads_to(target) == Outcome::Second);
        assert_eq!(solver.winning_moves(&game, &position).unwrap(), moves);
    }
}

#[test]
fn loops_are_solved_as_a_fixed_point() {
    check(2_000, (graphs(), any::<bool>()), |(graph, has_sides)| hold_to_iteration(&graph, has_sides, true));
}

#[test]
fn search_finds_the_same_draws_where_nothing_loops() {
    check(1_000, (graphs(), any::<bool>()), |(mut graph, has_sides)| {
        for (point, sides) in graph.iter_mut().enumerate() {
            sides.iter_mut().for_each(|(targets, _)| targets.retain(|&target| target < point));
        }
        hold_to_iteration(&graph, has_sides, false);
    });
}
