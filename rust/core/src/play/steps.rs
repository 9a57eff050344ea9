//! What each pending step asks, and what its answer does.

use super::{Node, effects::without, not_listed};
use crate::{
    action::{Action, Choices, Split},
    ids::{ContractSpace, Id, Seat, Set},
    rules::{CONTRACT_SPACES, Rules},
    state::{Cause, Energize, Railway, State, Step, Stream, Task},
};

impl State {
    /// Lists the step's decision or draw; or does what needs none, and returns None.
    #[inline(always)]
    pub(super) fn work_on_step(
        &mut self,
        rules: &Rules,
        step: Step,
        legal: &mut Choices,
    ) -> Option<Node> {
        // Most pending steps are of these two kinds.
        if let Step::Effect { seat, effect } = step {
            if rules.keeps_steps_open && self.ask_before_effect(rules, seat, effect, legal) {
                return Some(Node::Decision(seat));
            }
            self.drop_step();
            self.resolve_if_possible(rules, seat, effect);
            return None;
        }
        let Step::Actions { seat, effects, window } = step else {
            return self.work_on_other_step(rules, step, legal);
        };
        legal.push(Action::Done);
        self.list_menu(rules, seat, effects, legal);
        self.list_fulfillments(rules, seat, window, legal);
        if rules.has_free_actions && seat == self.turn_player {
            self.list_free_actions(rules, Some(step), legal);
        }
        Some(Node::Decision(seat))
    }

    #[inline(never)]
    fn work_on_other_step(
        &mut self,
        rules: &Rules,
        step: Step,
        legal: &mut Choices,
    ) -> Option<Node> {
        let asked = |seat, asks: bool| asks.then_some(Node::Decision(seat));
        let node = match step {
            Step::Effect { .. } | Step::Actions { .. } => unreachable!("`work_on_step` has these"),
            Step::Rewards { seat, effects } => {
                self.list_menu(rules, seat, effects, legal);
                self.keep_open(rules, step, legal);
                asked(seat, !legal.is_empty())
            }
            Step::Uranium { seat, count } => {
                asked(seat, self.ask_for_cube(rules, seat, count, legal))
            }
            Step::Income { seat, count } => {
                legal.add_alike(Split::all(count).map(Action::Advance));
                asked(seat, true)
            }
            Step::Technology { seat, level } | Step::Unlock { seat, level } => {
                legal.add(Action::Unlock, self[seat].locked(rules, level).collect());
                legal.push_if(matches!(step, Step::Technology { .. }), Action::Score);
                asked(seat, !legal.is_empty())
            }
            Step::Copy { seat, level } => {
                self.list_options(rules, seat, self.copyable(rules, seat, level), legal);
                self.keep_open(rules, step, legal);
                asked(seat, !legal.is_empty())
            }
            Step::Follower { seat } => {
                legal.push(Action::Done);
                legal.add(Action::Play, self[seat].pool - rules.decks.chaining_tiles);
                asked(seat, true)
            }
            Step::EnergizeNew { seat, site } => {
                legal.push(Action::Done);
                let possible = Energize::only(rules, seat, site).can_start(self, rules);
                legal.extend(possible.then_some(Action::Power(site)));
                asked(seat, true)
            }
            Step::Patron { seat }
                if rules.readings.patron_price_at_the_end
                    && !self.patron_follows(rules, seat, true) =>
            {
                None
            }
            Step::Patron { seat } | Step::FreeActions { seat } => {
                legal.push(Action::Done);
                asked(seat, true)
            }
            Step::DrawRailway { seat } => {
                self.tile_draw(rules).filter(|_| self.can_draw_railway(rules, &self[seat]))
            }
            Step::DrawBoxed { .. } => self.contract_draw(rules, Stream::BoxedGold),
            Step::SecondReward { seat, space } => {
                let spaces = (0..CONTRACT_SPACES).map(ContractSpace::new);
                legal.extend(spaces.filter(|&other| other != space).map(Action::Reward));
                asked(seat, true)
            }
            Step::Railway { seat, tile } => {
                legal.push(Action::Done);
                let tiles = self.railway_tiles(rules, seat);
                legal.add(Action::Rail, tile.map_or(tiles, |tile| tiles & Set::of(tile)));
                asked(seat, true)
            }
            Step::Marker { seat } => {
                let open = self[seat].open_track_spaces(rules).map(|space| space.value);
                let spaces = open.chain(self[seat].next_tier_space(rules));
                legal.add_bits(
                    Action::Marker(0),
                    spaces.fold(1, |bits, space| bits | 1 << (space % 128)),
                );
                asked(seat, true)
            }
            Step::Nucleum { seat } => {
                let plants = rules.map.nucleum_spaces - self.board.nucleums;
                legal.add(Action::Nucleum, plants);
                asked(seat, !plants.is_empty())
            }
            Step::Baron { .. } | Step::BaronActions { .. } => {
                return self.work_on_baron(rules, None, legal);
            }
            Step::Roll { .. } => Some(Node::Chance(Stream::Die)),
            Step::DrawLogic { .. } => Some(Node::Chance(Stream::Logic)),
            Step::RefillMarket { .. } => self.market_draw(rules),
            Step::RefillOffer { deck, .. } => self.offer_draw(deck),
            Step::NeutralBuilding { city } => self.list_neutral_draw(rules, city, legal),
            Step::MiningRubble { city } => self.list_rubble_draw(rules, city, legal),
            Step::Inauguration { .. } | Step::Rubble { .. } | Step::Turbines { .. } => None,
        };
        if rules.has_free_actions && node == Some(Node::Decision(self.turn_player)) {
            self.list_free_actions(rules, Some(step), legal);
        }
        if node.is_none() {
            self.drop_step();
            match step {
                Step::Inauguration { seat, link } => self.inaugurate(rules, seat, link),
                Step::Rubble { card } => self.lay_rubble(rules, card),
                Step::Turbines { seat } => self.trigger_turbines(rules, seat),
                _ => {}
            }
        }
        node
    }

