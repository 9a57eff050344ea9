//! How a seat's score arises, and what a plant makes for it without fuel.

use serde::Serialize;

use super::{
    fuel::{Load, Supply},
    score::{each_leftover_split, leftover_vp, marker_vp},
};
use crate::{
    ids::{Building, Milestone, Plant, Seat, Technology, UrbanSite},
    rules::{ExperimentBoard, Rules, Terms},
    state::{Player, State, Target},
};

/// One thing that adds to a field of [`Score`](super::Score), which its variant names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "row", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`nucleum.ScoreSource` describes the fields")]
pub enum ScoreSource {
    /// A marker; for a Baron, a Milestone tile.
    Milestones {
        vp: u64,
        milestone: Milestone,
        space: Option<u8>,
        last: bool,
        count: u32,
        each: u64,
    },
    Goals {
        vp: u32,
        technology: Option<Technology>,
        count: u32,
    },
    /// After the best conversions.
    Leftovers {
        vp: u32,
        uranium: u32,
        workers: u32,
        thaler: u32,
    },
    Buildings {
        vp: u32,
        building: Building,
        site: UrbanSite,
        count: u32,
        each: u32,
    },
    Income {
        vp: u32,
        track: &'static str,
        count: u8,
    },
}

/// The electricity that a seat gets at one plant, by where it comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct PlantOutput {
    /// From its Turbines' effects, a copied one included.
    pub turbines: u32,
    /// From its Technologies and its Experiment's ability.
    pub technologies: u32,
    /// From its Coal Mines that are joined to the plant.
    pub coal_mines: u32,
    /// From each cube that it burns.
    pub per_uranium: u32,
}

impl State {
    /// The parts of the seat's Milestones, goals, leftovers, Buildings and income bonus.
    pub fn score_sources(&self, rules: &Rules, seat: Seat) -> Vec<ScoreSource> {
        let (player, mut sources) = (&self[seat], Vec::new());
        let vp = self.score(rules, seat).leftovers as u32;
        let mut left = [0, player.workers.into(), player.thaler];
        if rules.is_baron(seat) {
            let each = rules.solo().milestone_vp.map(u64::from).into_iter().enumerate();
            sources.extend(
                each.filter_map(|(segment, each)| {
                    self.milestone(rules, player, segment, each, None)
                }),
            );
        } else {
            self.add_markers_and_goals(rules, player, &mut sources);
            each_leftover_split(player, |split| {
                if leftover_vp(split) == vp {
                    left = split;
                }
            });
        }
        let [uranium, workers, thaler] = left;
        sources.push(ScoreSource::Leftovers { vp, uranium, workers, thaler });

        let bonus = self.government_bonus(rules, seat);
        sources.extend((self.buildings_of(player) & self.board.energized).iter().map(|site| {
            let (each, count) = self.site_vp(rules, player, site, bonus);
            let building = self.building_at(Target::Site(site));
            ScoreSource::Buildings { vp: each * count, building, site, count, each }
        }));
        let tracks = ["thaler", "workers", "vp"].into_iter().zip(player.income);
        sources.extend(tracks.filter(|_| !rules.is_baron(seat)).map(|(track, count)| {
            let vp = rules.player_board.income.final_bonus[usize::from(count)].into();
            ScoreSource::Income { vp, track, count }
        }));
        sources
    }

    fn add_markers_and_goals(
        &self,
        rules: &Rules,
        player: &Player,
        sources: &mut Vec<ScoreSource>,
    ) {
        let (.., last) = self.with_best_final_marker(rules, player);
        let mut finished = *player;
        if let Some(space) = last {
            finished.markers[space.tier] = space.value;
        }
        let track = rules.side_board.track.iter();
        let placed = track.filter(|space| finished.markers[space.tier] == space.value);
        sources.extend(placed.filter_map(|space| {
            let marker = Some((space.value, player.markers[space.tier] == 0));
            self.milestone(rules, player, space.segment, marker_vp(space.tier), marker)
        }));
        self.each_goal(rules, &finished, |bit, _, count, vp| {
            let mut technologies = player.board(rules).technology_bits();
            let technology = technologies.find(|&(own, _)| own == bit).map(|(_, id)| id);
            sources.push(ScoreSource::Goals { vp, technology, count });
        });
    }

    /// `marker` is a space, and whether final scoring is still to place the marker there.
    fn milestone(
        &self,
        rules: &Rules,
        player: &Player,
        segment: usize,
        each: u64,
        marker: Option<(u8, bool)>,
    ) -> Option<ScoreSource> {
        let (milestone, count) =
            (self.board.milestones[segment]?, self.milestones_met(rules, player)[segment]);
        let (space, last) = (marker.map(|(space, _)| space), marker.is_some_and(|(_, last)| last));
        Some(ScoreSource::Milestones {
            vp: each * u64::from(count),
            milestone,
            space,
            last,
            count,
            each,
        })
    }

    /// What the plant makes for the seat, which may be copying the Turbine effect of another.
    pub fn plant_output(
        &self,
        rules: &Rules,
        seat: Seat,
        plant: Plant,
        copied: Option<Seat>,
    ) -> PlantOutput {
        let player = &self[seat];
        let copied = copied.filter(|&other| self[other].experiment.is_some());
        let modifiers = self.energize_modifiers(rules, seat, copied);
        let supply = Supply::new(self, rules, seat, &Terms::default(), &modifiers, plant);
        let others = player.powers & !ExperimentBoard::TURBINE_BITS;
        let technologies = player
            .experiment
            .map_or(0, |board| rules.experiments[board].modifiers(others).electricity);
        let with = |cubes| supply.output(Load { cubes, ..Load::default() });
        PlantOutput {
            turbines: (modifiers.electricity - technologies).into(),
            technologies: technologies.into(),
            coal_mines: with(0) - u32::from(modifiers.electricity),
            per_uranium: with(1) - with(0),
        }
    }
}

impl Rules {
    /// Reasons, sources of a score and the like as JSON, with names for ids.
    pub fn json_of(&self, data: &impl Serialize) -> String {
        self.names.write(data)
    }
}
