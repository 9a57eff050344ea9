//! Refuses a ruleset that the state cannot hold or that cannot be set up.
//!
//! The Python package checks its content first, with fuller messages. These checks keep a
//! ruleset from any other source from causing a panic.

use super::{
    CONTRACT_SPACES, ContractDeck, EffectKind, Event, ExperimentBoard, MARKET_SLOTS, MAX_PLANTS,
    MAX_REWARDS, MAX_ROWS, MAX_SEATS, OFFER_SLOTS, Rules, SEGMENTS, SETUP_CARDS,
};
use crate::{
    action::Split,
    error::{Checked, require},
    ids::{ContractSpace, Id, Seat},
};

/// Twice this is the most coal that one action can name.
const MAX_AMOUNT: u8 = 63;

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

        let slots = board.extraction_slots <= board.rows.count();
        require!(slots, "player_board.extraction_slots", "cannot be more than the rows");
        require!(self.setup.highest_bid <= 99, "setup.highest_bid", "is at most 99");
        for (effect, _) in self.effects.iter() {
            let mut level = vec![effect];
            for _ in 0..32 {
                level =
                    level.iter().flat_map(|&outer| self.effects[outer].inner()).copied().collect();
                level.sort_unstable();
                level.dedup();
            }
            require!(level.is_empty(), self.name(effect), "nests more than 32 levels deep");
        }

        for (link, face) in map.links.iter() {
            let first = face.spaces.first().map_or(0, Id::index);
            let consecutive =
                face.spaces.iter().map(Id::index).eq(first..first + face.spaces.len() as usize);
            let listed = face.spaces == map.spaces.select(|space| space.link == link);
            let fits = (1..=3).contains(&face.spaces.len()) && consecutive && listed;
            require!(fits, self.name(link), "a link has 1 to 3 consecutive spaces");
        }
        for (tile, face) in self.tiles.iter() {
            let halves = match (face.effects.len(), face.colors.len()) {
                (1 | 2, 0) => face.deck.is_none(),
                sizes => sizes == (2, 2),
            };
            require!(halves, self.name(tile), "only a special tile can lack two coloured halves");
        }
        for (building, face) in self.buildings.iter() {
            let fits = !face.icons.is_empty() && face.need <= MAX_AMOUNT;
            require!(
                fits,
                self.name(building),
                "needs an icon, and at most {MAX_AMOUNT} electricity"
            );
        }
        for (experiment, face) in self.experiments.iter() {
            let fits = face.technologies.len() <= ExperimentBoard::MAX_TECHNOLOGIES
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
            && map.coal_areas.values().iter().all(|area| area.wagons <= 15);
        require!(small, "map", "a Mine holds at most 7 cubes, and an area 15 wagons");
        Ok(())
    }

    pub(super) fn check_content(&self) -> Checked {
        let (setup, decks) = (&self.setup, &self.decks);
        let mut extras: Vec<u32> =
            self.experiments.values().iter().map(|e| e.extra_contracts.into()).collect();
        extras.sort_unstable();
        let extra: u32 = extras.iter().rev().take(self.seats).sum();
        let stacked = |deck, size: u8| {
            size as usize > OFFER_SLOTS / 2
                && u32::from(size) + extra <= decks.contracts(deck).len()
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
            && groups.into_iter().collect::<crate::ids::Set<_>>() == purple
            && self.milestones.count() >= SEGMENTS
            && self.map.setup_cards.count() >= SETUP_CARDS
            && self.experiments.count() >= self.seats
            && !self.map.coal_mines.meets(self.map.red_industry)
            && setup.workers.max(setup.beginner_workers) <= setup.total_workers;
        require!(enough, "setup", "there are not enough components to set a game up");

        for (effect, kind) in self.effects.iter() {
            let fits = match kind {
                EffectKind::Gain(gain) => gain.any_income <= Split::MAX_STEPS,
                EffectKind::ForEach { gain, .. } => self.effects[*gain].fixed_gain().is_some(),
                EffectKind::Choice { options } => (1..=16).contains(&options.len()),
                _ => true,
            };
            require!(fits, self.name(effect), "holds too many steps or options");
        }
        self.check_rewards()
    }

    /// Checks that the rewards of one Energize fit one step.
    fn check_rewards(&self) -> Checked {
        let choices = |effects: &mut dyn Iterator<Item = _>| {
            effects.filter(|&effect| self.effects[effect].fixed_gain().is_none()).count()
        };
        let boards = self.experiments.values().iter();
        let copied =
            boards.map(|b| choices(&mut b.triggers(Event::Energized, b.own_turbine))).max();
        for (experiment, board) in self.experiments.iter() {
            let modifiers = board.modifiers(u32::MAX);
            // Any seat can energize the Buildings that become Neutral.
            let faces = self.buildings.values().iter();
            let benefits = faces.map(|face| choices(&mut face.benefit.iter().copied())).max();
            let most = choices(&mut board.triggers(Event::Energized, u32::MAX))
                + benefits.unwrap_or(0) * (1 + usize::from(modifiers.two_buildings()))
                + copied.filter(|_| modifiers.copy_turbine()).unwrap_or(0);
            require!(
                most <= MAX_REWARDS,
                self.name(experiment),
                "one Energize could give more than {MAX_REWARDS} rewards with a choice"
            );
        }
        Ok(())
    }
}