    /// Answers a step that was popped, and pushes back what remains of it.
    #[inline(always)]
    pub(super) fn answer_step(&mut self, rules: &Rules, seat: Seat, step: Step, action: Action) {
        match (step, action) {
            (_, Action::Done) => {}
            (Step::Actions { effects, window, .. }, Action::Do(effect)) => {
                self.keep_actions(seat, without(rules, effects, effect), window);
                self.resolve(rules, seat, effect);
            }
            _ => self.answer_otherwise(rules, seat, step, action),
        }
    }

    #[inline(never)]
    fn answer_otherwise(&mut self, rules: &Rules, seat: Seat, step: Step, action: Action) {
        match (step, action) {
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
            (Step::Technology { .. } | Step::Unlock { .. }, Action::Unlock(technology)) => {
                self.unlock(rules, seat, technology);
            }
            (Step::Patron { .. }, Action::Patron) => self.use_patron(rules, seat),
            (Step::Actions { effects, window, .. }, Action::PatronDo(option)) => {
                self.use_boost(rules, seat, effects, window, option);
            }
            (_, Action::Unlock(_) | Action::Patron | Action::Move(_)) => {
                self.pending.push(step);
                self.take_free_action(rules, seat, action);
            }
            (Step::Copy { .. } | Step::Effect { .. }, Action::Do(effect)) => {
                self.resolve(rules, seat, effect)
            }
            (_, Action::Play(tile)) => self.play_tile(rules, seat, tile),
            (_, Action::Power(site)) => {
                self.task = Some(Task::Energize(Energize::only(rules, seat, site)))
            }
            (Step::Uranium { count, .. }, _) => {
                match action {
                    Action::Store(row) => self[seat].uranium[row.index()] += 1,
                    _ => self[seat].gain_workers(1),
                }
                self.tell_changes(Cause::Store);
                self.push_uranium(seat, count - 1);
            }
            (_, Action::Advance(split)) => self.advance_incomes(rules, seat, split.steps()),

            (Step::Technology { level, .. }, Action::Score) => {
                self.gain_vp(rules, seat, level.into(), Cause::Technology)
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
