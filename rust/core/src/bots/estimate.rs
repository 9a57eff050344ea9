//! A linear estimate of a seat's final score, up to a constant that all seats share.
//!
//! `examples/tune.rs` fits it to greedy games.

use super::{Greedy, heuristic::Heuristic};
use crate::{ids::Seat, rules::Rules, state::State};

const MEASURES: usize = 17;
/// The length of [`features`]: each measure as it is, and again scaled by how early the game is.
pub const FEATURES: usize = 2 * MEASURES;

/// What each feature adds to the score that final scoring would give now.
#[rustfmt::skip]
const FITTED: [f32; FEATURES] = [
    0.053, 1.732,
    0.120, 0.516,
    0.021, -1.073,
    0.034, 1.162,
    0.074, 1.198,
    0.115, 1.571,
    0.388, 0.356,
    0.562, 3.571,
    0.742, 4.907,
    0.278, 3.012,
    0.156, 0.560,
    0.236, 1.449,
    0.765, -0.272,
    -0.438, 2.477,
    0.263, 6.542,
    0.565, 2.638,
    10.183, -4.873,
];

/// The measures of a seat's position, of which the search's estimate of its final score is a
/// weighted sum.
pub fn features(state: &State, rules: &Rules, seat: Seat) -> [f32; FEATURES] {
    let heuristic = Heuristic::new(&Greedy::TUNED, state, rules, seat);
    let (me, map) = (heuristic.me, &rules.map);
    let unenergized = me.buildings - state.board.energized;
    let waiting: f32 = unenergized.iter().map(|site| heuristic.building_on(site)).sum();
    let contracts: f32 = me.contracts.iter().flatten().map(|&id| heuristic.contract(id)).sum();
    let milestones: f32 = state.milestones_met(rules, me).into_iter().sum::<u32>() as f32;
    let levels = me.technologies(rules).iter().map(|id| u32::from(rules.technologies[id].level));
    let [thaler_income, worker_income, vp_income] = me.income.map(f32::from);
    let count = |count: u32| count as f32;
    let measures: [f32; MEASURES] = [
        count(me.thaler.min(20)),
        count(me.workers.min(10).into()),
        count(me.cubes()),
        count(me.achievements.min(40)),
        thaler_income,
        worker_income,
        vp_income,
        count(me.pool.len()),
        count(me.played.len()),
        count(levels.sum()),
        waiting,
        count((unenergized & map.urban_in(heuristic.powered(false))).len()),
        contracts,
        milestones,
        count(me.industry.len()),
        count(me.presence.len()),
        // A seat that has yet to move in this round has one more turn left than the others.
        f32::from(seat >= state.turn_player),
    ];
    std::array::from_fn(|index| {
        measures[index / 2] * if index % 2 == 0 { 1.0 } else { heuristic.early }
    })
}

pub(crate) fn estimate(state: &State, rules: &Rules, seat: Seat) -> f32 {
    let now = state.score(rules, seat).total() as f32;
    if rules.is_baron(seat) {
        return now;
    }
    now + features(state, rules, seat).iter().zip(FITTED).map(|(x, weight)| x * weight).sum::<f32>()
}
