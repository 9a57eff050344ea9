//! The parts of a position that only a solo game has.

use serde::{Deserialize, Serialize};

use super::{
    PlayerPosition,
    read::{Place, Reader},
};
use crate::{
    error::{Faults, check},
    ids::{Building, IndustrySite, Logic, Seat, Set, Specialization, Tile},
    play::KINGS_DAYS,
    rules::{Icon, MAX_QUEUE, Rules, baron::Kind},
    state::{Phase, State, Step, TurnKind},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SoloPosition {
    die: Option<u8>,
    logic_card: Option<Logic>,
    logic_drawn: Vec<Logic>,
    acted: bool,
    flag_lowered: u8,
    unboxed_tiles: u8,
    first_mining_rubble: Option<IndustrySite>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BaronPosition {
    pub queue: Vec<Tile>,
    specializations: Set<Specialization>,
    park: Option<Building>,
}

impl SoloPosition {
    pub fn of(state: &State) -> Self {
        let solo = &state.solo;
        Self {
            die: solo.die,
            logic_card: solo.logic_card,
            logic_drawn: solo.logic_drawn.to_vec(),
            acted: solo.acted,
            flag_lowered: solo.flag_lowered,
            unboxed_tiles: state.stock.unboxed_tiles,
            first_mining_rubble: solo.first_mining_rubble,
        }
    }
}

impl BaronPosition {
    pub fn of(state: &State, seat: Seat) -> Self {
        let baron = state.solo.baron(seat);
        Self {
            queue: baron.queue.to_vec(),
            specializations: baron.specializations,
            park: baron.park,
        }
    }
}

impl Reader<'_> {
    pub(super) fn solo(&mut self, given: Option<&SoloPosition>) {
        let fits = given.is_some() == self.rules.is_solo();
        check!(self.faults, fits, "solo", "a solo game has it, and no other");
        let (Some(given), Some(rules)) = (given, &self.rules.solo) else { return };
        check!(
            self.faults,
            given.die.is_none_or(|pips| rules.die.contains(&pips)),
            "solo.die",
            "is not on the die"
        );
        let cards = rules.logic_cards.len();
        check!(
            self.faults,
            given.logic_drawn.len() <= cards,
            "solo.logic_drawn",
            "the deck has {cards} cards"
        );
        let advanced = self.rules.decks.advanced_tiles.len() as usize;
        let boxed = advanced - usize::from(self.rules.setup.advanced_tiles);
        check!(
            self.faults,
            usize::from(given.unboxed_tiles) <= boxed,
            "solo.unboxed_tiles",
            "is at most {boxed}"
        );
        let flag = self.rules.setup.flag;
        check!(
            self.faults,
            u32::from(given.flag_lowered) < flag,
            "solo.flag_lowered",
            "must be below {flag}"
        );

        let State { solo, stock, .. } = &mut self.state;
        (solo.die, solo.logic_card, solo.acted) = (given.die, given.logic_card, given.acted);
        (solo.flag_lowered, solo.first_mining_rubble) =
            (given.flag_lowered, given.first_mining_rubble);
        solo.logic_drawn.extend(given.logic_drawn.iter().copied().take(cards));
        solo.logic_drawn.sort_unstable();
        stock.unboxed_tiles = given.unboxed_tiles.min(boxed as u8);
        stock.advanced_left += stock.unboxed_tiles;
    }

    /// Runs once the seat's tiles and Buildings are read.
    pub(super) fn baron(&mut self, seat: Seat, given: &PlayerPosition) {
        let (rules, at) = (self.rules, |field| Place(Some(seat), field));
        let fits = given.baron.is_some() == rules.is_baron(seat);
        check!(self.faults, fits, at("baron"), "a Baron's seat has it, and no other");
        let Some(baron) = given.baron.as_ref().filter(|_| fits) else { return };
        let lacks = [
            ("pool", given.pool.is_empty()),
            ("played", given.played.is_empty()),
            ("technologies", given.technologies.is_empty()),
            ("contracts", given.contracts.iter().all(Vec::is_empty)),
            ("achievements", given.achievements == 0),
            ("income", self.state[seat].income == [0; 3]),
            ("mines", given.mines.iter().all(|mine| mine.uranium == 0)),
            ("potential", given.potential == 0),
            ("patron_used", !given.patron_used),
        ];
        for (field, empty) in lacks {
            check!(self.faults, empty, at(field), "holds what a Baron never has");
        }
        let on_track = given.markers.iter().all(|&value| rules.side_board.space(value).is_some());
        let most = 1 + KINGS_DAYS as usize;
        check!(
            self.faults,
            on_track && given.markers.len() <= most,
            at("markers"),
            "a Baron has at most {most}, on spaces of the track above 0"
        );
        let player = &mut self.state[seat];
        let placed = given.markers.len().min(most);
        player.markers[..placed].copy_from_slice(&given.markers[..placed]);
        player.markers[..placed].sort_unstable();

        let is_park = |park: Building| {
            player.unbuilt.contains(park) && rules.buildings[park].icons.contains(&Icon::Park)
        };
        check!(
            self.faults,
            baron.park.is_none_or(is_park),
            at("baron.park"),
            "must be an unbuilt Park"
        );
        check!(
            self.faults,
            baron.queue.len() <= MAX_QUEUE,
            at("baron.queue"),
            "holds at most {MAX_QUEUE} tiles"
        );
        let stopblock = rules.solo().stopblock;
        check!(
            self.faults,
            baron.queue.is_empty() || baron.queue.contains(&stopblock),
            at("baron.queue"),
            "lacks the stopblock, {}",
            rules.name(stopblock)
        );
        player.pool = baron.queue.iter().copied().collect();
        let held = self.state.solo.baron_mut(seat);
        held.queue.extend(baron.queue.iter().copied().take(MAX_QUEUE));
        (held.specializations, held.park) = (baron.specializations, baron.park);
    }
}

impl State {
    pub(super) fn check_barons(&self, rules: &Rules, faults: &mut Faults) {
        let (in_setup, barons_turn) =
            (self.phase == Phase::Setup, rules.is_baron(self.turn_player));
        let fits = self.turn_kind.is_none_or(|kind| (kind == TurnKind::Baron) == barons_turn);
        check!(faults, fits, "turn_kind", "is \"baron\" in a Baron's turn, and in no other");
        let by_baron = self.task.is_some_and(|task| rules.is_baron(task.seat()));
        check!(faults, !by_baron, "action", "a Baron has no action under way, only pending steps");
        for seat in rules.barons().filter(|&seat| !in_setup || !self[seat].pool.is_empty()) {
            // A Baron's setup brings its queue and its first marker together.
            let at = |field| Place(Some(seat), field);
            check!(
                faults,
                !self[seat].pool.is_empty(),
                at("baron.queue"),
                "is needed after the setup"
            );
            check!(
                faults,
                self[seat].markers[0] > 0,
                at("markers"),
                "lacks the marker of the setup"
            );
        }
        let rubble = (self.board.taken_industry & rules.map.mining_sites).only_if(in_setup)
            - self.players.iter().map(|player| player.industry).collect();
        check!(
            faults,
            self.solo.first_mining_rubble.is_none_or(|site| rubble.contains(site)),
            "solo.first_mining_rubble",
            "names a mining site with Rubble, and only during the setup"
        );
    }

    /// Whether the step's seat can have such a step in this phase.
    pub(super) fn step_fits_seat_and_phase(&self, rules: &Rules, step: Step) -> bool {
        let in_setup = self.phase == Phase::Setup;
        let Some(seat) = step.seat() else { return in_setup };
        match step {
            Step::Baron { job, tile, site, city, .. } if rules.is_baron(seat) => {
                let face = &rules.solo().jobs[job];
                let named =
                    [tile.map(|_| Kind::Tile), site.map(|_| Kind::Site), city.map(|_| Kind::City)];
                (if in_setup { face.in_setup } else { face.in_play })
                    && self[seat].experiment.is_some()
                    && named.into_iter().flatten().eq(face.subject)
                    && self[seat].pool.is_empty() == (job == rules.solo().setup_job)
            }
            Step::Inauguration { .. } | Step::RefillMarket { .. } | Step::RefillOffer { .. } => {
                !in_setup
            }
            Step::Baron { .. }
            | Step::BaronActions { .. }
            | Step::Roll { .. }
            | Step::DrawLogic { .. } => !in_setup && rules.is_baron(seat),
            _ => !in_setup && !rules.is_baron(seat),
        }
    }
}
