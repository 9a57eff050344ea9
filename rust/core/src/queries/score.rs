//! Final scoring, as it would be in any position.

use serde::Serialize;

use crate::{
    ids::{Id, Seat, Set, UrbanSite},
    rules::{Count, MAX_SEATS, Power, Rules, SEGMENTS, TrackSpace},
    state::{MAX_HELD, Player, State, Target},
};

const ZERO_MARKER_PENALTY: i32 = 3;

/// The highest total. It leaves room in 32 bits for the difference of two totals.
const MAX_SCORED: i64 = 2 * MAX_HELD as i64;

/// The VP of one source, which counts for at most as much as a seat can hold.
fn limited(vp: u64) -> i32 {
    vp.min(MAX_HELD.into()) as i32
}

/// One seat's score by its sources.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// # let state = State::new(&rules, &Settings::default())?;
/// # let game = Game::new(rules.clone(), state, 7, Chance::Sampled);
/// let end = *game.played_out(Policy::Greedy, 1, 0).state();
/// let winner = end.winners(&rules).first().unwrap();
/// let score = end.score(&rules, winner);
/// assert_eq!(Some(score.total()), end.scores(&rules).into_iter().max());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// The VP gained during play.
    pub track: i32,
    /// VP from Milestones, with the best final marker.
    pub milestones: i32,
    /// The loss for markers on space 0, as a negative number.
    pub penalty: i32,
    /// VP from goal Technologies.
    pub goals: i32,
    /// VP for the Thaler, Workers and Uranium that are left.
    pub leftovers: i32,
    /// VP from energized Buildings.
    pub buildings: i32,
    /// The bonus for the markers on the income tracks.
    pub income: i32,
    /// Special VP, which stay off the track until the end.
    pub special: i32,
    /// The seat's bid, as a negative number.
    pub auction: i32,
}

impl Score {
    /// The sum of all sources, up to 2,000,000,000.
    pub fn total(&self) -> i32 {
        let Self {
            track,
            milestones,
            penalty,
            goals,
            leftovers,
            buildings,
            income,
            special,
            auction,
        } = self;
        let parts =
            [track, milestones, penalty, goals, leftovers, buildings, income, special, auction];
        parts.into_iter().map(|&vp| i64::from(vp)).sum::<i64>().min(MAX_SCORED) as i32
    }
}

impl State {
    /// The seat's score, as final scoring would give it now.
    pub fn score(&self, rules: &Rules, seat: Seat) -> Score {
        let player = &self[seat];
        if rules.is_baron(seat) {
            return self.baron_score(rules, seat);
        }
        let (milestones, goals, _) = self.with_best_final_marker(rules, player);
        let bonus = |&steps| u32::from(rules.player_board.income.final_bonus[usize::from(steps)]);
        Score {
            track: player.vp as i32,
            milestones: limited(milestones),
            penalty: -ZERO_MARKER_PENALTY * player.markers_on_zero as i32,
            goals: goals as i32,
            leftovers: leftovers(player) as i32,
            buildings: self.building_vp(rules, player, 0) as i32,
            income: player.income.iter().map(bonus).sum::<u32>() as i32,
            special: player.special_vp as i32,
            auction: -i32::from(player.bid),
        }
    }

    /// Each seat's total, as final scoring would give it now; 0 beyond the last seat.
    pub fn scores(&self, rules: &Rules) -> [i32; MAX_SEATS] {
        let mut totals = [0; MAX_SEATS];
        rules.all_seats().for_each(|seat| totals[seat.index()] = self.score(rules, seat).total());
        totals
    }

    /// The seats that won; none until the game is over.
    pub fn winners(&self, rules: &Rules) -> Set<Seat> {
        if self.is_over() { leaders(rules, &self.scores(rules)) } else { Set::EMPTY }
    }

    fn baron_score(&self, rules: &Rules, seat: Seat) -> Score {
        let (solo, baron) = (rules.solo(), &self[seat]);
        let times_met = self.milestones_met(rules, baron).into_iter();
        Score {
            track: baron.vp as i32,
            milestones: limited(
                times_met.zip(solo.milestone_vp).map(|(n, vp)| u64::from(n) * u64::from(vp)).sum(),
            ),
            leftovers: limited(
                (u64::from(baron.thaler) + u64::from(baron.workers)) * u64::from(solo.leftover_vp),
            ),
            buildings: self.building_vp(rules, baron, self.government_bonus(rules, seat)) as i32,
            ..Score::default()
        }
    }

    /// The VP that a Baron who governs adds to a Building that counts others.
    pub(super) fn government_bonus(&self, rules: &Rules, seat: Seat) -> u8 {
        let governs = |board| rules.is_baron(seat) && rules.solo().governors.contains(board);
        self[seat].experiment.is_some_and(governs).into()
    }

    /// How many times the player meets each segment's Milestone.
    pub(crate) fn milestones_met(&self, rules: &Rules, player: &Player) -> [u32; SEGMENTS] {
        self.board.milestones.map(|tile| {
            let face = tile.map(|tile| &rules.milestones[tile]);
            face.map_or(0, |face| {
                self.count(rules, player, &face.count) / u32::from(face.per.get())
            })
        })
    }

