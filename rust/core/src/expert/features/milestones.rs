//! The seat's progress on the Milestones.

use std::ops::RangeInclusive;

use super::{View, row::Sink};
use crate::{
    expert::summary::{COUNTED, counted},
    rules::{Rules, SEGMENTS, TIERS},
};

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

impl View<'_> {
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
