//! The network's inputs: one row of numbers for each seat, from that seat's side.
//!
//! A weights file lists its inputs by name, so a released feature must keep its name and meaning.
//! Adding a feature breaks nothing: older files do not use it.

mod buildings;
mod holdings;
mod map;
mod objectives;
mod powers;
mod row;
mod time;

use multiversion::multiversion;

use self::{map::BoardSummary, row::Sink};
use super::summary::ComponentSummaries;
use crate::{
    ids::{Id, Seat},
    queries::Score,
    rules::{MAX_SEATS, Rules},
    state::{Player, State},
};

/// The length of a row.
pub const FEATURES: usize = 395;

/// One seat's features, in the order of [`Features::names`].
pub type Row = [f32; FEATURES];
type Scores = [Score; MAX_SEATS];

/// Describes the positions of one ruleset to a network.
#[derive(Debug)]
pub struct Features<'a> {
    pub(super) rules: &'a Rules,
    summaries: ComponentSummaries,
}

/// One seat in one position.
struct View<'a> {
    state: &'a State,
    rules: &'a Rules,
    summaries: &'a ComponentSummaries,
    shared: &'a BoardSummary,
    seat: Seat,
    me: &'a Player,
    scores: &'a Scores,
}

impl<'a> Features<'a> {
    /// Sums up what each component of the ruleset does.
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, summaries: ComponentSummaries::of(rules) }
    }

    /// The name of each feature. They are the same for every ruleset.
    pub fn names(&self) -> Vec<String> {
        let (state, mut names) = (State::empty(self.rules, &Default::default()), Vec::new());
        self.describe(&state, &Default::default(), [&mut names].into_iter());
        names
    }

    /// Fills a row for each seat, and returns the scores so far; 0 beyond the last seat.
    pub fn write(&self, state: &State, rows: &mut [Row]) -> [f32; MAX_SEATS] {
        write(self, state, rows)
    }

    /// Gives each sink the features of one seat, from seat 0.
    #[inline(always)]
    fn describe(&self, state: &State, scores: &Scores, sinks: impl Iterator<Item: Sink>) {
        let (rules, summaries) = (self.rules, &self.summaries);
        let shared = &BoardSummary::of(state, rules, summaries);
        for (seat, mut sink) in rules.all_seats().zip(sinks) {
            let view = View { state, rules, summaries, shared, seat, me: &state[seat], scores };
            view.describe(&mut sink);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn write(features: &Features, state: &State, rows: &mut [Row]) -> [f32; MAX_SEATS] {
    let (rules, mut scores) = (features.rules, [Score::default(); MAX_SEATS]);
    for seat in rules.all_seats() {
        scores[seat.index()] = state.score(rules, seat);
    }
    features.describe(state, &scores, rows.iter_mut().map(row::Writer::new));
    scores.map(|score| score.total() as f32)
}

impl View<'_> {
    #[inline(always)]
    fn describe(&self, out: &mut impl Sink) {
        self.time(out);
        self.supplies(out);
        self.tiles(out);
        self.buildings(out);
        self.sites(out);
        self.railways(out);
        self.contracts(out);
        self.milestones(out);
        self.powers(out);
    }

    #[inline(always)]
    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.rules.clockwise(self.seat).skip(1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_cell_of_a_row_has_a_name_of_its_own() {
        let json = include_str!("../../../tests/data/base-4-players.json");
        let names = Features::new(&Rules::from_json(json).unwrap()).names();
        assert_eq!(names.len(), FEATURES);
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), FEATURES);
    }
}
