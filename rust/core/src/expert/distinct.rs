//! Picks plans that a player would call different.

use super::{comparison::Root, planner::Plan};
use crate::{
    action::Action,
    ids::{Seat, Set},
    state::State,
};

/// Up to `count` of these plans, which come best first, each with an outcome of its own.
///
/// At most half open with the same action, unless there are too few others.
pub(super) fn different_plans(
    root: Root,
    seat: Seat,
    plans: impl Iterator<Item = Plan>,
    count: usize,
) -> Vec<Plan> {
    let (mut seen, mut kept, mut spare) = (Vec::new(), Vec::<Plan>::new(), Vec::new());
    for plan in plans {
        let alike = kept.iter().filter(|other| other.actions.first() == plan.actions.first());
        let crowded = alike.count() >= count.div_ceil(2);
        if crowded && spare.len() >= count {
            continue;
        }
        let outcome = outcome(&known_end(root, &plan), seat);
        if !seen.contains(&outcome) {
            seen.push(outcome);
            if crowded { &mut spare } else { &mut kept }.push(plan);
        }
        if kept.len() == count {
            break;
        }
    }
    kept.extend(spare);
    kept.truncate(count);
    kept
}

/// Where a plan ends, or where it first takes a tile or Contract that is not on offer yet.
fn known_end(root: Root, plan: &Plan) -> State {
    let (mut turn, board) = (root.turn(0), &root.state.board);
    for &action in &plan.actions {
        match action {
            Action::Buy(tile) if !board.market.contains(&Some(tile)) => break,
            Action::Take(contract) if !board.offer.contains(&Some(contract)) => break,
            _ => turn.take(action),
        }
    }
    turn.state
}

/// What the seat has built, taken and advanced. It leaves out the resources, so neither the order
/// of the steps nor a detail of payment changes it.
fn outcome(state: &State, seat: Seat) -> impl PartialEq + use<> {
    let (own, board) = (&state[seat], &state.board);
    let contracts: Set<_> = own.contracts.into_iter().chain(own.covered).flatten().collect();
    (
        (own.experiment, own.bid, own.patron_used, own.presence_marker),
        (own.pool, own.played, contracts, own.fulfilled, own.powers, own.income),
        (own.unbuilt, own.buildings, own.industry, own.railways, own.boats),
        (own.markers, own.markers_on_zero, own.energized_on_board, board.energized, board.nucleums),
    )
}
