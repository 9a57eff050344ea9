//! The seat's progress on Contracts and Milestones.

use std::ops::RangeInclusive;

use super::{View, row::Sink};
use crate::{
    expert::summary::{EffectSummary, Kind},
    ids::Contract,
    rules::{Count, Rules, SEGMENTS, TIERS},
};

/// The kinds of thing that a Contract, Milestone tile or goal can count.
const COUNTED: [&str; 9] = [
    "buildings",
    "energized",
    "industry",
    "any_pieces",
    "railways",
    "network",
    "tiles",
    "achievements",
    "other",
];
const ACHIEVEMENTS: usize = 7;

#[inline(always)]
fn counted(count: &Count) -> usize {
    match count {
        Count::Pieces(pieces)
        | Count::Cities { holding: pieces, .. }
        | Count::Colors { holding: pieces } => {
            match (pieces.urban.is_empty(), pieces.industry.is_empty()) {
                _ if pieces.energized => 1,
                (_, true) => 0,
                (true, _) => 2,
                _ => 3,
            }
        }
        Count::Railways {} => 4,
        Count::LargestNetwork {} => 5,
        Count::ActionTiles {} => 6,
        Count::Achievements {} => ACHIEVEMENTS,
        _ => 8,
    }
}

#[inline(always)]
fn highest(markers: [u8; TIERS]) -> u8 {
    markers.into_iter().fold(0, u8::max)
}

/// Neighbouring spaces of the Milestone track that have one tier and one segment.
#[derive(Debug)]
pub(super) struct TrackRun {
    tier: usize,
    segment: usize,
    values: RangeInclusive<u8>,
}

impl TrackRun {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let runs =
            rules.side_board.track.chunk_by(|a, b| (a.tier, a.segment) == (b.tier, b.segment));
        runs.map(|run| Self {
            tier: run[0].tier,
            segment: run[0].segment,
            values: run[0].value..=run[run.len() - 1].value,
        })
        .collect()
    }
}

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
        let rewards = [Kind::Vp, Kind::Technology].map(|kind| held.rewards.0[kind as usize]);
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
        out.put("contracts", "covered", self.progress(&me.covered).rewards.0[Kind::Vp as usize]);

        let purple = self.progress(&board.purple);
        purple.put(out, "purple");
        out.each("purple_ask", COUNTED, purple.asked);
        self.progress(&board.offer).put(out, "offer");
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
        }
        progress
    }

    #[inline(always)]
    pub(super) fn milestones(&self, out: &mut impl Sink) {
        let (state, rules, mut counts) = (self.state, self.rules, [0; SEGMENTS]);
        for (count, tile) in counts.iter_mut().zip(state.board.milestones) {
            if let Some(tile) = tile {
                *count = state.count(rules, self.me, &rules.milestones[tile].count).min(60) as u8;
            }
        }
        let rivals = self.rivals().map(|rival| highest(state[rival].markers)).fold(0, u8::max);
        out.section(
            self.milestones_key(counts, rivals),
            #[inline(always)]
            |out| self.describe_milestones(out, counts, rivals),
        );
    }

    #[inline(always)]
    fn describe_milestones(&self, out: &mut impl Sink, counts: [u8; SEGMENTS], rivals: u8) {
        let (state, rules, me) = (self.state, self.rules, self.me);
        let (mut met, mut pers, mut kinds) = ([0.0; SEGMENTS], [1.0; SEGMENTS], [0; SEGMENTS]);
        for (segment, tile) in state.board.milestones.iter().enumerate() {
            if let Some(face) = tile.map(|tile| &rules.milestones[tile]) {
                (pers[segment], kinds[segment]) = (f32::from(face.per.get()), counted(&face.count));
                met[segment] = f32::from(counts[segment]) / pers[segment];
            }
        }
        let (mut multipliers, mut open) = ([0.0; SEGMENTS], [0.0; SEGMENTS]);
        let (mut markers, mut nucleum) = ([0f32; 4], false);
        for run in self.track {
            let (multiplier, marker) = (run.tier as f32 + 1.0, me.markers[run.tier]);
            multipliers[run.segment] += multiplier * f32::from(run.values.contains(&marker));
            let free = multiplier * f32::from(marker == 0);
            open[run.segment] = if free > open[run.segment] { free } else { open[run.segment] };
            let short = u32::from(*run.values.start()).saturating_sub(me.achievements);
            let worth = free * (met[run.segment] + 0.5);
            for (best, more) in markers.iter_mut().zip([0, 3, 6, 10]) {
                *best = if (short <= more) & (worth > *best) { worth } else { *best };
            }
            nucleum |= (marker == 0) & (short == 0) & state.board.segment_nucleums[run.segment];
        }
        let reach = me.open_track_spaces(rules).last().map_or(0, |space| space.value);
        let segments = ["1", "2", "3", "4"];
        out.each("milestone_met", segments, met);
        out.each("milestone_multiplier", segments, multipliers);
        out.each(
            "milestone_open",
            segments,
            [0, 1, 2, 3].map(|segment| open[segment] * met[segment]),
        );
        let (mut paid, mut shown, mut placed) = ([0.0; COUNTED.len()], [0.0; COUNTED.len()], 0.0);
        for segment in 0..SEGMENTS {
            paid[kinds[segment]] += multipliers[segment] / pers[segment];
            shown[kinds[segment]] += open[segment] / pers[segment];
            placed += multipliers[segment] * met[segment];
        }
        out.each("milestone_pays", COUNTED, paid);
        out.each("milestone_could_pay", COUNTED, shown);
        out.put("markers", "worth_with_fractions", placed);
        out.each("markers", ["next", "next_with_3", "next_with_6", "next_with_10"], markers);
        out.put("markers", "next_nucleum", nucleum);
        out.put("markers", "next_on_zero", reach == 0);
        out.each("tier_used", ["1", "2", "3", "4", "5", "6"], me.markers.map(|space| space > 0));

        let [own, rivals] = [highest(me.markers), rivals].map(i32::from);
        let standing = [own - rivals, own.max(reach.into()) - rivals].map(i32::signum);
        out.each("kings_day", ["leads", "would_lead"], standing);
        out.each("kings_day", ["highest", "reach"], [own, reach.into()]);
    }
}
