//! What a seat can do in its own turn besides its actions: use its Patron, move its Presence
//! marker, or buy a Technology with points.

use super::{not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices},
    ids::{City, Effect, Seat, Set},
    rules::{EffectKind, Rules},
    state::{Cause, Move, Player, State, Step, Task, Track},
};

const MOVE_COST: u8 = 4;

/// The moves of Presence markers in one game, so that a turn ends even if they cost nothing. It is
/// half the actions that a record holds, so that such a game can still be saved.
const MAX_MOVES: u16 = 50_000;

impl State {
    /// For the turn's player, at this step; without one, at the opening or the close of the turn.
    pub(super) fn list_free_actions(&self, rules: &Rules, step: Option<Step>, legal: &mut Choices) {
        let player = &self[self.turn_player];
        let at_break = rules.keeps_steps_open
            || matches!(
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
        if player.modifiers.espionage()
            && (at_break || matches!(step, Some(Step::Actions { .. })))
            && self.run.loop_counters.presence_moves < MAX_MOVES
        {
            destinations(rules, player).iter().for_each(|city| legal.insert(Action::Move(city)));
        }
    }

    /// Lists the decision at an `Effect` step, if a free action comes before its action or might
    /// make it possible. Returns false if there is none.
    #[inline(never)]
    pub(super) fn ask_before_effect(
        &self,
        rules: &Rules,
        seat: Seat,
        effect: Effect,
        legal: &mut Choices,
    ) -> bool {
        let kind = &rules.effects[effect];
        if seat != self.turn_player || matches!(kind, EffectKind::Gain(_)) {
            return false;
        }
        self.list_free_actions(rules, Some(Step::Effect { seat, effect }), legal);
        if legal.is_empty() {
            return false;
        }
        if !self.is_possible(rules, seat, effect) {
            legal.insert(Action::Done);
        } else if kind.is_action() {
            legal.insert(Action::Do(effect));
        } else {
            legal.clear();
        }
        !legal.is_empty()
    }

    /// Lists `done` at a step that has no option, if a free action might give it one.
    pub(super) fn keep_open(&self, rules: &Rules, step: Step, legal: &mut Choices) {
        if rules.keeps_steps_open && legal.is_empty() && step.seat() == Some(self.turn_player) {
            self.list_free_actions(rules, Some(step), legal);
            let any = !legal.is_empty();
            legal.clear();
            legal.extend(any.then_some(Action::Done));
        }
    }

    pub(super) fn take_free_action(&mut self, rules: &Rules, seat: Seat, action: Action) {
        match action {
            Action::Unlock(technology) => {
                self.unlocked = true;
                let level = rules.technologies[technology].level;
                self[seat].technology_points -= level;
                self.tell_track(seat, Track::TechnologyPoints, level, 0);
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

    fn ask(&mut self, state: &State, _: &Rules, _: &mut Choices) -> Option<Cost> {
        Some(move_cost(&state[self.seat]))
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        not_listed(action)
    }

    fn carry_out(self, state: &mut State, _: &Rules, _: Cost) {
        state[self.seat].presence_marker = Some(self.city);
        state.run.loop_counters.presence_moves += 1;
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        destinations(rules, &state[self.seat]).contains(self.city)
    }
}
