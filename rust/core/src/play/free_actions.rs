//! What a seat can do between the actions of its own turn: use its Patron, move its Presence
//! marker, or buy a Technology with points.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Legal},
    ids::{City, Seat, Set},
    rules::Rules,
    state::{Cause, Move, Player, State, Step, Task},
};

const MOVE_COST: u8 = 4;

impl State {
    /// For the turn's player, at this step; without one, at the opening or the close of the turn.
    pub(super) fn list_free_actions(&self, rules: &Rules, step: Option<Step>, legal: &mut Legal) {
        let player = &self[self.turn_player];
        let at_break = matches!(
            step,
            None | Some(
                Step::Actions { window: Some(_), .. }
                    | Step::Follower { .. }
                    | Step::Marker { .. }
                    | Step::FreeActions { .. }
            )
        );
        if player.technology_points > 0
            && !self.unlocked
            && player.modifiers.technology_points()
            && !matches!(step, Some(Step::Technology { .. } | Step::Unlock { .. }))
        {
            let affordable = player.locked(rules, player.technology_points);
            affordable.for_each(|technology| legal.insert(Action::Unlock(technology)));
        }
        self.list_patron(rules, step, at_break, legal);
        if player.modifiers.espionage() && (at_break || matches!(step, Some(Step::Actions { .. })))
        {
            destinations(rules, player).iter().for_each(|city| legal.insert(Action::Move(city)));
        }
    }

    pub(super) fn take_free_action(&mut self, rules: &Rules, seat: Seat, action: Action) {
        match action {
            Action::Unlock(technology) => {
                self.unlocked = true;
                self[seat].technology_points -= rules.technologies[technology].level;
                self.unlock(rules, seat, technology);
            }
            Action::Patron => self.use_patron(rules, seat),
            Action::Move(city) => self.task = Some(Task::Move(Move { seat, city })),
            _ => not_listed(action),
        }
    }
}

fn move_cost(player: &Player) -> Cost {
    Cost::thaler(MOVE_COST.saturating_sub(player.modifiers.move_discount).into())
}

fn destinations(rules: &Rules, player: &Player) -> Set<City> {
    let elsewhere = rules.map.all_cities - player.presence_marker.into_iter().collect();
    elsewhere.only_if(player.modifiers.espionage() && player.means().cover(move_cost(player)))
}

impl Procedure for Move {
    const CAUSE: Cause = Cause::Move;

    fn ask(&mut self, state: &State, _: &Rules, _: &mut Legal) -> Option<Cost> {
        Some(move_cost(&state[self.seat]))
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        not_listed(action)
    }

    fn carry_out(self, state: &mut State, _: &Rules, _: Cost) {
        state[self.seat].presence_marker = Some(self.city);
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        destinations(rules, &state[self.seat]).contains(self.city)
    }
}
