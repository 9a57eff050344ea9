//! Values Contracts, and progress toward them and the Milestones.

use super::{heuristic::Heuristic, objectives::ObjectiveValues};
use crate::{
    ids::Contract,
    rules::{Count, SEGMENTS},
};

impl Heuristic<'_> {
    #[inline]
    pub fn objectives(&self) -> &ObjectiveValues {
        self.objectives.get_or_init(|| self.value_objectives())
    }

    /// The steps that the seat still needs to meet the Contract.
    fn missing(&self, contract: Contract) -> f32 {
        let needs = &self.rules.contracts[contract].needs;
        let have = self.state.count(self.rules, self.me, &needs.count);
        u32::from(needs.amount).saturating_sub(have) as f32 * steps_per_unit(&needs.count)
    }

    /// The worth of holding a Contract.
    pub fn contract(&self, contract: Contract) -> f32 {
        let (w, missing) = (self.w, self.missing(contract));
        let reward = self.rewards(&self.rules.contracts[contract].reward);
        let distance_penalty = w.contract_reach.abs() * missing * missing / (0.25 + self.early);
        reward * (w.contract_taking + w.contract_taking_early * self.early)
            / (1.0 + distance_penalty)
    }

    fn value_objectives(&self) -> ObjectiveValues {
        let (w, rules, mut objectives) = (self.w, self.rules, ObjectiveValues::default());
        let held = self.me.contracts.iter().flatten().map(|&id| (id, w.contract_progress));
        let purple = self.state.board.purple.iter().flatten().map(|&id| (id, w.purple_progress));
        for (contract, share) in held.chain(purple) {
            let (face, missing) = (&rules.contracts[contract], self.missing(contract));
            let reward = self.rewards(&face.reward);
            if missing == 0.0 {
                objectives.ready = objectives.ready.max(reward);
            } else {
                let distance_penalty = w.contract_distance.abs() * (missing - 1.0).max(0.0);
                objectives.add(
                    &face.needs.count,
                    steps_per_unit(&face.needs.count) * share * reward / (1.0 + distance_penalty),
                );
            }
        }

        let mut multipliers = [0.0; SEGMENTS];
        for &value in self.me.markers.iter().filter(|&&value| value > 0) {
            if let Some(space) = rules.side_board.space(value) {
                multipliers[space.segment] += space.tier as f32 + 1.0;
            }
        }
        for (segment, tile) in self.state.board.milestones.iter().enumerate() {
            let Some(tile) = *tile else { continue };
            let (face, per) =
                (&rules.milestones[tile], f32::from(rules.milestones[tile].per.get()));
            let to_come = w.milestone + w.milestone_early * self.early;
            objectives
                .add(&face.count, (to_come + w.milestone_marker * multipliers[segment]) / per);
            objectives.milestones_met[segment] =
                self.state.count(rules, self.me, &face.count) as f32 / per;
        }
        objectives
    }
}

/// Achievement tokens come several at a time, so each is a fraction of a step.
fn steps_per_unit(count: &Count) -> f32 {
    if matches!(count, Count::Achievements {}) { 0.25 } else { 1.0 }
}
