//! What each pending step asks, and what its answer does.

use super::{Node, Task, effects::without, not_listed, railway::Railway};
use crate::{
    Action, Legal, Rules, State,
    action::Split,
    ids::{ContractSpace, Id, Seat},
    state::{CONTRACT_SPACES, Step},
};

impl State {
    /// Lists the step's decision or draw; or does what needs none, and returns None.
    #[inline]
    pub(super) fn work_on_step(
        &mut self,
        rules: &Rules,
        step: Step,
        legal: &mut Legal,
    ) -> Option<Node> {
        let asked = |seat, asks: bool| asks.then_some(Node::Decision(seat));
        let node = match step {
            Step::Actions { seat, effects, window } => {
                legal.push(Action::Done);
                self.list_menu(rules, seat, effects, legal);
                self.list_fulfillments(rules, seat, window, legal);
                asked(seat, true)
            }
            Step::Rewards { seat, effects } => {
                self.list_menu(rules, seat, effects, legal);
                asked(seat, !legal.is_empty())
            }
            Step::Uranium { seat, count } => {
                asked(seat, self.ask_for_cube(rules, seat, count, legal))
            }
            Step::Income { seat, count } => {
                legal.extend(Split::all(count).map(Action::Advance));
                asked(seat, true)
            }
            Step::Technology { seat, level } => {
                self.list_technologies(rules, seat, level, legal);
                asked(seat, true)
            }
            Step::SecondReward { seat, space } => {
                let spaces = (0..CONTRACT_SPACES).map(ContractSpace::new);
                legal.extend(spaces.filter(|&other| other != space).map(Action::Reward));
                asked(seat, true)
            }
            Step::Railway { seat, tile } => {
                legal.push(Action::Done);
                legal.extend(
                    self.railway_tiles(rules, seat).contains(tile).then_some(Action::Rail(tile)),
                );
                asked(seat, true)
            }
            Step::Marker { seat } => {
                legal.push(Action::Marker(0));
                legal.extend(self[seat].open_track_spaces(rules).map(|s| Action::Marker(s.value)));
                asked(seat, true)
            }
            Step::Nucleum { seat } => {
                let plants = rules.map.nucleum_spaces - self.board.nucleums;
                legal.extend(plants.iter().map(Action::Nucleum));
                asked(seat, !plants.is_empty())
            }
            Step::RefillMarket { .. } => self.list_market_draw(rules, legal),
            Step::RefillOffer { deck, .. } => self.list_offer_draw(rules, deck, legal),
            Step::NeutralBuilding { city } => self.list_neutral_draw(rules, city, legal),
            Step::MiningRubble { city } => self.list_rubble_draw(rules, city, legal),
            Step::Effect { .. } | Step::Inauguration { .. } | Step::Rubble { .. } => None,
        };
        if node.is_none() {
            self.pending.pop();
            match step {
                Step::Effect { seat, effect } if self.is_possible(rules, seat, effect) => {
                    self.resolve(rules, seat, effect);
                }
                Step::Inauguration { seat, link } => self.inaugurate(rules, seat, link),
                Step::Rubble { card } => self.lay_rubble(rules, card),
                _ => {}
            }
        }
        node
    }

    /// The step has left the stack; what remains of it goes back.
    #[inline]
    pub(super) fn answer_step(&mut self, rules: &Rules, seat: Seat, step: Step, action: Action) {
        match (step, action) {
            (_, Action::Done) => {}
            (Step::Actions { effects, window, .. }, Action::Do(effect)) => {
                let effects = without(rules, effects, effect);
                if !effects.is_empty() || window.is_some() {
                    self.pending.push(Step::Actions { seat, effects, window });
                }
                self.resolve(rules, seat, effect);
            }
            (Step::Rewards { effects, .. }, Action::Do(effect)) => {
                let effects = without(rules, effects, effect);
                if !effects.is_empty() {
                    self.pending.push(Step::Rewards { seat, effects });
                }
                self.resolve(rules, seat, effect);
            }
            (_, Action::Fulfill(contract)) => {
                self.pending.push(step);
                self.fulfill(rules, seat, contract);
            }
            (Step::Uranium { count, .. }, _) => {
                match action {
                    Action::Store(row) => self[seat].uranium[row.index()] += 1,
                    _ => self[seat].gain_workers(1),
                }
                self.push_uranium(seat, count - 1);
            }
            (_, Action::Advance(split)) => self.advance_incomes(rules, seat, split.steps()),
            (_, Action::Unlock(technology)) => self.unlock(rules, seat, technology),
            (Step::Technology { level, .. }, Action::Score) => {
                self.gain_vp(rules, seat, level.into())
            }
            (_, Action::Reward(space)) => {
                let effect = rules.player_board.contract_rewards[space.index()];
                self.pending.push(Step::Effect { seat, effect });
            }
            (_, Action::Rail(tile)) => self.task = Some(Task::Railway(Railway::new(seat, tile))),
            (_, Action::Marker(space)) => self.place_marker(rules, seat, space),
            (_, Action::Nucleum(plant)) => {
                self.board.nucleums.insert(plant);
                self.push_effects(seat, rules.map.plants[plant].bonus.into_iter());
            }
            _ => not_listed(action),
        }
    }
}