    /// VP from Milestones and from goals, and the space of the final marker, if one gains any.
    #[inline(always)]
    pub(super) fn with_best_final_marker(
        &self,
        rules: &Rules,
        player: &Player,
    ) -> (u64, u32, Option<TrackSpace>) {
        let side = &rules.side_board;
        let times_met = self.milestones_met(rules, player);
        let worth = |tier: usize, segment: usize| marker_vp(tier) * u64::from(times_met[segment]);
        let placed = side.track.iter().filter(|space| player.markers[space.tier] == space.value);
        let placed: u64 = placed.map(|space| worth(space.tier, space.segment)).sum();

        let (goals, by_markers) = self.goal_vp(rules, player);
        let mut best = (placed, goals, None);
        for space in player.open_track_spaces(rules) {
            let goals = if by_markers {
                let mut trial = *player;
                trial.markers[space.tier] = space.value;
                self.goal_vp(rules, &trial).0
            } else {
                goals
            };
            let score = (placed + worth(space.tier, space.segment), goals, Some(space));
            if score.0 + u64::from(score.1) > best.0 + u64::from(best.1) {
                best = score;
            }
        }
        best
    }

    /// The VP from goals, and whether any of them counts markers.
    fn goal_vp(&self, rules: &Rules, player: &Player) -> (u32, bool) {
        let (mut sum, mut by_markers) = (0, false);
        self.each_goal(rules, player, |_, count, _, vp| {
            sum += vp;
            by_markers |= matches!(count, Count::Markers { .. });
        });
        (sum, by_markers)
    }

    /// Visits each goal in force with its bit, what it counts, how many the player has, and its VP.
    #[inline(always)]
    pub(super) fn each_goal(
        &self,
        rules: &Rules,
        player: &Player,
        mut visit: impl FnMut(u32, &Count, u32, u32),
    ) {
        let powers = player.experiment.map_or(&[][..], |board| &rules.experiments[board].powers);
        for (bit, power) in powers {
            if let Power::Goal { count, thresholds, vp } = power
                && player.powers & bit != 0
            {
                let have = self.count(rules, player, count);
                let reached = thresholds.iter().zip(vp).filter(|&(&need, _)| have >= need.into());
                visit(*bit, count, have, reached.map(|(_, &vp)| u32::from(vp)).max().unwrap_or(0));
            }
        }
    }

    fn building_vp(&self, rules: &Rules, player: &Player, government_bonus: u8) -> u32 {
        let sites = (self.buildings_of(player) & self.board.energized).iter();
        let parts = sites.map(|site| self.site_vp(rules, player, site, government_bonus));
        parts.map(|(vp, times)| vp * times).sum()
    }

    /// The VP of an energized Building, and how many times they count.
    #[inline(always)]
    pub(super) fn site_vp(
        &self,
        rules: &Rules,
        player: &Player,
        site: UrbanSite,
        government_bonus: u8,
    ) -> (u32, u32) {
        let face = self.face_of(rules, Target::Site(site));
        let city = rules.map.urban_sites[site].city;
        let mut times = u32::from(rules.map.cities[city].vp_multiplier);
        if face.vp_per_building {
            let network = rules.map.urban_in(player.network_around(&rules.map, Set::of(city)));
            times *= (network & self.board.with_icon[face.icons[0] as usize]).len();
        }
        (u32::from(face.vp) + u32::from(government_bonus) * u32::from(face.vp_per_building), times)
    }
}

/// What a marker in this tier scores each time that its Milestone is met.
pub(super) fn marker_vp(tier: usize) -> u64 {
    tier as u64 + 1
}

/// The seats with the highest of these scores. A Baron wins a tie with the player.
pub(crate) fn leaders(rules: &Rules, scores: &[i32; MAX_SEATS]) -> Set<Seat> {
    let rank = |seat: Seat| (scores[seat.index()], rules.is_baron(seat));
    let best = rules.all_seats().map(rank).max();
    rules.all_seats().filter(|&seat| Some(rank(seat)) == best).collect()
}

/// After the best conversions.
fn leftovers(player: &Player) -> u32 {
    let mut best = 0;
    each_leftover_split(player, |split| best = best.max(leftover_vp(split)));
    best
}

/// 1 VP for 2 cubes, 2 Workers or 5 Thaler.
#[inline(always)]
pub(super) fn leftover_vp([cubes, workers, thaler]: [u32; 3]) -> u32 {
    cubes / 2 + workers / 2 + thaler / 5
}

/// Visits the cubes, Workers and Thaler that conversions worth trying leave, with the fewest
/// conversions last.
#[inline(always)]
pub(super) fn each_leftover_split(player: &Player, mut visit: impl FnMut([u32; 3])) {
    let (supply, cubes) = (u32::from(player.workers), player.cubes());
    let most_workers = supply + u32::from(player.reserve);
    for kept_cubes in 0..=cubes {
        let units = supply + cubes - kept_cubes;
        // Selling two more Workers never gains: they are 1 VP, and their Thaler at most that.
        let most = units.min(most_workers);
        for workers in most.saturating_sub(1)..=most {
            visit([kept_cubes, workers, player.thaler + units - workers]);
        }
    }
}
