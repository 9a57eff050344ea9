//! The last part of the setup: revealing Experiments, the auction, and the picks.

use super::{Node, draw::draw, not_listed};
use crate::{
    action::{Action, Choices},
    ids::{City, Experiment, Id, Seat, Set},
    rules::{ExperimentBoard, Rules},
    state::{State, Stream},
};

impl State {
    /// None once every seat is ready to play.
    pub(super) fn work_on_experiments(&self, rules: &Rules, legal: &mut Choices) -> Option<Node> {
        let Some(seat) = self.next_to_pick(rules) else {
            let seat = rules.all_seats().find(|&seat| {
                self[seat].modifiers.espionage() && self[seat].presence_marker.is_none()
            })?;
            let vacant = rules.map.urban_in(rules.map.all_cities) - self.board.taken_urban;
            let cities: Set<City> =
                vacant.iter().map(|site| rules.map.urban_sites[site].city).collect();
            legal.add(Action::Move, cities.or(rules.map.all_cities));
            return Some(Node::Decision(seat));
        };
        let taken = self.players.iter().filter_map(|player| player.experiment).collect();
        let (all, revealed) = (rules.decks.experiments, self.board.experiments);
        if self.run.random_experiments || rules.is_baron(seat) {
            return draw(
                Stream::Experiments,
                (all - taken).iter().map(Action::DrawExperiment),
                legal,
            );
        }
        if self.run.offer.is_some_and(|offer| revealed.len() < offer.into()) {
            return draw(
                Stream::Experiments,
                (all - revealed).iter().map(Action::DrawExperiment),
                legal,
            );
        }
        if let Some((bidder, highest)) = self.next_bidder(rules) {
            legal.push(Action::Pass);
            legal.extend((highest + 1..=rules.setup.highest_bid).map(Action::Bid));
            return Some(Node::Decision(bidder));
        }
        legal.add(Action::Experiment, revealed.or(all) - taken);
        Some(Node::Decision(seat))
    }

    #[cold]
    pub(super) fn answer_setup(&mut self, rules: &Rules, seat: Seat, action: Action) {
        match action {
            Action::Experiment(experiment) => self.give_experiment(rules, seat, experiment),
            Action::Bid(vp) => self[seat].bid = vp,
            Action::Pass => {
                let earlier = self.board.passed.iter().flatten().count();
                self.board.passed[earlier] = Some(seat);
                if earlier == 0 {
                    self[seat].bid = 0;
                }
            }
            Action::Move(city) => self[seat].presence_marker = Some(city),
            _ => not_listed(action),
        }
    }

    pub(super) fn deal_experiment(&mut self, rules: &Rules, experiment: Experiment) {
        match self.next_to_pick(rules) {
            Some(seat) if self.run.random_experiments || rules.is_baron(seat) => {
                self.give_experiment(rules, seat, experiment)
            }
            _ => self.board.experiments |= Set::of(experiment),
        }
    }

    pub(super) fn give_experiment(&mut self, rules: &Rules, seat: Seat, experiment: Experiment) {
        self.assign_experiment(rules, seat, experiment);
        let tiles = rules.experiments[experiment].tiles.only_if(!rules.is_baron(seat));
        self.stock.tiles -= tiles;
        self[seat].pool |= tiles;
    }

    /// Gives the seat an Experiment with all that comes with it, except its tiles.
    pub(crate) fn assign_experiment(&mut self, rules: &Rules, seat: Seat, experiment: Experiment) {
        let board = &rules.experiments[experiment];
        (self[seat].experiment, self[seat].unbuilt) = (Some(experiment), board.buildings);
        if rules.is_baron(seat) {
            // A Baron's rules say which of these Buildings it builds.
            self[seat].unbuilt = rules.buildings.select(|building| building.level > 0);
        }
        self.activate_power(rules, seat, ExperimentBoard::ABILITY_BIT);
        self.stock.silver_left += board.extra_contracts;
        self.stock.gold_left += board.extra_contracts;
    }

    /// Those who did not pass, last seat first; the others in reverse order of passing; Barons.
    fn next_to_pick(&self, rules: &Rules) -> Option<Seat> {
        let stayed = (0..rules.players).map(Seat::new).rev().filter(|&seat| !self.has_passed(seat));
        let order = stayed.chain(self.board.passed.into_iter().flatten().rev());
        order.chain(rules.barons()).find(|&seat| self[seat].experiment.is_none())
    }

    /// The seat that bids next, with the bid to beat; None if no auction is under way.
    fn next_bidder(&self, rules: &Rules) -> Option<(Seat, u8)> {
        if rules.setup.highest_bid == 0 || self.board.passed[rules.seats - 2].is_some() {
            return None;
        }
        let leader = rules.all_seats().max_by_key(|&seat| (self[seat].bid, seat.index()))?;
        // Before any bid the last seat counts as the leader, so the first one opens.
        let mut others = rules.clockwise(rules.seat_after(leader, 1));
        others.find(|&seat| !self.has_passed(seat)).map(|seat| (seat, self[leader].bid))
    }

    fn has_passed(&self, seat: Seat) -> bool {
        self.board.passed.contains(&Some(seat))
    }
}
