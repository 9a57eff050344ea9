//! Refuses a ruleset that the state cannot hold or that cannot be set up.
//!
//! The Python package checks its content first, with fuller messages. These checks keep a
//! ruleset from any other source from causing a panic.

use super::{ContractDeck, EffectKind, Event, ExperimentBoard, Rules};
use crate::{
    MAX_SEATS,
    action::Split,
    error::{Checked, require},
    ids::{ContractSpace, Id, Seat},
    state::{
        CONTRACT_SPACES, MARKET_SLOTS, MAX_PLANTS, MAX_REWARDS, MAX_ROWS, OFFER_SLOTS, SEGMENTS,
        SETUP_CARDS,
    },
};

/// The largest amount that one action can name.
const MOST: u8 = 31;

impl Rules {
    /// What must hold before the tables are indexed.
    pub(super) fn check_shape(&self) -> Checked {
        let (map, board) = (&self.map, &self.player_board);
        let seats =
            (2..=MAX_SEATS).contains(&self.seats) && self.names.count::<Seat>() == self.seats;
        require!(seats, "seats", "must be 2 to {MAX_SEATS}, each with a name");
        let spaces = self.names.count::<ContractSpace>() == CONTRACT_SPACES;
        require!(spaces, "names.contract_spaces", "must be {CONTRACT_SPACES}");
        require!(self.actions.is_sorted_by(|a, b| a < b), "actions", "must ascend");
        require!(map.plants.count() <= MAX_PLANTS, "map.plants", "at most {MAX_PLANTS} fit");
        require!(board.rows.count() <= MAX_ROWS, "player_board.rows", "at most {MAX_ROWS} fit");

        for (link, face) in map.links.iter() {
            let first = face.spaces.first().map_or(0, Id::index);
            let consecutive =
                face.spaces.iter().map(Id::index).eq(first..first + face.spaces.len() as usize);
            let listed = face.spaces == map.spaces.select(|space| space.link == link);
            let fits = (1..=3).contains(&face.spaces.len()) && consecutive && listed;
            require!(fits, self.name(link), "a link has 1 to 3 consecutive spaces");
        }
        for (tile, face) in self.tiles.iter() {
            let halves = matches!((face.effects.len(), face.colors.len()), (1 | 2, 0) | (2, 2));
            require!(halves, self.name(tile), "a tile has two coloured halves, or no colours");
        }
        for (building, face) in self.buildings.iter() {
            let fits = !face.icons.is_empty() && face.need <= MOST;
            require!(fits, self.name(building), "needs an icon, and at most {MOST} electricity");
        }
        for (experiment, face) in self.experiments.iter() {
            let fits = face.technologies.len() <= ExperimentBoard::MOST_TECHNOLOGIES
                && face.technologies.is_sorted_by(|a, b| a < b);
            require!(fits, self.name(experiment), "has too many Technologies, or unordered ones");
        }
        let income = &board.income;
        let tracks = [&income.thaler_track_vp, &income.workers, &income.worker_track_vp];
        let tracks = tracks.into_iter().chain([&income.vp, &income.final_bonus]);
        let even = tracks.into_iter().all(|track| track.len() == income.thaler.len());
        require!(
            even && (1..=64).contains(&income.thaler.len()),
            "income",
            "tracks differ in length"
        );
        let small = board.rows.values().iter().all(|row| row.capacity <= 7)
            && map.coal_areas.values().iter().all(|area| area.wagons <= MOST / 2);
        require!(small, "map", "a Mine holds at most 7 cubes, and an area 15 wagons");
        Ok(())
    }

    pub(super) fn check_content(&self) -> Checked {
        let (setup, decks) = (&self.setup, &self.decks);
        let stacked = |deck, size: u8| {
            size as usize > OFFER_SLOTS / 2 && u32::from(size) <= decks.contracts(deck).len()
        };
        let groups = self.side_board.purple_groups;
        let purple = decks.contracts(ContractDeck::Purple);
        let enough = u32::from(setup.advanced_tiles) <= decks.advanced_tiles.len()
            && decks.base_tiles.len() as usize + usize::from(setup.advanced_tiles) > MARKET_SLOTS
            && stacked(ContractDeck::Silver, setup.silver_contracts)
            && stacked(ContractDeck::Gold, setup.gold_contracts)
            && decks.contracts(ContractDeck::Initial).len() as usize >= self.seats
            && groups.iter().all(|&group| group.meets(purple))
            && groups.iter().map(|group| group.len()).sum::<u32>() == purple.len()
            && groups.into_iter().collect::<crate::Set<_>>() == purple
            && self.milestones.count() >= SEGMENTS
            && self.map.setup_cards.count() >= SETUP_CARDS
            && self.experiments.count() >= self.seats
            && setup.workers.max(setup.beginner_workers) <= setup.total_workers;
        require!(enough, "setup", "there are not enough components to set a game up");

        for (effect, kind) in self.effects.iter() {
            let fits = match kind {
                EffectKind::Gain(gain) => gain.any_income <= Split::MOST_STEPS,
                EffectKind::Choice { options } => (1..=16).contains(&options.len()),
                _ => true,
            };
            require!(fits, self.name(effect), "holds too many steps or options");
        }
        let choices = |effect: &_| self.effects[*effect].plain().is_none();
        let benefits = self.buildings.values().iter();
        let benefits =
            benefits.map(|face| face.benefit.iter().copied().filter(choices).count()).max();
        for (experiment, board) in self.experiments.iter() {
            let triggers = board.triggers(Event::Energized, u32::MAX).filter(choices).count();
            require!(
                triggers + benefits.unwrap_or(0) <= MAX_REWARDS,
                self.name(experiment),
                "one Energize could give more than {MAX_REWARDS} rewards with a choice"
            );
        }
        Ok(())
    }
}
