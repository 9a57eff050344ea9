//! The seat's progress on its own Contracts, the Purple ones and those on offer.

use super::{
    View,
    row::{Sink, keep_best},
};
use crate::{
    expert::summary::{ACHIEVEMENTS, COUNTED, EffectSummary, Kind, counted},
    ids::Contract,
};

/// What describes a single Contract.
const DETAILS: [&str; 4] = ["nearness", "vp", "technology", "worth"];

/// A group of Contracts, summarized by how far each is from being met.
#[derive(Default)]
struct Progress {
    /// The worth of those that are 0, 1, 2, 3 and more steps short.
    by_steps: [f32; 5],
    met: u32,
    best_met: f32,
    /// Their rewards and requirements, discounted by the steps that are missing.
    rewards: EffectSummary,
    asked: [f32; COUNTED.len()],
    /// The worth of those that are one step short, by what they count.
    asked_once: [f32; COUNTED.len()],
    technology_met: f32,
    /// The two most promising ones, each with its discounted worth.
    leading: [(f32, [f32; DETAILS.len()]); 2],
}

impl Progress {
    #[inline(always)]
    fn put(&self, out: &mut impl Sink, group: &str) {
        out.each(
            group,
            ["worth_met", "worth_1_short", "worth_2_short", "worth_3_short", "worth_far"],
            self.by_steps,
        );
        out.each(group, ["met", "best_met"], [self.met as f32, self.best_met]);
    }
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn contracts(&self, out: &mut impl Sink) {
        let (me, board) = (self.me, &self.state.board);
        let held = self.progress(&me.contracts);
        held.put(out, "contracts");
        out.each("contracts_ask", COUNTED, held.asked);
        let rewards = [Kind::Vp, Kind::Technology].map(|kind| held.rewards[kind]);
        out.each("contracts", ["vp", "technology"], rewards);
        let (mut free, mut best_space) = (0u32, 0f32);
        for (contract, &reward) in
            me.contracts.iter().zip(&self.rules.player_board.contract_rewards)
        {
            free += u32::from(contract.is_none());
            best_space = best_space
                .max(self.summaries.effects[reward].worth * f32::from(contract.is_none()));
        }
        out.each(
            "contracts",
            ["free_spaces", "has_space", "fulfilled"],
            [free, free.min(1), me.fulfilled.len()],
        );
        out.put("contracts", "best_space", best_space);
        out.put("contracts", "covered", self.progress(&me.covered).rewards[Kind::Vp]);

        let purple = self.progress(&board.purple);
        purple.put(out, "purple");
        out.each("purple_ask", COUNTED, purple.asked);
        let offer = self.progress(&board.offer);
        offer.put(out, "offer");
        out.each("offer_ask", COUNTED, offer.asked);

        out.each("first_contract", DETAILS, held.leading[0].1);
        out.each("second_contract", DETAILS, held.leading[1].1);
        out.each("first_purple", DETAILS, purple.leading[0].1);
        out.each("first_offer", DETAILS, offer.leading[0].1);
        out.each("contracts_ask_one", COUNTED, held.asked_once);
        let names = ["thaler", "workers", "uranium", "achievements", "income", "vp_income"];
        out.each("contracts", names, held.rewards.resources());
        out.put("contracts", "technology_met", held.technology_met);
        out.put("purple", "technology", purple.rewards[Kind::Technology]);
        out.put("offer", "technology", offer.rewards[Kind::Technology]);
    }

    #[inline(always)]
    fn progress(&self, contracts: &[Option<Contract>]) -> Progress {
        let mut progress = Progress::default();
        for &contract in contracts.iter().flatten() {
            let (kind, reward) = (
                counted(&self.rules.contracts[contract].needs.count),
                self.summaries.contracts[contract],
            );
            let missing = self.state.missing_for(self.rules, self.me, contract);
            // Achievement tokens come several at a time.
            let steps = if kind == ACHIEVEMENTS { missing.div_ceil(4) } else { missing };
            let share = 2.0 / (2.0 + (steps * steps) as f32);
            progress.by_steps[steps.min(4) as usize] += reward.worth;
            progress.met += u32::from(steps == 0);
            progress.best_met = progress.best_met.max(reward.worth * f32::from(steps == 0));
            progress.rewards += reward.summary * share;
            progress.asked[kind] += reward.worth * share * f32::from(steps > 0);
            progress.asked_once[kind] += reward.worth * f32::from(steps == 1);
            let technology = reward.summary[Kind::Technology];
            progress.technology_met =
                progress.technology_met.max(technology * f32::from(steps == 0));
            let details = [share, reward.summary[Kind::Vp], technology, reward.worth];
            keep_best(&mut progress.leading, (share * reward.worth, details));
        }
        progress
    }
}
