//! A seat or the board as JSON of only the fields that changed, for a reader that keeps the rest.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{BoardPosition, PlayerPosition, write};
use crate::{
    ids::{Id, Seat},
    rules::Rules,
    state::{Board, EndCondition, Player, State},
};

/// What a reader has been told of one seat: its part of the position, `seat` and `reserve`.
#[derive(Debug, Default)]
pub struct SeatView(Option<(Player, Board, SeatFields)>);

/// What a reader has been told of the board: its part of the position, what is left in the decks,
/// and how near the end is.
#[derive(Debug, Default)]
pub struct BoardView(Option<BoardFields>);

#[derive(Debug)]
struct SeatFields {
    position: PlayerPosition,
    seat: usize,
    reserve: u8,
}

#[derive(Debug)]
struct BoardFields {
    position: BoardPosition,
    tiles_left: u32,
    silver_left: u8,
    gold_left: u8,
    end_conditions: Vec<EndCondition>,
    turns_left: Option<u8>,
    flag: u32,
}

impl SeatView {
    /// The fields that differ from the last call's, which had the same rules and seat: at first
    /// all. None if no field does.
    pub fn update(&mut self, state: &State, rules: &Rules, seat: Seat) -> Option<String> {
        let (player, board) = (&state[seat], &state.board);
        // A Baron's fields also come from the solo part of the state.
        if let Some((old_player, old, _)) = &self.0
            && !rules.is_baron(seat)
            && old_player == player
            && same_pieces(player, old, board)
        {
            return None;
        }
        let position = write::player(state, rules, seat);
        let new = SeatFields { position, seat: seat.index(), reserve: player.reserve };
        let changes = Changes { old: self.0.as_ref().map(|(.., old)| old), new: &new };
        let json = changes.any().then(|| rules.names.write(&changes));
        self.0 = Some((*player, *board, new));
        json
    }
}

/// Whether the seat's Buildings and railways are the same on both boards.
fn same_pieces(player: &Player, old: &Board, new: &Board) -> bool {
    let (sites, spaces) = (player.buildings, player.railways);
    old.energized & sites == new.energized & sites
        && old.reversed & spaces == new.reversed & spaces
        && sites.iter().all(|site| old.buildings[site.index()] == new.buildings[site.index()])
        && spaces.iter().all(|space| old.railways[space.index()] == new.railways[space.index()])
}

impl BoardView {
    /// The fields that differ from the last call's, which had the same rules: at first all. None
    /// if no field does.
    pub fn update(&mut self, state: &State, rules: &Rules) -> Option<String> {
        let stock = &state.stock;
        let new = BoardFields {
            position: write::board(state, rules),
            tiles_left: (stock.tiles & rules.decks.base_tiles).len()
                + u32::from(stock.advanced_left),
            silver_left: stock.silver_left,
            gold_left: stock.gold_left,
            end_conditions: EndCondition::ALL.into_iter().filter(|&c| state.has_met(c)).collect(),
            turns_left: state.turns_left,
            flag: rules.setup.flag - u32::from(state.solo.flag_lowered),
        };
        let changes = Changes { old: self.0.as_ref(), new: &new };
        let json = changes.any().then(|| rules.names.write(&changes));
        self.0 = Some(new);
        json
    }
}

struct Changes<'a, T> {
    old: Option<&'a T>,
    new: &'a T,
}

/// The patterns name every field, so the compiler notices one that is left out.
macro_rules! changes {
    ($fields:ident { $($own:ident),* }, $position:ident { $($field:ident),* }) => {
        impl Changes<'_, $fields> {
            fn any(&self) -> bool {
                let $fields { position: $position { $($field),* }, $($own),* } = self.new;
                self.old.is_none_or(|old| {
                    $(old.$own != *$own)||* $(|| old.position.$field != *$field)*
                })
            }
        }

        impl Serialize for Changes<'_, $fields> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $fields { position: $position { $($field),* }, $($own),* } = self.new;
                let mut map = serializer.serialize_map(None)?;
                $(if self.old.is_none_or(|old| old.$own != *$own) {
                    map.serialize_entry(stringify!($own), $own)?;
                })*
                $(if self.old.is_none_or(|old| old.position.$field != *$field) {
                    map.serialize_entry(stringify!($field), $field)?;
                })*
                map.end()
            }
        }
    };
}

changes! {
    SeatFields { seat, reserve },
    PlayerPosition {
        experiment, thaler, workers, achievements, vp, income, pool, played, technologies,
        contracts, fulfilled, markers, buildings, mines, turbines, railways, followers, boats,
        coal_mines, technology_points, special_vp, potential, presence, energized_on_board,
        patron_used, bid, baron
    }
}

changes! {
    BoardFields { tiles_left, silver_left, gold_left, end_conditions, turns_left, flag },
    BoardPosition {
        market, offer, purple, milestones, segment_nucleums, nucleums, coal, neutral, urban_rubble,
        industry_rubble, setup_cards, removed_tiles, removed_contracts, neutral_boats,
        unboxed_gold, experiments, passed
    }
}
