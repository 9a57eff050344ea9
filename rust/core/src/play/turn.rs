//! Opening and finishing a turn.

use super::{Task, not_listed, railway::Railway};
use crate::{
    Action, Legal, Rules, State,
    ids::Seat,
    state::{Phase, Step, TurnKind, Window},
};

impl State {
    #[inline]
    pub(super) fn list_openings(&self, rules: &Rules, legal: &mut Legal) {
        let seat = self.turn_player;
        let player = &self[seat];
        legal.push(Action::Recharge);
        if player.slots_filled < rules.player_board.tile_slots {
            legal.extend(player.pool.iter().map(Action::Play));
        }
        legal.extend(self.railway_tiles(rules, seat).iter().map(Action::Rail));
    }

    #[inline]
    pub(super) fn open_turn(&mut self, rules: &Rules, seat: Seat, action: Action) {
        self.turn_kind = Some(match action {
            Action::Play(tile) => {
                let player = &mut self[seat];
                player.pool.remove(tile);
                player.played.insert(tile);
                player.slots_filled += 1;
                let effects = rules.tiles[tile].effects.iter().copied().collect();
                self.pending.push(Step::Actions { seat, effects, window: Some(Window::Tile) });
                TurnKind::Tile
            }
            Action::Rail(tile) => {
                self.task = Some(Task::Railway(Railway::new(seat, tile)));
                TurnKind::Railway
            }
            Action::Recharge => {
                self.collect_income(rules, seat);
                self.pending.push(Step::Marker { seat });
                TurnKind::Recharge
            }
            _ => not_listed(action),
        });
    }

    #[inline]
    pub(super) fn finish_turn(&mut self, rules: &Rules) {
        if self.turn_kind == Some(TurnKind::Recharge) {
            self.finish_recharge(rules, self.turn_player);
        }
        self.turn_kind = None;
        self.contract_fulfilled = false;
        self.turn_player = rules.seat_after(self.turn_player, 1);
        self.run.turn += 1;
        if self.turns_left == Some(0) {
            self.phase = Phase::Over;
            return;
        }
        self.turns_left = self.turns_left.map(|turns| turns - 1);
        if self.run.turn >= self.run.max_turns {
            self.phase = Phase::Truncated;
        }
    }
}
