//! Opening and finishing a turn.

use crate::{
    action::{Action, Choices},
    ids::{Seat, Tile},
    rules::Rules,
    state::{EventKind, FulfillWindow, Phase, Railway, State, Step, Task, TurnKind},
};

impl State {
    #[inline(always)]
    pub(super) fn list_openings(&self, rules: &Rules, legal: &mut Choices) {
        let seat = self.turn_player;
        let player = &self[seat];
        legal.push(Action::Recharge);
        if player.potential > 0 {
            legal.extend((1..=player.usable_potential(rules)).map(Action::RechargeWith));
        }
        if player.slots_filled < rules.player_board.tile_slots {
            legal.add(Action::Play, player.pool);
        }
        legal.add(Action::Rail, self.railway_tiles(rules, seat));
        if rules.has_free_actions {
            self.list_free_actions(rules, None, legal);
        }
    }

    #[inline(always)]
    pub(super) fn open_turn(&mut self, rules: &Rules, seat: Seat, action: Action) {
        self.turn_kind = Some(match action {
            Action::Play(tile) => {
                self[seat].slots_filled += 1;
                if rules.tiles[tile].chaining {
                    self.pending.push(Step::Follower { seat });
                }
                self.play_tile(rules, seat, tile);
                TurnKind::Tile
            }
            Action::Rail(tile) => {
                self.task = Some(Task::Railway(Railway::new(seat, tile)));
                TurnKind::Railway
            }
            Action::Recharge => self.start_recharge(rules, seat, 0),
            Action::RechargeWith(potential) => self.start_recharge(rules, seat, potential),
            _ => return self.take_free_action(rules, seat, action),
        });
    }

    #[inline]
    pub(super) fn play_tile(&mut self, rules: &Rules, seat: Seat, tile: Tile) {
        self[seat].pool.remove(tile);
        self[seat].played.insert(tile);
        let effects = rules.tiles[tile].effects.iter().copied().collect();
        self.pending.push(Step::Actions { seat, effects, window: Some(FulfillWindow::Tile) });
    }

    fn start_recharge(&mut self, rules: &Rules, seat: Seat, potential: u8) -> TurnKind {
        self.collect_income(rules, seat, potential);
        self.pending.push(Step::Marker { seat });
        TurnKind::Recharge
    }

    /// Leaves `turn_kind` set if the seat is first offered its free actions. `scratch` stays empty.
    #[inline(always)]
    pub(super) fn finish_turn(&mut self, rules: &Rules, scratch: &mut Choices) {
        if self.turn_kind == Some(TurnKind::Recharge) {
            self.finish_recharge(rules, self.turn_player);
        }
        if rules.has_free_actions
            && matches!(self.turn_kind, Some(TurnKind::Railway | TurnKind::Recharge))
        {
            self.list_free_actions(rules, None, scratch);
            if !scratch.is_empty() {
                scratch.clear();
                self.turn_kind = Some(TurnKind::Closing);
                return self.pending.push(Step::FreeActions { seat: self.turn_player });
            }
        }
        self.turn_kind = None;
        (self.solo.logic_card, self.solo.acted) = (None, false);
        (self.contract_fulfilled, self.unlocked) = (false, false);
        self.turn_player = rules.seat_after(self.turn_player, 1);
        self.run.turn += 1;
        if self.turns_left == Some(0) {
            self.phase = Phase::Over;
            return self.tell(None, || EventKind::GameOver { subject: "over" });
        }
        self.turns_left = self.turns_left.map(|turns| turns - 1);
        if self.run.turn >= self.run.max_turns {
            self.phase = Phase::Truncated;
            return self.tell(None, || EventKind::GameOver { subject: "truncated" });
        }
        self.tell(Some(self.turn_player), || EventKind::Turn);
    }
}
