//! The network's inputs: one row of numbers for each seat, from that seat's side.
//!
//! A weights file lists its inputs by name, so a released feature must keep its name and meaning.
//! Adding a feature breaks nothing: older files do not use it.

mod buildings;
mod contracts;
mod electricity;
mod holdings;
mod many;
mod map;
mod memo;
mod milestones;
mod powers;
mod railways;
mod row;
mod time;

use multiversion::multiversion;

pub use self::many::write_features;
use self::{
    map::BoardSummary,
    memo::{LastScores, PartKeys, SectionMemo},
    milestones::TrackRun,
    row::Sink,
};
pub(super) use self::{powers::Powers, row::Amount};
use super::summary::ComponentSummaries;
use crate::{
    ids::{Id, Seat},
    queries::Score,
    rules::{MAX_SEATS, Rules},
    state::{Player, State},
};

/// The length of a row.
pub const FEATURES: usize = 608;

/// One seat's features, in the order of [`Features::names`].
pub type Row = [f32; FEATURES];
type Scores = [Score; MAX_SEATS];

/// Describes the positions of one ruleset to a network.
#[derive(Debug)]
pub struct Features<'a> {
    pub(super) rules: &'a Rules,
    pub(super) summaries: ComponentSummaries,
    track: Vec<TrackRun>,
}

/// Writes the rows of positions. It is quickest when they are much alike, as the ends of a turn are.
#[derive(Debug)]
pub struct RowWriter<'a> {
    features: &'a Features<'a>,
    sections: SectionMemo,
    scores: LastScores,
}

/// One seat in one position.
struct View<'a> {
    state: &'a State,
    rules: &'a Rules,
    summaries: &'a ComponentSummaries,
    track: &'a [TrackRun],
    keys: &'a PartKeys,
    shared: &'a BoardSummary,
    seat: Seat,
    me: &'a Player,
    scores: &'a Scores,
}

impl<'a> Features<'a> {
    /// Sums up what each component of the ruleset does.
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, summaries: ComponentSummaries::of(rules), track: TrackRun::all(rules) }
    }

    /// The name of each feature. They are the same for every ruleset.
    pub fn names(&self) -> Vec<String> {
        let (state, mut names) = (State::empty(self.rules, &Default::default()), Vec::new());
        let (keys, scores) = (PartKeys::of(&state, self.rules), Scores::default());
        let shared = BoardSummary::of(&state, self.rules, &self.summaries);
        self.view(&state, &keys, &shared, &scores, Seat::new(0)).describe(&mut &mut names);
        names
    }

    /// A writer for any number of positions.
    pub fn writer(&self) -> RowWriter<'_> {
        RowWriter { features: self, sections: SectionMemo::default(), scores: Default::default() }
    }

    #[inline(always)]
    fn view<'v>(
        &'v self,
        state: &'v State,
        keys: &'v PartKeys,
        shared: &'v BoardSummary,
        scores: &'v Scores,
        seat: Seat,
    ) -> View<'v> {
        let Self { rules, summaries, track } = self;
        View { state, rules, summaries, track, keys, shared, seat, me: &state[seat], scores }
    }
}

impl<'a> RowWriter<'a> {
    pub(super) fn features(&self) -> &'a Features<'a> {
        self.features
    }

    /// Fills a row for each seat, and returns the scores so far; 0 beyond the last seat.
    pub fn write(&mut self, state: &State, rows: &mut [Row]) -> [f32; MAX_SEATS] {
        write(self, state, rows)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn write(writer: &mut RowWriter, state: &State, rows: &mut [Row]) -> [f32; MAX_SEATS] {
    let (features, rules) = (writer.features, writer.features.rules);
    let (keys, mut scores) = (PartKeys::of(state, rules), Scores::default());
    for seat in rules.all_seats() {
        let (key, last) = (keys.score(state, seat), &mut writer.scores[seat.index()]);
        scores[seat.index()] = match *last {
            Some((known, score)) if known == key => score,
            _ => last.insert((key, state.score(rules, seat))).1,
        };
        debug_assert_eq!(scores[seat.index()], state.score(rules, seat), "the key lacks a field");
    }
    let shared = BoardSummary::of(state, rules, &features.summaries);
    for (seat, row) in rules.all_seats().zip(rows) {
        let mut out = row::Writer::new(row, &mut writer.sections);
        features.view(state, &keys, &shared, &scores, seat).describe(&mut out);
    }
    scores.map(|score| score.total() as f32)
}

impl View<'_> {
    #[inline(always)]
    fn describe(&self, out: &mut impl Sink) {
        self.time(out);
        self.supplies(out);
        self.tiles(out);
        out.section(
            self.buildings_key(),
            #[inline(always)]
            |out| self.buildings(out),
        );
        self.sites(out);
        self.railways(out);
        out.section(
            self.contracts_key(),
            #[inline(always)]
            |out| self.contracts(out),
        );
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
    use crate::{action::Legal, bots::Greedy, state::Luck};

    #[test]
    fn each_cell_of_a_row_has_a_name_of_its_own() {
        let json = include_str!("../../../tests/data/base-4-players.json");
        let names = Features::new(&Rules::from_json(json).unwrap()).names();
        assert_eq!(names.len(), FEATURES);
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), FEATURES);
    }

    #[test]
    fn a_writer_that_has_seen_other_positions_gives_the_rows_of_a_new_one() {
        let base = include_str!("../../../tests/data/base-4-players.json");
        for json in [base, include_str!("../../../tests/data/expanded-4-players.json")] {
            let rules = &Rules::from_json(json).unwrap();
            let features = Features::new(rules);
            let (mut writer, mut legal) = (features.writer(), Legal::new());
            let [mut rows, mut fresh] = [[[0.0; FEATURES]; MAX_SEATS]; 2];
            for seed in 0..6 {
                let mut state = State::new(rules, &Default::default()).unwrap();
                let mut luck = Luck::new(seed);
                let mut deciding = state.next_decision(rules, &mut luck, &mut legal);
                while let Some(seat) = deciding {
                    for &action in legal.iter().take(12) {
                        let mut after = state;
                        after.step(rules, &mut luck.clone(), &mut Legal::new(), seat, action);
                        let scores = writer.write(&after, &mut rows);
                        assert_eq!(scores, features.writer().write(&after, &mut fresh));
                        assert_eq!(rows, fresh);
                    }
                    let action = Greedy::TUNED.choose(&state, rules, seat, &legal, seed);
                    deciding = state.step(rules, &mut luck, &mut legal, seat, action);
                }
            }
        }
    }
}
